//! `<minestone-backup>`, which either game opens in a dialog: all of a player's data, out to one
//! file and in from one.
//!
//! The property `file` is a file to import at once. It tells its parent `imported`.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod element;
mod export_file;
mod merge;
mod transfer;

web_kit::export_component!(element::Backup);
