//! The cells' channels of one position, forwards and backwards.

use super::vectors::*;
use bytemuck::{cast, cast_mut, cast_ref};
use gomoku_engine::training::*;
use std::sync::LazyLock;

pub(super) type Row = [f32; CHANNELS];
type Half = [f32; HALF];
type Block = [f32; BLOCK];
/// What a cell sends, what it keeps and what it receives.
type Blocks = [Block; 3];

/// Links may land this far outside the board, with no weight.
const MARGIN: usize = 128;
/// What a cell receives is held within this, since the engine's sums wrap round at 32.
const LARGEST_RECEIVED: f32 = 20.0;
const EXCESS_COST: f32 = 0.002;

static ROWS: LazyLock<Vec<u16>> =
    LazyLock::new(|| (0..LINE_FEATURES).map(|feature| line_row(feature) as u16).collect());

/// A line that is not blank to one side, and its cell's place in the list.
#[derive(Clone, Copy, Default)]
struct Line {
    index: u16,
    feature: u16,
    side: u8,
    direction: u8,
}

#[derive(Default)]
pub(super) struct Board {
    /// By listed cell, and likewise their gradient.
    pub active: Vec<Aligned<Row>>,
    to_active: Vec<Aligned<Row>>,
    /// By point of the board, after the margin.
    received: Vec<Aligned<Block>>,
    to_received: Vec<Aligned<Block>>,
    lines: Vec<Line>,
    largest: Block,
}

impl Board {
    /// The input of the first layer.
    #[inline(always)]
    pub(super) fn forward(
        &mut self,
        numbers: &Numbers<f32>,
        board: &BoardInput,
        cells: &[CellInput],
    ) -> [f32; POOLED] {
        self.list_lines(cells);
        self.received.clear();
        self.received.resize(board.area + 2 * MARGIN, Aligned([0.0; BLOCK]));
        self.active.resize(cells.len(), Aligned([0.0; CHANNELS]));
        let (rows, active, received) = (&ROWS[..], &mut self.active[..], &mut self.received[..]);
        for (cell, Aligned(row)) in cells.iter().zip(&mut *active) {
            let threat =
                |side: usize| &numbers.threats[board.variants[side]][cell.threats[side] as usize];
            *row = *threat(0);
            add_seen_by(1, row, threat(1));
        }
        for line in &self.lines {
            let row = &numbers.lines[usize::from(rows[usize::from(line.feature)])];
            add_seen_by(line.side, &mut active[usize::from(line.index)].0, row);
        }
        let mut sums = [0.0; CHANNELS];
        for (cell, Aligned(row)) in cells.iter().zip(&mut *active) {
            received[MARGIN + usize::from(cell.cell)].0 = cast::<_, Blocks>(*row)[2];
            *row = positive(*row);
            add(&mut sums, row);
        }
        for line in self.lines.iter().filter(|line| usize::from(line.feature) > FIRST_SHAPE) {
            let (index, side) = (usize::from(line.index), usize::from(line.side) % 2);
            let sent = cast_ref::<_, [Half; 6]>(&active[index].0)[side];
            for (shape, distance, to) in reached(board, &cells[index], line) {
                let received = &mut cast_mut::<_, [Half; 2]>(&mut received[to].0)[side];
                add_products(received, &numbers.links[shape][distance], &sent);
            }
        }
        let (mut sum, mut largest) = ([0.0; BLOCK], [0.0; BLOCK]);
        for Aligned(received) in &received[MARGIN..MARGIN + board.area] {
            add(&mut sum, &positive(*received));
            for (largest, &received) in largest.iter_mut().zip(received) {
                *largest = if received > *largest { received } else { *largest };
            }
        }
        for (cell, Aligned(row)) in cells.iter().zip(active) {
            cast_mut::<_, Blocks>(row)[2] = positive(received[MARGIN + usize::from(cell.cell)].0);
        }
        self.largest = largest;
        let [sent, kept, _]: Blocks = cast(sums);
        let means = [sent, kept, sum].map(|block| block.map(|sum| sum / POOL_DIVISOR as f32));
        cast([means[0], means[1], means[2], largest])
    }

    /// In order of direction, so that neighbours in the list seldom add to the same row.
    #[inline(always)]
    fn list_lines(&mut self, cells: &[CellInput]) {
        self.lines.resize(8 * cells.len() + 1, Line::default());
        let (lines, mut count) = (&mut self.lines[..], 0);
        for (side, direction) in (0..8).map(|kind| (kind % 2, kind / 2)) {
            for (cell, index) in cells.iter().zip(0..) {
                let feature = cell.features[usize::from(side)][usize::from(direction)];
                lines[count] = Line { index, feature, side, direction };
                count += usize::from(feature != 0);
            }
        }
        self.lines.truncate(count);
    }

    /// Adds the gradient, given that of the pool, and that of each cell's product with `query`.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        (numbers, gradient): (&Numbers<f32>, &mut Numbers<f32>),
        (board, cells): (&BoardInput, &[CellInput]),
        to_pool: [f32; POOLED],
        (query, to_logits): (&Row, &[f32]),
    ) {
        let [sent, kept, received, to_largest]: [Block; 4] = cast(to_pool);
        let to_sums = cast::<_, Row>([sent, kept, received]).map(|to| to / POOL_DIVISOR as f32);
        self.to_received.clear();
        self.to_received.resize(self.received.len(), Aligned([0.0; BLOCK]));
        self.to_active.resize(cells.len(), Aligned([0.0; CHANNELS]));
        let (to_active, to_received) = (&mut self.to_active[..], &mut self.to_received[..]);
        let (rows, active, on_board) = (&ROWS[..], &self.active[..], MARGIN..MARGIN + board.area);
        to_received[on_board.clone()].fill(Aligned(cast::<_, Blocks>(to_sums)[2]));
        for ((cell, &to_logit), Aligned(to_row)) in cells.iter().zip(to_logits).zip(&mut *to_active)
        {
            *to_row = to_sums;
            add_scaled(to_row, query, to_logit);
            to_received[MARGIN + usize::from(cell.cell)].0 = cast::<_, Blocks>(*to_row)[2];
        }
        let mut largest = self.largest;
        for (to, here) in to_received[on_board.clone()].iter_mut().zip(&self.received[on_board]) {
            let mut sum = to.0;
            for (lane, here) in here.0.into_iter().enumerate() {
                sum[lane] += if here == largest[lane] { to_largest[lane] } else { 0.0 };
                // Of equal cells only one is the largest.
                largest[lane] = if here == largest[lane] { f32::MAX } else { largest[lane] };
                sum[lane] = if here > 0.0 { sum[lane] } else { 0.0 };
                let excess = here - here.clamp(-LARGEST_RECEIVED, LARGEST_RECEIVED);
                sum[lane] += EXCESS_COST * excess;
            }
            to.0 = sum;
        }
        for line in self.lines.iter().filter(|line| usize::from(line.feature) > FIRST_SHAPE) {
            let (index, side) = (usize::from(line.index), usize::from(line.side) % 2);
            let (sent, mut to_sent) = (cast_ref::<_, [Half; 6]>(&active[index].0)[side], [0.0; _]);
            for (shape, distance, to) in reached(board, &cells[index], line) {
                let to_received = cast_ref::<_, [Half; 2]>(&to_received[to].0)[side];
                add_products(&mut to_sent, &numbers.links[shape][distance], &to_received);
                add_products(&mut gradient.links[shape][distance], &sent, &to_received);
            }
            add(&mut cast_mut::<_, [Half; 6]>(&mut to_active[index].0)[side], &to_sent);
        }
        for ((cell, active), Aligned(to_row)) in cells.iter().zip(active).zip(&mut *to_active) {
            *to_row = where_active(*to_row, &active.0);
            cast_mut::<_, Blocks>(to_row)[2] = to_received[MARGIN + usize::from(cell.cell)].0;
            for side in 0..2 {
                let threats = &mut gradient.threats[board.variants[side]];
                add_seen_by(side as u8, &mut threats[usize::from(cell.threats[side])], to_row);
            }
        }
        for line in &self.lines {
            let row = &mut gradient.lines[usize::from(rows[usize::from(line.feature)])];
            add_seen_by(line.side, row, &to_active[usize::from(line.index)].0);
        }
    }
}

/// The links of one line of a cell: their shape and distance in the weights, and where they land.
#[inline(always)]
fn reached(
    board: &BoardInput,
    cell: &CellInput,
    line: &Line,
) -> [(usize, usize, usize); 2 * REACH] {
    let (from, above) = (MARGIN + usize::from(cell.cell), usize::from(line.feature));
    let (below, step) = (mirrored(above), board.steps[usize::from(line.direction) % 4]);
    std::array::from_fn(|link| match (link % 2, link / 2) {
        (0, distance) => (above, distance, from + (distance + 1) * step),
        (_, distance) => (below, distance, from - (distance + 1) * step),
    })
}

/// Adds a row, with the halves of its blocks exchanged if it is the other side's.
#[inline(always)]
fn add_seen_by(side: u8, sum: &mut Row, row: &Row) {
    let halves: &[Half; 6] = cast_ref(row);
    for (index, sum) in cast_mut::<_, [Half; 6]>(sum).iter_mut().enumerate() {
        add(sum, &halves[index ^ usize::from(side % 2)]);
    }
}
