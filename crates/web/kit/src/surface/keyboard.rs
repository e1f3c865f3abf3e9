//! The keyboard cursor.

use super::{Input, State, aria};
use crate::board_keys::{Command, command_of};
use crate::geometry::{Cell, cell};
use crate::platform::{get, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

impl State {
    pub(super) fn on_key(&mut self, event: &Event) -> Option<Input> {
        let event: &KeyboardEvent = event.unchecked_ref();
        let is_idle = |command: &_| self.is_readonly && matches!(command, Command::Activate);
        let command = command_of(event).filter(|it| !is_idle(it) && self.glue.takes_keys())?;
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
        if self.hover.is_some() && matches!(command, Command::Activate) {
            return (!event.repeat()).then(|| Input::Activate(self.keyed_cell()));
        }
        self.hover = None;
        let (Cell { x, y }, view) = (self.cursor, &mut self.view);
        self.cursor = cell(step(x, across, view.cols()), step(y, down, view.rows()));
        view.reveal(self.cursor);
        self.shows_cursor = true;
        let was_unseen = self.scroll_to_cursor();
        let is_activation = matches!(command, Command::Activate) && !event.repeat() && !was_unseen;
        Some(if is_activation { Input::Activate(self.cursor) } else { Input::Redraw })
    }

    /// Returns whether more than half of the cursor's cell was out of the window.
    fn scroll_to_cursor(&self) -> bool {
        let area = self.view.cell_rect(self.cursor);
        let top = self.canvas_rect().y + area.y;
        let window = get(&window(), "innerHeight").as_f64().unwrap_or(0.0) as f32;
        let beyond = top.min(0.0) + (top + area.height - window).max(0.0);
        self.glue.scroll_page(beyond).abs() > area.height / 2.0
    }

    pub(super) fn on_focus(&mut self, _: &Event) -> Option<Input> {
        self.shows_cursor = self.aria.element.matches(":focus-visible") == Ok(true);
        self.hover.take_if(|_| self.shows_cursor);
        Some(Input::Redraw)
    }

    /// Pointers never reach the grid's cells, so a click on one comes from assistive technology.
    pub(super) fn on_assisted_click(&mut self, event: &Event) -> Option<Input> {
        self.cursor = aria::cell_of(&get(&get(event, "target"), "id").as_string()?)?;
        Some(Input::Activate(self.cursor))
    }
}
