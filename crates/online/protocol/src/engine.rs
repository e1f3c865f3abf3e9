//! What the Gomoku page asks of `gomoku-worker`, and what comes back.
//!
//! Points and lists of points are text (`"h8"`, `"h8 i9"`), and no enum carries its tag inside an
//! object. So a small module can write a request by hand and read a reply with `JSON.parse`:
//!
//! ```text
//! {"settings":{"width":15,"height":15,"rule":"freestyle","win_length":5},
//!  "moves":"h8 i9","ask":{"move":{"level":3,"seed":7}}}
//! {"move":{"point":"j8"}}
//! ```
//!
//! Every score is for Black. Black's chance of winning is about `1 / (1 + exp(-score / 200))`.
//! A proved win is ±([`WIN_SCORE`] less its plies): see [`proved_plies`].

use gomoku::{Choice, Color, Settings};
use serde::{Deserialize, Serialize};

pub const WIN_SCORE: i32 = 30_000;
pub const MOST_LINES: u32 = 8;
pub const LONGEST_ANALYSIS_MS: u32 = 600_000;
pub const LONGEST_REQUEST_BYTES: usize = 16_384;

/// The plies left until the five, if the score is a proved win for either colour.
pub fn proved_plies(score: i32) -> Option<u32> {
    let plies = (WIN_SCORE as u32).saturating_sub(score.unsigned_abs());
    (plies < 1_000).then_some(plies)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub settings: Settings,
    /// The game so far. Its last move may be a forbidden one, which lost.
    pub moves: String,
    pub ask: Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ask {
    /// Levels are 1 to 8. Keep one seed for a whole game. The engine never resigns.
    Move {
        level: u32,
        seed: u64,
    },
    /// The computer's step of the opening, with 0 to 5 stones on the board.
    Swap2 {
        level: u32,
        seed: u64,
    },
    Hint,
    /// Reports a [`Reply::Analysis`] as each depth ends. It ends early once every line is proved.
    Analysis {
        lines: u32,
        time_ms: u32,
    },
    /// Reports a [`Reply::Reviewed`] for each position. `resigned` names who gave up, if anyone did.
    Review {
        resigned: Option<Color>,
    },
    /// Judges the last of the moves as a try at a puzzle.
    PuzzleMove,
    /// The forced win of the side to move, for showing a puzzle's solution from any point.
    Solution,
}

/// A final answer or a progress report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reply {
    Move {
        point: String,
    },
    /// Make the choice, if there is one, then place the stones, if there are any. Whoever is White
    /// afterwards makes an ordinary move.
    Swap2 {
        choice: Option<Choice>,
        stones: String,
    },
    Hint(Hint),
    Analysis(Analysis),
    /// The score with this many stones on the board. Positions are reviewed from last to first.
    Reviewed {
        stones: u32,
        score: i32,
    },
    Review(Review),
    PuzzleMove(PuzzleMove),
    /// Both sides' moves up to the five; empty if no forced win was found.
    Solution {
        moves: String,
    },
    Error(Error),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub point: String,
    pub reason: Reason,
    /// The stones to light; may be empty.
    pub stones: String,
    /// Plies, if the move is proved to win: that is `(win_in + 1) / 2` of the player's own moves.
    pub win_in: Option<u32>,
}

/// The names are those of five in a row: at any length a four is one stone from winning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    MakeFive,
    BlockFour,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    /// Always comes with `win_in`.
    ForcedWin,
    BlockOpenThree,
    PreventDoubleFour,
    PreventFourThree,
    PreventDoubleThree,
    Four,
    OpenThree,
    /// A quiet move that extends the player's own lines.
    Build,
    /// A quiet move that cuts the opponent's lines.
    Obstruct,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best first. There are fewer than were asked for when all other moves lose at once.
    pub lines: Vec<Line>,
    pub depth: u32,
    pub nodes: u64,
    pub time_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub moves: String,
    pub score: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// With 0, 1, 2 … stones on the board: one more than there are moves.
    pub scores: Vec<i32>,
    /// The engine's choice in place of each move.
    pub best: String,
    /// Its line starts with the better move.
    pub losing_move: Option<Branch>,
    /// Each line ends in a five.
    pub missed_wins: Vec<Branch>,
}

/// What could have been played instead of the move made with `stones` on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub stones: u32,
    pub line: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleMove {
    pub verdict: Verdict,
    /// The toughest defence or the refutation; none if the game is over.
    pub reply: Option<String>,
    /// With [`Verdict::Wins`], the plies still needed after the reply.
    pub win_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Solved,
    /// The move still wins by force.
    Wins,
    Fails,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Error {
    pub kind: ErrorKind,
    /// In English, for a developer.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    BadRequest,
    BadMoves,
    /// There is no move to give.
    GameOver,
}
