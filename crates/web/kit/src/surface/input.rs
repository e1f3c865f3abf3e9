//! What a board tells its game.

use crate::geometry::{Cell, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

impl Buttons {
    /// From a pointer event's `buttons`.
    pub const fn from_bits(bits: u16) -> Self {
        Self { left: bits & 1 != 0, right: bits & 2 != 0, middle: bits & 4 != 0 }
    }

    pub const fn any(self) -> bool {
        self.left || self.right || self.middle
    }
}

/// Panning, zooming and the keyboard cursor are already dealt with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The mouse or a hovering pen moved, or a button changed. While a button is down it is followed off
    /// the board too.
    Mouse {
        at: Point,
        cell: Option<Cell>,
        buttons: Buttons,
    },
    /// It left, or its press was cancelled.
    MouseGone,
    /// A finger or a pen came down. `Tap` or `TouchEnd` ends the touch.
    TouchDown(Cell),
    Tap(Cell),
    /// The finger has stayed, but may yet drag. `Lift` or `TouchEnd` follows.
    LongPress(Cell),
    Lift(Cell),
    /// The touch is over, or has become a drag or a pinch.
    TouchEnd,
    /// Enter or Space, or a screen reader's click.
    Activate(Cell),
    /// The view, the cursor or the colours changed. There is nothing to do but paint.
    Redraw,
}
