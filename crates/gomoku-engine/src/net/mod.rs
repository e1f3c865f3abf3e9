//! The learned evaluation and move ranking.
//!
//! Each vacant cell sums one row of weights for each of its line shapes and threats and keeps the
//! positive part. The sum of those over the board goes through two small layers to a value, and to
//! a query whose product with a cell's own numbers says how good a move there is.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
#[cfg(test)]
mod scalar;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

pub(crate) use lanes::Width;

use crate::{
    pattern::LINE_FEATURES,
    position::{Cell, Position, Version},
};
use gomoku::Point;
use lanes::{Kernel, Lanes};
use weights::*;

const HALF: usize = CHANNELS / 2;
/// A score of this much multiplies the odds of winning by e.
pub const SCORE_PER_LOGIT: i32 = 200;

/// The network's view of one [`Position`], brought up to date only when it is asked something.
pub(crate) struct Net<'a> {
    weights: &'a Weights,
    width: Width,
    /// By version of a cell.
    cells: Vec<Row>,
    /// By frame: its serial number, and the sum over the board.
    pools: Vec<(u64, Row)>,
    hidden: [i16; HIDDEN],
}

impl<'a> Net<'a> {
    pub(crate) fn new(weights: &'a Weights, width: Width) -> Self {
        Self { weights, width, cells: Vec::new(), pools: Vec::new(), hidden: [0; HIDDEN] }
    }

    /// The score for the side to move.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        self.width.run(Evaluate { net: self, position })
    }

    /// Sets each move's policy logit. The position must be the one last evaluated.
    pub(crate) fn rank(&self, position: &Position, cells: &[Cell], logits: &mut [i32]) {
        self.width.run(Rank { net: self, position, cells, logits });
    }

    #[inline(always)]
    fn catch_up<L: Lanes>(&mut self, position: &Position) -> Row {
        let (frames, versions) = (position.frames(), position.versions());
        if self.cells.len() < versions.len() {
            self.cells.resize(versions.len(), Row::ZERO);
        }
        self.pools.truncate(frames.len());
        while self.pools.last().is_some_and(|pool| pool.0 != frames[self.pools.len() - 1].serial) {
            self.pools.pop();
        }
        let (mut pool, mut next) = match self.pools.last() {
            Some(last) => (last.1, frames[self.pools.len() - 1].versions),
            None => (Row::ZERO, 1),
        };
        for frame in &frames[self.pools.len()..] {
            for (number, version) in (next..).zip(&versions[next..frame.versions]) {
                let (older, newer) = self.cells.split_at_mut(number);
                let before = &older[version.previous as usize];
                revise::<L>(self.weights, version, before, &mut newer[0], &mut pool);
            }
            next = frame.versions;
            self.pools.push((frame.serial, pool));
        }
        pool
    }
}

/// The rows that describe a cell to one side.
#[inline(always)]
pub(crate) fn features(version: &Version, side: usize) -> [usize; 5] {
    let [a, b, c, d] = version.lines;
    let threat = LINE_FEATURES + usize::from(version.threats[side]);
    [a.feature(side), b.feature(side), c.feature(side), d.feature(side), threat]
}

/// Where a move lies from an earlier one, the same under every turn and mirror of the board.
#[inline(always)]
pub(crate) fn distances(one: Point, other: Point) -> (usize, usize) {
    let cut = |distance: u8| usize::from(distance).min(DISTANCES - 1);
    (cut(one.x.abs_diff(other.x)), cut(one.y.abs_diff(other.y)))
}

#[inline(always)]
fn revise<L: Lanes>(
    weights: &Weights,
    version: &Version,
    before: &Row,
    after: &mut Row,
    pool: &mut Row,
) {
    let (black, white) = (features(version, 0), features(version, 1));
    let rows = &weights.features;
    for vector in 0..CHANNELS / L::COUNT {
        let at = vector * L::COUNT;
        // White's rows are Black's with the halves exchanged.
        let opposite = (at + HALF) % CHANNELS;
        let mut sum = L::repeat_pair([0, 0]);
        for index in 0..5 {
            let both = L::load(&rows[black[index]].0[at..])
                .add(L::load(&rows[white[index]].0[opposite..]));
            sum = sum.add(both);
        }
        let active = sum.positive_part();
        let change = active.sub(L::load(&before.0[at..]));
        active.store(&mut after.0[at..]);
        L::load(&pool.0[at..]).add(change).store(&mut pool.0[at..]);
    }
}

/// Puts the half of `side` first, or puts it back.
#[inline(always)]
fn seen_by(side: usize, row: [i16; CHANNELS]) -> [i16; CHANNELS] {
    let mut turned = [0; CHANNELS];
    turned[..HALF].copy_from_slice(&row[side * HALF..][..HALF]);
    turned[HALF..].copy_from_slice(&row[(side ^ 1) * HALF..][..HALF]);
    turned
}

/// A dense layer, its sums divided by `divisor` and held between `lowest` and the largest `i16`.
#[inline(always)]
fn apply<L: Lanes, const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    input: &[i16; INPUTS],
    divisor: i32,
    lowest: i16,
) -> [i16; OUTPUTS] {
    /// Sums kept in registers at a time.
    const BLOCK: usize = 4;
    let step = L::COUNT / 2;
    let mut sums = layer.biases;
    for block in 0..OUTPUTS / (BLOCK * step) {
        let first = block * BLOCK * step;
        let mut partial = [L::load_sums(&sums[first..]); BLOCK];
        for (index, sum) in partial.iter_mut().enumerate() {
            *sum = L::load_sums(&sums[first + index * step..]);
        }
        for (&pair, weights) in input.as_chunks().0.iter().zip(&layer.pairs) {
            let pair = L::repeat_pair(pair);
            for (index, sum) in partial.iter_mut().enumerate() {
                *sum = pair
                    .add_products(L::load(weights[first + index * step..].as_flattened()), *sum);
            }
        }
        for (index, sum) in partial.into_iter().enumerate() {
            L::store_sums(sum, &mut sums[first + index * step..]);
        }
    }
    let mut output = [0; OUTPUTS];
    for (output, sum) in output.iter_mut().zip(sums) {
        *output =
            ((sum >> divisor.ilog2()).clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(lowest);
    }
    output
}

#[inline(always)]
fn dot<L: Lanes, const COUNT: usize>(one: &[i16; COUNT], other: &[i16]) -> i32 {
    let other = &other[..COUNT];
    let mut sums = L::load_sums(&[0; 8]);
    for vector in 0..COUNT / L::COUNT {
        let at = vector * L::COUNT;
        sums = L::load(&one[at..]).add_products(L::load(&other[at..]), sums);
    }
    L::total(sums)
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
        let Weights { first, second, value, .. } = net.weights;
        let pool = seen_by(position.side(), net.catch_up::<L>(position).0);
        let divisor = FEATURE_ONE * POOL_DIVISOR * DENSE_ONE / HIDDEN_ONE;
        let hidden = apply::<L, _, _>(first, &pool, divisor, 0);
        net.hidden = apply::<L, _, _>(second, &hidden, DENSE_ONE, 0);
        let sum = dot::<L, _>(&net.hidden, value.pairs.as_flattened().as_flattened());
        sum.wrapping_add(value.biases[0]) / DENSE_ONE * SCORE_PER_LOGIT / HIDDEN_ONE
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
        let query = apply::<L, _, _>(&net.weights.query, &net.hidden, DENSE_ONE, i16::MIN);
        let query = seen_by(position.side(), query);
        let [last, earlier] = recent_points(position);
        let [from_last, from_earlier] = &net.weights.nearness;
        for (&cell, logit) in cells.iter().zip(logits) {
            let product = dot::<L, _>(&query, &net.cells[position.version_number(cell)].0);
            let at = position.point(cell);
            let ((a, b), (c, d)) = (distances(at, last), distances(at, earlier));
            let nearness = i32::from(from_last[a][b]) + i32::from(from_earlier[c][d]);
            *logit = (product >> (FEATURE_ONE * HIDDEN_ONE / LOGIT_ONE).ilog2()) + nearness;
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
