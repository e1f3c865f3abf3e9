//! What the element's attributes ask for.

use crate::refusal;
use daily::Date;
use minesweeper::Layout;
use minesweeper_board::Theme;
use minesweeper_session::Position;
use minesweeper_session::attributes::{CELL_SIZE, Deal, Error, MINES, POSITION, Source, THEME};
use web_kit::attributes::{Attributes, Invalid, Offer, essential};
use web_kit::teaching;

/// Where an attribute is absent, the player's preferences decide.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Config {
    /// Changing this starts another game.
    pub(crate) deal: Deal,
    pub(crate) theme: Option<Theme>,
    pub(crate) cell_size: Option<u16>,
    pub(crate) offer: Offer,
    /// The attributes gave no game. A diagram then shows its alert alone.
    pub(crate) is_stand_in: bool,
    /// It counts as part of the deal.
    position: Option<Position>,
}

impl Config {
    pub(crate) fn read(attributes: Attributes, today: Date) -> Result<Self, Invalid> {
        let deal = Deal::read(attributes).and_then(|deal| match deal.source {
            Source::Daily(Some(day)) if day > today => Err(Error::Day),
            _ => Ok(deal),
        });
        let mut config = Self {
            offer: Offer::read(attributes)?,
            is_stand_in: false,
            position: None,
            deal: deal.map_err(refusal::of_attributes)?,
            theme: THEME.choice(attributes)?.map(|place| Theme::ALL[place]),
            cell_size: CELL_SIZE.number(attributes)?.map(|pixels| pixels as u16),
        };
        if teaching::is_included() {
            config.position = read_position(attributes, &config.deal.source)?;
        }
        config.offer.is_readonly |= config.diagram().is_some();
        Ok(config)
    }

    pub(crate) fn after_refusal(given: Attributes, today: Date) -> Self {
        let given = Attributes(&|name| essential(given, name));
        Self::read(given, today).unwrap_or_else(|_| Self {
            offer: Offer::read(given).unwrap_or_default(),
            is_stand_in: true,
            ..Self::default()
        })
    }

    #[inline(always)]
    pub(crate) fn position(&self) -> Option<&Position> {
        self.position.as_ref().filter(|_| teaching::is_included())
    }

    /// A position that cannot be played on, since its mines are not known.
    pub(crate) fn diagram(&self) -> Option<&Position> {
        self.position().filter(|_| !matches!(self.deal.source, Source::Layout(_)))
    }
}

fn read_position(given: Attributes, source: &Source) -> Result<Option<Position>, Invalid> {
    let Some(text) = POSITION.text(given).filter(|text| !text.is_empty()) else { return Ok(None) };
    let layout = if let Source::Layout(layout) = source { Some(layout) } else { None };
    let mines = layout.map(Layout::mine_count).or(MINES.number(given)?.map(|count| count as u32));
    let position = Position::read(&text, mines).map_err(refusal::of_position)?;
    layout.map_or(Ok(()), |layout| position.check(layout)).map_err(refusal::of_misfit)?;
    Ok(Some(position))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Config, String> {
        Config::read(Attributes(&|name| settings::in_query(query, name)), Date::from_days(20_812))
            .map_err(|invalid| invalid.sentence())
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
            ("cols=12&rows=12", "12x12/24"),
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
            (
                "daily=&day=2026-12-26",
                "day must be a date such as 2026-12-25, and not in the future.",
            ),
            ("controls=few", "controls must be one of: all, none."),
            (
                "position=F10/.9.",
                "position: row 2, column 2 holds “9”, but must be one of 0-8 . F * X !",
            ),
            ("position=F10/.1", "position: the length of row 2 is 2, but must be 3."),
            (
                "layout=*../...&position=.1./..2",
                "position: row 2, column 3 (x 2, y 1) contradicts the layout.",
            ),
            (
                "layout=*../...&position=.1",
                "position must have the size and the mines of the layout.",
            ),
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
