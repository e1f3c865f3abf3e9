//! An element's document in a browser.

use crate::overflow;
use documents::{Area, Place, Problem, ReadError, Storage, StorageError, Store};
use web_kit::Services;
use web_kit::i18n::Text;
use web_kit::platform::{self, storage};

web_kit::messages! {
    SAVE_DAMAGED;
    SAVE_NEWER;
    RECOVERED;
    PARTED;
    pub NOT_HERE;
}

pub type Tab = documents::Tab<Browser>;

#[derive(Clone, Copy)]
pub struct Browser;

impl Storage for Browser {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        storage::read_in(area, key)
    }

    fn write(&self, area: Area, key: &str, value: &str) -> Result<(), StorageError> {
        storage::write_in(area, key, value)
    }

    fn remove(&self, area: Area, key: &str) {
        storage::remove_in(area, key);
    }

    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn overflow(&self, key: &str, value: &str) {
        // The player has been told that the game could not be kept.
        overflow::write(&[(key.into(), Some(value.into()))], |_| {});
    }

    fn make_room(&self, game: &'static str, is_full: bool) {
        if storage::is_on() {
            overflow::sweep(game, is_full);
        }
    }

    fn unix_ms(&self) -> u64 {
        platform::unix_ms()
    }

    fn new_id(&self) -> u64 {
        platform::random_seed()
    }
}

/// `attributes` stands for those that decide the game.
pub fn place(attributes: &str, cx: &Services) -> Place {
    Place::new(&cx.slot(), &cx.address(), attributes)
}

pub fn new_tab(game: crate::Game, place: Place) -> Tab {
    Tab::new(Store::new(Browser, game.name()), place)
}

pub fn take_problem(tab: &mut Tab) -> Option<Text> {
    Some(match tab.take_problem()? {
        Problem::Storage(error) => storage::explain(error),
        Problem::Unreadable(ReadError::Damaged) => SAVE_DAMAGED,
        Problem::Unreadable(ReadError::Newer) => SAVE_NEWER,
        Problem::Recovered => RECOVERED,
        Problem::Parted => PARTED,
    })
}
