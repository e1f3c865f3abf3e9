use crate::{against, play};
use gomoku::{Color, Cursor, NodeId, Point};
use gomoku_session::{Action, Opening, Refusal, Score, Seat, Session, Setup};

const BLACK_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

fn after_undo(mut session: Session, moves: &str) -> String {
    play(&mut session, moves);
    session.undo();
    assert!(!session.is_computers_turn() && !session.is_over());
    session.game().to_text()
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn() {
    assert_eq!(after_undo(against(Seat::Second, Opening::Free), "h8 i9 j7 k6"), "h8 i9");
    assert_eq!(after_undo(against(Seat::Second, Opening::Free), "h8 i9 j7"), "h8 i9");
    assert_eq!(after_undo(against(Seat::First, Opening::Free), "h8 i9 j7"), "h8");
    assert_eq!(after_undo(against(Seat::First, Opening::Free), "h8"), "h8");
    assert_eq!(after_undo(against(Seat::First, Opening::Free), BLACK_WINS), "a1 b1 a2 b2 a3 b3 a4");
}

#[test]
fn redo_against_the_computer_brings_back_its_answer_too() {
    let mut session = against(Seat::Second, Opening::Free);
    play(&mut session, "h8 i9 j7 k6");
    while session.undo() {}
    session.redo();
    assert_eq!(session.game().to_text(), "h8 i9");
}

#[test]
fn the_computer_does_not_answer_a_position_that_is_only_looked_at() {
    let mut session = against(Seat::Second, Opening::Free);
    play(&mut session, "h8 i9 j7");
    let line = session.cursor().line();
    session.go_to(line[0]);
    assert!(!session.awaits_computer());
    assert_eq!(session.check(Action::Play(Point::new(0, 0))), Err(Refusal::NotYourTurn));
    session.go_to(line[2]);
    assert!(session.awaits_computer());
}

#[test]
fn a_game_that_ends_twice_counts_once_by_its_last_result() {
    let mut session = Session::new(Setup::default(), 1);
    play(&mut session, BLACK_WINS);
    session.undo();
    play(&mut session, "h8 b5");
    let next = session.next_game(Setup::default(), 2);
    assert_eq!(next.score(), Score { home: 0, away: 1, drawn: 0 });
    assert_eq!(
        next.next_game(against(Seat::First, Opening::Free).setup(), 3).score(),
        Score::default()
    );
}

#[test]
fn the_line_that_ends_the_game_becomes_the_main_one_unless_a_record_has_ended() {
    let main_line =
        |session: &Session| Cursor::at_end(session.cursor().tree().clone()).game().to_text();
    let mut session = Session::new(Setup::default(), 1);
    play(&mut session, "h8");
    session.undo();
    play(&mut session, BLACK_WINS);
    assert_eq!(main_line(&session), BLACK_WINS);
    session.undo();
    let mut record = session.clone();
    record.is_record = true;
    play(&mut record, "h8 b5");
    assert_eq!(main_line(&record), BLACK_WINS);
    play(&mut session, "h8 b5");
    assert!(main_line(&session).ends_with("h8 b5"));
}

#[test]
fn a_resignation_stays_at_its_move_until_it_is_undone() {
    let mut session = Session::new(Setup::default(), 1);
    play(&mut session, "h8 i9");
    let end = session.cursor().node();
    session.resign(Color::Black);
    session.go_to(NodeId::ROOT);
    assert!(!session.is_over());
    session.go_to(end);
    assert_eq!(session.game().status().name(), "white");
    session.undo();
    assert_eq!((session.is_over(), session.stones()), (false, 2));
}

#[test]
fn swap2_takes_no_stone_while_a_choice_is_open_and_undo_reopens_the_choice() {
    let mut session = against(Seat::First, Opening::Swap2);
    play(&mut session, "h8 i9 j7");
    assert_eq!(session.apply(Action::Play(Point::new(0, 0))), Err(Refusal::ChooseFirst));
    assert!(!session.can_undo());
    play(&mut session, "take-black");
    assert!(session.awaits_computer());
    play(&mut session, "g7");
    session.undo();
    assert_eq!((session.stones(), session.referee().choices().count()), (3, 3));
    assert!(!session.can_redo());
}

#[test]
fn each_line_keeps_the_choices_that_were_made_in_it() {
    let mut session = Session::new(Setup { opening: Opening::Swap2, ..Setup::default() }, 1);
    play(&mut session, "h8 i9 j7 take-black a1");
    let line = session.cursor().line();
    session.go_to(line[1]);
    play(&mut session, "g7 take-white");
    assert_eq!(session.referee().seat_of(Color::Black), Seat::First);
    session.go_to(line[3]);
    assert_eq!(session.referee().log_text(), "h8 i9 j7 take-black a1");
}
