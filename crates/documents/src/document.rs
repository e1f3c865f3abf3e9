//! One game as it is stored: a line about it, then the game's own text.

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    /// Written by a later release, so it must be left as it is.
    Newer,
}

/// What a document holds.
pub trait Game: Sized {
    /// What its keys begin with.
    const NAME: &str;

    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Result<Self, ReadError>;
    /// Whether everything that was played in `other` was played in this game too.
    fn includes(&self, other: &Self) -> bool;
    /// Called on the copy that goes its own way.
    fn part(&mut self) {}
    /// For a game that was saved without a state.
    fn state(&self) -> State;
    /// Splits a save of version 1, given what follows `save.` in its key, into the element's
    /// slot, what stands for its attributes, and the game's text.
    fn split_save<'a>(key: &'a str, value: &'a str) -> Option<[&'a str; 3]>;
    /// Which of the game's preferences a stored word sets.
    fn preference_name(word: &str) -> &str {
        crate::preferences::name_of(word)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// A position that is only looked at. No other tab learns of it.
    Viewed,
    /// Set up, with no move yet.
    Fresh,
    /// Also a game that has ended, until the history has taken it.
    Unfinished,
    /// Left unfinished by starting another.
    Abandoned,
    Finished,
    /// Only a mark, for the other tabs that show the game.
    Deleted,
}

const STATES: [(State, &str); 6] = [
    (State::Viewed, "viewed"),
    (State::Fresh, "fresh"),
    (State::Unfinished, "unfinished"),
    (State::Abandoned, "abandoned"),
    (State::Finished, "finished"),
    (State::Deleted, "deleted"),
];

impl State {
    pub fn is_unplayed(self) -> bool {
        matches!(self, Self::Viewed | Self::Fresh)
    }

    /// Whether the document holds moves that are nowhere else.
    pub fn is_only_copy(self) -> bool {
        matches!(self, Self::Unfinished | Self::Abandoned)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub id: u64,
    /// 0 until it is stored.
    pub revision: u64,
    pub state: State,
    /// The [`crate::Place`] where it was begun.
    pub origin: u64,
    /// When it last changed, in milliseconds since 1970; 0 if that is not known.
    pub unix_ms: u64,
    pub body: String,
}

impl Document {
    pub fn to_text(&self) -> String {
        let Self { id, revision, state, origin, unix_ms, body } = self;
        let state = STATES[*state as usize].1;
        format!("{VERSION} {id} {revision} {state} {origin} {unix_ms}\n{body}")
    }

    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Self::read(after_version(text)?).ok_or(ReadError::Damaged)
    }

    fn read(text: &str) -> Option<Self> {
        let (head, body) = text.split_once('\n')?;
        let mut words = head.split(' ');
        let id = words.next()?.parse().ok()?;
        let revision = words.next()?.parse().ok()?;
        let state = words.next()?;
        Some(Self {
            id,
            revision,
            state: STATES.iter().find(|(_, name)| *name == state)?.0,
            origin: words.next()?.parse().ok()?,
            unix_ms: words.next()?.parse().ok()?,
            body: body.into(),
        })
    }
}

/// What follows the version 1 and a space.
pub fn after_version(text: &str) -> Result<&str, ReadError> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (version, rest) = text.split_at_checked(digits).unwrap_or_default();
    match version.parse() {
        Ok(VERSION) => rest.strip_prefix(' ').ok_or(ReadError::Damaged),
        Ok(2..) => Err(ReadError::Newer),
        _ => Err(ReadError::Damaged),
    }
}
