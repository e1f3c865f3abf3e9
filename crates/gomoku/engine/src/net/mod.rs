//! The learned evaluation and move ranking.
//!
//! Each vacant cell sums one row of weights for each of its line shapes and threats. It sends some
//! of those channels along its lines, to the cells that it could share a five with, so a cell also
//! knows what a stone on it would prepare. All the channels, pooled over the board, go through two
//! small layers to a value, and to a query whose product with a cell's own says how good a move
//! there is.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod cells;
mod lanes;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod layout;
mod links;
#[cfg(test)]
mod scalar;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod weights;

pub(crate) use lanes::Width;

use crate::position::{Cell, Position};
use cells::Cells;
use gomoku::{Point, Settings};
use lanes::{Kernel, Lanes};
use layout::*;
use weights::*;

/// A score of this much multiplies the odds of winning by e.
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub const SCORE_PER_LOGIT: i32 = 200;
const DENSE_BITS: i32 = DENSE_ONE.ilog2() as i32;

/// The network's view of one [`Position`], brought up to date only when it is asked something.
pub(crate) struct Net<'a> {
    weights: &'a Weights,
    ruled: &'a Ruled,
    width: Width,
    cells: Cells,
    hidden: [Block; HIDDEN / BLOCK],
}

impl<'a> Net<'a> {
    pub(crate) fn new(weights: &'a Weights, settings: Settings, width: Width) -> Self {
        let cells = Cells::new(settings.width().into(), settings.area());
        Self { weights, ruled: weights.ruled(settings), width, cells, hidden: Default::default() }
    }

    /// The score for the side to move.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        self.width.run(Evaluate { net: self, position })
    }

    /// The odds of a draw if the score is even, as a score. The position must be the one last
    /// evaluated.
    pub(crate) fn drawishness(&self, position: &Position) -> i32 {
        output::<[wide::i16x8; 2]>(&self.ruled.movers[position.side()].draw, &self.hidden)
    }

    /// Sets each move's policy logit. The position must be the one last evaluated.
    pub(crate) fn rank(&self, position: &Position, cells: &[Cell], logits: &mut [i32]) {
        self.width.run(Rank { net: self, position, cells, logits });
    }
}

#[inline(always)]
fn apply<L: Lanes, const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    biases: &Biases<OUTPUTS>,
    input: &[Block; INPUTS],
) -> [L; OUTPUTS] {
    let mut sums = [[L::load_sums(&[0; HALF]); 2]; OUTPUTS];
    for (sum, biases) in sums.as_flattened_mut().iter_mut().zip(biases.as_flattened()) {
        *sum = L::load_sums(biases);
    }
    for (block, weights) in input.iter().zip(&layer.pairs) {
        for (&pair, weights) in block.0.as_flattened().as_chunks().0.iter().zip(weights) {
            let pair = L::repeat_pair(pair);
            for (sum, weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum = pair.add_products(L::load(weights), *sum);
            }
        }
    }
    let mut outputs = [L::zero(); OUTPUTS];
    for (output, sums) in outputs.iter_mut().zip(sums) {
        *output = L::narrow::<DENSE_BITS>(sums);
    }
    outputs
}

#[inline(always)]
fn positive<L: Lanes>([low, high]: [L; HIDDEN / BLOCK]) -> [Block; HIDDEN / BLOCK] {
    [low.max(L::zero()).store(), high.max(L::zero()).store()]
}

#[inline(always)]
fn output<L: Lanes>(output: &Output, hidden: &[Block; HIDDEN / BLOCK]) -> i32 {
    let mut sums = L::load_sums(&[0; HALF]);
    for (weights, hidden) in output.weights.iter().zip(hidden) {
        sums = L::load(weights).add_products(L::load(hidden), sums);
    }
    L::totals([sums; 4])[0].wrapping_add(output.bias) / DENSE_ONE * SCORE_PER_LOGIT / HIDDEN_ONE
}

struct Evaluate<'a, 'w> {
    net: &'a mut Net<'w>,
    position: &'a Position,
}

impl Kernel for Evaluate<'_, '_> {
    type Output = i32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> i32 {
        let Self { net, position } = self;
        let mover = &net.ruled.movers[position.side()];
        net.cells.catch_up::<L>(net.weights, net.ruled, position);
        let biases = &mover.first_biases[stage(position.vacancies())];
        let hidden = positive::<L>(apply(&mover.first, biases, &net.cells.pooled::<L>()));
        net.hidden = positive::<L>(apply(&mover.second, &mover.second_biases, &hidden));
        output::<L>(&mover.value, &net.hidden)
    }
}

struct Rank<'a> {
    net: &'a Net<'a>,
    position: &'a Position,
    cells: &'a [Cell],
    logits: &'a mut [i32],
}

impl Kernel for Rank<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { net, position, cells, logits } = self;
        let mover = &net.ruled.movers[position.side()];
        let query: [L; _] = apply(&mover.query, &mover.query_biases, &net.hidden);
        let place = |at: Point| usize::from(at.y) * OFFSETS + usize::from(at.x);
        let recent = recent_points(position).map(place);
        let logit = |cell: Cell, product: i32| {
            let at = place(position.point(cell));
            let bonus = |age: usize| {
                i32::from(mover.nearness[age][at.wrapping_sub(recent[age]) % (OFFSETS * OFFSETS)])
            };
            (product >> (CHANNEL_ONE * HIDDEN_ONE / LOGIT_ONE).ilog2()) + bonus(0) + bonus(1)
        };
        // Four cells at a time share the work of adding up their lanes.
        let ((fours, rest), (four_logits, rest_logits)) =
            (cells.as_chunks::<4>(), logits.as_chunks_mut::<4>());
        for (cells, logits) in fours.iter().zip(four_logits) {
            let products = L::totals([
                net.cells.products(position, cells[0], query),
                net.cells.products(position, cells[1], query),
                net.cells.products(position, cells[2], query),
                net.cells.products(position, cells[3], query),
            ]);
            for index in 0..4 {
                logits[index] = logit(cells[index], products[index]);
            }
        }
        for (&cell, slot) in rest.iter().zip(rest_logits) {
            *slot = logit(cell, L::totals([net.cells.products(position, cell, query); 4])[0]);
        }
    }
}

/// The last two moves; the centre stands in for any not yet made.
#[inline(always)]
pub(crate) fn recent_points(position: &Position) -> [Point; 2] {
    let point = |age| {
        position.recent(age).map_or(position.settings().center(), |cell| position.point(cell))
    };
    [point(0), point(1)]
}
