//! Small values in `localStorage`, under keys that begin `minestone.`.

use crate::i18n::Text;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

impl StorageError {
    pub fn text(self) -> Text {
        match self {
            Self::Blocked => text::STORAGE_BLOCKED,
            Self::Full => text::STORAGE_FULL,
        }
    }
}

pub fn read(key: &str) -> Result<Option<String>, StorageError> {
    open()?.get_item(&full_key(key)).map_err(|_| StorageError::Blocked)
}

pub fn write(key: &str, value: &str) -> Result<(), StorageError> {
    open()?.set_item(&full_key(key), value).map_err(|error| {
        match super::get(&error, "name").as_string().as_deref() {
            Some("QuotaExceededError") => StorageError::Full,
            _ => StorageError::Blocked,
        }
    })
}

pub fn remove(key: &str) {
    if let Ok(storage) = open() {
        let _ = storage.remove_item(&full_key(key));
    }
}

fn open() -> Result<web_sys::Storage, StorageError> {
    super::window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

fn full_key(key: &str) -> String {
    format!("minestone.{key}")
}
