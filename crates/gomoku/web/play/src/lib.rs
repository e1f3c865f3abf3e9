//! `<minestone-gomoku>`: two people at one device, or one against the computer.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod actions;
mod computer;
mod config;
mod element;
mod hint;
mod message;
mod places;
mod saving;
mod setup_form;
mod state;
mod text;
mod view;

web_kit::export_component!(state::Play);
