//! A board on the page: a sharp canvas that zooms and pans, under a grid for screen readers.

mod aria;
mod gestures;
mod input;
mod keyboard;
mod painter;
mod palette;
mod pointer;
mod viewport;

pub use input::{Buttons, Input};
pub(crate) use keyboard::is_board_key;
pub use viewport::{Geometry, Margin, Viewport};

use crate::component::Context;
use crate::dom::Node;
use crate::geometry::{Cell, Rect, Size, cell, point, rect, size};
use crate::i18n::Text;
use crate::platform::{self, Listener, Timer, append, set_pixels};
use crate::scene::Scene;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{DomRect, Event, EventTarget, HtmlElement};

pub const LONG_PRESS_MS: u32 = 350;
/// The screen reader's grid follows this long after the board stops moving.
const SETTLE_MS: u32 = 150;

pub struct Surface {
    shared: Rc<Shared>,
    listeners: Vec<Listener>,
}

struct Shared {
    state: RefCell<State>,
    tell: Box<dyn Fn(Input)>,
}

struct State {
    frame: HtmlElement,
    bars: [HtmlElement; 2],
    painter: painter::Painter,
    aria: aria::AriaGrid,
    view: Viewport,
    arranged: Option<(Geometry, Size, f32)>,
    framed: Option<Viewport>,
    touches: gestures::Touches,
    owns_mouse: bool,
    /// The press began with Ctrl, which on a Mac is the right button.
    left_is_right: bool,
    cursor: Cell,
    shows_cursor: bool,
    is_moving: bool,
    long_press: Option<Timer>,
    settling: Option<Timer>,
}

type Handler = fn(&mut State, &Event) -> Option<Input>;

impl Surface {
    /// A board that the player can use. Its input arrives as `message`.
    pub fn new<M: 'static>(cx: &Context<M>, message: fn(Input) -> M) -> Self {
        let sender = cx.sender();
        Self::telling(Box::new(move |input| sender.send(message(input))), true)
    }

    /// A diagram: no focus and no input but [`Input::Redraw`]. Paint it with [`Surface::paint`].
    pub fn picture<M: 'static>(cx: &Context<M>, message: fn(Input) -> M) -> Self {
        let sender = cx.sender();
        Self::telling(Box::new(move |input| sender.send(message(input))), false)
    }

    fn telling(tell: Box<dyn Fn(Input)>, takes_input: bool) -> Self {
        let frame =
            platform::create("div", if takes_input { "surface" } else { "surface picture" });
        let empty = Geometry { cols: 0, rows: 0, cell: 1.0, margin: Margin::all(1.0) };
        let state = State {
            painter: painter::Painter::new(&frame),
            aria: aria::AriaGrid::new(&frame),
            bars: [append(&frame, "div", "bar across"), append(&frame, "div", "bar down")],
            frame,
            view: Viewport::new(empty, size(1.0, 1.0), 1.0),
            arranged: None,
            framed: None,
            touches: gestures::Touches::default(),
            owns_mouse: false,
            left_is_right: false,
            cursor: Cell::default(),
            shows_cursor: false,
            is_moving: false,
            long_press: None,
            settling: None,
        };
        let (canvas, probes) = (state.painter.canvas.clone(), state.painter.palette.probes.clone());
        let (grid, bars) = (state.aria.element.clone(), state.bars.clone());
        let mut surface =
            Self { shared: Rc::new(Shared { state: state.into(), tell }), listeners: Vec::new() };
        let restyle: Handler = |state, _| {
            state.painter.restyle();
            Some(Input::Redraw)
        };
        surface.listen(&probes, &["transitionend"], restyle);
        surface.listen(&canvas, &["contextrestored"], restyle);
        if !takes_input {
            grid.remove();
            return surface;
        }
        let pointer = ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"];
        surface.listen(&canvas, &pointer, State::on_pointer);
        surface.listen(&canvas, &["wheel"], State::on_wheel);
        // Left to itself, a press would take the focus from the grid, scroll or open a menu.
        surface.listen(&canvas, &["mousedown", "contextmenu", "auxclick"], |_, event| {
            event.prevent_default();
            None
        });
        surface.listen(&grid, &["keydown"], State::on_key);
        surface.listen(&grid, &["focus", "blur"], State::on_focus);
        surface.listen(&grid, &["click"], State::on_assisted_click);
        bars.iter().for_each(|bar| surface.listen(bar, &pointer[..2], State::on_scroll_bar));
        surface
    }

    fn listen(&mut self, target: &EventTarget, names: &[&'static str], handle: Handler) {
        for name in names {
            let shared = self.shared.clone();
            self.listeners.push(Listener::new(target, name, move |event| {
                shared.run(&|state| handle(state, &event));
            }));
        }
    }

    /// The board's place in a view.
    pub fn node<M>(&self) -> Node<M> {
        Node::foreign(self.state().frame.clone().into())
    }

    /// Sizes the canvas to the board, or to `room` where that is smaller.
    pub fn arrange(&self, geometry: Geometry, room: Size) {
        let (state, ratio) = (&mut *self.state(), pixel_ratio());
        let wanted = Some((geometry, room, ratio));
        if std::mem::replace(&mut state.arranged, wanted) != wanted {
            if (state.view.cols(), state.view.rows()) != (geometry.cols, geometry.rows) {
                state.cursor = Cell::default();
            }
            state.view = Viewport::new(geometry, room, ratio).following(&state.view);
            state.painter.resize(state.view.size(), ratio);
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.state().view
    }

    /// Paints `scene` and labels the cells in view. `name` says what the board is.
    ///
    /// A cell's label is asked for again only when its picture or the language changes.
    pub fn show(&self, scene: Scene, name: Text, label: &dyn Fn(Cell) -> String) {
        self.paint(scene);
        let state = &mut *self.state();
        if std::mem::take(&mut state.is_moving) {
            state.settling = Some(self.shared.later(SETTLE_MS, |state| {
                state.settling = None;
                Some(Input::Redraw)
            }));
        } else if state.settling.is_none() || state.shows_cursor {
            state.aria.update(&state.view, state.cursor, name.get(), label);
        }
    }

    /// Paints what differs from the last scene. An equal scene costs no drawing.
    pub fn paint(&self, scene: Scene) {
        let state = &mut *self.state();
        if let Some(damage) = state.painter.paint(scene) {
            state.aria.outdate(damage);
        }
        if state.framed.replace(state.view) != Some(state.view) {
            state.show_overflow();
        }
    }

    /// The cell that keys act on.
    pub fn cursor(&self) -> Cell {
        self.state().cursor
    }

    pub fn has_focus(&self) -> bool {
        self.state().aria.element.matches(":focus") == Ok(true)
    }

    /// The cursor, while it should be drawn.
    pub fn shown_cursor(&self) -> Option<Cell> {
        let state = self.state();
        state.shows_cursor.then_some(state.cursor)
    }

    /// Call it after [`Surface::arrange`].
    pub fn move_cursor(&self, to: Cell) {
        self.state().cursor = to;
    }

    /// Pans until `at` is in view.
    pub fn reveal(&self, at: Cell) {
        self.state().view.reveal(at);
    }

    pub fn zoom_by(&self, factor: f32) {
        self.state().zoom_by(factor);
    }

    /// The cell that a method's arguments `x` and `y` name.
    pub fn cell_named(&self, arguments: &[f64]) -> Option<Cell> {
        let view = self.viewport();
        cell_named(arguments, view.cols(), view.rows())
    }

    /// The answer to `cellRect(x, y)`: a `DOMRect`, or `null` off the board.
    pub fn cell_rect(&self, arguments: &[f64]) -> JsValue {
        let Some(at) = self.cell_named(arguments) else { return JsValue::NULL };
        let state = self.state();
        let (canvas, area) = (state.canvas_rect(), state.view.cell_rect(at));
        let shown = canvas.width / state.view.size().width;
        let scale = if (shown - 1.0).abs() < 1e-3 { 1.0 } else { shown };
        let [x, y, side] =
            [canvas.x + area.x * scale, canvas.y + area.y * scale, area.width * scale]
                .map(f64::from);
        DomRect::new_with_x_and_y_and_width_and_height(x, y, side, side)
            .map_or(JsValue::NULL, Into::into)
    }

    /// Saves what was last painted as a PNG file.
    pub fn download_png(&self, name: &str) {
        if let Ok(address) = self.state().painter.canvas.to_data_url() {
            platform::files::download_address(name, &address);
        }
    }

    fn state(&self) -> std::cell::RefMut<'_, State> {
        self.shared.state.borrow_mut()
    }
}

pub fn pixel_ratio() -> f32 {
    platform::window().device_pixel_ratio() as f32
}

/// The cell that `x` and `y` name on a board of this size, if they are whole and on it.
pub fn cell_named(arguments: &[f64], cols: u16, rows: u16) -> Option<Cell> {
    let place = |value: f64, all: u16| {
        Some(value as u16).filter(|&place| place < all && f64::from(place) == value)
    };
    Some(cell(place(*arguments.first()?, cols)?, place(*arguments.get(1)?, rows)?))
}

impl Shared {
    fn run(self: &Rc<Self>, handle: &dyn Fn(&mut State) -> Option<Input>) {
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

    fn later(self: &Rc<Self>, milliseconds: u32, handle: fn(&mut State) -> Option<Input>) -> Timer {
        let weak = Rc::downgrade(self);
        Timer::after(milliseconds, move || {
            weak.upgrade().inspect(|shared| shared.run(&handle));
        })
    }
}

impl State {
    fn canvas_rect(&self) -> Rect {
        let bounds = self.painter.canvas.get_bounding_client_rect();
        rect(bounds.x() as f32, bounds.y() as f32, bounds.width() as f32, bounds.height() as f32)
    }

    fn zoom_by(&mut self, factor: f32) {
        let size = self.view.size();
        self.view.zoom_by(factor, point(size.width / 2.0, size.height / 2.0));
    }

    fn show_overflow(&self) {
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
