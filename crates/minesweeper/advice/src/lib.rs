//! What the Minesweeper solver tells a player, as plain data.
//!
//! These types stand apart from the solver so that a page can show them without linking it.

mod error;
mod hint;
mod judgement;

pub use error::{Impossible, NoGuessError};
pub use hint::{Hint, Play, Reason};
pub use judgement::{Judgement, Verdict};
