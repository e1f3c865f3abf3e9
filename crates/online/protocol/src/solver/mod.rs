//! Messages between a page and the Minesweeper solver's worker.
//!
//! Each is a JSON array of whole numbers, written and read by hand: the game links this module
//! before its first board, and a general JSON library would be a large part of that download. The
//! page and the worker always come from one build, so the form has no version.

mod advice;
mod boards;
mod wire;

pub use minesweeper_advice::{Hint, Impossible, Judgement, NoGuessError, Play, Reason, Verdict};

use minesweeper::{Action, Game, Grid, Layout, Point, Size, Start, View};
use std::borrow::Cow;
use wire::{Reader, Writer};

/// The worker module that answers these requests.
pub const MODULE: &str = "minesweeper-worker";

#[derive(Clone, Debug, PartialEq)]
pub enum Request<'a> {
    /// The simplest next step near a cell. Playing every hint is also how the solver is watched.
    Hint {
        view: Cow<'a, View>,
        start: Start,
        near: Point,
    },
    Odds {
        view: Cow<'a, View>,
        with_best: bool,
    },
    NoGuess {
        size: Size,
        first: Point,
        seed: u64,
    },
    /// Judges the last action of a game, or with `whole_game` every action.
    Judge {
        layout: Cow<'a, Layout>,
        actions: Vec<Action>,
        whole_game: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// `None` when there is nothing left to do.
    Hint(Option<Hint>),
    Odds(Odds),
    NoGuess(Result<Layout, NoGuessError>),
    /// Each with the place of its action in the game's log. Safe moves are left out.
    Judgements(Vec<(u32, Judgement)>),
    Impossible(Impossible),
    /// Sent on the way: passes of a no-guess search, or actions judged.
    Progress {
        done: u32,
        of: u32,
    },
}

/// The chance of a mine in each cell, as closely as a page shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    grid: Grid,
    per_cents: Vec<u8>,
    pub exact: bool,
    /// The cell to open, if it was asked for and there is one.
    pub best: Option<Point>,
}

impl Odds {
    const OPEN: u8 = 101;

    /// `chance` gives `None` for an open cell.
    pub fn new(
        grid: Grid,
        chance: impl Fn(Point) -> Option<f64>,
        exact: bool,
        best: Option<Point>,
    ) -> Self {
        let per_cents = grid.points().map(|at| chance(at).map_or(Self::OPEN, per_cent)).collect();
        Self { grid, per_cents, exact, best }
    }

    /// `None` for an open cell. It is 0 or 100 only when that is proved.
    pub fn per_cent(&self, at: Point) -> Option<u8> {
        let per_cent = self.grid.contains(at).then(|| self.per_cents[self.grid.index(at)]);
        per_cent.filter(|&per_cent| per_cent != Self::OPEN)
    }
}

/// Rounds a chance, but never to a certainty that it is not.
pub fn per_cent(chance: f64) -> u8 {
    let rounded = (chance * 100.0 + 0.5) as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

impl<'a> Request<'a> {
    /// `None` while the game goes on, since only then may its layout be seen.
    pub fn judge(game: &'a Game, whole_game: bool) -> Option<Self> {
        let actions = game.log().iter().map(|step| step.action).collect();
        Some(Self::Judge { layout: Cow::Borrowed(game.final_layout()?), actions, whole_game })
    }

    pub fn to_json(&self) -> String {
        let mut out = Writer::default();
        match self {
            Self::Hint { view, start, near } => {
                out.numbers(&[0, u32::from(*start == Start::Safe)]).view(view).point(*near)
            }
            Self::Odds { view, with_best } => out.numbers(&[1, u32::from(*with_best)]).view(view),
            Self::NoGuess { size, first, seed } => {
                out.numbers(&[2, (seed >> 32) as u32, *seed as u32]).size(*size).point(*first)
            }
            Self::Judge { layout, actions, whole_game } => out
                .numbers(&[3, u32::from(*whole_game)])
                .layout(layout)
                .list(actions, Writer::action),
        };
        out.finish()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let input = &mut Reader::new(json);
        Some(match (input.number()?, input.number()?) {
            (0, safe) => {
                let start = if safe == 1 { Start::Safe } else { Start::Opening };
                Self::Hint { view: Cow::Owned(input.view()?), start, near: input.point()? }
            }
            (1, with_best) => {
                Self::Odds { view: Cow::Owned(input.view()?), with_best: with_best == 1 }
            }
            (2, high) => {
                let seed = u64::from(high) << 32 | u64::from(input.number()?);
                Self::NoGuess { size: input.size()?, first: input.point()?, seed }
            }
            (3, whole_game) => {
                let layout = Cow::Owned(input.layout()?);
                Self::Judge {
                    layout,
                    actions: input.list(Reader::action)?,
                    whole_game: whole_game == 1,
                }
            }
            _ => return None,
        })
    }
}

impl Answer {
    pub fn to_json(&self) -> String {
        let mut out = Writer::default();
        match self {
            Self::Hint(None) => out.number(0),
            Self::Hint(Some(hint)) => out.number(1).hint(hint),
            Self::Odds(Odds { grid, per_cents, exact, best }) => out
                .numbers(&[2, u32::from(*exact)])
                .cells(*grid, &|index| per_cents[index])
                .points(best.as_slice()),
            Self::NoGuess(Ok(layout)) => out.number(3).layout(layout),
            Self::NoGuess(Err(NoGuessError::TooDense { most })) => out.numbers(&[4, *most]),
            Self::NoGuess(Err(NoGuessError::NotFound)) => out.number(5),
            Self::Judgements(judgements) => out.number(6).list(judgements, Writer::judgement),
            Self::Impossible(error) => out.number(7).impossible(*error),
            Self::Progress { done, of } => out.numbers(&[8, *done, *of]),
        };
        out.finish()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        let input = &mut Reader::new(json);
        Some(match input.number()? {
            0 => Self::Hint(None),
            1 => Self::Hint(Some(input.hint()?)),
            2 => {
                let exact = input.flag()?;
                let (grid, per_cents) = input.cells()?;
                Self::Odds(Odds { grid, per_cents, exact, best: input.points()?.pop() })
            }
            3 => Self::NoGuess(Ok(input.layout()?)),
            4 => Self::NoGuess(Err(NoGuessError::TooDense { most: input.number()? })),
            5 => Self::NoGuess(Err(NoGuessError::NotFound)),
            6 => Self::Judgements(input.list(Reader::judgement)?),
            7 => Self::Impossible(input.impossible()?),
            8 => Self::Progress { done: input.number()?, of: input.number()? },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests;
