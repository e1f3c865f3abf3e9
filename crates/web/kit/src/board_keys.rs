//! The keys that a focused board takes for itself.

use crate::platform::get;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

const PAGE: i32 = 10;
const FAR: i32 = 1 << 16;
const ZOOM_STEP: f32 = 1.25;

pub(crate) enum Command {
    Move(i32, i32),
    Activate,
    Zoom(f32),
}

fn command(key: &str) -> Option<Command> {
    Some(match key {
        "ArrowLeft" => Command::Move(-1, 0),
        "ArrowRight" => Command::Move(1, 0),
        "ArrowUp" => Command::Move(0, -1),
        "ArrowDown" => Command::Move(0, 1),
        "Home" => Command::Move(-FAR, 0),
        "End" => Command::Move(FAR, 0),
        "PageUp" => Command::Move(0, -PAGE),
        "PageDown" => Command::Move(0, PAGE),
        "Enter" | " " => Command::Activate,
        "+" | "=" => Command::Zoom(ZOOM_STEP),
        "-" => Command::Zoom(1.0 / ZOOM_STEP),
        _ => return None,
    })
}

/// `None` unless a focused board uses this key itself.
pub(crate) fn command_of(event: &KeyboardEvent) -> Option<Command> {
    let is_browsers = event.ctrl_key() || event.meta_key() || event.alt_key();
    let key = get(event, "key").as_string().filter(|_| !is_browsers)?;
    let grid = if key == " " { ".grid:not([data-spares-space])" } else { ".grid" };
    let origin = event.composed_path().get(0);
    command(&key)
        .filter(|_| origin.dyn_ref::<Element>().is_some_and(|it| it.matches(grid) == Ok(true)))
}
