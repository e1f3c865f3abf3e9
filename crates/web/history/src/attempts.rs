//! The first attempt at each day's board or puzzle, in `localStorage`.

use crate::Game;
use daily::{Attempt, Date, key_of, key_prefix};
use web_kit::dom::widgets::part;
use web_kit::dom::{Node, el};
use web_kit::platform::storage;

/// Also true of one that cannot be read, which may be of a later version.
pub fn exists(game: Game, day: Date) -> bool {
    matches!(storage::read(&key_of(game.name(), day)), Ok(Some(_)))
}

pub fn get(game: Game, day: Date) -> Option<Attempt> {
    Attempt::from_text(&storage::read(&key_of(game.name(), day)).ok()??)
}

pub fn put(game: Game, day: Date, attempt: Attempt) {
    // Saving the game itself has told of a storage that is blocked or full.
    _ = storage::write(&key_of(game.name(), day), &attempt.to_text());
}

/// In order of their days.
pub fn all(game: Game) -> Vec<(Date, Attempt)> {
    let keys = storage::keys_under(&format!("{}{}", storage::PREFIX, key_prefix(game.name())));
    let mut days: Vec<_> = keys.iter().filter_map(|key| Date::read(key)).collect();
    days.sort_unstable();
    days.into_iter().filter_map(|day| Some((day, get(game, day)?))).collect()
}

/// The element with the streak, the result to share and the calendar. It tells its parent `day`
/// with the one that was picked, or none for today, and `midnight`. A new `stamp` has it look again.
pub fn card<M>(game: Game, shown: Option<Date>, stamp: &'static str) -> Node<M> {
    let day = shown.map(|day| day.to_string()).unwrap_or_default();
    part(el("minestone-daily").attr("game", game.name()).attr("day", day).attr("stamp", stamp))
}
