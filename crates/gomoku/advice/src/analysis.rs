use crate::score;
use gomoku::Point;
use serde::{Deserialize, Serialize};

/// A move, the play expected to follow it, and what that is worth to the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Never empty.
    pub moves: Vec<Point>,
    /// 200 multiplies the odds of winning by e. A proved win is 30,000 less its plies.
    pub score: i32,
}

impl Line {
    /// The plies within which the side to move wins against any defence, if that is proved.
    pub fn win_in(&self) -> Option<u32> {
        score::is_win(self.score).then(|| (score::WIN - self.score) as u32)
    }

    /// The plies within which the side to move loses, if that is proved.
    pub fn loss_in(&self) -> Option<u32> {
        score::is_loss(self.score).then(|| (score::WIN + self.score) as u32)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best first; empty when the game is over.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    pub fn best(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }
}
