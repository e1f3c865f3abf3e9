use crate::{at, diagram};
use gomoku::{Color, Ending, Foul, Game, PlayError, Point, Rule, Settings, Status};

const RENJU: Settings = Settings::with_rule(Rule::Renju);
/// Black to move; h8 would make two open threes.
const BEFORE_DOUBLE_THREE: &str = "f8 a1 g8 a3 h9 a5 h10 a7";

fn foul(rows: &[&str]) -> Option<Foul> {
    let (board, at) = diagram(Rule::Renju, rows);
    board.foul(at)
}

/// `row` crossed at its `P`, the fifth point, by an open three.
fn foul_with_a_three(row: &str) -> Option<Foul> {
    foul(&["", "", "....X", "....X", row])
}

#[test]
fn two_fours_on_one_line_are_a_double_four() {
    for row in [".X.XPX.X.", ".XX.PX.XX.", ".XXX.P.XXX."] {
        assert_eq!(foul(&[row]), Some(Foul::DoubleFour), "{row}");
    }
}

#[test]
fn a_straight_four_is_one_four() {
    assert_eq!(foul(&["..XXPX.."]), None);
}

#[test]
fn solid_and_broken_threes_make_a_double_three() {
    assert_eq!(foul_with_a_three("..XXP.."), Some(Foul::DoubleThree));
    assert_eq!(foul_with_a_three(".X.XP.."), Some(Foul::DoubleThree));
}

#[test]
fn a_four_and_a_three_are_legal() {
    assert_eq!(foul_with_a_three("OXXXP.."), None);
}

#[test]
fn a_three_with_no_room_to_grow_does_not_count() {
    for row in ["O.XXP.O", "X..XPX..X", "..XXPO"] {
        assert_eq!(foul_with_a_three(row), None, "{row}");
    }
}

#[test]
fn a_three_that_grows_only_through_a_forbidden_point_does_not_count() {
    let open = ["", "", ".....X", ".....X", "..X.XP"];
    assert_eq!(foul(&open), Some(Foul::DoubleThree));
    // The row's gap would now complete an overline down its column.
    let spoilt = ["", "...X", "...X.X", "...X.X", "..X.XP", "...X", "...X"];
    assert_ne!(foul(&spoilt), Some(Foul::DoubleThree));
}

#[test]
fn exactly_five_wins_whatever_else_it_makes() {
    let six_down = ["..X", "..X", "..X", "XXPXX", "..X", "..X"];
    assert_eq!(foul(&six_down), None);
    assert_eq!(foul(&six_down.map(|row| &row[..3])), Some(Foul::Overline));
}

#[test]
fn a_forbidden_point_is_refused_at_the_board_and_loses_in_a_record() {
    let mut game = Game::from_text(RENJU, BEFORE_DOUBLE_THREE).unwrap();
    assert_eq!(game.forbidden_points(), [(at("h8"), Foul::DoubleThree)]);
    assert_eq!(game.play(at("h8")), Err(PlayError::Forbidden(at("h8"), Foul::DoubleThree)));
    assert_eq!(game.play_or_forfeit(at("h8")), Ok(Status::Won(Color::White)));
    assert_eq!(game.ending(), Some(Ending::Foul(Foul::DoubleThree)));
}

#[test]
fn white_may_make_a_double_three() {
    let mut game = Game::from_text(RENJU, &format!("o15 {BEFORE_DOUBLE_THREE}")).unwrap();
    assert_eq!(game.forbidden_points(), []);
    assert_eq!(game.play(at("h8")), Ok(Status::Playing));
}

#[test]
fn the_game_is_drawn_when_only_forbidden_points_are_left() {
    let settings = Settings::new(7, 3, Rule::Renju, 5).unwrap();
    let moves = "a1 g1 b1 a2 c1 b2 e1 c2 f1 d2 e2 f2 g2 a3 b3 c3 d3 e3 f3 g3";
    let mut game = Game::from_text(settings, moves).unwrap();
    assert_eq!(game.ending(), Some(Ending::NoLegalMove));
    assert_eq!(game.play_or_forfeit(Point::new(3, 2)), Ok(Status::Won(Color::White)));
}

#[test]
#[ignore = "needs ../shared/data, and `cargo xtask test` runs it if that is there"]
fn forbidden_points_match_the_reference_positions() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/data/gomoku");
    let lines = std::fs::read_to_string(format!("{path}/renju-forbidden.jsonl")).unwrap();
    for line in lines.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = Game::from_text(RENJU, case["moves"].as_str().unwrap()).unwrap();
        let names = case["forbidden"].as_array().unwrap();
        let mut expected: Vec<_> = names.iter().map(|name| at(name.as_str().unwrap())).collect();
        let mut found: Vec<_> = game.forbidden_points().into_iter().map(|(at, _)| at).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{}", case["id"]);
    }
}
