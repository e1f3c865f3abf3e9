//! Saves of version 1, which had one slot for each element and link.

use crate::{Area, Document, Game, Place, ReadError, State, Storage, Store};
use portable_hash::fnv1a_64;

/// The document for the save under `GAME.save.{key}`. Its id is the same in every browser, so
/// that an import knows it again.
pub fn from_release<G: Game>(key: &str, value: &str) -> Result<Document, ReadError> {
    let [slot, attributes, body] = G::split_save(key, value).ok_or(ReadError::Damaged)?;
    let state = match G::from_text(body) {
        Ok(game) => game.state(),
        Err(ReadError::Newer) => return Err(ReadError::Newer),
        // Kept, so that the player is told of it where they look for it.
        Err(ReadError::Damaged) => State::Unfinished,
    };
    Ok(Document {
        id: fnv1a_64(value.as_bytes()),
        revision: 1,
        state,
        origin: Place::new(slot, "", attributes).release_origin,
        unix_ms: 0,
        body: body.into(),
    })
}

impl<S: Storage> Store<S> {
    /// Turns every save into a document, at each start, since an old tab may still write them.
    /// Returns whether any was left because it is of a later version.
    pub fn migrate<G: Game>(&self) -> bool {
        let mut has_newer = false;
        for key in self.keys("save") {
            let full_key = format!("{}.save.{key}", self.game);
            let Ok(Some(value)) = self.storage.read(Area::Shared, &full_key) else { continue };
            match from_release::<G>(&key, &value) {
                Ok(document) if self.get(document.id).is_some() || self.put(&document).is_ok() => {
                    self.storage.remove(Area::Shared, &full_key);
                }
                Err(ReadError::Newer) => has_newer = true,
                _ => {}
            }
        }
        has_newer
    }
}
