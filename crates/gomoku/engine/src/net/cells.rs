//! Every cell's channels, brought up to date with just the versions that have not been seen.

use super::{
    lanes::Lanes,
    layout::*,
    links::{MOST_SENDERS, Outbox},
    weights::{Block, Row, Ruled, Weights},
};
use crate::{
    pattern::shape::REACH,
    position::{Cell, Position, Version},
};

const LINK_BITS: i32 = LINK_ONE.ilog2() as i32;
const POOL_BITS: i32 = POOL_DIVISOR.ilog2() as i32;
/// What a cell has received before any move: it makes the shift by [`LINK_BITS`] round.
const NOTHING: Block = Block([[LINK_ONE as i16 / 2; HALF]; 2]);

/// A position that was evaluated, and that the current one may follow from.
#[derive(Clone, Copy, Default)]
struct Level {
    frames: usize,
    serial: u64,
    versions: usize,
    /// The first two blocks of channels, summed over the board.
    sums: [Block; 2],
}

pub(super) struct Cells {
    /// By version of a cell. The last block is what the cell adds to what it receives.
    rows: Vec<Row>,
    /// The blank board comes first.
    levels: Vec<Level>,
    /// A board of what each cell receives for each level, with a margin before and after them all.
    received: Vec<Block>,
    outbox: Box<Outbox>,
    area: usize,
    margin: usize,
}

impl Cells {
    pub(super) fn new(width: usize, area: usize) -> Self {
        let margin = REACH * (width + 1);
        let levels = vec![Level { versions: 1, ..Level::default() }];
        let received = vec![NOTHING; area + 2 * margin];
        Self { rows: Vec::new(), levels, received, outbox: Outbox::new(), area, margin }
    }

    #[inline(always)]
    pub(super) fn catch_up<L: Lanes>(
        &mut self,
        weights: &Weights,
        ruled: &Ruled,
        position: &Position,
    ) {
        let (frames, versions) = (position.frames(), position.versions());
        let is_left = |level: &Level| {
            level.frames > 0
                && frames.get(level.frames - 1).is_none_or(|frame| frame.serial != level.serial)
        };
        while self.levels.last().is_some_and(is_left) {
            self.levels.pop();
        }
        let known = self.levels[self.levels.len() - 1];
        if known.frames == frames.len() {
            return;
        }
        if self.rows.len() < versions.len() {
            self.rows.resize(versions.len(), Row::default());
        }
        let start = self.margin + self.levels.len() * self.area;
        if self.received.len() < start + self.area + self.margin {
            self.received.resize(start + self.area + self.margin, NOTHING);
        }
        self.received.copy_within(start - self.area..start, start);

        let frame = &frames[frames.len() - 1];
        let (margin, rows) = (self.margin, &mut self.rows[..]);
        let received = &mut self.received[start - margin..start + self.area + margin];
        let mut sums = [L::load(&known.sums[0]), L::load(&known.sums[1])];
        for first in (known.versions..frame.versions).step_by(MOST_SENDERS) {
            let mut jobs = 0;
            for number in first..frame.versions.min(first + MOST_SENDERS) {
                let version = &versions[number];
                let previous = version.previous as usize;
                let after = channels::<L>(weights, ruled, version);
                let before = &rows[previous];
                let before = [L::load(&before[0]), L::load(&before[1]), L::load(&before[2])];
                rows[number] = [after[0].store(), after[1].store(), after[2].store()];
                sums = [sums[0].add(after[0].sub(before[0])), sums[1].add(after[1].sub(before[1]))];
                let own = &mut received[margin + usize::from(version.cell)];
                *own = L::load(own).add(after[2].sub(before[2])).store();
                let change = [(&versions[previous], before[0]), (version, after[0])];
                jobs = self.outbox.list((number - first, jobs), change);
            }
            self.outbox.send::<L>(jobs, &weights.links, position.steps(), received);
        }
        self.levels.push(Level {
            frames: frames.len(),
            serial: frame.serial,
            versions: frame.versions,
            sums: [sums[0].store(), sums[1].store()],
        });
    }

    #[inline(always)]
    fn board(&self) -> &[Block] {
        &self.received[self.margin + (self.levels.len() - 1) * self.area..][..self.area]
    }

    /// The input of the first layer.
    #[inline(always)]
    pub(super) fn pooled<L: Lanes>(&self) -> [Block; POOLED / BLOCK] {
        let (mut sum, mut largest) = (L::zero(), L::zero());
        for block in self.board() {
            let active = activate::<L>(block);
            (sum, largest) = (sum.add(active), largest.max(active));
        }
        let [sent, kept] = self.levels[self.levels.len() - 1].sums;
        [sent, kept, sum.store(), largest.shift_left::<POOL_BITS>().store()]
    }

    /// The products of `query` and the channels of `cell`.
    #[inline(always)]
    pub(super) fn products<L: Lanes>(
        &self,
        position: &Position,
        cell: Cell,
        query: [L; CHANNELS / BLOCK],
    ) -> L::Sums {
        let row = &self.rows[position.version_number(cell)];
        let sums = query[0].add_products(L::load(&row[0]), L::load_sums(&[0; HALF]));
        let sums = query[1].add_products(L::load(&row[1]), sums);
        query[2].add_products(activate(&self.board()[cell]), sums)
    }
}

#[inline(always)]
fn activate<L: Lanes>(received: &Block) -> L {
    L::load(received).max(L::zero()).shift_right::<LINK_BITS>()
}

#[inline(always)]
fn channels<L: Lanes>(weights: &Weights, ruled: &Ruled, version: &Version) -> [L; 3] {
    let [black, white] = version.threats;
    let threats = &ruled.threats[usize::from(black) % 16][usize::from(white) % 16];
    let mut sums =
        [[L::load(&threats[0]), L::load(&threats[1]), L::load(&threats[2])], [L::zero(); 3]];
    for line in version.lines {
        for (side, sums) in sums.iter_mut().enumerate() {
            for (sum, block) in sums.iter_mut().zip(&weights.lines[line.feature(side)].0) {
                *sum = sum.add(L::load(block));
            }
        }
    }
    let [black, white] = sums;
    [
        black[0].add(white[0].exchange_halves()).max(L::zero()),
        black[1].add(white[1].exchange_halves()).max(L::zero()),
        black[2].add(white[2].exchange_halves()).shift_left::<LINK_BITS>(),
    ]
}
