//! The layout for a phone held sideways: the board at full height, and its controls beside it.
//!
//! Give the class `sideways` to the parent of the frame and the controls.

use web_kit::geometry::{Size, size};

/// The column of controls with its gaps, as `board.css` has it.
const COLUMN_WIDTH: f32 = 264.0;
const LEAST_WIDTH: f32 = 520.0;
const MOST_HEIGHT: f32 = 480.0;

pub fn suits(space: Size) -> bool {
    space.height <= MOST_HEIGHT && space.width >= LEAST_WIDTH
}

/// `taken` is the height of what stands above and below the board.
pub fn space_for_board(space: Size, taken: f32) -> Size {
    size(space.width - COLUMN_WIDTH, space.height - taken)
}
