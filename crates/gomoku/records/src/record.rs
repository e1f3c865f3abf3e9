//! One game and what is known about it.

use gomoku::{Color, Cursor, Ending, Game, MoveTree, Status};

/// Texts that a record does not give are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub tree: MoveTree,
    pub black: String,
    pub white: String,
    pub title: String,
    pub event: String,
    pub date: String,
    /// The result as the record states it, which the moves alone may not show.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Won(Color),
    /// This colour gave up.
    Resigned(Color),
    /// This colour ran out of time.
    TimedOut(Color),
    Draw,
}

impl Outcome {
    pub const fn status(self) -> Status {
        match self {
            Self::Won(winner) => Status::Won(winner),
            Self::Resigned(loser) | Self::TimedOut(loser) => Status::Won(loser.opponent()),
            Self::Draw => Status::Draw,
        }
    }

    /// None while the game goes on.
    pub fn of(game: &Game) -> Option<Self> {
        match (game.ending()?, game.status()) {
            (Ending::Resigned(loser), _) => Some(Self::Resigned(loser)),
            (_, Status::Won(winner)) => Some(Self::Won(winner)),
            _ => Some(Self::Draw),
        }
    }
}

impl Record {
    pub fn new(tree: MoveTree) -> Self {
        let [black, white, title, event, date] = Default::default();
        Self { tree, black, white, title, event, date, outcome: None }
    }

    pub fn of(game: &Game) -> Self {
        Self { outcome: Outcome::of(game), ..Self::new(Cursor::after(game).into_tree()) }
    }

    /// The main line, replayed. Its status is what the stones show, whatever `outcome` says.
    pub fn game(&self) -> Game {
        Cursor::at_end(self.tree.clone()).game().clone()
    }
}

/// A name on one line, as both formats need it.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
