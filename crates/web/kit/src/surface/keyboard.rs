//! The keyboard cursor.

use super::{Input, State, aria};
use crate::geometry::{Cell, cell};
use crate::platform::get;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

const PAGE: i32 = 10;
const FAR: i32 = 1 << 16;
const ZOOM_STEP: f32 = 1.25;

enum Command {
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

fn command_of(event: &KeyboardEvent) -> Option<Command> {
    let is_browsers = event.ctrl_key() || event.meta_key() || event.alt_key();
    command(&get(event, "key").as_string()?).filter(|_| !is_browsers)
}

/// Whether a focused board uses this key itself.
pub(crate) fn is_board_key(event: &KeyboardEvent) -> bool {
    let origin = event.composed_path().get(0);
    let on_board = origin.dyn_ref::<Element>().is_some_and(|origin| origin.class_name() == "grid");
    on_board && command_of(event).is_some()
}

impl State {
    pub(super) fn on_key(&mut self, event: &Event) -> Option<Input> {
        let event: &KeyboardEvent = event.unchecked_ref();
        let command = command_of(event)?;
        event.prevent_default();
        if let Command::Zoom(factor) = command {
            self.zoom_by(factor);
            return Some(Input::Redraw);
        }
        let step = |place: u16, by: i32, all: u16| {
            (i32::from(place) + by).min(i32::from(all) - 1).max(0) as u16
        };
        let (across, down) =
            if let Command::Move(across, down) = command { (across, down) } else { (0, 0) };
        let (Cell { x, y }, view) = (self.cursor, &mut self.view);
        self.cursor = cell(step(x, across, view.cols()), step(y, down, view.rows()));
        view.reveal(self.cursor);
        self.shows_cursor = true;
        let is_activation = matches!(command, Command::Activate) && !event.repeat();
        Some(if is_activation { Input::Activate(self.cursor) } else { Input::Redraw })
    }

    pub(super) fn on_focus(&mut self, _: &Event) -> Option<Input> {
        self.shows_cursor = self.aria.element.matches(":focus-visible") == Ok(true);
        Some(Input::Redraw)
    }

    /// Pointers never reach the grid's cells, so a click on one comes from assistive technology.
    pub(super) fn on_assisted_click(&mut self, event: &Event) -> Option<Input> {
        self.cursor = aria::cell_of(&get(&get(event, "target"), "id").as_string()?)?;
        Some(Input::Activate(self.cursor))
    }
}
