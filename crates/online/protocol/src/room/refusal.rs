//! Why the server said no.

use serde::{Deserialize, Serialize};

/// A code that the page translates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// The room never existed, or is long gone.
    UnknownRoom,
    Closed,
    Expired,
    TooManyWatchers,
    /// The seat is open in too many tabs, and this was the oldest.
    Replaced,
    BadMessage,
    TooLarge,
    TooFast,
    /// The disk is full or failing.
    NotSaved,
    Watching,
    /// The action does not belong to this game, this phase or this seat.
    NotNow,
    /// The game has moved on since the player acted.
    Stale,
    NotYourTurn,
    OffBoard,
    Occupied,
    Forbidden,
    TooManyFlags,
    NameTooLong,
    BadOptions,
}
