use super::*;
use minesweeper::{Point, WinRule};

const LAYOUT: &str = "..*./..../..*.";
const OPENING: &str = "4x3/2\n01..\n02..\n01..";
const SAFE_CELLS_LEFT: [(u16, u16); 4] = [(2, 1), (3, 0), (3, 1), (3, 2)];

fn deal() -> Deal {
    Deal { layout: LAYOUT.parse().unwrap(), first: Point::new(0, 0) }
}

fn waiting_race(win_rule: WinRule) -> Scene {
    Scene::seated(Table::Minesweeper(Box::new(Race::new(deal(), win_rule))))
}

fn race(win_rule: WinRule) -> Scene {
    let mut scene = waiting_race(win_rule);
    scene.connect(&Seat::BOTH);
    scene.wait(3_000);
    scene
}

fn seen(scene: &Scene, by: Option<Seat>) -> shown::Race {
    let shown::Table::Minesweeper(race) = scene.seen_by(by).table else { panic!("not a race") };
    race
}

#[test]
fn race_counts_down_once_both_are_there_and_shows_nothing_until_then() {
    let mut scene = waiting_race(WinRule::Clear);
    scene.connect(&[GUEST]);
    assert_eq!(scene.phase(), Phase::Waiting);
    scene.connect(&Seat::BOTH);
    scene.wait(2_999);
    assert_eq!(scene.phase(), Phase::Countdown(1));
    assert_eq!(scene.room.deadline(&scene.who, &Limits::DEFAULT, scene.now), 3_000);
    assert_eq!(scene.act(HOST, Action::Open(3, 0)), Err(Refusal::NotNow));
    assert_eq!(seen(&scene, Some(HOST)).positions, [None, None]);
    scene.wait(1);
    assert_eq!(seen(&scene, Some(HOST)).positions, [Some(OPENING.into()), None]);
    assert_eq!(seen(&scene, Some(GUEST)).positions, [None, Some(OPENING.into())]);
}

#[test]
fn others_see_only_how_far_a_racer_is() {
    let mut scene = race(WinRule::Clear);
    scene.act(HOST, Action::Open(2, 1)).unwrap();
    let (watcher, guest) = (seen(&scene, None), seen(&scene, Some(GUEST)));
    assert_eq!((watcher.opened, watcher.positions, watcher.layout), ([7, 6], [None, None], None));
    assert_eq!((guest.positions, guest.layout), ([None, Some(OPENING.into())], None));
}

#[test]
fn first_to_clear_wins_and_then_everything_is_shown() {
    let mut scene = race(WinRule::Clear);
    scene.wait(1_234);
    for (x, y) in SAFE_CELLS_LEFT {
        scene.act(GUEST, Action::Open(x, y)).unwrap();
    }
    scene.wait(9_000);
    assert_eq!(scene.phase(), over(Some(GUEST), Reason::Cleared));
    assert_eq!(scene.act(HOST, Action::Open(3, 0)), Err(Refusal::NotNow));
    let end = seen(&scene, None);
    assert_eq!((end.layout.as_deref(), end.elapsed_ms), (Some(LAYOUT), 1_234));
    assert_eq!(end.positions[HOST].as_deref(), Some(OPENING));
}

#[test]
fn flags_rule_holds_in_a_race() {
    let mut scene = race(WinRule::Flags);
    for (x, y) in SAFE_CELLS_LEFT {
        scene.act(HOST, Action::Open(x, y)).unwrap();
    }
    scene.act(HOST, Action::Flag(2, 0)).unwrap();
    assert_eq!(scene.phase(), Phase::Playing);
    scene.act(HOST, Action::Flag(2, 2)).unwrap();
    assert_eq!(scene.phase(), over(Some(HOST), Reason::Cleared));
}

#[test]
fn chord_past_a_wrong_flag_loses_and_the_rematch_waits_for_a_new_board() {
    let mut scene = race(WinRule::Clear);
    scene.act(HOST, Action::Flag(2, 1)).unwrap();
    scene.act(HOST, Action::Chord(1, 0)).unwrap();
    assert_eq!(scene.phase(), over(Some(GUEST), Reason::Mine));

    scene.agree(HOST, Offer::Rematch);
    assert_eq!((scene.phase(), scene.room.wanted_board()), (Phase::Waiting, "4x3/2".parse().ok()));
    scene.room.supply(deal());
    scene.wait(0);
    assert_eq!(scene.phase(), Phase::Countdown(3_000));
}

#[test]
fn endless_clicking_cannot_grow_a_room() {
    let mut scene = race(WinRule::Clear);
    let flags = (0..100).filter(|_| scene.act(HOST, Action::Flag(3, 0)).is_ok()).count();
    assert_eq!(flags, 4 * 12);
    assert_eq!(scene.act(HOST, Action::Flag(3, 0)), Err(Refusal::TooManyFlags));
    let table = |scene: &Scene| {
        let room: serde_json::Value = serde_json::from_str(&scene.room.to_json().unwrap()).unwrap();
        room["table"]["minesweeper"]["clicks"].as_array().unwrap().clone()
    };
    let before = table(&scene);
    scene.act(HOST, Action::Open(0, 0)).unwrap();
    assert_eq!(table(&scene), before);
}
