//! The history of both games, kept in IndexedDB, and the one file that carries a player's data.
//!
//! Each game decides what its summaries and bodies mean. Answers come through callbacks.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod database;
mod entry;
mod export_file;
pub mod transfer;

pub use database::{Added, ArchiveError, History, add, body, clear, history};
pub use entry::{Game, Head};
