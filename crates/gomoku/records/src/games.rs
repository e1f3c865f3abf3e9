//! The games of a file, one at a time.

use crate::{Fault, MAX_BYTES, Options, Record, RecordError, move_list, psq, sgf};

/// Gives at least one game or error. [`Iterator::nth`] passes over games without playing them.
pub struct Games<'a>(Source<'a>);

enum Source<'a> {
    One(Option<Result<Record, RecordError>>),
    Sgf(sgf::Collection<'a>),
}

pub fn games(text: &str, options: Options) -> Games<'_> {
    // Decoding can treble a file's bytes, but no character comes from less than one.
    if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
        return Games(Source::One(Some(Err(Fault::TooLarge.into()))));
    }
    let text = text.trim_start_matches('\u{feff}');
    let sgf_start = sgf::find_game(text, 0);
    Games(if psq::has_header(&text[..sgf_start.unwrap_or(text.len())]) {
        Source::One(Some(psq::read(text, options)))
    } else if sgf_start.is_some() {
        Source::Sgf(sgf::Collection::new(text, options))
    } else {
        Source::One(Some(move_list::read(text, options)))
    })
}

impl Iterator for Games<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        match &mut self.0 {
            Source::One(game) => game.take().filter(|it| skipped == 0 || it.is_err()),
            Source::Sgf(collection) => collection.read_after(skipped),
        }
    }
}
