//! Which game an element shows when it appears.

use super::{Problem, Tab, set_state};
use crate::bookmark::Bookmark;
use crate::{Area, Document, Game, ReadError, State, Storage};

#[derive(Debug, PartialEq, Eq)]
pub enum Opened<G> {
    Resumed(G),
    /// There is nothing to go on with. This was the last game here, if any: start the next.
    After(Option<G>),
}

impl<S: Storage> Tab<S> {
    /// A tab that `is_returning`, by a reload or by Back, gets its own game whatever that is.
    /// A new visit gets the unfinished game of this place, among those that `fits` accepts as
    /// what the attributes ask for.
    pub fn open<G: Game>(&mut self, is_returning: bool, fits: &dyn Fn(&G) -> bool) -> Opened<G> {
        if let Err(error) = self.store.storage.read(Area::Shared, "") {
            self.problem = Some(Problem::Storage(error));
            self.is_failing = true;
        }
        let has_newer_save = self.store.migrate::<G>();
        if let Some((bookmark, game)) = self.bookmarked::<G>()
            && (is_returning || (bookmark.document.state == State::Unfinished && fits(&game)))
        {
            self.show(bookmark);
            return Opened::Resumed(game);
        }
        let (documents, has_newer) = self.store.all();
        let opened = self.latest_here(documents, fits);
        if matches!(opened, Opened::After(None)) && (has_newer || has_newer_save) {
            self.problem = Some(Problem::Unreadable(ReadError::Newer));
        }
        opened
    }

    /// With no game of its own to show, it offers the way back to the latest at any address.
    pub fn offer_latest(&mut self) {
        if self.previous.is_none() && self.state().is_unplayed() {
            self.previous = self.store.all().0.into_iter().find(|it| it.state == State::Unfinished);
            self.offered = self.previous.as_ref().map_or(0, |previous| previous.id);
        }
    }

    /// For a page that is seen again. Back can bring one from the browser's cache, which another
    /// page of the same tab has overtaken.
    pub fn reopen<G: Game>(&mut self) -> Option<G> {
        match self.bookmarked() {
            Some((bookmark, game)) if bookmark.document.id != self.id() => {
                self.show(bookmark);
                Some(game)
            }
            _ => self.catch_up(),
        }
    }

    /// The tab's own game, brought up to date.
    fn bookmarked<G: Game>(&mut self) -> Option<(Bookmark, G)> {
        let bookmark =
            self.store.bookmark(self.place).filter(|it| !self.store.is_deleted(it.document.id))?;
        let stored = self.store.get(bookmark.document.id).filter(|_| bookmark.spare.is_none());
        match stored.map(|stored| stored.and_then(|it| Ok((G::from_text(&it.body)?, it)))) {
            Some(Ok((game, document))) => return Some((Bookmark { document, ..bookmark }, game)),
            Some(Err(ReadError::Damaged)) => {
                self.problem = Some(Problem::Recovered);
                _ = self.store.put(&bookmark.document);
            }
            Some(Err(ReadError::Newer)) => {
                self.problem = Some(Problem::Unreadable(ReadError::Newer));
                return None;
            }
            None => {}
        }
        let game = G::from_text(&bookmark.document.body).ok()?;
        Some((bookmark, game))
    }

    fn latest_here<G: Game>(&mut self, all: Vec<Document>, fits: &dyn Fn(&G) -> bool) -> Opened<G> {
        let mut latest = None;
        for mut document in all {
            let is_unfinished = document.state == State::Unfinished;
            if !self.place.holds(document.origin) || (latest.is_some() && !is_unfinished) {
                continue;
            }
            match G::from_text(&document.body) {
                Ok(game) if fits(&game) => {
                    latest = Some((document, game));
                    if is_unfinished {
                        break;
                    }
                }
                Ok(_) if is_unfinished && self.previous.is_none() => self.previous = Some(document),
                Err(error) if is_unfinished => {
                    self.problem = Some(Problem::Unreadable(error));
                    if error == ReadError::Damaged {
                        // So that it is told once.
                        document.state = State::Abandoned;
                        set_state(&self.store, &document);
                    }
                }
                _ => {}
            }
        }
        match latest {
            Some((document, game)) if document.state.is_only_copy() => {
                self.show(Bookmark { document, spare: None, previous: 0 });
                Opened::Resumed(game)
            }
            other => Opened::After(other.map(|(_, game)| game)),
        }
    }

    fn show(&mut self, bookmark: Bookmark) {
        let previous = self.store.get(bookmark.previous).and_then(Result::ok);
        self.previous = previous.filter(|previous| previous.state.is_only_copy());
        self.offered = 0;
        self.shown = bookmark;
        self.set_bookmark();
    }
}
