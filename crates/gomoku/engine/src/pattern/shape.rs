//! The inputs of the evaluation: a line's exact shape where that is known, else its pattern.

use super::classify::{CENTER, Goal, Pattern, View};
use gomoku::{Color, Rule};

/// How far a shape reaches on each side of its point.
const REACH: u32 = 4;
/// One side of a shape: up to four points before the first obstacle, each own or vacant.
const SIDES: usize = (1 << (REACH + 1)) - 1;
/// Features below this stand for a bare pattern.
pub(crate) const FIRST_SHAPE: usize = Pattern::Foul as usize;
pub(crate) const LINE_FEATURES: usize = FIRST_SHAPE + SIDES * (SIDES + 1) / 2;

pub(super) fn bare_feature(pattern: Pattern) -> usize {
    if pattern == Pattern::Foul { 0 } else { pattern as usize }
}

/// Shapes are learned from freestyle, so one that means something else here is not used.
pub(super) fn feature(view: View, pattern: Pattern) -> usize {
    if pattern == Pattern::None || pattern != freestyle().classify(view) {
        return bare_feature(pattern);
    }
    let above = side(view, |distance| CENTER + distance);
    let below = side(view, |distance| CENTER - distance);
    shape(above.max(below), above.min(below))
}

/// For each line feature, the feature of its bare pattern.
#[cfg(feature = "training")]
pub(crate) fn bare_features() -> Vec<usize> {
    let mut bare: Vec<usize> = (0..LINE_FEATURES).collect();
    for larger in 0..SIDES {
        for smaller in 0..=larger {
            let mut view = View { own: 1 << CENTER, enemy: 0, vacant: 0 };
            draw_side(&mut view, larger, |distance| CENTER + distance);
            draw_side(&mut view, smaller, |distance| CENTER - distance);
            bare[shape(larger, smaller)] = bare_feature(freestyle().classify(view));
        }
    }
    bare
}

fn freestyle() -> Goal {
    Goal::new(Rule::Freestyle, 5, Color::Black)
}

fn shape(larger: usize, smaller: usize) -> usize {
    FIRST_SHAPE + larger * (larger + 1) / 2 + smaller
}

/// A leading one, then a bit for each point before the obstacle; less one, to start from zero.
fn side(view: View, bit: impl Fn(u32) -> u32) -> usize {
    let free = (1..=REACH).map(bit).take_while(|bit| (view.own | view.vacant) >> bit & 1 == 1);
    free.fold(1, |code, bit| code << 1 | (view.own >> bit & 1) as usize) - 1
}

#[cfg(feature = "training")]
fn draw_side(view: &mut View, side: usize, bit: impl Fn(u32) -> u32) {
    let code = side + 1;
    let points = code.ilog2();
    for distance in 1..=points {
        let is_own = code >> (points - distance) & 1 == 1;
        *(if is_own { &mut view.own } else { &mut view.vacant }) |= 1 << bit(distance);
    }
}
