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
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod weights;

pub(crate) use lanes::Width;

use crate::position::{Cell, Position, Version};
use gomoku::Point;
use lanes::{Kernel, Lanes};
use weights::*;

const HALF: usize = CHANNELS / 2;
/// A score of this much multiplies the odds of winning by e.
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub const SCORE_PER_LOGIT: i32 = 200;

/// The network's view of one [`Position`], brought up to date only when it is asked something.
pub(crate) struct Net<'a> {
    weights: &'a Weights,
    width: Width,
    /// By version of a cell.
    cells: Vec<Row>,
    /// After a blank one, by frame: its serial number, and the sum over the board.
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
    fn catch_up<L: Lanes>(&mut self, position: &Position) {
        let (frames, versions) = (position.frames(), position.versions());
        if self.cells.len() < versions.len() {
            self.cells.resize(versions.len(), Row::ZERO);
        }
        if self.pools.len() <= frames.len() {
            self.pools.resize(2 * frames.len(), (0, Row::ZERO));
        }
        let is_known = |&count: &usize| self.pools[count].0 == frames[count - 1].serial;
        let known = (1..=frames.len()).rev().find(is_known).unwrap_or(0);
        let mut next = if known == 0 { 1 } else { frames[known - 1].versions };
        for (index, frame) in (known..).zip(&frames[known..]) {
            let (earlier, later) = self.pools.split_at_mut(index + 1);
            let (serial, pool) = &mut later[0];
            copy_seen_by::<L>(0, &earlier[index].1.0, &mut pool.0);
            for (number, version) in (next..).zip(&versions[next..frame.versions]) {
                let (older, newer) = self.cells.split_at_mut(number);
                let before = &older[version.previous as usize];
                revise::<L>(self.weights, version, before, &mut newer[0], pool);
            }
            next = frame.versions;
            *serial = frame.serial;
        }
    }
}

/// The rows that describe a cell to one side.
#[cfg(any(test, feature = "training"))]
pub(crate) fn features(version: &Version, side: usize) -> [usize; 5] {
    let [a, b, c, d] = version.lines;
    let threat = crate::pattern::LINE_FEATURES + usize::from(version.threats[side]);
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
    /// Sums kept in registers at a time.
    const BLOCK: usize = 8;
    let mut rows = [0; 8];
    let count = list_rows::<L>(version, &mut rows);
    let [black, white] = version.threats.map(usize::from);
    let threats = &weights.threats[black][white];
    let vectors = BLOCK.min(CHANNELS / L::COUNT);
    for block in 0..CHANNELS / (vectors * L::COUNT) {
        let at = |vector: usize| (block * vectors + vector) * L::COUNT;
        let mut sums = [L::repeat_pair([0, 0]); BLOCK];
        for (vector, sum) in sums[..vectors].iter_mut().enumerate() {
            *sum = L::load(&threats.0[at(vector)..]);
        }
        for &row in &rows[..count] {
            let row = &weights.features[usize::from(row)];
            for (vector, sum) in sums[..vectors].iter_mut().enumerate() {
                *sum = sum.add(L::load(&row.0[at(vector)..]));
            }
        }
        for (vector, sum) in sums[..vectors].iter().enumerate() {
            let (at, active) = (at(vector), sum.positive_part());
            let change = active.sub(L::load(&before.0[at..]));
            active.store(&mut after.0[at..]);
            L::load(&pool.0[at..]).add(change).store(&mut pool.0[at..]);
        }
    }
}

/// Over half of the rows for a cell's lines are blank. With narrow vectors it pays to leave those
/// out; with wide ones a loop of fixed length is cheaper. It fills `rows` in place, because copying
/// a list that was just written piece by piece stalls the processor.
#[inline(always)]
fn list_rows<L: Lanes>(version: &Version, rows: &mut [u16; 8]) -> usize {
    let mut count = 0;
    for side in 0..2 {
        for feature in version.lines.map(|line| line.feature(side)) {
            rows[count] = (2 * feature + side) as u16;
            count += usize::from(L::COUNT > 8 || feature != 0);
        }
    }
    count
}

/// Copies a row with the half of `side` first. It goes a vector at a time because in WebAssembly a
/// plain copy of this size is a slow call into the browser.
#[inline(always)]
fn copy_seen_by<L: Lanes>(side: usize, from: &[i16; CHANNELS], to: &mut [i16; CHANNELS]) {
    for vector in 0..CHANNELS / L::COUNT {
        let at = vector * L::COUNT;
        L::load(&from[at ^ (side * HALF)..]).store(&mut to[at..]);
    }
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
    let mut sums = [0; OUTPUTS];
    for block in 0..OUTPUTS / (BLOCK * step) {
        let first = block * BLOCK * step;
        let mut partial = [L::load_sums(&layer.biases[first..]); BLOCK];
        for (index, sum) in partial.iter_mut().enumerate() {
            *sum = L::load_sums(&layer.biases[first + index * step..]);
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
        net.catch_up::<L>(position);
        let mut pool = [0; CHANNELS];
        copy_seen_by::<L>(position.side(), &net.pools[position.frames().len()].1.0, &mut pool);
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
        let mut query = [0; CHANNELS];
        let own_first = apply::<L, _, _>(&net.weights.query, &net.hidden, DENSE_ONE, i16::MIN);
        copy_seen_by::<L>(position.side(), &own_first, &mut query);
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
