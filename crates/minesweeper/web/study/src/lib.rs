//! `<minestone-mines-study>`: the history, the replay viewer, and a player's data as a file.
//!
//! | Given | Meaning |
//! |---|---|
//! | `view` | `history`, `replay` or `data`: the page to begin with |
//! | `category` | the setting whose history comes first |
//! | `theme` | the board's look |
//! | `record` | a game to replay, as [`minesweeper::Record::to_text`] writes it |
//! | the property `file` | a replay file to open |
//!
//! It tells its parent `play`, with a [`minesweeper::SharedBoard`], and `imported`.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod data;
mod figures;
mod history;
mod replay;
mod study;

web_kit::export_component!(study::Study);
