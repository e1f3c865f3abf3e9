//! A game is a [`Document`]: it has an id, and a revision that grows with each save. A [`Tab`]
//! shows one, and opening another never overwrites it. A tab that is behind catches up, and two
//! that have parted become two games.
//!
//! Nothing here knows a browser, only its [`Storage`]. `docs/formats.md` has the stored forms.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod bookmark;
mod document;
mod merge;
mod migrate;
mod place;
pub mod preferences;
mod storage;
mod store;
mod tab;
#[cfg(test)]
mod tests;

pub use document::{Document, Game, ReadError, State, after_version};
pub use merge::merged;
pub use migrate::from_release;
pub use place::Place;
pub use storage::{Area, Storage, StorageError};
pub use store::{Store, key_of};
pub use tab::{Change, Opened, Problem, Tab};
