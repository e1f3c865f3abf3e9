//! From clicks, taps and keys to the point that the player chose.

use gomoku::Point;
use web_kit::geometry::Cell;
use web_kit::surface::{Buttons, Input};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointer {
    pub(crate) hover: Option<Point>,
    /// Tapped once, and waiting for the second tap.
    pub(crate) preview: Option<Point>,
    is_pressed: bool,
}

pub fn cell_of(at: Point) -> Cell {
    Cell { x: at.x.into(), y: at.y.into() }
}

pub(crate) fn point_of(cell: Cell) -> Point {
    Point::new(cell.x as u8, cell.y as u8)
}

impl Pointer {
    /// A tap on a point that `needs_preview` is only chosen by tapping it again.
    pub(crate) fn input(
        &mut self,
        input: Input,
        needs_preview: &dyn Fn(Point) -> bool,
    ) -> Option<Point> {
        let chosen = match input {
            Input::Mouse { cell, buttons, .. } => self.mouse(cell.map(point_of), buttons),
            Input::MouseGone => self.mouse(None, Buttons::default()),
            Input::Tap(cell) | Input::Lift(cell) => {
                let at = point_of(cell);
                self.hover = None;
                if self.preview.replace(at) != Some(at) && needs_preview(at) {
                    return None;
                }
                Some(at)
            }
            Input::Activate(cell) => Some(point_of(cell)),
            Input::TouchDown(_) | Input::LongPress(_) | Input::TouchEnd | Input::Redraw => None,
        };
        chosen.inspect(|_| self.preview = None)
    }

    /// The stone goes where the left button comes up, so a press can still be slid off the board.
    fn mouse(&mut self, at: Option<Point>, buttons: Buttons) -> Option<Point> {
        let was_pressed = std::mem::replace(&mut self.is_pressed, buttons.left);
        self.hover = at;
        at.filter(|_| was_pressed && !buttons.any())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use web_kit::geometry::cell;

    fn mouse(cell: Option<Cell>, bits: u16) -> Input {
        Input::Mouse { at: Default::default(), cell, buttons: Buttons::from_bits(bits) }
    }

    fn chosen(inputs: &[Input], previews: bool) -> Vec<Point> {
        let mut pointer = Pointer::default();
        inputs.iter().filter_map(|&input| pointer.input(input, &|_| previews)).collect()
    }

    #[test]
    fn only_a_left_click_that_ends_on_the_board_chooses() {
        let here = Some(cell(1, 2));
        assert_eq!(
            chosen(&[mouse(here, 1), mouse(here, 0), mouse(here, 0)], true),
            [Point::new(1, 2)]
        );
        assert_eq!(chosen(&[mouse(here, 2), mouse(here, 0)], true), []);
        assert_eq!(chosen(&[mouse(here, 1), mouse(None, 0)], true), []);
        assert_eq!(chosen(&[mouse(here, 1), Input::MouseGone, mouse(here, 0)], true), []);
    }

    #[test]
    fn a_tap_elsewhere_moves_the_preview_and_a_second_tap_confirms() {
        let taps = [cell(0, 0), cell(1, 2), cell(1, 2)].map(Input::Tap);
        assert_eq!(chosen(&taps, true), [Point::new(1, 2)]);
        assert_eq!(chosen(&taps, false).len(), 3);
    }
}
