//! The attributes that describe a board and its stones.

use crate::layout::STONE_SHARE;
use crate::{Look, Sizing, text};
use gomoku::{Game, Rule, Settings, SettingsError};
use gomoku_session::Opening;
use web_kit::attributes::{Attributes, Invalid};
use web_kit::geometry::size;

/// Every attribute that [`read`] looks at.
pub const NAMES: [&str; 9] =
    ["cols", "rows", "win-length", "rule", "moves", "width", "height", "cell-size", "stone-radius"];

const USUAL_LINES: u32 = 15;
const CELLS: (u32, u32) = (8, 200);
const CANVAS: (u32, u32) = (60, 5400);
const SIDES: (u32, u32) = (*Settings::SIDES.start(), *Settings::SIDES.end());

/// The game that the attributes give, and how large to draw it.
pub fn read(attributes: Attributes) -> Result<(Game, Sizing), Invalid> {
    let (sizing, cols, rows) = read_size(attributes)?;
    let names: Vec<_> = Rule::ALL.iter().map(|rule| rule.name()).collect();
    let rule = attributes.choice("rule", &names)?;
    let rule = rule.map_or(Rule::default(), |place| Rule::ALL[place]);
    let length = number(attributes, "win-length", (Settings::MIN_WIN_LENGTH, cols.max(rows)))?;
    let length = length.unwrap_or(Settings::default_win_length(cols, rows));
    let settings = Settings::new(cols, rows, rule, length)
        .map_err(|error| settings_refusal(error, ["cols", "rows", "win-length"]))?;
    let game = Game::from_text(settings, &attributes.text("moves").unwrap_or_default());
    let game = game.map_err(|error| {
        let last = settings.name(gomoku::Point::new(settings.width() - 1, 0));
        Invalid::new(text::bad_moves(error.fault), &[&error.number, &error.word, &last])
    })?;
    Ok((game, sizing))
}

/// The `theme` attribute.
pub fn look(attributes: Attributes) -> Result<Option<Look>, Invalid> {
    Ok(attributes.choice("theme", &Look::NAMES)?.map(|place| Look::ALL[place]))
}

/// The attributes that give these settings, for a link, a room or a panel.
pub fn of_settings(settings: Settings) -> [(&'static str, String); 4] {
    [
        ("cols", settings.width().to_string()),
        ("rows", settings.height().to_string()),
        ("rule", settings.rule().name().into()),
        ("win-length", settings.win_length().to_string()),
    ]
}

/// `fields` name the columns, the rows and the win length.
pub fn settings_refusal(error: SettingsError, fields: [&str; 3]) -> Invalid {
    match error {
        SettingsError::Width(_) => out_of_range(fields[0], SIDES),
        SettingsError::Height(_) => out_of_range(fields[1], SIDES),
        SettingsError::WinLength { length: 5, max } if max < 5 => {
            Invalid::new(text::FIVE_DOES_NOT_FIT, &[&fields[2], &max])
        }
        SettingsError::WinLength { max, .. } => {
            out_of_range(fields[2], (Settings::MIN_WIN_LENGTH, max))
        }
        _ => Invalid::new(text::RENJU_NEEDS_FIVE, &[&fields[2]]),
    }
}

/// `field` names the win length.
pub fn opening_refusal(opening: Opening, field: &str) -> Invalid {
    let name = text::opening::name(opening);
    Invalid::new(text::opening::NEEDS_LONGER_LINE, &[&field, &opening.least_win_length(), &name])
}

fn out_of_range(field: &str, (least, most): (u32, u32)) -> Invalid {
    Invalid::new(web_kit::text::WHOLE_NUMBER_BETWEEN, &[&field, &least, &most])
}

fn number(
    attributes: Attributes,
    name: &str,
    (least, most): (u32, u32),
) -> Result<Option<u32>, Invalid> {
    Ok(attributes.number(name, least.into()..=most.into())?.map(|number| number as u32))
}

/// The sizing, the columns and the rows.
fn read_size(attributes: Attributes) -> Result<(Sizing, u32, u32), Invalid> {
    let cell = number(attributes, "cell-size", CELLS)?;
    let radius = number(attributes, "stone-radius", (2, cell.unwrap_or(CELLS.1 / 2)))?;
    let canvas = match ["width", "height"].map(|name| attributes.text(name).map(|_| name)) {
        [None, None] => None,
        [width, height] => width.or(height).zip(height.or(width)),
    };
    if let (Some(names), Some(cell)) = (canvas, cell) {
        return ruled_canvas(attributes, names, cell, radius.unwrap_or(cell * 9 / 20));
    }
    let cols = number(attributes, "cols", SIDES)?.unwrap_or(USUAL_LINES);
    let rows = number(attributes, "rows", SIDES)?.unwrap_or(USUAL_LINES);
    let radius = radius.map(|radius| radius as f32);
    let cell = cell.map(|cell| cell as f32).or(radius.map(|radius| (radius / STONE_SHARE).round()));
    let sizing = match (canvas, cell) {
        (Some(names), _) => filled_canvas(attributes, names, (cols, rows), radius)?,
        (None, Some(cell)) => Sizing::Cell { cell, radius: radius.unwrap_or(cell * STONE_SHARE) },
        (None, None) => Sizing::Fit,
    };
    Ok((sizing, cols, rows))
}

/// A canvas with as many lines as it has room for, unless `cols` or `rows` asks for fewer.
fn ruled_canvas(
    attributes: Attributes,
    (width, height): (&str, &str),
    cell: u32,
    radius: u32,
) -> Result<(Sizing, u32, u32), Invalid> {
    let side = |length_name: &str, lines_name: &str| {
        let shortest = 2 * radius + (SIDES.0 - 1) * cell;
        let length = number(attributes, length_name, (shortest, 2 * radius + SIDES.1 * cell - 1))?;
        let length = length.unwrap_or(shortest);
        let most = (length - 2 * radius) / cell + 1;
        Ok((length as f32, number(attributes, lines_name, (SIDES.0, most))?.unwrap_or(most)))
    };
    let ((width, cols), (height, rows)) = (side(width, "cols")?, side(height, "rows")?);
    let sizing =
        Sizing::Canvas { size: size(width, height), cell: cell as f32, radius: radius as f32 };
    Ok((sizing, cols, rows))
}

/// A canvas whose lines are spaced to fill it.
fn filled_canvas(
    attributes: Attributes,
    (width, height): (&str, &str),
    (cols, rows): (u32, u32),
    radius: Option<f32>,
) -> Result<Sizing, Invalid> {
    let side = |name: &str, lines: u32| {
        let shortest = lines * radius.map_or(CELLS.0, |radius| 2 * radius as u32);
        let length = number(attributes, name, (shortest.max(CANVAS.0), CANVAS.1))?
            .unwrap_or(shortest) as f32;
        let gaps = (lines - 1) as f32;
        let cell = radius
            .map_or(length / (gaps + 2.0 * STONE_SHARE), |radius| (length - 2.0 * radius) / gaps);
        Ok((length, cell))
    };
    let ((width, across), (height, down)) = (side(width, cols)?, side(height, rows)?);
    let cell = across.min(down);
    Ok(Sizing::Canvas {
        size: size(width, height),
        cell,
        radius: radius.unwrap_or(cell * STONE_SHARE),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(query: &str) -> String {
        let value = |name: &str| {
            query
                .split('&')
                .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=').map(Into::into))
        };
        match read(Attributes(&value)) {
            Ok((game, _)) => of_settings(game.settings()).map(|(_, value)| value).join(" "),
            Err(refusal) => refusal.sentence(),
        }
    }

    #[test]
    fn pixels_give_the_number_of_lines() {
        assert_eq!(outcome("width=400&cell-size=30&stone-radius=13"), "13 13 freestyle 5");
        assert_eq!(
            outcome("width=386&height=385&cell-size=30&stone-radius=13"),
            "13 12 freestyle 5"
        );
        assert_eq!(outcome("width=400&cols=9&rows=9"), "9 9 freestyle 5");
    }

    #[test]
    fn a_board_too_small_for_five_takes_its_longer_side() {
        assert_eq!(outcome("cols=3&rows=4"), "3 4 freestyle 4");
    }

    #[test]
    fn a_refusal_names_the_attribute_and_its_range() {
        for (query, start) in [
            ("cols=27", "cols must be a whole number from 3 to 26."),
            ("win-length=16", "win-length must be a whole number from 3 to 15."),
            (
                "width=900&cell-size=30&stone-radius=13",
                "width must be a whole number from 86 to 805.",
            ),
            ("rule=renju&win-length=6", "win-length must be 5 in renju"),
            ("moves=h8 z1", "moves: move 2 (z1) is off the board, which runs from a1 to o15."),
        ] {
            assert!(outcome(query).starts_with(start), "{}", outcome(query));
        }
    }
}
