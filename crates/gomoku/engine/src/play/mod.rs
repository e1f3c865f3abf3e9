//! The computer as an opponent: eight levels, and the Swap2 opening.

mod casual;
mod swap2;

pub use swap2::Swap2Decision;

use crate::{
    Analysis, Clock, Engine, Limits, Line, Setup,
    engine::Request,
    net::layout::LOGIT_ONE,
    position::{Cell, Position},
    search::{Goal, Noise, Searcher, score::WIN},
};
use casual::Weaknesses;
use gomoku::Point;
use portable_rng::Rng;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be from 1 to 8, not {0}")]
pub struct LevelError(u32);

enum Style {
    /// Looks at lines as a beginner does, and misses some.
    Casual(Weaknesses),
    /// Plays what the network likes at a glance, and reads nothing out.
    Intuitive,
    /// Searches, and misjudges each position by up to `noise`.
    Searching { nodes: u64, noise: i32 },
}

const STYLES: [Style; 8] = [
    Style::Casual(Weaknesses { overlooks: 45, defence: 50, combines: 0, whim: 45 }),
    Style::Casual(Weaknesses { overlooks: 18, defence: 70, combines: 25, whim: 30 }),
    Style::Casual(Weaknesses { overlooks: 4, defence: 85, combines: 100, whim: 15 }),
    Style::Intuitive,
    Style::Searching { nodes: 70, noise: 150 },
    Style::Searching { nodes: 750, noise: 80 },
    Style::Searching { nodes: 11_000, noise: 50 },
    Style::Searching { nodes: 1_000_000, noise: 25 },
];

impl Level {
    pub const RANGE: RangeInclusive<u32> = 1..=STYLES.len() as u32;
    /// Levels count nodes, so that a seed repeats a game. Only a slow device meets this limit.
    pub const MOST_MS: u64 = 2_500;

    pub fn new(number: u32) -> Result<Self, LevelError> {
        if Self::RANGE.contains(&number) { Ok(Self(number as u8)) } else { Err(LevelError(number)) }
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }

    /// How long this level thinks.
    pub fn limits(self) -> Limits {
        const GLANCE: u64 = 100;
        let nodes = if let Style::Searching { nodes, .. } = self.style() { *nodes } else { GLANCE };
        Limits { time_ms: Some(Self::MOST_MS), ..Limits::nodes(nodes) }
    }

    /// What [`Engine::play`] plays at the levels that need no engine. It is `None` at the others.
    #[doc(hidden)]
    pub fn casual_move(self, setup: &Setup, seed: u64) -> Option<Point> {
        let Style::Casual(weaknesses) = self.style() else { return None };
        let mut position = (!setup.is_over()).then(|| Position::new(setup))?;
        let cell = weaknesses.choose(&mut position, &mut dice(setup, seed))?;
        Some(position.point(cell))
    }

    fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0) - 1]
    }
}

fn dice(setup: &Setup, seed: u64) -> Rng {
    Rng::new(Rng::new(seed).next_u64() ^ setup.stones().len() as u64)
}

impl Engine {
    /// The move of a level; there is none once the game is over. `limits` is usually the level's own.
    pub fn play(
        &mut self,
        setup: &Setup,
        level: Level,
        seed: u64,
        limits: Limits,
        clock: Clock,
    ) -> Analysis {
        if setup.is_over() {
            return Analysis::default();
        }
        let mut rng = dice(setup, seed);
        match *level.style() {
            Style::Searching { noise, .. } => {
                let noise = Some(Noise { seed: rng.next_u64(), size: noise });
                self.run(setup, Request { limits, goal: Goal::Move, noise }, clock, None)
            }
            Style::Intuitive => self.glance(setup, |searcher| intuitive_move(searcher, &mut rng)),
            Style::Casual(weaknesses) => {
                self.glance(setup, |searcher| weaknesses.choose(&mut searcher.position, &mut rng))
            }
        }
    }

    /// A move with no search, and the network's score.
    fn glance(
        &mut self,
        setup: &Setup,
        choose: impl FnOnce(&mut Searcher) -> Option<Cell>,
    ) -> Analysis {
        self.with_searcher(setup, |searcher| {
            let five = searcher.position.quick_win().filter(|win| win.plies == 1);
            let score = if five.is_some() { WIN - 1 } else { searcher.evaluate() };
            let line = choose(searcher).map(|cell| Line {
                wdl: searcher.chances(score, &[cell]),
                moves: vec![searcher.position.point(cell)],
                score,
            });
            Analysis { lines: line.into_iter().collect(), depth: 0, nodes: 1 }
        })
    }
}

fn intuitive_move(searcher: &mut Searcher, rng: &mut Rng) -> Option<Cell> {
    /// Each move's surprise is raised by a random amount up to this.
    const WHIM: u32 = 6 * LOGIT_ONE as u32;
    if let Some(win) = searcher.position.quick_win() {
        return Some(win.cell);
    }
    let (mut candidates, _) = searcher.candidates();
    candidates.retain(|next| searcher.position.is_live(next.cell));
    candidates
        .iter()
        .min_by_key(|next| next.surprise + rng.below(WHIM) as i32)
        .map(|next| next.cell)
        .or_else(|| searcher.likeliest_move())
}
