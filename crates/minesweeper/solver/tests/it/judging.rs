use crate::oracle::position;
use minesweeper::{Action, Game, Point, Start, WinRule, deal};
use minesweeper_solver::{Judgement, Verdict, judge, judge_game};
use portable_rng::Rng;

fn open(text: &str, x: u16, y: u16) -> Judgement {
    judge(&position(text), Action::Open(Point::new(x, y))).unwrap().unwrap()
}

#[test]
fn a_move_is_judged_by_what_could_be_proved() {
    let text = "5x2/2 ..... 11...";
    assert_eq!(open(text, 2, 0).verdict, Verdict::Safe);
    let needless = open(text, 0, 0);
    assert_eq!((needless.verdict, needless.risk), (Verdict::NeedlessGuess, 0.5));
    assert_eq!(needless.safe_instead, [Point::new(2, 0), Point::new(2, 1)]);
    assert_eq!(open("5x2/2 ..... 11211", 1, 0).verdict, Verdict::ProvableMine);
    let forced = open("4x2/2 .... 1...", 0, 0);
    assert_eq!(
        (forced.verdict, forced.risk, forced.least_risk),
        (Verdict::ForcedGuess, 1.0 / 3.0, 0.25)
    );
}

#[test]
fn the_first_click_is_no_guess() {
    assert_eq!(open("2x2/1 .. ..", 1, 1).verdict, Verdict::Safe);
}

#[test]
fn a_chord_is_judged_by_its_riskiest_cell_and_a_wasted_click_not_at_all() {
    let view = position("5x2/2 F.... 11211");
    let chord = judge(&view, Action::Chord(Point::new(1, 1))).unwrap().unwrap();
    assert_eq!((chord.verdict, chord.cell), (Verdict::ProvableMine, Point::new(1, 0)));
    for wasted in [
        Action::Chord(Point::new(2, 1)),
        Action::Open(Point::new(0, 0)),
        Action::Open(Point::new(9, 9)),
    ] {
        assert_eq!(judge(&view, wasted), Ok(None));
    }
}

#[test]
fn judging_a_game_equals_judging_each_move_afresh() {
    let (mut rng, mut judged) = (Rng::new(1), 0);
    for seed in 0..60 {
        let layout = deal("9x7/12".parse().unwrap(), Start::Safe, Point::new(0, 0), seed);
        let mut game = Game::with_layout(layout.clone(), WinRule::Clear);
        let (mut actions, mut expected) = (Vec::new(), Vec::new());
        while !game.status().is_over() && actions.len() < 300 {
            let at = layout.grid().point(rng.below(63) as usize);
            let action = match rng.below(12) {
                0 => Action::Flag(at),
                1..4 => Action::Chord(at),
                _ if layout.is_mine(at) && rng.below(20) > 0 => Action::Flag(at),
                _ => Action::Open(at),
            };
            expected
                .push(judge(game.view(), action).unwrap().filter(|it| it.verdict != Verdict::Safe));
            actions.push(action);
            game.play(action, 0).unwrap();
        }
        let outline = |it: Judgement| (it.verdict, (it.risk * 1e4).round(), it.safe_instead.len());
        let found: Vec<_> = judge_game(&layout, actions).map(|it| it.map(outline)).collect();
        judged += found.iter().flatten().count();
        assert_eq!(
            found,
            expected.into_iter().map(|it| it.map(outline)).collect::<Vec<_>>(),
            "seed {seed}"
        );
    }
    assert!(judged > 100);
}
