use gomoku::Point;
use serde::{Deserialize, Serialize};

/// The names are those of five in a row: at any length a four is one stone from winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    MakeFive,
    BlockFour,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// A longer proved win begins here.
    ForcedWin,
    BlockOpenThree,
    PreventDoubleFour,
    PreventFourThree,
    PreventDoubleThree,
    Four,
    OpenThree,
    /// Nothing is forced, and the move mainly extends the player's own lines.
    Build,
    /// Nothing is forced, and the move mainly cuts the opponent's lines.
    Obstruct,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
    /// The stones on the board that the reason speaks of.
    pub stones: Vec<Point>,
    /// Plies, if the move is proved to win.
    pub win_in: Option<u32>,
}
