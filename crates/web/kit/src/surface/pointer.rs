//! Mouse, pen, fingers and wheel.

use super::gestures::Gesture;
use super::{Buttons, Input, State};
use crate::geometry::{Point, point};
use crate::platform::{get, set};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

const WHEEL_LINE: f32 = 32.0;
/// Zoom for each pixel of a wheel turned with Ctrl, which is also how a touchpad pinches.
const WHEEL_ZOOM: f32 = 0.004;

impl State {
    pub(super) fn on_pointer(&mut self, event: &Event) -> Option<Input> {
        let event: &PointerEvent = event.unchecked_ref();
        let (kind, at) = (event.type_(), self.point_of(event));
        if kind == "pointerdown" {
            let _ = self.painter.canvas.set_pointer_capture(event.pointer_id());
            self.take_focus();
            self.cursor = self.view.cell_at(at).unwrap_or(self.cursor);
        }
        // A pen's tip is a finger. Hovering, or with its barrel button, it is a mouse.
        let is_tip = event.pointer_type() == "pen"
            && if kind == "pointerdown" {
                event.buttons() == 1
            } else {
                self.touches.follows(event.pointer_id())
            };
        if is_tip || event.pointer_type() == "touch" {
            self.hover = None;
            return self.on_touch(event, &kind, at);
        }
        // A press that began elsewhere, such as on a dialog, is not ours to finish.
        self.owns_mouse |= kind == "pointerdown";
        if kind == "pointerdown" {
            self.left_is_right = event.ctrl_key() && event.buttons() == 1;
        }
        let bits = if self.left_is_right { event.buttons() << 1 & 2 } else { event.buttons() };
        let buttons = Buttons::from_bits(if self.owns_mouse { bits } else { 0 });
        let is_gone = kind == "pointercancel" || kind == "pointerleave";
        self.owns_mouse &= buttons.any() && !is_gone;
        self.hover = (!is_gone).then_some(at);
        if kind == "pointermove" && self.may_take_keys() {
            self.take_focus();
        }
        Some(if is_gone {
            Input::MouseGone
        } else {
            Input::Mouse { at, cell: self.view.cell_at(at), buttons }
        })
    }

    fn on_touch(&mut self, event: &PointerEvent, kind: &str, at: Point) -> Option<Input> {
        let id = event.pointer_id();
        let gesture = match kind {
            "pointerdown" => self.touches.down(id, at, event.is_primary()),
            "pointermove" => self.touches.moved(id, at)?,
            "pointerup" => self.touches.up(id, Some(at))?,
            "pointercancel" => self.touches.up(id, None)?,
            _ => return None,
        };
        Some(self.on_gesture(gesture))
    }

    pub(super) fn on_gesture(&mut self, gesture: Gesture) -> Input {
        let view = &mut self.view;
        let input = match gesture {
            Gesture::Press(at) => view.cell_at(at).map(Input::TouchDown),
            Gesture::Tap(at) => view.cell_at(at).map(Input::Tap),
            Gesture::LongPress(at) => view.cell_at(at).map(Input::LongPress),
            Gesture::Lift(at) => view.cell_at(at).map(Input::Lift),
            Gesture::Release => None,
            Gesture::Move { across, down, zoom, anchor } => {
                let unused = view.pan(across, down);
                view.zoom_by(zoom, anchor);
                if self.touches.is_single() && unused != 0.0 {
                    self.touches.shift(self.glue.scroll_page(-unused));
                }
                self.is_moving = true;
                None
            }
        };
        input.unwrap_or(Input::TouchEnd)
    }

    pub(super) fn on_wheel(&mut self, event: &Event) -> Option<Input> {
        let event: &WheelEvent = event.unchecked_ref();
        let unit = if event.delta_mode() == 0 { 1.0 } else { WHEEL_LINE };
        let (across, down) = (event.delta_x() as f32 * unit, event.delta_y() as f32 * unit);
        let before = self.view;
        if event.ctrl_key() {
            event.prevent_default();
            self.view.zoom_by(1.0 - down.clamp(-50.0, 50.0) * WHEEL_ZOOM, self.point_of(event));
        } else if event.shift_key() {
            self.view.pan(-across - down, 0.0);
        } else {
            self.view.pan(-across, -down);
        }
        // At the board's edge the wheel goes back to scrolling the page.
        (self.view != before).then(|| {
            event.prevent_default();
            self.is_moving = true;
            Input::Redraw
        })
    }

    /// Pressing or dragging on a scroll bar centres that share of the board.
    pub(super) fn on_scroll_bar(&mut self, event: &Event) -> Option<Input> {
        let event: &PointerEvent = event.unchecked_ref();
        let bar: web_sys::Element = event.current_target()?.unchecked_into();
        if event.type_() == "pointerdown" {
            let _ = bar.set_pointer_capture(event.pointer_id());
        } else if !bar.has_pointer_capture(event.pointer_id()) {
            return None;
        }
        let (at, board, size) = (self.point_of(event), self.view.board_rect(), self.view.size());
        let wanted = board.at(at.x / size.width, at.y / size.height);
        if bar == *self.bars[0] {
            self.view.pan(size.width / 2.0 - wanted.x, 0.0);
        } else {
            self.view.pan(0.0, size.height / 2.0 - wanted.y);
        }
        self.is_moving = true;
        Some(Input::Redraw)
    }

    /// Keys follow the mouse, but a guest takes none from its page, and no board from a text field.
    fn may_take_keys(&self) -> bool {
        let root = self.frame.get_root_node();
        let matches = |name, selector| {
            get(&root, name)
                .dyn_ref::<web_sys::Element>()
                .map(|it| it.matches(selector) == Ok(true))
        };
        let is_typing = matches("activeElement", "textarea,input:not([type])");
        is_typing.map_or(matches("host", "[page]") == Some(true), |is_typing| !is_typing)
    }

    fn take_focus(&mut self) {
        if self.is_readonly {
            return;
        }
        let options = js_sys::Object::new();
        set(&options, "preventScroll", &true.into());
        let focus: js_sys::Function = get(&self.aria.element, "focus").unchecked_into();
        let _ = focus.call1(&self.aria.element, &options);
        self.shows_cursor = false;
    }

    fn point_of(&self, event: &MouseEvent) -> Point {
        let (canvas, size) = (self.canvas_rect(), self.view.size());
        // The page may have scaled the element with a transform.
        let along = |name, from: f32, shown: f32, own: f32| {
            (get(event, name).as_f64().unwrap_or(0.0) as f32 - from) * own / shown.max(1.0)
        };
        point(
            along("clientX", canvas.x, canvas.width, size.width),
            along("clientY", canvas.y, canvas.height, size.height),
        )
    }
}
