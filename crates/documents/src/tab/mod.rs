//! The document that one element shows, kept in step with the other tabs.

mod opening;

pub use opening::Opened;

use crate::bookmark::Bookmark;
use crate::{Document, Game, Place, ReadError, State, Storage, StorageError, Store, key_of};

/// What happened to a game since it was last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Only time passed. Two tabs whose clocks both run have not parted.
    Clock,
    /// Such as stepping back, or taking a hint.
    Other,
    /// The next game here should begin in the same way.
    Setup,
    Move,
}

/// What the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Storage(StorageError),
    Unreadable(ReadError),
    /// The stored game was damaged, and the tab's own copy stands in for it.
    Recovered,
    /// Another tab went on differently, so there are two games now.
    Parted,
}

pub struct Tab<S> {
    store: Store<S>,
    place: Place,
    shown: Bookmark,
    /// The game that was left for this one, until this one has had a move.
    previous: Option<Document>,
    /// The id of a `previous` that was begun at another address. Starting here does not abandon it.
    offered: u64,
    problem: Option<Problem>,
    /// A failure is told once, and again only after a write has worked.
    is_failing: bool,
}

impl<S: Storage> Tab<S> {
    /// A tab with no game yet: [`Self::open`] or [`Self::start`] gives it one.
    pub fn new(store: Store<S>, place: Place) -> Self {
        let shown = blank(&store, State::Fresh);
        Self { store, place, shown, previous: None, offered: 0, problem: None, is_failing: false }
    }

    pub fn id(&self) -> u64 {
        self.shown.document.id
    }

    pub fn state(&self) -> State {
        self.shown.document.state
    }

    pub fn can_go_back(&self) -> bool {
        self.previous.is_some()
    }

    /// Lets go of what the player has deleted, in any tab. Returns whether that is the game on show.
    pub fn forget_deleted(&mut self) -> bool {
        self.previous.take_if(|previous| self.store.is_deleted(previous.id));
        let is_shown = self.store.is_deleted(self.id());
        if is_shown {
            self.shown = blank(&self.store, State::Viewed);
        }
        is_shown
    }

    /// The latest game at hand that is unfinished and `fits`, wherever it was begun.
    pub fn find<G: Game>(&self, fits: &dyn Fn(&G) -> bool) -> Option<Document> {
        let is_wanted = |it: &Document| {
            it.state.is_only_copy() && G::from_text(&it.body).is_ok_and(|game| fits(&game))
        };
        self.store.all().0.into_iter().find(is_wanted)
    }

    /// The game with this id, if it is at hand.
    pub fn document(&self, id: u64) -> Option<Document> {
        self.store.get(id)?.ok().filter(|document| document.state != State::Deleted)
    }

    /// The game that was saved last, with its version, if it is another page's and not in the
    /// history. That page may have been closed just as the game ended.
    pub fn last_elsewhere<G: Game>(&self) -> Option<(G, (u64, u64))> {
        let last = self.store.all().0.into_iter().next();
        let last = last.filter(|it| it.state.is_only_copy() && it.id != self.id())?;
        Some((G::from_text(&last.body).ok()?, (last.id, last.revision)))
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        self.problem.take()
    }

    /// The element's attributes now describe the game that it shows.
    pub fn move_to(&mut self, place: Place) {
        self.place = place;
        self.shown.document.origin = place.origin;
    }

    /// The element's attributes ask for another game. The old one waits where it was begun.
    pub fn leave_for(&mut self, place: Place) {
        *self = Self::new(self.store.clone(), place);
    }

    /// Shows a new game, and marks as abandoned the one that it leaves unfinished.
    pub fn start(&mut self, game: &mut impl Game) {
        self.leave();
        if let Some(previous) = self.previous.as_mut().filter(|it| it.id != self.offered) {
            previous.state = State::Abandoned;
            set_state(&self.store, previous);
        }
        self.shown = blank(&self.store, State::Fresh);
        self.save(game, Change::Other);
    }

    /// Shows a position that is a game only once a move is made in it.
    pub fn look_at(&mut self, game: &mut impl Game) {
        self.leave();
        self.shown = blank(&self.store, State::Viewed);
        self.save(game, Change::Other);
    }

    /// Goes on with a game from the history.
    pub fn resume<G: Game>(&mut self, document: Document) -> Option<G> {
        let document = self.latest(document);
        let mut game = self.decode::<G>(&document)?;
        if document.id != self.id() {
            self.leave();
        }
        self.previous.take_if(|previous| previous.id == document.id);
        self.shown = Bookmark { document, spare: None, previous: 0 };
        let stored = self.store.get(self.id()).and_then(Result::ok).map_or(0, |it| it.revision);
        // It comes from the database.
        if stored < self.shown.document.revision && self.store.put(&self.shown.document).is_err() {
            self.shown.document.revision = stored;
        }
        if self.state() == State::Abandoned {
            self.shown.document.state = State::Unfinished;
        }
        self.save(&mut game, Change::Other);
        Some(game)
    }

    pub fn go_back<G: Game>(&mut self) -> Option<G> {
        let mut previous = self.previous.take()?;
        if self.store.get(previous.id).is_none() {
            // The database has it now, perhaps with later moves that this copy must not replace.
            previous.id = self.store.storage.new_id();
        }
        let game = self.resume(previous);
        self.previous = None;
        self.set_bookmark();
        game
    }

    pub fn save(&mut self, game: &mut impl Game, change: Change) {
        if change == Change::Move {
            self.shown.document.state = State::Unfinished;
            self.previous = None;
        } else if change == Change::Setup && self.state() == State::Viewed {
            self.shown.document.state = State::Fresh;
        }
        if self.state() == State::Viewed {
            self.shown.document.body = game.to_text();
        } else if change == Change::Clock && self.shown.spare.is_none() {
            self.save_clock(game);
        } else {
            self.save_revision(game, change);
        }
        self.set_bookmark();
    }

    /// The history has taken the game with this id, as it stood at this revision.
    pub fn finish(&mut self, (id, revision): (u64, u64)) {
        if let Some(Ok(stored)) = self.store.get(id)
            && stored.revision == revision
        {
            _ = self.store.put(&Document { state: State::Finished, ..stored });
        }
        self.previous.take_if(|previous| (previous.id, previous.revision) == (id, revision));
        if self.version() == (id, revision) {
            self.shown.document.state = State::Finished;
        }
        self.set_bookmark();
    }

    /// The id and the revision, for [`Self::finish`].
    pub fn version(&self) -> (u64, u64) {
        (self.id(), self.shown.document.revision)
    }

    /// The game as another tab has left it, if that is ahead of this one.
    pub fn catch_up<G: Game>(&mut self) -> Option<G> {
        let stored = self.store.get(self.id())?.ok().filter(|_| self.shown.spare.is_none())?;
        if stored.revision <= self.shown.document.revision {
            self.shown.document.state = stored.state;
            return None;
        }
        let game = G::from_text(&stored.body).ok()?;
        self.shown.document = stored;
        self.set_bookmark();
        Some(game)
    }

    fn save_clock(&mut self, game: &impl Game) {
        self.shown.document.body = game.to_text();
        if let Some(Ok(stored)) = self.store.get(self.id())
            && stored.revision == self.shown.document.revision
        {
            self.put(&Document { body: self.shown.document.body.clone(), ..stored });
        }
    }

    fn save_revision<G: Game>(&mut self, game: &mut G, change: Change) {
        match self.store.get(self.id()) {
            Some(Ok(stored)) if stored.revision == self.shown.document.revision => {}
            None if self.shown.document.revision == 0 => {}
            // Deleted or put away since: only a move is a reason to have it again.
            None if change < Change::Move && self.shown.spare.is_none() => {
                self.shown.document.body = game.to_text();
                return;
            }
            stored => self.part(game, stored.and_then(Result::ok)),
        }
        let document = &mut self.shown.document;
        // A game that is continued elsewhere still belongs to the link that began it.
        if [0, self.place.release_origin].contains(&document.origin) {
            document.origin = self.place.origin;
        }
        // Two games saved in one millisecond still have an order.
        document.unix_ms = self.store.storage.unix_ms().max(document.unix_ms.saturating_add(1));
        document.body = game.to_text();
        let next = Document { revision: document.revision.saturating_add(1), ..document.clone() };
        if self.put(&next) {
            self.shown = Bookmark { document: next, spare: None, previous: 0 };
            return;
        }
        let id = *self.shown.spare.get_or_insert_with(|| self.store.storage.new_id());
        if next.state.is_only_copy() {
            self.store
                .storage
                .overflow(&key_of(self.store.game, id), &Document { id, ..next }.to_text());
        }
    }

    /// Makes this tab's game one of its own.
    fn part<G: Game>(&mut self, game: &mut G, other: Option<Document>) {
        if other.is_some() || G::from_text(&self.shown.document.body).is_ok_and(is_begun) {
            game.part();
        }
        if let Some(mut other) = other {
            self.problem = Some(Problem::Parted);
            if let (State::Unfinished, Ok(mut game)) = (other.state, G::from_text(&other.body)) {
                game.part();
                other.body = game.to_text();
                other.revision = other.revision.saturating_add(1);
                _ = self.store.put(&other);
            }
        }
        self.shown.document.id = self.store.storage.new_id();
        self.shown.document.revision = 0;
    }

    fn put(&mut self, document: &Document) -> bool {
        let error = self.store.put(document).err();
        if let Some(error) = error.filter(|_| !self.is_failing) {
            self.problem = Some(Problem::Storage(error));
        }
        if document.revision == 1 || error == Some(StorageError::Full) {
            self.store.storage.make_room(self.store.game, error.is_some());
        }
        self.is_failing = error.is_some();
        error.is_none()
    }

    fn leave(&mut self) {
        let mut left = self.shown.document.clone();
        left.id = self.shown.spare.unwrap_or(left.id);
        let left = self.latest(left);
        if left.state.is_only_copy() {
            self.previous = Some(left);
            self.offered = 0;
        } else if left.state == State::Fresh {
            self.store.remove(left.id);
        }
    }

    /// `document`, or what another tab has made of it since.
    fn latest(&self, document: Document) -> Document {
        match self.store.get(document.id) {
            Some(Ok(stored)) if stored.revision >= document.revision => stored,
            _ => document,
        }
    }

    fn decode<G: Game>(&mut self, document: &Document) -> Option<G> {
        let game = G::from_text(&document.body);
        game.inspect_err(|&error| self.problem = Some(Problem::Unreadable(error))).ok()
    }

    fn set_bookmark(&mut self) {
        let previous = self.previous.as_ref().map(|previous| previous.id);
        self.shown.previous = previous.filter(|&id| id != self.offered).unwrap_or(0);
        self.store.set_bookmark(self.place, &self.shown);
    }
}

fn is_begun(game: impl Game) -> bool {
    game.state() != State::Fresh
}

fn blank<S: Storage>(store: &Store<S>, state: State) -> Bookmark {
    let id = store.storage.new_id();
    // Later than whatever was saved up to now.
    let unix_ms = store.storage.unix_ms();
    let document = Document { id, revision: 0, state, origin: 0, unix_ms, body: String::new() };
    Bookmark { document, spare: None, previous: 0 }
}

/// A state is not a revision: the moves are the same, so no tab parts over it.
fn set_state<S: Storage>(store: &Store<S>, document: &Document) {
    if let Some(Ok(stored)) = store.get(document.id)
        && stored.revision == document.revision
    {
        _ = store.put(&Document { state: document.state, ..stored });
    }
}
