//! The `<minestone-minesweeper>` element: one player, on one device.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod config;
mod element;
mod message;
mod refusal;
mod state;
mod text;
mod view;

web_kit::export_component!(state::State);
