//! What is wrong with a position, in words.

use crate::text;
use minesweeper::{Field, PositionError, PositionFault, SettingsError};
use minesweeper_advice::Impossible;
use minesweeper_coach::sentences::place;
use web_kit::text::{COLUMNS, ROWS, WHOLE_NUMBER_BETWEEN};

pub(crate) fn impossible(error: Impossible) -> String {
    match error {
        Impossible::Number(at) => text::BAD_NUMBER.fill(&[&place(at)]),
        Impossible::TooFewMines { mines, least } => text::TOO_FEW_MINES.fill(&[&mines, &least]),
        Impossible::TooManyMines { mines, most } => text::TOO_MANY_MINES.fill(&[&mines, &most]),
        Impossible::MineCount { mines } => text::WRONG_COUNT.fill(&[&mines]),
    }
}

pub(crate) fn unreadable(error: PositionError) -> String {
    let fault = match error.fault {
        PositionFault::Size(error) => out_of_range(error),
        PositionFault::Density => text::NEEDS_COUNT.fill(&[]),
        PositionFault::RowLength { found, expected } => text::ROW_LENGTH.fill(&[&found, &expected]),
        PositionFault::Character { column, found } => text::BAD_CHARACTER.fill(&[&column, &found]),
        PositionFault::MissingRows { found, expected } => {
            text::MISSING_ROWS.fill(&[&found, &expected])
        }
        PositionFault::ExtraRows => text::EXTRA_ROWS.fill(&[]),
        _ => text::BAD_HEADER.fill(&[]),
    };
    text::AT_LINE.fill(&[&error.line, &fault])
}

pub(crate) fn out_of_range(error: SettingsError) -> String {
    let (name, min, max) = match error {
        SettingsError::Range { field: Field::Cols, min, max } => (COLUMNS, min, max),
        SettingsError::Range { field: Field::Rows, min, max } => (ROWS, min, max),
        SettingsError::Range { field: Field::Mines, min, max } => (text::MINES, min, max),
        _ => return text::BAD_HEADER.fill(&[]),
    };
    WHOLE_NUMBER_BETWEEN.fill(&[&name, &min, &max])
}
