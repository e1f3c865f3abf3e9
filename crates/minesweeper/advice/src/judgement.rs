use minesweeper::Point;
use serde::{Deserialize, Serialize};

/// What kind of move it was to open a cell, going by what the player could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    /// The cell was proved safe.
    Safe,
    /// No cell was proved safe.
    ForcedGuess,
    /// The cell was in doubt while another was proved safe.
    NeedlessGuess,
    /// The cell was proved to be a mine.
    ProvableMine,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The cell that was judged: of those that a chord opens, the riskiest.
    pub cell: Point,
    /// The chance that it was a mine.
    pub risk: f32,
    /// The lowest such chance on the board.
    pub least_risk: f32,
    /// The nearest cells that were proved safe, nearest first. Empty after a safe move.
    pub safe_instead: Vec<Point>,
    /// False when the solver ran out of budget, and so may have missed a proof.
    pub exact: bool,
}
