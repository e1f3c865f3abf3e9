//! Look-up of what a stone would make on a point, for both colours at once.
//!
//! A line is a ring of 32 points of two bits each. A board is at most 26 wide, so wall always
//! separates the ends, and rotating the ring brings any point to the bottom bits.

mod classify;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod shape;
mod threat;

pub(crate) use classify::Pattern;
pub(crate) use threat::Threat;

use classify::{CENTER, Goal, View};
use gomoku::{Color, Rule, Settings};
use std::{cell::Cell, collections::BTreeMap, sync::OnceLock};
use threat::ThreatTable;

pub(crate) const WALL: u64 = 3;

/// A stone in a ring. Sides are numbered 0 for Black and 1 for White.
pub(crate) const fn stone(side: usize) -> u64 {
    side as u64 + 1
}

/// One line through a vacant point: for each side, 4 bits of pattern under 12 of feature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LineCode(u32);

impl LineCode {
    fn half(pattern: Pattern, feature: usize) -> u32 {
        (feature as u32) << 4 | pattern as u32
    }

    #[inline]
    pub(crate) fn pattern(self, side: usize) -> Pattern {
        Pattern::ALL[(self.0 as usize >> (16 * side) & 15).min(Pattern::Foul as usize)]
    }

    #[inline]
    pub(crate) fn feature(self, side: usize) -> usize {
        self.0 as usize >> (16 * side + 4) & (shape::LINE_FEATURES - 1)
    }

    /// Black's half, then White's.
    #[inline]
    pub(crate) fn halves(self) -> [i16; 2] {
        [self.0 as i16, (self.0 >> 16) as i16]
    }
}

pub(crate) struct Patterns {
    source: Source,
    threats: [&'static ThreatTable; 2],
    /// How far away a stone can change a point's pattern.
    pub reach: u32,
}

enum Source {
    Five(&'static Table),
    /// Other lengths have too many lines to list, so they are classified as they come up.
    Other {
        goals: [Goal; 2],
        cache: Box<[Cell<(u64, LineCode)>]>,
    },
}

const CACHE_BITS: u32 = 14;

impl Patterns {
    pub(crate) fn new(settings: Settings) -> Self {
        let (rule, length) = (settings.rule(), settings.win_length());
        let goals = [Color::Black, Color::White].map(|color| Goal::new(rule, length, color));
        let reach = u32::from(length) - u32::from(rule == Rule::Freestyle);
        let source = if length == 5 {
            static TABLES: [OnceLock<Table>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
            Source::Five(TABLES[rule as usize].get_or_init(|| Table::new(goals, reach)))
        } else {
            // No real key has a wall on its own point.
            let unused = Cell::new((WALL, LineCode::default()));
            Source::Other { goals, cache: vec![unused; 1 << CACHE_BITS].into() }
        };
        Self { source, threats: [threat::table(rule == Rule::Renju), threat::table(false)], reach }
    }

    /// The code of the point at the bottom of `ring`, whatever is on that point now.
    #[inline(always)]
    pub(crate) fn code(&self, ring: u64) -> LineCode {
        match &self.source {
            Source::Five(table) => table.code(ring),
            Source::Other { goals, cache } => self.cached_code(goals, cache, ring),
        }
    }

    #[inline(never)]
    fn cached_code(
        &self,
        goals: &[Goal; 2],
        cache: &[Cell<(u64, LineCode)>],
        ring: u64,
    ) -> LineCode {
        let one_side = (1 << (2 * self.reach)) - 1;
        let key = ring & (one_side << 2 | one_side << (64 - 2 * self.reach));
        let slot = &cache[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize];
        if slot.get().0 != key {
            let [black, white] = [0, 1].map(|side| {
                let pattern = goals[side].classify(view(key, side, self.reach));
                LineCode::half(pattern, shape::bare_feature(pattern))
            });
            slot.set((key, LineCode(black | white << 16)));
        }
        slot.get().1
    }

    /// Each side's [`Threat`] on a point with these lines.
    #[inline(always)]
    pub(crate) fn threats(&self, lines: &[LineCode; 4]) -> [u8; 2] {
        let patterns = lines.iter().fold(0, |all, line| all << 4 | line.0 & 0x000f_000f);
        [self.threats[0][patterns as usize & 0xffff], self.threats[1][patterns as usize >> 16]]
    }
}

/// The ring as `side` sees it with a new stone at the bottom, up to the first obstacle each way.
fn view(ring: u64, side: usize, reach: u32) -> View {
    let mut view = View { own: 1 << CENTER, enemy: 0, vacant: 0 };
    for sign in [1, -1] {
        for offset in (1..=reach as i32).map(|distance| distance * sign) {
            let bit = 1 << (CENTER as i32 + offset);
            match ring.rotate_right((2 * offset).rem_euclid(64) as u32) & 3 {
                0 => view.vacant |= bit,
                WALL => break,
                found if found == stone(side) => view.own |= bit,
                _ => {
                    view.enemy |= bit;
                    break;
                }
            }
        }
    }
    view
}

/// Every line of five in a row, indexed by the five points on either side.
struct Table {
    above: [u32; 1024],
    below: [u32; 1024],
    codes: Vec<LineCode>,
}

impl Table {
    fn new(goals: [Goal; 2], reach: u32) -> Self {
        let (above, above_rings) = Self::halves(2, reach);
        let (below, below_rings) = Self::halves(54, reach);
        let mut known = BTreeMap::new();
        let mut half_code = |ring, side: usize| {
            let view = view(ring, side, reach);
            *known.entry((side, view.own, view.enemy, view.vacant)).or_insert_with(|| {
                let pattern = goals[side].classify(view);
                LineCode::half(pattern, shape::feature(view, pattern))
            })
        };
        let rings = above_rings.iter().flat_map(|a| below_rings.iter().map(move |b| a | b));
        let codes = rings.map(|ring| LineCode(half_code(ring, 0) | half_code(ring, 1) << 16));
        let above = above.map(|number| number * below_rings.len() as u32);
        Self { above, below, codes: codes.collect() }
    }

    /// Numbers the half lines at `shift` that differ within reach, and gives one ring for each.
    fn halves(shift: u32, reach: u32) -> ([u32; 1024], Vec<u64>) {
        let mut numbers = BTreeMap::new();
        let mut rings = Vec::new();
        let numbering = std::array::from_fn(|bits| {
            let ring = (bits as u64) << shift;
            let seen =
                [0, 1].map(|side| view(ring, side, reach)).map(|v| (v.own, v.enemy, v.vacant));
            *numbers.entry(seen).or_insert_with(|| {
                rings.push(ring);
                rings.len() as u32 - 1
            })
        });
        (numbering, rings)
    }

    #[inline(always)]
    fn code(&self, ring: u64) -> LineCode {
        let index = self.above[(ring >> 2) as usize & 1023] + self.below[(ring >> 54) as usize];
        self.codes[index as usize]
    }
}
