//! What a surface remembers between events, shared by its listeners and timers.

use super::{Geometry, Input, Margin, Viewport, aria, gestures, painter};
use crate::Glue;
use crate::geometry::{Cell, Point, Rect, Size, point, rect, size};
use crate::platform::{self, Timer, append, set_pixels};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::HtmlElement;

const LONG_PRESS_MS: u32 = 350;

pub(super) struct Shared {
    pub(super) state: RefCell<State>,
    pub(super) tell: Box<dyn Fn(Input)>,
}

pub(super) struct State {
    pub(super) glue: Glue,
    pub(super) is_readonly: bool,
    pub(super) frame: HtmlElement,
    pub(super) bars: [HtmlElement; 2],
    pub(super) effects: HtmlElement,
    pub(super) painter: painter::Painter,
    pub(super) aria: aria::AriaGrid,
    pub(super) view: Viewport,
    pub(super) arranged: Option<(Geometry, Size, f32)>,
    pub(super) framed: Option<Viewport>,
    pub(super) touches: gestures::Touches,
    pub(super) owns_mouse: bool,
    /// The press began with Ctrl, which on a Mac is the right button.
    pub(super) left_is_right: bool,
    pub(super) cursor: Cell,
    /// Where the mouse is, until a key moves the cursor.
    pub(super) hover: Option<Point>,
    pub(super) shows_cursor: bool,
    pub(super) is_moving: bool,
    pub(super) long_press: Option<Timer>,
    pub(super) settling: Option<Timer>,
}

impl Shared {
    pub(super) fn run(self: &Rc<Self>, handle: &dyn Fn(&mut State) -> Option<Input>) {
        // Moving the focus fires events while the state is in use; they have nothing to add.
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        let Some(input) = handle(&mut state) else { return };
        if let Input::TouchDown(_) = input {
            state.long_press = Some(self.later(LONG_PRESS_MS, |state| {
                state.touches.held().map(|gesture| state.on_gesture(gesture))
            }));
        }
        drop(state);
        (self.tell)(input);
    }

    pub(super) fn later(
        self: &Rc<Self>,
        milliseconds: u32,
        handle: fn(&mut State) -> Option<Input>,
    ) -> Timer {
        let weak = Rc::downgrade(self);
        Timer::after(milliseconds, move || {
            weak.upgrade().inspect(|shared| shared.run(&handle));
        })
    }
}

impl State {
    pub(super) fn new(glue: Glue, takes_input: bool) -> Self {
        let frame =
            platform::create("div", if takes_input { "surface" } else { "surface picture" });
        let empty = Geometry { cols: 0, rows: 0, cell: 1.0, margin: Margin::all(1.0) };
        platform::set_attribute(&frame, "part", "board");
        Self {
            glue,
            is_readonly: false,
            painter: painter::Painter::new(&frame),
            aria: aria::AriaGrid::new(&frame),
            bars: [append(&frame, "div", "bar across"), append(&frame, "div", "bar down")],
            effects: append(&frame, "div", "effects"),
            frame,
            view: Viewport::new(empty, size(1.0, 1.0), 1.0),
            arranged: None,
            framed: None,
            touches: gestures::Touches::default(),
            owns_mouse: false,
            left_is_right: false,
            cursor: Cell::default(),
            hover: None,
            shows_cursor: false,
            is_moving: false,
            long_press: None,
            settling: None,
        }
    }

    pub(super) fn keyed_cell(&self) -> Cell {
        self.hover.and_then(|at| self.view.cell_at(at)).unwrap_or(self.cursor)
    }

    pub(super) fn canvas_rect(&self) -> Rect {
        let bounds = self.painter.canvas.get_bounding_client_rect();
        rect(bounds.x() as f32, bounds.y() as f32, bounds.width() as f32, bounds.height() as f32)
    }

    pub(super) fn zoom_by(&mut self, factor: f32) {
        let size = self.view.size();
        self.view.zoom_by(factor, point(size.width / 2.0, size.height / 2.0));
    }

    pub(super) fn show_overflow(&self) {
        let (board, size) = (self.view.board_rect(), self.view.size());
        let _ = self.frame.toggle_attribute_with_force("data-overflows", self.view.overflows());
        let spans = [(board.x, board.width, size.width), (board.y, board.height, size.height)];
        for (bar, (start, whole, shown)) in self.bars.iter().zip(spans) {
            bar.set_hidden(whole <= shown + 1.0);
            set_pixels(bar, "--from", -start / whole * shown);
            set_pixels(bar, "--length", shown / whole * shown);
        }
    }
}
