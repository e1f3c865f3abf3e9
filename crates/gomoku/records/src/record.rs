//! One game and what is known about it.

use crate::{Fault, MAX_NAME, RuleSource};
use gomoku::{Color, Cursor, Ending, Game, MoveTree, NodeId, Status};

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
    /// The length of the game, where the tree goes on with moves that were taken back.
    pub ends_after: Option<usize>,
    pub rule_source: RuleSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Won(Color),
    /// This colour gave up.
    Resigned(Color),
    /// This colour ran out of time.
    TimedOut(Color),
    /// This colour stayed away.
    Forfeited(Color),
    Draw,
}

impl Outcome {
    pub const fn status(self) -> Status {
        match self {
            Self::Won(winner) => Status::Won(winner),
            Self::Resigned(loser) | Self::TimedOut(loser) | Self::Forfeited(loser) => {
                Status::Won(loser.opponent())
            }
            Self::Draw => Status::Draw,
        }
    }

    /// `None` where the record does not say how the game was won.
    pub const fn ending(self) -> Option<Ending> {
        match self {
            Self::Resigned(loser) => Some(Ending::Resigned(loser)),
            Self::TimedOut(loser) => Some(Ending::TimedOut(loser)),
            Self::Forfeited(loser) => Some(Ending::Absent(loser)),
            Self::Won(_) | Self::Draw => None,
        }
    }

    /// None while the game goes on.
    pub fn of(game: &Game) -> Option<Self> {
        match (game.ending()?, game.status()) {
            (Ending::Resigned(loser), _) => Some(Self::Resigned(loser)),
            (Ending::TimedOut(loser), _) => Some(Self::TimedOut(loser)),
            (Ending::Absent(loser), _) => Some(Self::Forfeited(loser)),
            (_, Status::Won(winner)) => Some(Self::Won(winner)),
            _ => Some(Self::Draw),
        }
    }
}

impl Record {
    pub fn new(tree: MoveTree) -> Self {
        let [black, white, title, event, date] = Default::default();
        Self {
            tree,
            black,
            white,
            title,
            event,
            date,
            outcome: None,
            ends_after: None,
            rule_source: RuleSource::Given,
        }
    }

    pub fn of(game: &Game) -> Self {
        Self { outcome: Outcome::of(game), ..Self::new(Cursor::after(game).into_tree()) }
    }

    /// The main line, replayed. Its status is what the stones show, whatever `outcome` says.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.tree.settings());
        for node in self.tree.path(self.last_node()) {
            // The tree holds only what has been played before.
            _ = match self.tree.point(node) {
                Some(at) => game.play_or_forfeit(at),
                None => game.pass(),
            };
        }
        game
    }

    /// Where the game itself ends.
    pub fn last_node(&self) -> NodeId {
        let line =
            std::iter::successors(Some(NodeId::ROOT), |&node| self.tree.children(node).next());
        line.take(self.ends_after.map_or(usize::MAX, |moves| moves + 1))
            .last()
            .unwrap_or(NodeId::ROOT)
    }

    /// An empty record with the moves of `game`.
    pub(crate) fn with_moves(self, game: &Game) -> Self {
        Self { tree: Cursor::after(game).into_tree(), ..self }
    }
}

/// A name as it is kept.
pub(crate) fn name(text: &str) -> Result<String, Fault> {
    if text.chars().nth(MAX_NAME).is_some() {
        Err(Fault::LongName)
    } else {
        Ok(plain_text::one_line(text))
    }
}
