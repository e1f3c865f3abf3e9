//! All of a player's data, out to one file and in from one.

use crate::database::{add_rows, bytes, read_rows, row};
use crate::export_file::{self, Writer};
use crate::{ArchiveError, Head};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::Storage;

/// What the keys of preferences and saves begin with in `localStorage`.
pub(crate) const KEY_PREFIX: &str = "minestone.";
/// Marks the key of a game in progress.
const SAVE: &str = ".save.";

pub struct Exported {
    pub file: Vec<u8>,
    pub games: u32,
    /// Why the file lacks all or part of the history.
    pub shortfall: Option<ArchiveError>,
}

/// Gathers whatever can be read: a damaged history does not keep the rest from being saved.
pub fn export(done: impl FnOnce(Exported) + 'static) {
    read_rows("entries", None, None, move |rows| {
        let mut file = Writer::new();
        for (key, value) in local_storage().iter().flat_map(own_values) {
            file.value(&key, &value);
        }
        let (mut games, mut shortfall) = (0, rows.as_ref().err().copied());
        for entry in rows.iter().flat_map(Array::iter).map(bytes) {
            if Head::split(&entry).is_some() {
                file.entry(&entry);
                games += 1;
            } else {
                shortfall = Some(ArchiveError::Damaged);
            }
        }
        done(Exported { file: file.finish(), games, shortfall });
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub new_games: u32,
    pub known_games: u32,
    /// Preferences and saves that were changed.
    pub changed_values: u32,
    /// Games in progress that were left out, because there is one here.
    pub skipped_saves: u32,
}

/// Why nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    Foreign,
    Damaged,
    Newer,
    Storage(ArchiveError),
}

/// Adds the file's games to the history and takes its preferences: all of that, or nothing.
///
/// A game in progress here is never replaced. A refused file is reported at once.
pub fn import(file: &[u8], done: impl FnOnce(Result<Imported, ImportError>) + 'static) {
    let prepared = export_file::read(file).and_then(|contents| {
        Ok((Changes::make(&contents.values).map_err(ImportError::Storage)?, contents.entries))
    });
    let (changes, entries) = match prepared {
        Ok(prepared) => prepared,
        Err(error) => return done(Err(error)),
    };
    let rows: Array =
        entries.iter().map(|entry| row(&entry.head, entry.whole, entry.body.len())).collect();
    let games = rows.length();
    add_rows(&rows, move |added| match added {
        Ok((new_games, _)) => done(Ok(Imported {
            new_games,
            known_games: games - new_games,
            changed_values: changes.before.len() as u32,
            skipped_saves: changes.skipped_saves,
        })),
        Err(error) => {
            changes.undo();
            done(Err(ImportError::Storage(error)));
        }
    });
}

/// Writes to `localStorage` that can be taken back, since it has no transactions.
struct Changes {
    storage: Storage,
    before: Vec<(String, Option<String>)>,
    skipped_saves: u32,
}

impl Changes {
    fn make(values: &[(&str, &str)]) -> Result<Self, ArchiveError> {
        let storage = local_storage().ok_or(ArchiveError::Blocked)?;
        let mut changes = Self { storage, before: Vec::new(), skipped_saves: 0 };
        for &(key, value) in values {
            let before = changes.storage.get_item(key).ok().flatten();
            if before.as_deref() == Some(value) {
                continue;
            }
            if before.is_some() && key.contains(SAVE) {
                changes.skipped_saves += 1;
            } else if changes.storage.set_item(key, value).is_ok() {
                changes.before.push((key.into(), before));
            } else {
                changes.undo();
                return Err(ArchiveError::Full);
            }
        }
        Ok(changes)
    }

    fn undo(self) {
        for (key, before) in self.before.iter().rev() {
            // These values fitted a moment ago, and there is nothing further to fall back on.
            let _ = match before {
                Some(value) => self.storage.set_item(key, value),
                None => self.storage.remove_item(key),
            };
        }
    }
}

fn local_storage() -> Option<Storage> {
    js_sys::global().unchecked_into::<web_sys::Window>().local_storage().ok().flatten()
}

fn own_values(storage: &Storage) -> impl Iterator<Item = (String, String)> {
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    let own = keys.filter(|key| key.starts_with(KEY_PREFIX));
    own.filter_map(|key| storage.get_item(&key).ok()?.map(|value| (key, value)))
}
