//! One game's documents in the shared area.

use crate::{Area, Document, ReadError, State, Storage, StorageError};

/// So many games that were finished or left stay at hand, for the other tabs that show them.
const RECENT_GAMES: usize = 12;
/// Browsers give a site about five million characters, and an embedding site needs its share.
const RECENT_BYTES: usize = 250_000;
const UNFINISHED_BYTES: usize = 1_000_000;

pub fn key_of(game: &str, id: u64) -> String {
    format!("{game}.game.{id}")
}

#[derive(Clone)]
pub struct Store<S> {
    pub(crate) storage: S,
    pub(crate) game: &'static str,
}

impl<S: Storage> Store<S> {
    pub fn new(storage: S, game: &'static str) -> Self {
        Self { storage, game }
    }

    /// `None` if it is not there, or storage is blocked.
    pub fn get(&self, id: u64) -> Option<Result<Document, ReadError>> {
        let text = self.storage.read(Area::Shared, &key_of(self.game, id)).ok()??;
        Some(Document::from_text(&text))
    }

    pub fn put(&self, document: &Document) -> Result<(), StorageError> {
        self.storage.write(Area::Shared, &key_of(self.game, document.id), &document.to_text())
    }

    pub fn remove(&self, id: u64) {
        self.storage.remove(Area::Shared, &key_of(self.game, id));
    }

    /// As the player asks for it.
    pub fn delete(&self, id: u64) {
        let stored = self.get(id).and_then(Result::ok);
        self.remove(id);
        stored.inspect(|it| {
            _ = self.put(&Document { state: State::Deleted, body: String::new(), ..*it })
        });
    }

    pub(crate) fn is_deleted(&self, id: u64) -> bool {
        matches!(self.get(id), Some(Ok(Document { state: State::Deleted, .. })))
    }

    /// The keys that begin with the game's name and `kind`, without that.
    pub(crate) fn keys(&self, kind: &str) -> Vec<String> {
        let prefix = format!("{}.{kind}.", self.game);
        let keys = self.storage.keys();
        keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(Into::into).collect()
    }

    /// Those that can be read, the latest first, and whether any is of a later version.
    pub fn all(&self) -> (Vec<Document>, bool) {
        let mut documents: Vec<Document> = Vec::new();
        let mut has_newer = false;
        for id in self.keys("game") {
            match id.parse().ok().and_then(|id| self.get(id)) {
                Some(Ok(document)) => {
                    // A sort would cost the first download more than this costs in time.
                    let place = documents.partition_point(|it| it.unix_ms > document.unix_ms);
                    documents.insert(place, document);
                }
                Some(Err(ReadError::Newer)) => has_newer = true,
                _ => {}
            }
        }
        (documents, has_newer)
    }

    /// The older documents, for which there is no room here. Those that are the only copy of
    /// their game must reach the database before they are removed.
    pub fn surplus(&self, is_full: bool) -> Vec<Document> {
        let (mut recent_games, mut recent_bytes, mut unfinished_bytes) = (0, 0, 0);
        let mut documents = self.all().0;
        documents.retain(|document| {
            if document.state == State::Unfinished {
                let is_late = unfinished_bytes > UNFINISHED_BYTES;
                unfinished_bytes += document.body.len();
                return is_late;
            }
            let is_late = is_full || recent_games >= RECENT_GAMES || recent_bytes > RECENT_BYTES;
            recent_games += 1;
            recent_bytes += document.body.len();
            is_late
        });
        documents
    }
}
