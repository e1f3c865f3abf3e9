//! The puzzles' controls.

use super::Puzzles;
use super::attempt::{Attempt, Hint, Phase};
use crate::message::{Action, Message};
use crate::text::{ANALYSE, TRY_AGAIN};
use gomoku::Color;
use gomoku_board::{Look, text};
use gomoku_session::progress::{Problem, Solved};
use web_history::attempts;
use web_kit::dom::widgets::{alert, bare_button, button, icon_button, select, tool};
use web_kit::dom::{Node, el, icons};
use web_kit::i18n::Text;
use web_kit::platform::get;

web_kit::messages! {
    in "puzzles";
    TASK(side, moves);
    FIND;
    GOOD(side, point, moves);
    DETOUR(side, point, moves);
    THINKING;
    NOT_IT;
    LOSES(side, point);
    ESCAPES(side, point);
    SOLVED;
    SOLVED_ALONE;
    SOLVED_AGAIN;
    SOLVED_WITH_HELP;
    SOLUTION;
    HINT_STONES;
    HINT_POINT(point);
    NEXT_PUZZLE;
    START_OVER;
    DIFFICULTY;
    BEGINNER;
    EASY;
    MEDIUM;
    HARD;
    EXPERT;
    TALLY(solved, count);
    PUZZLES;
    PUZZLE(number);
    PUZZLE_ALONE(number);
    PUZZLE_WITH_HELP(number);
    DAILY;
    MORE_PUZZLES;
    UNKNOWN;
    NOT_KEPT;
    DAMAGED;
    NEWER;
}

const GRADES: [Text; 5] = [BEGINNER, EASY, MEDIUM, HARD, EXPERT];
/// As in the style sheet.
const PICKER_COLUMNS: isize = 10;

pub(super) fn speech(puzzles: &Puzzles, look: Look) -> String {
    let attempt = &puzzles.attempt;
    let detail = match attempt.phase {
        Phase::Judging | Phase::Showing { .. } => {
            return text::last_move(&attempt.game, look).unwrap_or_default();
        }
        Phase::Solved => text::last_move(&attempt.game, look).unwrap_or_default(),
        _ => feedback(attempt, look),
    };
    format!(
        "{}: {}. {detail}",
        number(puzzles),
        heading(puzzles, look).trim_end_matches(['!', '！'])
    )
}

pub(super) fn view(puzzles: &Puzzles, look: Look) -> Node<Message> {
    let attempt = &puzzles.attempt;
    let title = el("h3").child(look.token(Color::Black)).text(heading(puzzles, look));
    let card = el("div.card.verdict")
        .class_if("good", attempt.phase == Phase::Solved)
        .class_if("bad", matches!(attempt.phase, Phase::Wrong { .. }))
        .child(el("div.spread").child(title).child(el("span.muted").text(number(puzzles))))
        .child(el("p").text(feedback(attempt, look)))
        .child_if(attempt.is_finished(), || solution(attempt, look));
    let problem = puzzles.problem.map(|problem| match problem {
        Problem::NotKept => NOT_KEPT,
        Problem::Damaged => DAMAGED,
        Problem::Newer => NEWER,
    });
    let panel = el("div.mode.puzzles")
        .child(card)
        .child(actions(attempt, puzzles.daily.is_some()))
        .maybe(problem.or(puzzles.is_unknown.then_some(UNKNOWN)).map(alert));
    let Some(daily) = puzzles.daily else {
        let daily = tool(icons::CALENDAR, DAILY, Message::Daily(String::new()));
        return panel.child(daily).child(grade_row(puzzles)).child(picker(puzzles));
    };
    let stamp = puzzles.outcome().map_or("", |outcome| outcome.name());
    panel.child(
        attempts::card(web_history::Game::Gomoku, Some(daily.day), stamp)
            .on_told("day", Message::Daily)
            .on_told("midnight", |_| Action::Midnight.into()),
    )
}

fn number(puzzles: &Puzzles) -> String {
    PUZZLE.fill(&[&(puzzles.place + 1)])
}

fn heading(puzzles: &Puzzles, look: Look) -> String {
    match puzzles.attempt.phase {
        Phase::Wrong { .. } => NOT_IT.get().into(),
        Phase::Solved => SOLVED.get().into(),
        Phase::Showing { .. } => SOLUTION.get().into(),
        _ => {
            TASK.fill(&[&text::side(Color::Black, look), &puzzles.all[puzzles.place].win_in_moves])
        }
    }
}

fn feedback(attempt: &Attempt, look: Look) -> String {
    let (game, white) = (&attempt.game, text::side(Color::White, look));
    let last = game.last_move().map(|at| game.settings().name(at)).unwrap_or_default();
    let sentence = match (attempt.phase, attempt.hinted()) {
        (Phase::Solving, Some((at, partners))) => {
            let is_vague = attempt.hint == Hint::Stones && !partners.is_empty();
            return if is_vague { HINT_STONES } else { HINT_POINT }
                .fill(&[&game.settings().name(at)]);
        }
        (Phase::Solving, None) if attempt.hint != Hint::None => THINKING,
        (Phase::Solving, None) if game.moves().len() == attempt.start => FIND,
        (Phase::Solving, None) if attempt.took_detour() => DETOUR,
        (Phase::Solving, None) => GOOD,
        (Phase::Judging | Phase::Seeking, _) => THINKING,
        (Phase::Wrong { .. }, _) if game.is_over() => LOSES,
        (Phase::Wrong { .. }, _) => ESCAPES,
        (Phase::Solved, _) if attempt.was_helped => SOLVED_WITH_HELP,
        (Phase::Solved, _) if attempt.is_repeat => SOLVED_AGAIN,
        (Phase::Solved, _) => SOLVED_ALONE,
        (Phase::Showing { .. }, _) => return String::new(),
    };
    sentence.fill(&[&white, &last, &attempt.moves_left()])
}

/// The winning line, each move a button.
fn solution(attempt: &Attempt, look: Look) -> Node<Message> {
    let shown = attempt.game.moves().len();
    let moves = attempt.plan.iter().enumerate().skip(attempt.start).map(|(index, &at)| {
        bare_button(Action::GoToStones(index + 1).into())
            .state("aria-current", index + 1 == shown)
            .child(look.token(Color::after(index)))
            .text(attempt.game.settings().name(at))
    });
    el("div.solution").attr("role", "group").attr("aria-label", SOLUTION).children(moves)
}

/// The first button is always the likeliest next step, so the focus can stay on it.
fn actions(attempt: &Attempt, is_daily: bool) -> Node<Message> {
    let solution = || button(SOLUTION, Action::ShowSolution.into());
    let next = match is_daily {
        true => button(MORE_PUZZLES, Message::Puzzles),
        false => button(NEXT_PUZZLE, Action::NextPuzzle.into()),
    };
    let (first, second) = match attempt.phase {
        Phase::Solved | Phase::Showing { .. } => {
            (next.class("primary"), button(ANALYSE, Message::Analyse))
        }
        Phase::Wrong { .. } => {
            (button(TRY_AGAIN, Action::TakeBack.into()).class("primary"), solution())
        }
        _ => (tool(icons::HINT, web_kit::text::HINT, Action::Hint.into()), solution()),
    };
    el("div.actions")
        .child(first)
        .child(second)
        .child(icon_button(icons::RESTART, START_OVER, Action::Restart.into()))
        .child_if(!attempt.is_finished() && !is_daily, || {
            icon_button(icons::NEXT, NEXT_PUZZLE, Action::NextPuzzle.into()).once()
        })
}

fn grade_row(puzzles: &Puzzles) -> Node<Message> {
    let grade = puzzles.all[puzzles.place].grade;
    let places = puzzles.places_of(grade);
    let solved = places.clone().filter(|&place| puzzles.was_solved(place)).count();
    let choice = select(&GRADES.map(Into::into), usize::from(grade) - 1, |place| {
        Action::OpenGrade(place as u8 + 1).into()
    });
    el("div.spread.grade")
        .child(choice.attr("aria-label", DIFFICULTY))
        .child(el("span.muted").text(TALLY.fill(&[&solved, &places.len()])))
}

/// The grade's puzzles: one tab stop, with the arrows to move among them.
fn picker(puzzles: &Puzzles) -> Node<Message> {
    let here = puzzles.place;
    let places = puzzles.places_of(puzzles.all[here].grade);
    let entry = |place: usize| {
        let (class, label) = match puzzles.progress.result(puzzles.ids[place]) {
            Some(Solved::Alone) => ("alone", PUZZLE_ALONE),
            Some(Solved::WithHelp) => ("helped", PUZZLE_WITH_HELP),
            Some(Solved::NotYet) | None => ("unsolved", PUZZLE),
        };
        button((place + 1).to_string(), Action::OpenPuzzle(place).into())
            .class(class)
            .attr("aria-label", label.fill(&[&(place + 1)]))
            .attr("title", label.fill(&[&(place + 1)]))
            .attr("tabindex", if place == here { "0" } else { "-1" })
            .state("aria-current", place == here)
    };
    let group = el("div.picker").attr("role", "toolbar").attr("aria-label", PUZZLES);
    group.children(places.clone().map(entry)).on("keydown", move |event| {
        let by = match get(event, "key").as_string()?.as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -PICKER_COLUMNS,
            "ArrowDown" => PICKER_COLUMNS,
            _ => return None,
        };
        let place = here.checked_add_signed(by).filter(|place| places.contains(place))?;
        Some(Action::OpenPuzzle(place).into())
    })
}
