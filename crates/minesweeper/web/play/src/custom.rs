//! What is typed into the dialog for a custom board.

use crate::{refusal, text};
use minesweeper::{Field, Mines, SettingsError, Size};
use web_kit::attributes::Invalid;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CustomForm {
    pub(crate) cols: String,
    pub(crate) rows: String,
    pub(crate) count: String,
    pub(crate) density: String,
    pub(crate) by_density: bool,
    pub(crate) refused: Option<SettingsError>,
}

impl CustomForm {
    /// The way of giving mines that `size` does not use starts at its nearest equal.
    pub(crate) fn of(size: Size) -> Self {
        let cells = size.grid().cells() as u64;
        let (count, density) = match size.mines() {
            Mines::Count(count) => {
                (count.into(), (u64::from(count) * 100 / cells).max(1).to_string())
            }
            Mines::Density(density) => {
                ((cells * u64::from(density.hundredths()) / 10_000).max(1), density.to_string())
            }
        };
        Self {
            cols: size.grid().cols().to_string(),
            rows: size.grid().rows().to_string(),
            count: count.to_string(),
            density,
            by_density: matches!(size.mines(), Mines::Density(_)),
            refused: None,
        }
    }

    pub(crate) fn edit(&mut self, field: Field, value: String) {
        *match field {
            Field::Cols => &mut self.cols,
            Field::Rows => &mut self.rows,
            Field::Density => &mut self.density,
            _ => &mut self.count,
        } = value;
    }

    pub(crate) fn submit(&mut self) -> Option<Size> {
        let density = format!("{}%", self.density.trim_ascii().trim_end_matches('%'));
        let size = Size::from_fields(
            &self.cols,
            &self.rows,
            if self.by_density { &density } else { &self.count },
        );
        self.refused = size.err();
        size.ok()
    }

    pub(crate) fn refusal(&self) -> Option<Invalid> {
        self.refused.map(|error| refusal::of_settings(error, label))
    }

    pub(crate) fn refuses(&self, wanted: Field) -> bool {
        matches!(self.refused, Some(SettingsError::Range { field, .. }) if field == wanted)
    }
}

pub(crate) fn label(field: Field) -> &'static str {
    match field {
        Field::Cols => web_kit::text::COLUMNS,
        Field::Rows => web_kit::text::ROWS,
        Field::Density => text::DENSITY,
        _ => text::MINES,
    }
    .get()
}
