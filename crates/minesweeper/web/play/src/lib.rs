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

use web_kit::web_sys::HtmlElement;
use web_kit::{Glue, Mounted};

pub fn mount(host: HtmlElement, glue: Glue) -> Mounted {
    web_kit::mount::<state::State>(host, glue)
}
