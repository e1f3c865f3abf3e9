//! The inputs of the evaluation: a line's exact shape where that is known, else its pattern.
//!
//! A shape is two sides of five bits, the one towards higher cells on top. A side is a leading one,
//! then a bit for each point before the first obstacle: set if own, clear if vacant.

use super::classify::{CENTER, Goal, Pattern, View};
use gomoku::{Color, Rule};

/// How far a shape reaches on each side of its point.
pub const REACH: usize = 4;
pub(crate) const SIDES: usize = 1 << (REACH + 1);
/// Features below this stand for a bare pattern.
pub const FIRST_SHAPE: usize = SIDES;
pub const LINE_FEATURES: usize = SIDES * SIDES;

pub(super) fn bare_feature(pattern: Pattern) -> usize {
    if pattern == Pattern::Foul { 0 } else { pattern as usize }
}

/// Shapes mean what they do in freestyle, so one that means something else here is not used.
pub(super) fn feature(view: View, pattern: Pattern) -> usize {
    if pattern == Pattern::None || pattern != freestyle().classify(view) {
        return bare_feature(pattern);
    }
    side(view, |distance| CENTER + distance) * SIDES + side(view, |distance| CENTER - distance)
}

/// The same line, seen from the other end.
pub fn mirrored(feature: usize) -> usize {
    if feature < FIRST_SHAPE { feature } else { feature % SIDES * SIDES + feature / SIDES }
}

fn freestyle() -> Goal {
    Goal::new(Rule::Freestyle, 5, Color::Black)
}

fn side(view: View, bit: impl Fn(u32) -> u32) -> usize {
    let is_free = |bit: &u32| (view.own | view.vacant) >> bit & 1 == 1;
    let free = (1..=REACH as u32).map(bit).take_while(is_free);
    free.fold(1, |code, bit| code << 1 | (view.own >> bit & 1) as usize)
}

/// What the trainer needs in order to let like shapes learn together.
#[cfg(feature = "training")]
pub(crate) mod kinship {
    use super::*;

    /// The feature of a line's bare pattern; 0 for a number that is no shape.
    pub fn bare(feature: usize) -> usize {
        if feature < FIRST_SHAPE {
            return if feature < Pattern::Foul as usize { feature } else { 0 };
        }
        draw(feature).map_or(0, |view| bare_feature(freestyle().classify(view)))
    }

    /// If a shape's point and the vacant one `distance` above it can join a stone in one five: the
    /// bare feature that stones on both would make.
    pub fn linked(feature: usize, distance: usize) -> Option<usize> {
        let view = draw(feature)?;
        let other = view.vacant & 1 << (CENTER + distance as u32);
        let joins = |span: u64| span & other != 0 && (span & view.own).count_ones() > 1;
        let both = || bare_feature(freestyle().classify(view.with_own(other)));
        freestyle().free_spans(view).any(joins).then(both)
    }

    fn draw(feature: usize) -> Option<View> {
        let mut view = View { own: 1 << CENTER, enemy: 0, vacant: 0 };
        for (side, sign) in [(feature / SIDES, 1), (feature % SIDES, -1)] {
            let points = side.checked_ilog2()?;
            for distance in 1..=points {
                let is_own = side >> (points - distance) & 1 == 1;
                let bit = CENTER.wrapping_add_signed(sign * distance as i32);
                *(if is_own { &mut view.own } else { &mut view.vacant }) |= 1 << bit;
            }
        }
        Some(view)
    }
}
