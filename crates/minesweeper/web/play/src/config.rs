//! What the element's attributes ask for.

use crate::refusal;
use minesweeper::{
    Density, Field, Layout, Mines, Preset, SettingsError, SharedBoard, Size, Start, WinRule,
};
use minesweeper_board::Theme;
use minesweeper_board::preferences::CELL_SIZES;
use std::str::FromStr;
use web_kit::attributes::{Attributes, Invalid};

/// A board given by its sides alone has a mine for every so many cells, as Intermediate has.
const CELLS_A_MINE: u32 = 6;

/// Where an attribute is absent, the player's preferences decide.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Config {
    pub(crate) deal: Deal,
    pub(crate) theme: Option<Theme>,
    pub(crate) cell_size: Option<u16>,
}

/// The attributes that decide the game. Changing one starts another.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Deal {
    pub(crate) size: Option<Size>,
    pub(crate) start: Option<Start>,
    pub(crate) win_rule: Option<WinRule>,
    pub(crate) no_guess: Option<bool>,
    pub(crate) source: Source,
    /// The attributes as they were written, which name the saved game.
    pub(crate) written: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Source {
    #[default]
    Chance,
    Seed(u64),
    Layout(Layout),
    Shared(Box<SharedBoard>),
    Daily,
}

/// Their order is part of the saved game's key: add new ones at the end.
const DEAL_ATTRIBUTES: [&str; 12] = [
    "preset", "cols", "rows", "mines", "density", "start", "win-rule", "no-guess", "seed",
    "layout", "board", "daily",
];

impl Config {
    pub(crate) fn read(attributes: Attributes) -> Result<Self, Invalid> {
        let mut written = String::new();
        for name in DEAL_ATTRIBUTES {
            if let Some(value) = attributes.text(name) {
                written += &format!("{name}={value}&");
            }
        }
        let deal = Deal {
            size: size(attributes)?,
            start: parsed(attributes, "start")?,
            win_rule: parsed(attributes, "win-rule")?,
            no_guess: attributes.switch("no-guess")?,
            source: source(attributes)?,
            written,
        };
        Ok(Self {
            deal,
            theme: attributes.choice("theme", &Theme::NAMES)?.map(|place| Theme::ALL[place]),
            cell_size: attributes.number("cell-size", CELL_SIZES)?.map(|pixels| pixels as u16),
        })
    }
}

fn parsed<T: FromStr<Err = SettingsError>>(
    attributes: Attributes,
    name: &str,
) -> Result<Option<T>, Invalid> {
    attributes.text(name).map(|value| value.parse().map_err(refused)).transpose()
}

fn refused(error: SettingsError) -> Invalid {
    refusal::of_settings(error, Field::name)
}

/// `cols`, `rows`, `mines` and `density` each replace that part of the preset.
fn size(attributes: Attributes) -> Result<Option<Size>, Invalid> {
    let preset: Option<Preset> = parsed(attributes, "preset")?;
    let density: Option<Density> = parsed(attributes, "density")?;
    let [cols, rows, mines] = ["cols", "rows", "mines"].map(|name| attributes.text(name));
    if cols.is_none() && rows.is_none() && mines.is_none() && density.is_none() {
        return Ok(preset.map(Preset::size));
    }
    let base = preset.unwrap_or_default().size();
    let cols = cols.unwrap_or_else(|| base.grid().cols().to_string());
    let rows = rows.unwrap_or_else(|| base.grid().rows().to_string());
    let with = |mines: &str| Size::from_fields(&cols, &rows, mines).map_err(refused);
    match (mines, density) {
        (Some(mines), _) => with(&mines),
        (None, Some(density)) => with(&Mines::Density(density).to_string()),
        (None, None) if preset.is_some() => with(&base.mines().to_string()),
        (None, None) => with(&(with("1")?.grid().cells() as u32 / CELLS_A_MINE).max(1).to_string()),
    }
    .map(Some)
}

fn source(attributes: Attributes) -> Result<Source, Invalid> {
    let seed = attributes.number("seed", 0..=u64::MAX)?;
    let is_daily = attributes.switch("daily")? == Some(true);
    Ok(if let Some(layout) = attributes.text("layout") {
        Source::Layout(layout.parse().map_err(refusal::of_layout)?)
    } else if let Some(board) = attributes.text("board") {
        Source::Shared(Box::new(board.trim_ascii().parse().map_err(refusal::of_link)?))
    } else if is_daily {
        Source::Daily
    } else {
        seed.map_or(Source::Chance, Source::Seed)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Config, String> {
        let value = |name: &str| {
            query
                .split('&')
                .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        Config::read(Attributes(&value)).map_err(|invalid| invalid.sentence())
    }

    #[test]
    fn each_size_attribute_replaces_its_part_of_the_preset() {
        for (query, size) in [
            ("preset=EXPERT", "30x16/99"),
            ("preset=expert&mines=170", "30x16/170"),
            ("preset=hard&cols=20", "20x15/25%"),
            ("cols=12&rows=5&density=12.5", "12x5/12.5%"),
            ("cols=3&rows=2", "3x2/1"),
            ("mines=20", "9x9/20"),
        ] {
            assert_eq!(read(query).unwrap().deal.size.unwrap().to_string(), size);
        }
    }

    #[test]
    fn a_bad_attribute_is_named_with_its_range() {
        for (query, sentence) in [
            ("cols=1001", "cols must be a whole number from 1 to 1000."),
            ("rows=", "rows must be a whole number from 1 to 1000."),
            ("cols=5&rows=5&mines=25", "mines must be a whole number from 1 to 24."),
            ("density=100", "density must be from 0.01 to 99.99 per cent."),
            ("start=lucky", "start must be one of: opening, safe."),
            ("theme=neon", "theme must be one of: classic, flat."),
            ("cell-size=0", "cell-size must be a whole number from 8 to 200."),
            ("seed=-1", "seed must be a whole number from 0 to 18446744073709551615."),
            ("layout=*../..", "layout: row 2 has 2 cells, but the first row has 3."),
        ] {
            assert_eq!(read(query), Err(sentence.into()));
        }
    }

    #[test]
    fn looks_do_not_change_the_deal() {
        assert_eq!(
            read("seed=7&theme=flat&cell-size=20").unwrap().deal,
            read("seed=7").unwrap().deal
        );
    }
}
