//! The dialog for a custom board.

use crate::element::Message;
use minesweeper::{Field, Mines, Preset, SettingsError, Size};
use minesweeper_board::preferences::Choice;
use minesweeper_board::text::{measurements, preset_name, size_refusal};
use web_kit::dom::widgets::{alert, bare_button, button, field, number_input, segments};
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;

web_kit::messages! {
    MINES;
    DENSITY;
    MINES_BY;
    BY_COUNT;
    BY_DENSITY;
    DENSITY_NOTE;
    START_GAME;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CustomForm {
    cols: String,
    rows: String,
    count: String,
    density: String,
    by_density: bool,
    refused: Option<SettingsError>,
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

    pub(crate) fn give_by_density(&mut self, is_on: bool) {
        self.by_density = is_on;
        self.refused = None;
    }

    fn input(&self, name: Field, value: &str) -> Node<Message> {
        let is_refused =
            matches!(self.refused, Some(SettingsError::Range { field, .. }) if field == name);
        let input = number_input(value, move |value| Message::Edit(name, value));
        field(label(name), input.state("aria-invalid", is_refused))
    }

    pub(crate) fn view(&self) -> Node<Message> {
        let ready_made = [Preset::Easy, Preset::Normal, Preset::Hard].map(|preset| {
            bare_button(Message::Choose(Choice::Size(preset.size())))
                .child(el("b").text(preset_name(preset)))
                .child(el("small").text(measurements(preset.size())))
        });
        let way = |label: Text, by_density| {
            button(label, Message::ByDensity(by_density))
                .state("aria-pressed", self.by_density == by_density)
        };
        let mines = if self.by_density {
            self.input(Field::Density, &self.density)
        } else {
            self.input(Field::Mines, &self.count)
        };
        let sides = [self.input(Field::Cols, &self.cols), self.input(Field::Rows, &self.rows)];
        let buttons = el("div.row.end")
            .child(button(web_kit::text::CANCEL, Message::Cancel))
            .child(el("button.primary").attr("type", "submit").text(START_GAME));
        el("form.stack")
            .on_submit(Message::Submit)
            .child(el("div.row.presets").children(ready_made))
            .child(el("div.row").children(sides).child(mines))
            .child(segments(MINES_BY).child(way(BY_COUNT, false)).child(way(BY_DENSITY, true)))
            .child_if(self.by_density, || el("p.muted").text(DENSITY_NOTE))
            .maybe(self.refused.map(|error| alert(size_refusal(error, label).sentence())))
            .child(buttons)
    }
}

fn label(field: Field) -> &'static str {
    match field {
        Field::Cols => web_kit::text::COLUMNS,
        Field::Rows => web_kit::text::ROWS,
        Field::Density => DENSITY,
        _ => MINES,
    }
    .get()
}
