use crate::{at, played, size};
use minesweeper::Action::{Chord, Flag, FlagOrQuestion, Open};
use minesweeper::WinRule::{Clear, Flags};
use minesweeper::{Cell, Game, PlayError, Preset, Status};

#[test]
fn flagged_cell_is_opened_by_neither_click_nor_flood() {
    let game = played("*...", Clear, &[Flag(at(2, 0)), Open(at(2, 0)), Open(at(3, 0))]);
    assert_eq!(game.view().to_string(), "4x1/1\n..F0");
}

#[test]
fn question_mark_follows_the_flag_and_opens_like_a_closed_cell() {
    let mark = FlagOrQuestion(at(2, 0));
    assert_eq!(played("*..*", Clear, &[mark, mark]).view().get(at(2, 0)), Some(Cell::Question));
    let game = played("*..*", Clear, &[mark, mark, Open(at(2, 0))]);
    assert_eq!(game.view().get(at(2, 0)), Some(Cell::Open(1)));
    assert_eq!(game.view().mines_left(), Some(2));
}

#[test]
fn chord_needs_exactly_as_many_flags_as_the_number() {
    let layout = "*../.../...";
    let (open, chord) = (Open(at(1, 1)), Chord(at(1, 1)));
    assert_eq!(played(layout, Clear, &[open, chord]).opened(), 1);
    assert_eq!(played(layout, Clear, &[open, Flag(at(0, 0)), Flag(at(1, 0)), chord]).opened(), 1);
    assert_eq!(played(layout, Clear, &[open, Flag(at(0, 0)), chord]).status(), Status::Won);
}

#[test]
fn chord_on_a_wrong_flag_loses_and_shows_every_mine() {
    let actions = [Open(at(1, 0)), Flag(at(2, 0)), Flag(at(6, 0)), Chord(at(1, 0))];
    let game = played("*...*.*", Clear, &actions);
    assert_eq!((game.status(), game.view().to_string().as_str()), (Status::Lost, "7x1/3\nX1!.*.F"));
}

#[test]
fn last_safe_cell_wins_at_once_and_flags_the_mines() {
    let game = played("*..", Clear, &[Open(at(2, 0))]);
    assert_eq!((game.status(), game.view().to_string().as_str()), (Status::Won, "3x1/1\nF10"));
    assert_eq!(game.view().mines_left(), Some(0));
}

#[test]
fn flags_rule_waits_for_the_last_flag_and_flags_alone_never_win() {
    assert_eq!(played("*..", Flags, &[Open(at(2, 0))]).status(), Status::Playing);
    assert_eq!(played("*..", Flags, &[Flag(at(0, 0))]).status(), Status::Ready);
    assert_eq!(played("*..", Flags, &[Open(at(2, 0)), Flag(at(0, 0))]).status(), Status::Won);
}

#[test]
fn board_and_timer_are_frozen_after_the_end() {
    let mut game = played("*..*", Clear, &[Flag(at(0, 0)), Open(at(1, 0)), Open(at(3, 0))]);
    let before = game.clone();
    assert_eq!(game.play(Open(at(2, 0)), 9000), Err(PlayError::GameOver));
    assert_eq!((game.elapsed_ms(60_000), &game), (1000, &before));
}

#[test]
fn action_off_the_board_is_refused_and_not_logged() {
    let mut game = Game::new(Preset::Beginner.into(), 1);
    assert_eq!(game.play(Open(at(9, 0)), 0), Err(PlayError::OffBoard(at(9, 0))));
    assert!(game.log().is_empty());
}

#[test]
fn game_starts_once_with_the_first_cell_that_opens() {
    let mut game = Game::new(Preset::Expert.into(), 1);
    let actions = [Flag(at(0, 0)), Open(at(0, 0)), Open(at(5, 5)), Open(at(5, 5))];
    assert_eq!(actions.map(|a| game.play(a, 70).unwrap().started), [false, false, true, false]);
    assert_eq!((game.first_click(), game.elapsed_ms(100)), (Some(at(5, 5)), 30));
}

#[test]
fn layout_supplied_at_the_first_click_keeps_earlier_flags() {
    let mut game = Game::new(size("4x1/1").into(), 1);
    game.play(Flag(at(2, 0)), 0).unwrap();
    assert_eq!(game.lay("**..".parse().unwrap()), Err(PlayError::WrongSize));
    game.lay("*...".parse().unwrap()).unwrap();
    assert_eq!(game.lay("*...".parse().unwrap()), Err(PlayError::AlreadyLaid));
    game.play(Open(at(3, 0)), 0).unwrap();
    assert_eq!(game.view().to_string(), "4x1/1\n..F0");
}

#[test]
fn view_is_equal_for_layouts_with_the_same_clues() {
    let [left, right] = ["*..", "..*"].map(|layout| played(layout, Clear, &[Open(at(1, 0))]));
    assert_eq!(left.view(), right.view());
    assert_eq!(left.final_layout(), None);
}

#[test]
fn one_click_opens_a_million_cells() {
    let mut game = Game::new(size("1000x1000/1").into(), 1);
    let outcome = game.play(Open(at(500, 500)), 0).unwrap();
    assert_eq!((outcome.opened, outcome.won), (999_999, true));
}
