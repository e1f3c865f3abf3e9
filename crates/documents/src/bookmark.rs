//! What a tab notes for its own reload. It holds the whole document, since the shared area may
//! have refused that, or have let go of it since.

use crate::document::after_version;
use crate::{Area, Document, Place, Storage, Store};

pub(crate) struct Bookmark {
    pub(crate) document: Document,
    /// While the shared area lacks its changes, the id of the copy in the database. That is the
    /// tab's own, since another tab may be failing to save the same game.
    pub(crate) spare: Option<u64>,
    /// The id of the game to go back to, or 0.
    pub(crate) previous: u64,
}

impl<S: Storage> Store<S> {
    fn bookmark_key(&self, place: Place) -> String {
        format!("{}.tab.{}", self.game, place.origin)
    }

    pub(crate) fn bookmark(&self, place: Place) -> Option<Bookmark> {
        let text = self.storage.read(Area::Tab, &self.bookmark_key(place)).ok()??;
        let (head, document) = after_version(&text).ok()?.split_once('\n')?;
        let (previous, spare) = head.split_once(' ')?;
        Some(Bookmark {
            document: Document::from_text(document).ok()?,
            spare: spare.parse().ok(),
            previous: previous.parse().ok()?,
        })
    }

    pub(crate) fn set_bookmark(&self, place: Place, bookmark: &Bookmark) {
        let spare = bookmark.spare.map_or("-".into(), |id| id.to_string());
        let text = format!("1 {} {spare}\n{}", bookmark.previous, bookmark.document.to_text());
        let key = self.bookmark_key(place);
        if self.storage.write(Area::Tab, &key, &text).is_err() {
            // It may name another game; without it, a reload finds the latest one.
            self.storage.remove(Area::Tab, &key);
        }
    }
}
