//! Words for a board and its cells.

use minesweeper::{Cell, Point, Preset, Size, View};
use web_kit::i18n::Text;

web_kit::messages! {
    pub BOARD;
    pub MINES_LEFT(count);
    pub SECONDS(seconds);
    pub(crate) TAP_MODE;
    pub DIG;
    pub FLAG;
    pub(crate) OFF_BOARD(last_x, last_y);
    BEGINNER;
    INTERMEDIATE;
    EXPERT;
    EASY;
    NORMAL;
    HARD;
    CELL(row, column, state);
    SENTENCE(cell);
    CLOSED;
    QUESTION;
    FLAGGED;
    EMPTY;
    MINE;
    HIT;
    WRONG_FLAG;
}

pub fn preset_name(preset: Preset) -> Text {
    match preset {
        Preset::Beginner => BEGINNER,
        Preset::Intermediate => INTERMEDIATE,
        Preset::Expert => EXPERT,
        Preset::Easy => EASY,
        Preset::Normal => NORMAL,
        Preset::Hard => HARD,
    }
}

/// `Expert`, or `20×12/50` for a size that has no name.
pub fn size_name(size: Size) -> String {
    Preset::of(size).map_or_else(|| measurements(size), |preset| preset_name(preset).get().into())
}

pub fn measurements(size: Size) -> String {
    format!("{}×{}/{}", size.grid().cols(), size.grid().rows(), size.mines())
}

/// What a screen reader says of a cell.
pub fn cell_label(view: &View, at: Point) -> String {
    let state = match view.get(at).unwrap_or(Cell::Closed) {
        Cell::Open(clue @ 1..) => return label(at, &clue),
        Cell::Open(0) => EMPTY,
        Cell::Closed => CLOSED,
        Cell::Question => QUESTION,
        Cell::Flagged => FLAGGED,
        Cell::Mine => MINE,
        Cell::Hit => HIT,
        Cell::WrongFlag => WRONG_FLAG,
    };
    label(at, &state)
}

pub fn cell_sentence(view: &View, at: Point) -> String {
    SENTENCE.fill(&[&cell_label(view, at)])
}

/// A cell's place, followed by `state`.
pub fn label(at: Point, state: &dyn std::fmt::Display) -> String {
    CELL.fill(&[&(at.y + 1), &(at.x + 1), state])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_has_a_name_of_its_own() {
        for &preset in Preset::ALL {
            assert_eq!(preset_name(preset).get().to_lowercase(), preset.name());
        }
    }
}
