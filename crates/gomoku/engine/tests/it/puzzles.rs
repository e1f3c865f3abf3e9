use crate::*;
use gomoku::{Color, Status};
use gomoku_advice::puzzles::{Puzzle, puzzles};
use gomoku_engine::PuzzleVerdict;
use std::collections::BTreeSet;

fn published() -> Vec<Puzzle<'static>> {
    puzzles(include_str!("../../data/puzzles.txt")).unwrap()
}

#[test]
fn there_are_at_least_200_different_puzzles_from_easy_to_hard() {
    let all = published();
    assert!(all.iter().map(|puzzle| puzzle.moves).collect::<BTreeSet<_>>().len() >= 200);
    assert!(all.is_sorted_by_key(|puzzle| (puzzle.grade, puzzle.win_in_moves)));
    assert!(all.iter().map(|puzzle| puzzle.grade).collect::<BTreeSet<_>>().into_iter().eq(1..=5));
}

#[test]
fn every_solution_ends_in_five_on_time_and_each_of_its_moves_is_accepted() {
    let mut engine = Engine::new(1 << 19);
    for puzzle in published() {
        let mut game = game(Rule::Freestyle, puzzle.moves);
        assert_eq!(game.to_move(), Color::Black);
        let mut plies_left = 2 * u32::from(puzzle.win_in_moves) - 1;
        for name in puzzle.solution.split(' ') {
            game.play_text(name).unwrap();
            plies_left -= 1;
            if game.to_move() == Color::White {
                match engine.judge_puzzle_move(&game) {
                    PuzzleVerdict::Wins { win_in, .. } => {
                        assert_eq!(win_in, plies_left - 1, "{puzzle:?}")
                    }
                    verdict => {
                        assert_eq!((verdict, plies_left), (PuzzleVerdict::Solved, 0), "{puzzle:?}")
                    }
                }
            }
        }
        assert_eq!(game.status(), Status::Won(Color::Black));
    }
}

fn verdict(moves: &str) -> PuzzleVerdict {
    engine().judge_puzzle_move(&game(Rule::Freestyle, moves))
}

#[test]
fn a_slower_win_is_accepted_and_so_is_one_that_threatens_nothing_yet() {
    assert!(matches!(verdict("g8 a1 h8 o1 i8 a15 k8"), PuzzleVerdict::Wins { .. }));
    assert!(matches!(verdict("h8 a1 i8 o1 h9 a15 i9"), PuzzleVerdict::Wins { .. }));
}

#[test]
fn a_move_that_lets_the_win_go_fails_and_is_answered() {
    let PuzzleVerdict::Fails { reply: Some(reply) } = verdict("c3 h8 c4 h9 c5 h10 o15") else {
        panic!()
    };
    assert!(["h7", "h11"].contains(&Settings::default().name(reply).as_str()));
}
