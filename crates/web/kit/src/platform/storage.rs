//! Small values in `localStorage` and `sessionStorage`, under keys that begin `minestone.`.

use crate::i18n::Text;
use crate::text;
use documents::{Game, preferences};

pub use documents::{Area, StorageError};

pub const PREFIX: &str = "minestone.";

pub fn explain(error: StorageError) -> Text {
    match error {
        StorageError::Blocked => text::STORAGE_BLOCKED,
        StorageError::Full => text::STORAGE_FULL,
    }
}

pub fn read(key: &str) -> Result<Option<String>, StorageError> {
    read_in(Area::Shared, key)
}

pub fn write(key: &str, value: &str) -> Result<(), StorageError> {
    write_in(Area::Shared, key, value)
}

pub fn remove(key: &str) {
    remove_in(Area::Shared, key);
}

pub fn read_in(area: Area, key: &str) -> Result<Option<String>, StorageError> {
    open(area)?.get_item(&full_key(key)).map_err(|_| StorageError::Blocked)
}

pub fn write_in(area: Area, key: &str, value: &str) -> Result<(), StorageError> {
    open(area)?.set_item(&full_key(key), value).map_err(|error| {
        match super::get(&error, "name").as_string().as_deref() {
            Some("QuotaExceededError") => StorageError::Full,
            _ => StorageError::Blocked,
        }
    })
}

pub fn remove_in(area: Area, key: &str) {
    if let Ok(storage) = open(area) {
        let _ = storage.remove_item(&full_key(key));
    }
}

/// Those of `localStorage`.
pub fn keys() -> Vec<String> {
    keys_under(PREFIX)
}

/// The keys of `localStorage` that begin with `prefix`, without it.
pub fn keys_under(prefix: &str) -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
    keys.filter_map(|key| key.strip_prefix(prefix).map(Into::into)).collect()
}

/// For the few keys that stay out of exports by not beginning with [`PREFIX`].
pub fn local() -> Option<web_sys::Storage> {
    open(Area::Shared).ok()
}

/// Stores one preference, and leaves the others as any tab last set them.
pub fn prefer<G: Game>(key: &str, word: &str) -> Result<(), Text> {
    let stored = read(key).map_err(explain)?.unwrap_or_default();
    let changed = preferences::with::<G>(&stored, word).ok_or(text::PREFERENCES_NEWER)?;
    write(key, &changed).map_err(explain)
}

fn open(area: Area) -> Result<web_sys::Storage, StorageError> {
    let storage = match area {
        Area::Shared => super::window().local_storage(),
        Area::Tab => super::window().session_storage(),
    };
    storage.ok().flatten().ok_or(StorageError::Blocked)
}

fn full_key(key: &str) -> String {
    format!("{PREFIX}{key}")
}
