//! A sitting at one Gomoku board, with no page attached: who plays, what undo means against the
//! computer, the running score, the threats on the board, and the text that it is saved as.

mod save;
mod session;
mod setup;
mod threats;

pub use save::SaveError;
pub use session::{Refusal, Session};
pub use setup::{Computer, Score, Setup};
pub use threats::{Threat, ThreatKind, threats};
