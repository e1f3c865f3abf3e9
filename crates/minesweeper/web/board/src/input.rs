//! Turns what the mouse, fingers and keys do into actions.

use crate::keys::Keys;
use crate::point_of;
use minesweeper::{Action, Cell, Point, View};
use web_kit::surface::{Buttons, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputOptions {
    pub question_marks: bool,
    /// A plain click or tap on a number chords.
    pub click_chords: bool,
    /// A click or tap flags, and a long press opens.
    pub flag_mode: bool,
    pub keys: Keys,
}

impl Default for InputOptions {
    fn default() -> Self {
        Self { question_marks: false, click_chords: true, flag_mode: false, keys: Keys::default() }
    }
}

impl InputOptions {
    pub const fn flag(self, at: Point) -> Action {
        if self.question_marks { Action::FlagOrQuestion(at) } else { Action::Flag(at) }
    }

    /// Keys have no second button, so this always chords.
    pub(crate) fn activate(self, at: Point, view: &View) -> Action {
        Self { click_chords: true, ..self }.click(at, view)
    }

    fn click(self, at: Point, view: &View) -> Action {
        match view.get(at) {
            Some(Cell::Open(1..)) if self.click_chords => Action::Chord(at),
            Some(Cell::Open(_)) => Action::Open(at),
            _ if self.flag_mode => self.flag(at),
            _ => Action::Open(at),
        }
    }

    fn long_press(self, at: Point, view: &View) -> Action {
        match view.get(at) {
            Some(Cell::Open(_)) => Action::Chord(at),
            _ if self.flag_mode => Action::Open(at),
            _ => self.flag(at),
        }
    }
}

/// What letting go would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    Nothing,
    Click,
    Chord,
    /// The right button, on an open cell: a wasted click unless it becomes a chord.
    Waste,
    /// A long press has set or removed a flag, which a drag takes back.
    Flagged,
    /// A long press that cannot be taken back, and so waits for the finger to lift.
    Held,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputState {
    buttons: Buttons,
    grip: Grip,
    at: Option<Point>,
}

impl InputState {
    pub fn handle(
        &mut self,
        input: Input,
        view: &View,
        input_options: InputOptions,
    ) -> Option<Action> {
        let (grip, at, action) = match input {
            Input::Mouse { cell, buttons, .. } => {
                return self.mouse(cell.map(point_of), buttons, view, input_options);
            }
            Input::Redraw => return None,
            Input::Activate(cell) => return Some(input_options.activate(point_of(cell), view)),
            Input::TouchDown(cell) => (Grip::Click, Some(cell), None),
            Input::Tap(cell) => {
                (Grip::Nothing, None, Some(input_options.click(point_of(cell), view)))
            }
            Input::LongPress(cell) => {
                let action = input_options.long_press(point_of(cell), view);
                let is_flag = matches!(
                    (action, view.get(action.at())),
                    (Action::Flag(_), Some(Cell::Flagged))
                        | (Action::Flag(_) | Action::FlagOrQuestion(_), Some(Cell::Closed))
                );
                if is_flag {
                    (Grip::Flagged, Some(cell), Some(action))
                } else {
                    (Grip::Held, Some(cell), None)
                }
            }
            Input::Lift(cell) => {
                let action = input_options.long_press(point_of(cell), view);
                (Grip::Nothing, None, (self.grip == Grip::Held).then_some(action))
            }
            Input::TouchEnd | Input::MouseGone => (
                Grip::Nothing,
                None,
                self.at.filter(|_| self.grip == Grip::Flagged).map(Action::Flag),
            ),
        };
        *self = Self { buttons: Buttons::default(), grip, at: at.map(point_of) };
        action
    }

    /// Whether a click or a chord is under way, which the face shows.
    pub fn is_pressing(&self) -> bool {
        self.at.is_some() && matches!(self.grip, Grip::Click | Grip::Chord)
    }

    /// The closed cells that look pressed in.
    pub fn sunk(&self, view: &View, input_options: InputOptions) -> Vec<Point> {
        let action = match (self.grip, self.at) {
            (Grip::Click, Some(at)) => input_options.click(at, view),
            (Grip::Chord, Some(at)) => Action::Chord(at),
            _ => return Vec::new(),
        };
        let mut cells = match action {
            Action::Open(at) => vec![at],
            Action::Chord(at) => view.grid().neighbours(at).chain([at]).collect(),
            Action::Flag(_) | Action::FlagOrQuestion(_) => Vec::new(),
        };
        cells.retain(|&at| view.get(at).is_some_and(Cell::can_open));
        cells
    }

    pub(crate) fn held(&self) -> Option<Point> {
        self.at.filter(|_| matches!(self.grip, Grip::Held | Grip::Flagged))
    }

    fn mouse(
        &mut self,
        at: Option<Point>,
        now: Buttons,
        view: &View,
        input_options: InputOptions,
    ) -> Option<Action> {
        let before = std::mem::replace(&mut self.buttons, now);
        self.at = at;
        let went_down = |from: Buttons, to: Buttons| {
            (to.left && !from.left) || (to.right && !from.right) || (to.middle && !from.middle)
        };
        if went_down(now, before) {
            // The first button to come up decides. Any that stay down are spent.
            return match std::mem::take(&mut self.grip) {
                Grip::Click => Some(input_options.click(at?, view)),
                Grip::Chord => Some(Action::Chord(at?)),
                Grip::Waste => at.filter(|&at| is_open(view, at)).map(|at| input_options.flag(at)),
                Grip::Nothing | Grip::Held | Grip::Flagged => None,
            };
        }
        if !went_down(before, now) {
            return None;
        }
        self.grip = match now {
            Buttons { middle: true, .. } | Buttons { left: true, right: true, .. } => Grip::Chord,
            Buttons { left: true, .. } => Grip::Click,
            _ if is_open(view, at?) => Grip::Waste,
            _ => return Some(input_options.flag(at?)),
        };
        None
    }
}

fn is_open(view: &View, at: Point) -> bool {
    matches!(view.get(at), Some(Cell::Open(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use web_kit::geometry::{self, cell};

    const LEFT: u16 = 1;
    const RIGHT: u16 = 2;
    const MIDDLE: u16 = 4;
    const NUMBER: Point = Point::new(1, 0);
    const CLOSED: Point = Point::new(2, 0);
    const OFF: Point = Point::new(9, 9);

    fn view() -> View {
        "3x2/1\nF1.\n...".parse().unwrap()
    }

    /// Each step is where the mouse is and which buttons are down.
    fn mouse(steps: &[(Point, u16)]) -> (InputState, Vec<(usize, Action)>) {
        let (mut input_state, mut actions) = (InputState::default(), Vec::new());
        for (step, &(at, bits)) in steps.iter().enumerate() {
            let cell = (at != OFF).then_some(cell(at.x, at.y));
            let input = Input::Mouse {
                at: geometry::Point::default(),
                cell,
                buttons: Buttons::from_bits(bits),
            };
            actions.extend(
                input_state
                    .handle(input, &view(), InputOptions::default())
                    .map(|action| (step, action)),
            );
        }
        (input_state, actions)
    }

    #[test]
    fn the_release_decides_which_cell_opens() {
        let steps = [(Point::new(0, 1), LEFT), (CLOSED, LEFT), (CLOSED, 0)];
        assert_eq!(mouse(&steps[..2]).0.sunk(&view(), InputOptions::default()), [CLOSED]);
        assert_eq!(mouse(&steps).1, [(2, Action::Open(CLOSED))]);
    }

    #[test]
    fn a_release_off_the_board_does_nothing() {
        assert_eq!(mouse(&[(CLOSED, LEFT), (OFF, LEFT), (OFF, 0), (CLOSED, 0)]).1, []);
    }

    #[test]
    fn a_flag_goes_down_on_the_press() {
        assert_eq!(mouse(&[(CLOSED, RIGHT), (CLOSED, 0)]).1, [(0, Action::Flag(CLOSED))]);
    }

    #[test]
    fn both_buttons_chord_once_in_any_order() {
        for (first, last) in [(LEFT, LEFT), (LEFT, RIGHT), (RIGHT, LEFT), (RIGHT, RIGHT)] {
            let steps = [
                (NUMBER, first),
                (NUMBER, LEFT | RIGHT),
                (NUMBER, last),
                (CLOSED, last),
                (CLOSED, 0),
            ];
            assert_eq!(mouse(&steps).1, [(2, Action::Chord(NUMBER))]);
        }
    }

    #[test]
    fn flagging_can_slide_into_a_chord() {
        let steps = [(CLOSED, RIGHT), (NUMBER, RIGHT), (NUMBER, LEFT | RIGHT), (NUMBER, 0)];
        assert_eq!(mouse(&steps).1, [(0, Action::Flag(CLOSED)), (3, Action::Chord(NUMBER))]);
    }

    #[test]
    fn holding_a_chord_sinks_the_unflagged_neighbours() {
        for button in [LEFT, MIDDLE] {
            assert_eq!(
                mouse(&[(NUMBER, button)]).0.sunk(&view(), InputOptions::default()).len(),
                4
            );
            assert_eq!(mouse(&[(NUMBER, button), (NUMBER, 0)]).1, [(1, Action::Chord(NUMBER))]);
        }
    }

    fn touch(inputs: &[Input], flag_mode: bool) -> Vec<Action> {
        let (mut state, options) =
            (InputState::default(), InputOptions { flag_mode, ..InputOptions::default() });
        inputs.iter().filter_map(|&input| state.handle(input, &view(), options)).collect()
    }

    #[test]
    fn flag_mode_swaps_tap_and_long_press() {
        let (tap, long) =
            ([Input::Tap(cell(2, 0))], [Input::LongPress(cell(2, 0)), Input::Lift(cell(2, 0))]);
        assert_eq!(touch(&tap, false), [Action::Open(CLOSED)]);
        assert_eq!(touch(&long, false), [Action::Flag(CLOSED)]);
        assert_eq!(touch(&tap, true), [Action::Flag(CLOSED)]);
        assert_eq!(touch(&long, true), [Action::Open(CLOSED)]);
    }

    #[test]
    fn a_finger_that_rests_and_then_drags_leaves_nothing_changed() {
        let inputs = [Input::LongPress(cell(2, 0)), Input::TouchEnd, Input::TouchEnd];
        assert_eq!(touch(&inputs, false), [Action::Flag(CLOSED); 2]);
        assert_eq!(touch(&inputs, true), []);
    }
}
