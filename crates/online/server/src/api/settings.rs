//! Reads what kind of room is wanted. The keys are the elements' attributes.
//!
//! As on an element, a key that means nothing here is ignored. That includes `seed`, and the
//! mines of a `layout`: whoever makes a race must not know its board.

use super::failure::Failure;
use crate::limits::MAX_RACE_SIDE;
use crate::room::Duel;
use minesweeper::{Layout, Mines, Preset, Size, Start, View, WinRule};
use protocol::room::{GUEST, HOST, Options, TimeControl};
use serde_json::{Map, Value};
use std::fmt::Display;
use std::str::FromStr;

const MAX_PIXELS: u32 = 5400;

pub(super) enum Wish {
    Gomoku(Box<Duel>),
    Race(Size, WinRule),
}

pub(super) fn read(body: &[u8]) -> Result<Wish, Failure> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    let keys = serde_json::from_slice(body).map_err(|error| Failure::BadJson(error.to_string()))?;
    let keys = Keys(keys);
    match keys.word("game").as_deref() {
        Some("gomoku") => duel(&keys).map(Box::new).map(Wish::Gomoku),
        Some("minesweeper") => race(&keys),
        _ => Err(Failure::settings("game must be gomoku or minesweeper")),
    }
}

struct Keys(Map<String, Value>);

impl Keys {
    /// The value as an attribute would hold it. `win_rule` is read like `win-rule`.
    fn text(&self, name: &str) -> Option<String> {
        match self.0.get(name).or_else(|| self.0.get(&name.replace('-', "_")))? {
            Value::Null => None,
            Value::String(text) => Some(text.trim().to_owned()),
            other => Some(other.to_string()),
        }
    }

    fn word(&self, name: &str) -> Option<String> {
        self.text(name).map(|text| text.to_ascii_lowercase())
    }

    /// For a type whose own error names the attribute and its range.
    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Failure> {
        self.text(name).map(|text| text.parse().map_err(Failure::settings)).transpose()
    }

    fn count(&self, name: &str, min: u32, max: u32) -> Result<Option<u32>, Failure> {
        let check = |text: String| {
            let count = text.parse().ok().filter(|count| (min..=max).contains(count));
            count.ok_or_else(|| Failure::settings(format!("{name} must be from {min} to {max}")))
        };
        self.text(name).map(check).transpose()
    }
}

fn duel(keys: &Keys) -> Result<Duel, Failure> {
    use gomoku::{Game, Settings};
    let (min, max) = Settings::SIDES.into_inner();
    let (by_width, by_height) = lines_from_pixels(keys)?;
    let default = u32::from(Settings::default().width());
    let cols = keys.count("cols", min, max)?.or(by_width).unwrap_or(default);
    let rows = keys.count("rows", min, max)?.or(by_height).unwrap_or(default);
    let rule = keys.parsed("rule")?.unwrap_or(gomoku::Rule::Freestyle);
    let win_length = keys.count("win-length", Settings::MIN_WIN_LENGTH, cols.max(rows))?;
    let win_length = win_length.unwrap_or(Settings::default_win_length(cols, rows));
    let settings = Settings::new(cols, rows, rule, win_length).map_err(Failure::settings)?;
    let game = Game::from_text(settings, &keys.text("moves").unwrap_or_default())
        .map_err(|error| Failure::settings(format!("moves: {error}")))?;
    if game.is_over() {
        return Err(Failure::settings("moves must leave a game that is still to be played"));
    }
    let options = options(keys)?;
    if !options.opening.suits(settings) {
        return Err(Failure::settings("the opening needs a longer win-length"));
    }
    Ok(Duel::new(&game, options))
}

/// A board that is given in pixels has as many lines as fit.
fn lines_from_pixels(keys: &Keys) -> Result<(Option<u32>, Option<u32>), Failure> {
    let pixels = |name| keys.count(name, 1, MAX_PIXELS);
    let Some(cell) = pixels("cell-size")? else { return Ok((None, None)) };
    let radius = pixels("stone-radius")?.unwrap_or(cell * 9 / 20);
    let lines = |side: u32| side.saturating_sub(2 * radius) / cell + 1;
    let (width, height) = (pixels("width")?, pixels("height")?);
    Ok((width.or(height).map(lines), height.or(width).map(lines)))
}

fn options(keys: &Keys) -> Result<Options, Failure> {
    let opening = keys.word("opening").map(|name| gomoku_session::Opening::named(&name));
    let opening = opening.unwrap_or(Some(Default::default()));
    let opening = opening.ok_or(Failure::settings("opening must be free or swap2"))?;
    let opener = match keys.word("color").as_deref() {
        None | Some("black") => HOST,
        Some("white") => GUEST,
        Some(_) => return Err(Failure::settings("color must be black or white")),
    };
    let clock = keys.text("clock").map(|text| {
        time_control(&text).ok_or(Failure::settings(
            "clock must be minutes (up to 180) and seconds added a move (0 to 180), such as 5+3",
        ))
    });
    Ok(Options { clock: clock.transpose()?, opening, opener })
}

fn time_control(text: &str) -> Option<TimeControl> {
    let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
    let initial_s = (minutes.trim().parse::<f64>().ok()? * 60.0).round() as u32;
    let control = TimeControl { initial_s, increment_s: increment.trim().parse().ok()? };
    control.is_allowed().then_some(control)
}

fn race(keys: &Keys) -> Result<Wish, Failure> {
    // A race always starts with an opening, but a wrong value is still a mistake worth telling.
    keys.parsed::<Start>("start")?;
    let preset = keys.parsed::<Preset>("preset")?.unwrap_or_default().size();
    let base = keys.parsed::<Layout>("layout")?.map_or(preset, |layout| layout.size());
    let side = |name, default: u16| {
        let side = keys.count(name, 1, MAX_RACE_SIDE.into())?.unwrap_or(default.into());
        let limit = || Failure::settings(format!("a race has at most {MAX_RACE_SIDE} {name}"));
        (side <= MAX_RACE_SIDE.into()).then_some(side).ok_or_else(limit)
    };
    let (cols, rows) = (side("cols", base.grid().cols())?, side("rows", base.grid().rows())?);
    let mines = match (keys.parsed("mines")?, keys.parsed("density")?) {
        (Some(mines), _) => mines,
        (None, Some(density)) => Mines::Density(density),
        (None, None) => base.mines(),
    };
    let grid = Size::new(cols, rows, mines).map_err(Failure::settings)?.grid();
    // Rematches should be equally hard, so a density becomes the count that it gives on average.
    let count = Mines::Count(View::closed(grid, mines).mine_count());
    let size = Size::new(cols, rows, count).map_err(Failure::settings)?;
    Ok(Wish::Race(size, keys.parsed("win-rule")?.unwrap_or_default()))
}
