//! The game in progress, in `localStorage`.
//!
//! The stored text is `1`, `paused` or `live`, the known safe cell as `x,y` or `-`, and the
//! record, joined by spaces.

use crate::session::{Pause, Session};
use minesweeper::{Point, Record, Status};
use portable_hash::fnv1a_64;
use web_kit::platform::storage::{self, StorageError};

const VERSION: &str = "1";
/// Each link keeps its own game. Beyond this many, the one left longest is forgotten.
const MOST_LINKED_GAMES: usize = 30;
const LINKED_GAMES: &str = "minesweeper.saves";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LoadError {
    Storage(StorageError),
    Damaged,
}

pub(crate) struct Save {
    key: String,
    is_listed: bool,
}

impl Save {
    /// Elements, and different attributes on one element, each have a save of their own.
    pub(crate) fn new(slot: &str, attributes: &str) -> Self {
        let key = format!("minesweeper.save.{}.{slot}", fnv1a_64(attributes.as_bytes()));
        Self { key, is_listed: attributes.is_empty() }
    }

    pub(crate) fn load(&self, now: f64) -> Result<Option<Session>, LoadError> {
        let stored = storage::read(&self.key).map_err(LoadError::Storage)?;
        stored.map(|text| decode(&text, now).ok_or(LoadError::Damaged)).transpose()
    }

    pub(crate) fn keep(&mut self, session: &Session) -> Result<(), StorageError> {
        // A stale save would come back as if it were this game, so it goes in either case.
        if session.game().log().is_empty() && session.first.is_none() {
            self.forget();
            return Ok(());
        }
        storage::write(&self.key, &encode(session)).inspect_err(|_| self.forget())?;
        if !std::mem::replace(&mut self.is_listed, true) {
            self.list()?;
        }
        Ok(())
    }

    pub(crate) fn forget(&self) {
        storage::remove(&self.key);
    }

    fn list(&self) -> Result<(), StorageError> {
        let old = storage::read(LINKED_GAMES)?.unwrap_or_default();
        let is_other =
            |key: &&str| *key != self.key && storage::read(key).is_ok_and(|text| text.is_some());
        let mut list = self.key.clone();
        for (place, key) in old.split('\n').filter(is_other).enumerate() {
            if place + 1 < MOST_LINKED_GAMES {
                list = list + "\n" + key;
            } else {
                storage::remove(key);
            }
        }
        storage::write(LINKED_GAMES, &list)
    }
}

fn encode(session: &Session) -> String {
    let state = if session.pause() == Some(Pause::Asked) { "paused" } else { "live" };
    let first = session.first.map_or_else(|| "-".into(), |at| format!("{},{}", at.x, at.y));
    format!("{VERSION} {state} {first} {}", session.record.to_text())
}

fn decode(text: &str, now: f64) -> Option<Session> {
    let mut words = text.trim_ascii().split(' ');
    words.next().filter(|&version| version == VERSION)?;
    let (state, first) = (words.next()?, words.next()?);
    let mut session = Session::new(Record::from_text(words.next()?).ok()?, now);
    let first =
        first.split_once(',').and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)));
    session.first = first.filter(|&at| session.game().view().grid().contains(at));
    // The clock stood still while the page was gone, even if the tab was killed unwarned.
    session.record.occasion.marks.paused |= session.game().status() == Status::Playing;
    if state == "paused" {
        session.stop(Pause::Asked, now);
    }
    Some(session)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../fixtures/save-v1.txt");

    #[test]
    fn version_1_opens_whole() {
        let session = decode(VERSION_1, 500.0).unwrap();
        assert_eq!(session.game().view().to_string(), "3x2/1\nF10\n.10");
        assert_eq!(session.first, Some(Point::new(2, 0)));
        assert_eq!(session.pause(), Some(Pause::Asked));
        assert_eq!(session.elapsed_ms(9000.0), 2500);
        assert_eq!(decode(&encode(&session), 500.0), Some(session));
    }

    #[test]
    fn the_key_of_a_save_never_changes() {
        assert_eq!(Save::new("page", "").key, "minesweeper.save.14695981039346656037.page");
    }

    #[test]
    fn a_cut_or_foreign_save_is_refused() {
        let whole = VERSION_1.trim_end();
        assert!((0..whole.len()).all(|length| decode(&whole[..length], 0.0).is_none()));
        assert!(decode(&whole.replacen('1', "2", 1), 0.0).is_none());
    }
}
