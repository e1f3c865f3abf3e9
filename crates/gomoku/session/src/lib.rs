//! A sitting at one Gomoku board, with no page attached: who plays, what undo means against the
//! computer, the running score, the threats on the board, and the text that it is saved as.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod save;
mod session;
mod setup;
mod summary;
mod threats;

pub use save::SaveError;
pub use session::{Heading, Refusal, Session};
pub use setup::{Computer, Score, Setup};
pub use summary::Summary;
pub use threats::{Threat, ThreatKind, threats};
