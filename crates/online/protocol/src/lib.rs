//! Messages between the page, the workers and the server.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

pub mod engine;
pub mod puzzles;
pub mod room;
pub mod solver;
