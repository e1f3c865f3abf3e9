//! What the attributes ask for.

use gomoku::{Cursor, Game, Settings};
use gomoku_board::{Look, Sizing, attributes as board};
use gomoku_session::{Computer, Opening, Seat, Session, Setup};
use web_kit::attributes::{Attributes, Invalid};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Config {
    pub(crate) start: Start,
    pub(crate) computer: Option<Computer>,
    pub(crate) sizing: Sizing,
    pub(crate) look: Option<Look>,
}

/// The part whose change begins another game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Start {
    pub(crate) game: Game,
    pub(crate) opening: Opening,
    pub(crate) seed: Option<u64>,
}

impl Default for Config {
    fn default() -> Self {
        let start =
            Start { game: Game::new(Settings::default()), opening: Opening::Free, seed: None };
        Self { start, computer: None, sizing: Sizing::Fit, look: None }
    }
}

impl Config {
    pub(crate) fn read(attributes: Attributes, is_page: bool) -> Result<Self, Invalid> {
        let (game, sizing) = board::read(attributes)?;
        let opening = attributes.choice("opening", &Opening::NAMES)?;
        let opening = opening.and_then(|place| Opening::all().nth(place)).unwrap_or_default();
        if !opening.suits(game.settings()) {
            return Err(board::opening_refusal(opening, "win-length"));
        }
        Ok(Self {
            start: Start { game, opening, seed: attributes.number("seed", 0..=u64::MAX)? },
            computer: read_computer(attributes, is_page)?,
            sizing,
            look: board::look(attributes)?,
        })
    }

    pub(crate) fn session(&self, id: u64) -> Session {
        let Start { game, opening, seed } = &self.start;
        let setup = Setup { settings: game.settings(), computer: self.computer, opening: *opening };
        Session::at(Cursor::after(game), setup, seed.unwrap_or(id))
    }
}

fn read_computer(attributes: Attributes, is_page: bool) -> Result<Option<Computer>, Invalid> {
    let levels = u64::from(*Computer::LEVELS.start())..=u64::from(*Computer::LEVELS.end());
    let level = attributes.number("level", levels)?;
    let color = attributes.choice("color", &["black", "white"])?;
    let gives_board =
        board::NAMES.iter().chain(&["opening"]).any(|name| attributes.text(name).is_some());
    let is_wanted = match attributes.choice("opponent", &["human", "computer"])? {
        Some(place) => place == 1,
        None => !gives_board && (is_page || level.is_some() || color.is_some()),
    };
    Ok(is_wanted.then_some(Computer {
        level: level.map_or(Computer::FRIENDLY.level, |level| level as u8),
        seat: if color == Some(1) { Seat::First } else { Seat::Second },
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(given: &[(&str, &str)], is_page: bool) -> Option<u8> {
        let value = |name: &str| given.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into());
        Config::read(Attributes(&value), is_page).unwrap().computer.map(|computer| computer.level)
    }

    #[test]
    fn only_a_page_that_gives_no_board_meets_the_computer_unasked() {
        assert_eq!(level(&[("lang", "vi")], true), Some(Computer::FRIENDLY.level));
        assert_eq!(level(&[], false), None);
        assert_eq!(level(&[("moves", "")], true), None);
        assert_eq!(level(&[("rule", "caro"), ("level", "5")], true), None);
        assert_eq!(
            level(&[("rule", "caro"), ("level", "5"), ("opponent", "computer")], false),
            Some(5)
        );
    }
}
