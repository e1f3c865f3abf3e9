//! A Minesweeper solver that sees only what the player sees.
#![allow(dead_code, unused_imports)]

mod analysis;
mod board;
mod count;
mod field;
mod logic;
mod no_guess;

pub use analysis::{Analysis, analyse};
pub use minesweeper_advice::{Hint, Impossible, Judgement, NoGuessError, Play, Reason, Verdict};
pub use no_guess::{Progress, deal_no_guess, deal_no_guess_with_progress};
