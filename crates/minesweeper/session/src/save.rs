//! A session as a document.
//!
//! Its text is `1`, `paused` or `live`, the known safe cell as `x,y` or `-`, and the record, joined
//! by spaces.

use crate::{Pause, Session};
use documents::{Game, ReadError, State, after_version};
use minesweeper::{DecodeError, Point, Record, Status};

impl Game for Session {
    const NAME: &str = "minesweeper";

    fn to_text(&self) -> String {
        let state = if self.pause() == Some(Pause::Asked) { "paused" } else { "live" };
        let first = self.first.map_or_else(|| "-".into(), |at| format!("{},{}", at.x, at.y));
        format!("1 {state} {first} {}", self.record.to_text())
    }

    fn from_text(text: &str) -> Result<Self, ReadError> {
        let mut words = after_version(text.trim_ascii())?.split(' ');
        let [state, first, record] = [(); 3].map(|()| words.next().unwrap_or_default());
        let record = Record::from_text(record).map_err(|error| match error {
            DecodeError::Newer(_) => ReadError::Newer,
            _ => ReadError::Damaged,
        })?;
        let mut session = Self::new(record, 0.0);
        let first = first
            .split_once(',')
            .and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)));
        session.first = first.filter(|&at| session.game().view().grid().contains(at));
        // The clock stood still while the page was gone, even if the tab was killed unwarned.
        session.record.occasion.marks.paused |= session.game().status() == Status::Playing;
        if state == "paused" {
            session.stop(Pause::Asked, 0.0);
        }
        Ok(session)
    }

    fn includes(&self, other: &Self) -> bool {
        self.record.id() == other.record.id() && self.game().log().starts_with(other.game().log())
    }

    /// What one copy shows of the mines holds for the other.
    fn part(&mut self) {
        self.record.occasion.marks.known_board = true;
    }

    fn state(&self) -> State {
        if self.game().status().is_over() {
            State::Finished
        } else if self.game().log().is_empty() {
            State::Fresh
        } else {
            State::Unfinished
        }
    }

    fn split_save<'a>(key: &'a str, value: &'a str) -> Option<[&'a str; 3]> {
        let (hash_of_attributes, slot) = key.split_once('.')?;
        Some([slot, hash_of_attributes, value])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper::Action;

    const VERSION_1: &str = include_str!("../tests/fixtures/save-v1.txt");

    #[test]
    fn version_1_opens_whole() {
        let session = Session::from_text(VERSION_1).unwrap();
        assert_eq!(session.game().view().to_string(), "3x2/1\nF10\n.10");
        assert_eq!(session.first, Some(Point::new(2, 0)));
        assert_eq!(session.pause(), Some(Pause::Asked));
        assert_eq!(session.elapsed_ms(9000.0), 2500);
        assert_eq!(Session::from_text(&session.to_text()), Ok(session));
    }

    #[test]
    fn a_cut_save_is_damaged_and_a_later_one_is_not() {
        let whole = VERSION_1.trim_end();
        assert!((0..whole.len()).all(|length| Session::from_text(&whole[..length]).is_err()));
        assert_eq!(Session::from_text(&whole.replacen('1', "2", 1)), Err(ReadError::Newer));
    }

    #[test]
    fn two_endings_of_one_game_are_two_games_in_the_history() {
        let begun = Session::from_text(VERSION_1).unwrap();
        let [won, flagged] = [Action::Open, Action::Flag].map(|action| {
            let mut session = begun.clone();
            session.play(action(Point::new(0, 1)), 0.0);
            session
        });
        assert!(won.includes(&begun) && !begun.includes(&won) && !won.includes(&flagged));
        let mut lost = begun.clone();
        lost.play(Action::Flag(Point::new(0, 0)), 0.0);
        lost.play(Action::Open(Point::new(0, 0)), 0.0);
        assert_ne!(won.history_id(), lost.history_id());
    }
}
