//! What both games' dailies have in common: the [`Date`], the first [`Attempt`] at it, and the
//! [`Streak`] that those add up to. `docs/formats.md` has the stored form.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod attempt;
mod date;
mod streak;

pub use attempt::{Attempt, Outcome, key_of, key_prefix};
pub use date::Date;
pub use streak::Streak;
