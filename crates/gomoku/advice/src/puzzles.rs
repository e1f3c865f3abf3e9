//! The puzzle file, which `engine-lab` writes and the page reads, and the verdict on a try.

use gomoku::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleVerdict {
    /// The move made five.
    Solved,
    /// The move still wins by force: within `win_in` plies after the toughest defence, `reply`.
    Wins { reply: Point, win_in: u32 },
    /// No forced win was found after the move. `reply` is the best answer, if the game goes on.
    Fails { reply: Option<Point> },
}

/// One line of `gomoku-engine/data/puzzles.txt`: 15x15 freestyle, Black to move and win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<'a> {
    /// From 1, the easiest, to 5.
    pub grade: u8,
    /// Black's moves, the five included.
    pub win_in_moves: u8,
    pub moves: &'a str,
    /// One way to win, with the toughest defence.
    pub solution: &'a str,
}

/// The puzzles of a file, the easiest first; `None` if it is damaged or of another version.
pub fn puzzles(text: &str) -> Option<Vec<Puzzle<'_>>> {
    let mut lines = text.lines();
    if lines.next()? != "minestone-puzzles 1" {
        return None;
    }
    lines
        .map(|line| {
            let mut fields = line.split(';');
            Some(Puzzle {
                grade: fields.next()?.parse().ok()?,
                win_in_moves: fields.next()?.parse().ok()?,
                moves: fields.next()?,
                solution: fields.next()?,
            })
        })
        .collect()
}
