//! Laying the mines. Links and saves hold seeds, so what a seed deals may never change.

use crate::layout::MINE;
use crate::{Density, Layout, Mines, Point, Size, Start};
use portable_rng::Rng;

/// Lays mines uniformly over every cell that the first click allows.
///
/// A `first` that is off the board counts as the nearest cell.
pub fn deal(size: Size, start: Start, first: Point, seed: u64) -> Layout {
    let grid = size.grid();
    let spared: Vec<usize> =
        spared_cells(size, start, first).into_iter().map(|at| grid.index(at)).collect();
    let mut dealer = Dealer { layout: Layout::empty(grid), spared: &spared, rng: Rng::new(seed) };
    match size.mines() {
        Mines::Count(count) => dealer.lay_exactly(count),
        Mines::Density(density) => dealer.lay_by_chance(density),
    }
    dealer.layout
}

/// The cells that a deal keeps clear, in the order of their indices.
pub fn spared_cells(size: Size, start: Start, first: Point) -> Vec<Point> {
    let grid = size.grid();
    let first = Point::new(first.x.min(grid.cols() - 1), first.y.min(grid.rows() - 1));
    let least_mines = match size.mines() {
        Mines::Count(count) => count as usize,
        Mines::Density(_) => 1,
    };
    let mut spared: Vec<Point> = grid.neighbours(first).collect();
    if start == Start::Safe || least_mines + spared.len() >= grid.cells() {
        spared.clear();
    }
    let before = spared.iter().filter(|at| grid.index(**at) < grid.index(first)).count();
    spared.insert(before, first);
    spared
}

struct Dealer<'a> {
    layout: Layout,
    spared: &'a [usize],
    rng: Rng,
}

impl Dealer<'_> {
    fn allowed(&self) -> u32 {
        (self.layout.grid().cells() - self.spared.len()) as u32
    }

    /// The index of the `nth` cell that is not spared.
    fn allowed_cell(&self, nth: u32) -> usize {
        self.spared.iter().fold(nth as usize, |index, &spared| index + usize::from(spared <= index))
    }

    /// Floyd's sampling: one draw a mine, however dense the board.
    fn lay_exactly(&mut self, count: u32) {
        for last in self.allowed() - count..self.allowed() {
            let drawn = self.rng.below(last + 1);
            let drawn = self.allowed_cell(drawn);
            let taken = self.layout.counts()[drawn] >= MINE;
            self.layout.add_mine(if taken { self.allowed_cell(last) } else { drawn });
        }
    }

    fn lay_by_chance(&mut self, density: Density) {
        let threshold = u64::MAX / u64::from(Density::WHOLE) * u64::from(density.hundredths());
        let (mut nth, allowed) = (0, self.allowed());
        while nth < allowed {
            if self.rng.next_u64() < threshold {
                self.layout.add_mine(self.allowed_cell(nth));
            }
            nth += 1;
        }
        if self.layout.mine_count() == 0 {
            self.lay_exactly(1);
        }
    }
}
