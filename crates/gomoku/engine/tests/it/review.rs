use crate::{testing::*, *};
use gomoku::{Color, Status};
use gomoku_engine::Review;
use portable_rng::Rng;

fn review(game: &Game) -> Review {
    let mut reported = Vec::new();
    let review = engine().review(game, 3_000, &mut |stones, _| reported.push(stones));
    assert!(reported.into_iter().rev().eq(0..=game.moves().len()));
    assert_eq!(
        (review.scores.len(), review.best.len()),
        (game.moves().len() + 1, game.moves().len())
    );
    review
}

#[test]
fn the_move_that_ignored_an_open_three_lost_the_game() {
    let game = Game::from_text(Settings::default(), "c3 d4 c4 d3 c5 k9 c6 c7 c2").unwrap();
    let review = review(&game);
    let losing = review.losing_move.unwrap();
    assert_eq!(losing.index, 5);
    assert!(["c2", "c6"].contains(&game.settings().name(losing.better[0]).as_str()));
    assert_eq!(review.scores[6..], [29_997, 29_998, 29_999, 30_000]);
}

#[test]
fn a_mistake_that_was_recovered_from_did_not_lose_the_game() {
    let moves = "b14 b13 d14 e14 f14 e11 h14 e12 j14 e13 l14 e15";
    let review = review(&Game::from_text(Settings::default(), moves).unwrap());
    assert!(review.scores[1] < -140 && review.scores[4] > -140, "{:?}", review.scores);
    assert!(review.losing_move.unwrap().index >= 4);
}

#[test]
fn a_missed_win_comes_with_a_line_that_ends_in_five() {
    let game = game(Rule::Freestyle, "c3 h8 c4 h9 c5 m2 o15 c6");
    let missed = review(&game).missed_wins;
    let win = missed.iter().find(|missed| missed.index == 6).unwrap();
    let played =
        Game::from_moves(game.settings(), &[&game.moves()[..6], &win.line].concat()).unwrap();
    assert_eq!((played.status(), win.line.len()), (Status::Won(Color::Black), 3));
}

#[test]
fn a_forbidden_move_is_the_move_that_lost() {
    let game =
        Game::from_text(Settings::with_rule(Rule::Renju), "f8 a1 g8 o1 h9 o15 h10 a15 h8").unwrap();
    let review = review(&game);
    assert_eq!((review.losing_move.unwrap().index, review.scores[9]), (8, -30_000));
}

#[test]
fn an_empty_game_has_one_score_and_nothing_to_blame() {
    let review = review(&Game::new(Settings::default()));
    assert_eq!((review.losing_move, review.missed_wins), (None, vec![]));
}

#[test]
fn every_missed_win_of_any_game_plays_out_to_a_win() {
    let (mut rng, mut count) = (Rng::new(1), 0);
    for settings in assorted_settings().into_iter().filter(|settings| settings.area() < 100) {
        let game = random_game(settings, settings.area() / 3, &mut rng);
        for missed in engine().review(&game, 200, &mut |_, _| {}).missed_wins {
            let played =
                Game::from_moves(settings, &[&game.moves()[..missed.index], &missed.line].concat());
            assert_eq!(played.unwrap().status(), Status::Won(Color::after(missed.index)));
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn a_miss_is_proved_only_where_the_other_side_then_wins() {
    let is_proved = |moves, index| {
        let missed = review(&Game::from_text(Settings::default(), moves).unwrap()).missed_wins;
        missed.iter().find(|missed| missed.index == index).map(|missed| missed.is_proved)
    };
    assert_eq!(is_proved("c3 h8 c4 h9 c5 m2 o15 c6", 6), Some(false));
    assert_eq!(is_proved("c3 h8 c4 h9 c5 h10 o15 h11", 6), Some(true));
    assert_ne!(is_proved("h8h9f8i8f10f11g10g9i9g7e10h10e8f9e9e11d8g8g11c7h12", 8), Some(true));
}
