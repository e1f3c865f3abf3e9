use super::editor::Flaw;
use super::*;
use gomoku::{Rule, Settings};
use gomoku_advice::{Wdl, score::WIN};
use gomoku_board::{Step, Tone};

fn board(moves: &str) -> Analysis {
    Analysis::new(Cursor::after(&Game::from_text(Settings::default(), moves).unwrap()))
}

fn report(depth: u32, lines: &[(&str, i32)]) -> Answer {
    let line = |&(moves, score): &(&str, i32)| Line {
        moves: lines::points(Settings::default(), moves),
        score,
        wdl: if score > 0 {
            Wdl { win: 630, draw: 200, loss: 170 }
        } else {
            Wdl { win: 170, draw: 200, loss: 630 }
        },
    };
    let lines = lines.iter().map(line).collect();
    Answer::Analysis(gomoku_advice::Analysis { lines, depth, nodes: 0 })
}

fn set_up(rule: Rule, black: &str, white: &str) -> Result<Game, Flaw> {
    let settings = Settings::with_rule(rule);
    let mut editor = Editor::new(&Game::new(settings));
    for (color, names) in [(Color::White, white), (Color::Black, black)] {
        editor.brush = Some(color);
        lines::points(settings, names).into_iter().for_each(|at| editor.touch(at));
    }
    editor.game().inspect(|game| assert_eq!(game.board(), editor.board()))
}

#[test]
fn lines_are_marked_for_the_side_to_move() {
    let mut analysis = board("h8");
    analysis.on_answer(report(4, &[("h9", 200), ("i9", -200), ("a1", 8 - WIN)]), false);
    let labels: Vec<_> = analysis.marks().labels.into_iter().map(|it| (it.1, it.2)).collect();
    let expected = [("73", Tone::Good), ("27", Tone::Neutral), ("L4", Tone::Danger)];
    assert_eq!(labels, expected.map(|(words, tone)| (words.to_owned(), tone)));
}

#[test]
fn a_line_belongs_to_its_position_and_is_not_searched_twice() {
    let mut analysis = board("h8");
    analysis.on_answer(report(9, &[("h9 i9 g7", 0)]), true);
    analysis.act(Action::Follow(0));
    assert!(analysis.lines().is_empty() && analysis.job().is_some());
    analysis.act(Action::Step(Step::Last));
    assert_eq!(analysis.game().to_text(), "h8 h9 i9 g7");
    analysis.act(Action::Load("h8".into()));
    assert_eq!((analysis.lines().len(), analysis.job()), (1, None));
}

#[test]
fn going_deeper_keeps_the_old_lines_until_it_passes_them() {
    let mut analysis = board("h8");
    analysis.on_answer(report(9, &[("h9", 0)]), true);
    analysis.act(Action::Deepen(true));
    analysis.on_answer(report(3, &[("a1", 0)]), false);
    assert!(analysis.job().is_some());
    assert_eq!(Settings::default().names(&analysis.lines()[0].moves), "h9");
    analysis.on_answer(report(10, &[("i9", 0)]), false);
    assert_eq!(Settings::default().names(&analysis.lines()[0].moves), "i9");
}

#[test]
fn going_deeper_has_no_time_limit_and_ends_when_stopped_or_when_the_position_is_left() {
    let endless = Task::Analysis { lines: LINES, time_ms: None, share: Share::ALL };
    for ends in
        [&[Action::Deepen(false)][..], &[Action::Step(Step::First), Action::Step(Step::Last)]]
    {
        let mut analysis = board("h8");
        analysis.on_answer(report(9, &[("h9", 0)]), true);
        analysis.act(Action::Deepen(true));
        assert_eq!(analysis.job(), Some(Job::request(analysis.game(), endless, SETTLE_MS)));
        analysis.on_answer(report(12, &[("i9", 0)]), false);
        ends.iter().for_each(|action| analysis.act(action.clone()));
        assert_eq!((analysis.job(), analysis.finding().unwrap().best.depth), (None, 12));
    }
}

#[test]
fn nothing_is_asked_after_the_end_or_with_the_engine_off() {
    assert_eq!(board("a1 b1 a2 b2 a3 b3 a4 b4 a5").job(), None);
    let mut analysis = board("h8");
    analysis.act(Action::ToggleEngine);
    assert_eq!(analysis.job(), None);
}

#[test]
fn a_pasted_list_keeps_earlier_lines_and_a_bad_one_changes_nothing() {
    let mut analysis = board("h8 i9");
    analysis.act(Action::Load("\u{feff}1. H8, J7\r\n2. g7\r\n".into()));
    analysis.act(Action::Load("a1 a1".into()));
    assert_eq!(analysis.game().to_text(), "h8 j7 g7");
    assert_eq!(analysis.cursor.tree().move_count(), 4);
    assert_eq!(analysis.typing_error.map(|error| error.number), Some(2));
}

#[test]
fn stones_set_down_in_any_order_become_a_game() {
    assert_eq!(set_up(Rule::Freestyle, "h8 i8", "a1").unwrap().to_text(), "h8 a1 i8");
    assert_eq!(set_up(Rule::Freestyle, "h8 h8", "").unwrap().to_text(), "");
    let six = set_up(Rule::Standard, "a1 a2 a3 a4 a5 a6", "c1 e1 g1 i1 k1 m1").unwrap();
    assert!(!six.is_over());
}

#[test]
fn a_position_that_no_game_reaches_is_refused() {
    assert_eq!(set_up(Rule::Freestyle, "h8", "a1 a2"), Err(Flaw::Uneven));
    assert_eq!(set_up(Rule::Freestyle, "h8 h9", ""), Err(Flaw::Uneven));
    let after_five = set_up(Rule::Freestyle, "a1 a2 a3 a4 a5", "c1 e1 g1 i1 k1");
    assert_eq!(after_five, Err(Flaw::Unreachable));
}
