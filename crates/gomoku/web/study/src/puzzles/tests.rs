use super::*;
use crate::lines;
use crate::mode::Work;
use gomoku::{Color, Settings, Status};
use gomoku_advice::PuzzleVerdict;
use gomoku_advice::worker::Task;
use gomoku_session::progress::{Solved, id_of};

const FIXTURE: &str = include_str!("../../fixtures/progress-v1.txt");
const OPEN_THREE: Puzzle =
    Puzzle { grade: 1, win_in_moves: 2, moves: "h8 a1 i8 a3 j8 a5", solution: "k8 l8 g8" };

fn point(name: &str) -> Point {
    Settings::default().point(name).unwrap()
}

fn play(attempt: &mut Attempt, name: &str) {
    attempt.choose(point(name)).unwrap();
}

fn judged(name: &str, verdict: PuzzleVerdict) -> Attempt {
    let mut attempt = Attempt::new(OPEN_THREE);
    play(&mut attempt, name);
    assert!(
        matches!(attempt.job().unwrap().work, Work::Request(it) if it.task == Task::PuzzleMove)
    );
    attempt.on_answer(Answer::PuzzleMove(verdict));
    attempt
}

fn wait(attempt: &mut Attempt) {
    while let Some(job) = attempt.job() {
        assert!(matches!(job.work, Work::Pause { .. }), "{job:?}");
        attempt.play_planned();
    }
}

#[test]
fn every_puzzle_is_solved_by_its_own_line_in_the_moves_it_promises() {
    let puzzles = Puzzles::new(Progress::default());
    assert!(puzzles.all.len() >= 200 && puzzles.all.is_sorted_by_key(|puzzle| puzzle.grade));
    assert!(
        (1..=5).map(|grade| puzzles.places_of(grade).len()).sum::<usize>() == puzzles.all.len()
    );
    for &puzzle in &puzzles.all {
        let mut attempt = Attempt::new(puzzle);
        for (made, name) in puzzle.solution.split(' ').step_by(2).enumerate() {
            assert_eq!(attempt.moves_left() + made, usize::from(puzzle.win_in_moves));
            play(&mut attempt, name);
            wait(&mut attempt);
        }
        assert_eq!(attempt.game.status(), Status::Won(Color::Black), "{puzzle:?}");
        assert_eq!((attempt.phase, attempt.result()), (Phase::Solved, Solved::Alone));
    }
}

#[test]
fn no_two_puzzles_share_an_id() {
    let ids = Puzzles::new(Progress::default()).ids;
    assert_eq!(std::collections::BTreeSet::from_iter(&ids).len(), ids.len());
}

#[test]
fn another_winning_move_solves_it_too() {
    let mut attempt = judged("g8", PuzzleVerdict::Wins { reply: point("f8"), win_in: 1 });
    assert!(!attempt.took_detour());
    play(&mut attempt, "k8");
    assert_eq!((attempt.phase, attempt.result()), (Phase::Solved, Solved::Alone));
}

#[test]
fn a_wrong_move_is_refuted_taken_back_and_remembered() {
    let mut attempt = judged("o1", PuzzleVerdict::Fails { reply: Some(point("k8")) });
    assert!(attempt.game.to_text().ends_with("o1 k8"));
    attempt.act(&Action::TakeBack);
    assert_eq!(attempt.game.to_text(), OPEN_THREE.moves);
    attempt.act(&Action::Restart);
    assert_eq!(attempt.result(), Solved::WithHelp);
}

#[test]
fn a_hint_lights_the_stones_before_it_shows_the_point() {
    let mut attempt = Attempt::new(OPEN_THREE);
    attempt.act(&Action::Hint);
    let lit: Vec<_> = attempt.marks().lit.iter().map(|it| it.0).collect();
    assert_eq!(lit, lines::points(Settings::default(), "h8 i8 j8"));
    assert!(attempt.marks().labels.is_empty());
    attempt.act(&Action::Hint);
    assert_eq!(Settings::default().name(attempt.marks().labels[0].0), "k8");
}

#[test]
fn the_solution_goes_on_from_a_detour_or_else_from_the_start() {
    for (found, ending) in [("g8 f8 k8", "a5 l8 m8 g8 f8 k8"), ("", "a5 k8 l8 g8")] {
        let mut attempt = judged("l8", PuzzleVerdict::Wins { reply: point("m8"), win_in: 3 });
        assert!(attempt.took_detour());
        attempt.act(&Action::ShowSolution);
        attempt.on_answer(Answer::Solution(lines::points(Settings::default(), found)));
        wait(&mut attempt);
        assert!(attempt.game.to_text().ends_with(ending), "{}", attempt.game.to_text());
        assert_ne!(attempt.phase, Phase::Solved);
    }
}

#[test]
fn stepping_cannot_reveal_an_unsolved_puzzle() {
    let mut attempt = Attempt::new(OPEN_THREE);
    attempt.act(&Action::Step(gomoku_board::Step::Last));
    assert_eq!(attempt.game.to_text(), OPEN_THREE.moves);
}

#[test]
fn version_2_progress_reads_and_writes_the_same() {
    let stored = include_str!("../../fixtures/progress-v2.txt").trim_end();
    let progress = Progress::from_text(stored).0;
    assert_eq!(
        (progress.to_text().as_str(), progress.result(0x0bad_f00d)),
        (stored, Some(Solved::NotYet))
    );
}

#[test]
fn version_1_progress_opens_whole() {
    let (progress, problem) = Progress::from_text(FIXTURE);
    assert_eq!((&progress.to_text()[1..], problem), (&FIXTURE.trim_end()[1..], None));
    assert_eq!(progress.result(id_of("a")), Some(Solved::Alone));
    assert_eq!(progress.result(id_of("foobar")), Some(Solved::WithHelp));
}

#[test]
fn the_next_puzzle_is_the_first_unsolved_after_the_latest() {
    let (ids, mut progress) = (Puzzles::new(Progress::default()).ids, Progress::default());
    [0, 71, 70].into_iter().for_each(|place| progress.add(ids[place], Solved::Alone));
    assert_eq!(Puzzles::new(progress.clone()).place, 72);
    progress.add(ids[ids.len() - 1], Solved::Alone);
    assert_eq!(Puzzles::new(progress.clone()).place, 1);
    ids.iter().for_each(|&id| progress.add(id, Solved::WithHelp));
    assert_eq!(progress.result(ids[0]), Some(Solved::Alone));
    assert_eq!(Puzzles::new(progress).place, 0);
}

#[test]
fn damaged_progress_keeps_what_can_be_read_and_says_so() {
    let (progress, problem) = Progress::from_text("1 e40c292c! 五子棋五子棋 bf9cf9");
    assert_eq!((progress.to_text().as_str(), problem), ("2 e40c292c!", Some(Problem::Damaged)));
    for text in ["", "{}", "0", &format!("1{}", " e40c292c!".repeat(100_000))] {
        assert_eq!(Progress::from_text(text).1, Some(Problem::Damaged));
    }
    assert_eq!(Progress::from_text("3 e40c292c!"), (Progress::default(), Some(Problem::Newer)));
}

#[test]
fn the_daily_is_harder_later_in_the_week_and_no_puzzle_comes_twice_in_thirty_weeks() {
    let (puzzles, monday) = (Puzzles::new(Progress::default()), 20_815);
    let places = Vec::from_iter(
        (monday..monday + 210).map(|it| puzzles.place_on(::daily::Date::from_days(it))),
    );
    assert!(places.chunks(7).all(|week| week.is_sorted_by_key(|&place| puzzles.all[place].grade)));
    assert_eq!(std::collections::BTreeSet::from_iter(&places).len(), places.len());
}
