//! The `<minestone-minesweeper>` element: one player, on one device.

mod config;
mod custom;
mod element;
mod preferences;
mod refusal;
mod save;
mod session;
mod sound;
mod text;
mod view;

web_kit::export_component!(element::Element);
