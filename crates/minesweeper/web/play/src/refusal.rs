//! Words for settings that the rules refuse.

use crate::text;
use minesweeper::{DecodeError, Field, LayoutError, MAX_SIDE, PositionError, PositionFault};
use minesweeper_board::text::{LAYOUT_SHAPE, size_refusal};
use minesweeper_session::Misfit;
use minesweeper_session::attributes::Error;
use web_kit::attributes::Invalid;

pub(crate) fn of_attributes(error: Error) -> Invalid {
    match error {
        Error::Value(error) => error.into(),
        Error::Size(error) => size_refusal(error, Field::name),
        Error::Day => Invalid::new(text::BAD_DAY, &[]),
        Error::Layout(error) => of_layout(error),
        Error::Link(error) => of_link(error).about("board"),
    }
}

fn of_layout(error: LayoutError) -> Invalid {
    match error {
        LayoutError::RowLength { row, found, expected } => {
            Invalid::new(text::LAYOUT_ROW, &[&row, &found, &expected])
        }
        LayoutError::Character { row, column, found } => {
            Invalid::new(text::LAYOUT_CHARACTER, &[&row, &column, &found])
        }
        _ => Invalid::new(LAYOUT_SHAPE, &[&MAX_SIDE]),
    }
}

pub(crate) fn of_misfit(misfit: Misfit) -> Invalid {
    match misfit {
        Misfit::Size => Invalid::new(text::POSITION_SIZE, &[]),
        Misfit::Cell(at) => {
            Invalid::new(text::POSITION_CONTRADICTS, &[&(at.y + 1), &(at.x + 1), &at.x, &at.y])
        }
    }
}

pub(crate) fn of_position(error: PositionError) -> Invalid {
    let row = error.line - 1;
    match error.fault {
        PositionFault::RowLength { found, expected } => {
            Invalid::new(text::POSITION_ROW, &[&row, &found, &expected])
        }
        PositionFault::Character { column, found } => {
            Invalid::new(text::POSITION_CHARACTER, &[&row, &column, &found])
        }
        _ => Invalid::new(text::POSITION_SHAPE, &[&MAX_SIDE]),
    }
}

pub(crate) fn of_link(error: DecodeError) -> Invalid {
    Invalid::new(
        if matches!(error, DecodeError::Newer(_)) { text::LINK_NEWER } else { text::LINK_DAMAGED },
        &[],
    )
}
