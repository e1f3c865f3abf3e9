//! What is needed of a browser.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// `localStorage`, which every tab sees.
    Shared,
    /// `sessionStorage`, which outlasts a reload and no more.
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

/// Keys are given without the `minestone.` that they begin with.
pub trait Storage: Clone {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, StorageError>;
    /// A write that fails leaves the old value.
    fn write(&self, area: Area, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, area: Area, key: &str);
    /// Those of the shared area.
    fn keys(&self) -> Vec<String>;
    /// Puts a document that the shared area refused in the database, which has more room.
    fn overflow(&self, key: &str, value: &str);
    /// A document was added or refused: move the [`crate::Store::surplus`] to the database.
    fn make_room(&self, game: &'static str, is_full: bool);
    fn unix_ms(&self) -> u64;
    fn new_id(&self) -> u64;
}
