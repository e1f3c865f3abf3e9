//! Finding cells by their threats, sixteen at a time.

use super::{CELLS, Cell, Position, counter_shift};
use crate::pattern::Threat;
use wide::i8x16;

impl Position {
    /// Whether a stone of `side` on `cell` would make `threat` or better.
    #[inline]
    pub(crate) fn makes(&self, side: usize, cell: Cell, threat: Threat) -> bool {
        self.threats[side & 1][cell % CELLS] >= threat as u8
    }

    /// Whether `side` can make `threat` or better, which must be a double three at least.
    #[inline]
    pub(crate) fn can_make(&self, side: usize, threat: Threat) -> bool {
        self.counters[side & 1] >> counter_shift(threat) != 0
    }

    /// The first cell from `start` on where `side` would make `threat` or better.
    #[inline]
    pub(crate) fn find(&self, side: usize, threat: Threat, start: Cell) -> Option<Cell> {
        let below = i8x16::splat(threat as i8 - 1);
        let mut first = start;
        while first < self.settings.area() {
            let found = self.sixteen_threats(side, first).simd_gt(below).to_bitmask();
            if found != 0 {
                return Some(first + found.trailing_zeros() as usize);
            }
            first += 16;
        }
        None
    }

    pub(crate) fn find_all(&self, side: usize, threat: Threat) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| self.find(side, threat, cell + 1);
        std::iter::successors(self.find(side, threat, 0), next)
    }

    /// Calls `visit` with each vacant cell that is in line with a stone and has room to matter.
    #[inline]
    pub(crate) fn for_each_live_cell(&self, mut visit: impl FnMut(Cell)) {
        for first in (0..self.settings.area()).step_by(16) {
            let either = self.sixteen_threats(0, first) | self.sixteen_threats(1, first);
            let mut live = either.simd_gt(i8x16::splat(0)).to_bitmask();
            while live != 0 {
                visit(first + live.trailing_zeros() as usize);
                live &= live - 1;
            }
        }
    }

    pub(crate) fn is_live(&self, cell: Cell) -> bool {
        self.makes(0, cell, Threat::Foul) || self.makes(1, cell, Threat::Foul)
    }

    #[inline]
    fn sixteen_threats(&self, side: usize, first: Cell) -> i8x16 {
        let threats = &self.threats[side & 1][first..first + 16];
        i8x16::from_array(std::array::from_fn(|lane| threats[lane] as i8))
    }
}
