//! What a player can do, and what comes of it.

use crate::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    Open(Point),
    /// Sets or removes a flag.
    Flag(Point),
    /// Like `Flag`, with question marks turned on: closed, flag, question mark, closed.
    FlagOrQuestion(Point),
    /// Opens the neighbours of a number that has just that many flags around it.
    Chord(Point),
}

impl Action {
    pub const fn at(self) -> Point {
        match self {
            Self::Open(at) | Self::Flag(at) | Self::FlagOrQuestion(at) | Self::Chord(at) => at,
        }
    }
}

/// One line of a game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub time_ms: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What one action did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// False for a wasted click.
    pub changed: bool,
    /// It opened the game's first cell.
    pub started: bool,
    /// How many safe cells it opened.
    pub opened: u32,
    pub won: bool,
    pub lost: bool,
}

/// Why the game was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    #[error("the game is over")]
    GameOver,
    #[error("{},{} is off the board", .0.x, .0.y)]
    OffBoard(Point),
    #[error("the mines are already laid")]
    AlreadyLaid,
    #[error("the layout is not of the game's size")]
    WrongSize,
}
