use crate::{testing::*, *};
use gomoku_engine::{Limits, Reason};
use portable_rng::Rng;

/// The reason, the point and the lit stones.
fn hint(rule: Rule, moves: &str) -> (Reason, String, String) {
    let game = game(rule, moves);
    let hint = engine().hint(&game, Limits::nodes(20_000), NO_CLOCK).unwrap();
    (hint.reason, game.settings().name(hint.point), game.settings().names(&hint.stones))
}

#[test]
fn a_hint_names_its_reason_and_lights_the_stones() {
    for (moves, reason, point, stones) in [
        ("e8 d8 f8 a1 g8 a3 h8 a5", Reason::MakeFive, "i8", "e8 f8 g8 h8"),
        ("e8 d8 f8 a1 g8 a3 h8", Reason::BlockFour, "i8", "e8 f8 g8 h8"),
        ("e8 a1 f8 a3 h8 o1", Reason::OpenFour, "g8", "e8 f8 h8"),
        ("e8 d8 f8 a1 g8 o1 h9 o15 h10 a15", Reason::FourThree, "h8", "e8 f8 g8 h10 h9"),
        (
            "e8 d8 f8 h12 g8 o1 h9 o15 h10 a15 h11 a1",
            Reason::DoubleFour,
            "h8",
            "e8 f8 g8 h11 h10 h9",
        ),
    ] {
        assert_eq!(hint(Rule::Freestyle, moves), (reason, point.into(), stones.into()), "{moves}");
    }
    let (reason, _, stones) = hint(Rule::Freestyle, "g8 h9 h8 c12 i8");
    assert_eq!((reason, stones.as_str()), (Reason::BlockOpenThree, "g8 h8 i8"));
}

#[test]
fn a_double_three_is_hinted_in_freestyle_and_never_to_black_in_renju() {
    let two_twos = "f8 a1 g8 o1 h9 o15 h10 a15";
    assert_eq!(hint(Rule::Freestyle, two_twos).0, Reason::DoubleThree);
    let (reason, point, _) = hint(Rule::Renju, two_twos);
    assert!(reason != Reason::DoubleThree && point != "h8");
}

#[test]
fn hints_are_legal_and_light_stones_of_the_colour_that_they_speak_of() {
    let mut rng = Rng::new(1);
    for settings in assorted_settings() {
        for round in 1..6 {
            let game = random_game(settings, settings.area().min(40) * round / 8, &mut rng);
            let hint = engine().hint(&game, Limits::nodes(200), NO_CLOCK).unwrap();
            assert_eq!(game.check(hint.point), Ok(()));
            let is_defence = matches!(
                hint.reason,
                Reason::BlockFour
                    | Reason::BlockOpenThree
                    | Reason::PreventDoubleFour
                    | Reason::PreventFourThree
                    | Reason::PreventDoubleThree
                    | Reason::Obstruct
            );
            let color = if is_defence { game.to_move().opponent() } else { game.to_move() };
            assert!(hint.stones.iter().all(|&at| game.board().get(at) == Some(color)), "{hint:?}");
            assert_eq!(
                hint.reason == Reason::MakeFive,
                game.board().wins_at(hint.point, game.to_move())
            );
            assert!(hint.reason != Reason::ForcedWin || hint.win_in.is_some());
        }
    }
}
