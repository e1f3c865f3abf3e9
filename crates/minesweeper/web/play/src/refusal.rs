//! Words for settings that the rules refuse.

use crate::text;
use minesweeper::{DecodeError, Field, LayoutError, MAX_SIDE, SettingsError};
use minesweeper_session::attributes::Error;
use web_kit::attributes::Invalid;

pub(crate) fn of_attributes(error: Error) -> Invalid {
    match error {
        Error::Value(error) => error.into(),
        Error::Size(error) => of_settings(error, Field::name),
        Error::Layout(error) => of_layout(error),
        Error::Link(error) => of_link(error).about("board"),
    }
}

/// `name` gives a field's name: an attribute's, or a dialog's label.
pub(crate) fn of_settings(error: SettingsError, name: fn(Field) -> &'static str) -> Invalid {
    match error {
        SettingsError::Range { field, min, max } => {
            let message = if field == Field::Density {
                text::PER_CENT_BETWEEN
            } else {
                web_kit::text::WHOLE_NUMBER_BETWEEN
            };
            Invalid::new(message, &[&name(field), &field.show(min), &field.show(max)])
        }
        SettingsError::Choice { field, choices } => {
            Invalid::new(web_kit::text::ONE_OF, &[&name(field), &choices.join(", ")])
        }
        _ => Invalid::new(text::LAYOUT_SHAPE, &[&MAX_SIDE]),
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
        _ => Invalid::new(text::LAYOUT_SHAPE, &[&MAX_SIDE]),
    }
}

pub(crate) fn of_link(error: DecodeError) -> Invalid {
    Invalid::new(
        if matches!(error, DecodeError::Newer(_)) { text::LINK_NEWER } else { text::LINK_DAMAGED },
        &[],
    )
}
