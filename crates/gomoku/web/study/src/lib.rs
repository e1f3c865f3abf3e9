//! `<minestone-gomoku-study>`: the review of a game, the analysis board and the puzzles.
//!
//! Each of the three is a `Mode`, which only says what it needs of the engine. The element owns
//! the board and the worker, and drops an answer that is no longer needed.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod analysis;
mod config;
mod element;
mod errand;
mod layout;
mod lines;
mod mode;
mod puzzles;
mod review;
mod score;

web_kit::export_component!(element::Study);
