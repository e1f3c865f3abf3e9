//! A board that travels in a link.

use super::bytes::{self, DecodeError, Reader, Writer};
use crate::{Game, Point};
use std::{fmt, str::FromStr};

const VERSION: u8 = 1;

/// A closed board with its mines laid. Its text form is safe in a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedBoard {
    pub game: Game,
    /// Where to begin. The mines are laid already, so any other cell may be one.
    pub first: Option<Point>,
    /// It can be cleared by logic alone from `first`.
    pub no_guess: bool,
}

impl SharedBoard {
    /// The board of `game`. Before its mines are laid, this shares the settings and the seed.
    pub fn of(game: &Game, no_guess: bool) -> Self {
        let safe = |at: &Point| game.secret_layout().is_some_and(|layout| !layout.is_mine(*at));
        let first = game.dealt_at().or(game.first_click().filter(safe));
        Self { game: game.retry(), first, no_guess }
    }
}

impl fmt::Display for SharedBoard {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        let mut out = Writer::new(VERSION);
        out.board(&self.game);
        out.bits(&[self.no_guess, self.first.is_some()]);
        if let Some(first) = self.first {
            out.point(self.game.view().grid(), first);
        }
        text.write_str(&bytes::to_text(&out.seal()))
    }
}

impl FromStr for SharedBoard {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        let bytes = bytes::from_text(text)?;
        let mut input = Reader::unseal(&bytes, VERSION)?;
        let game = input.board()?;
        let [no_guess, has_first, ..] = input.bits()?;
        let first = if has_first { Some(input.point(game.view().grid())?) } else { None };
        input.finish(Self { game, first, no_guess })
    }
}
