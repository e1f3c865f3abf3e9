//! The exact chance of a mine in every unknown cell.

mod combine;
mod estimate;
mod frontier;
mod number;
mod sweep;
mod tally;

pub(crate) use frontier::{Frontier, INTERIOR, Part};
pub(crate) use number::MOST_CELLS_FOR_DOUBLES;

use crate::board::{Board, Spot, State};
use minesweeper_advice::Impossible;
use number::{Count, Wide};
use tally::Tally;

/// The odds of the cells of one group.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chance {
    /// The chance of a mine. It is exactly 0 or 1 only when that is proved.
    pub(crate) mine: f64,
    /// The chance that two given cells hold exactly one mine.
    pub(crate) split: f64,
}

impl Chance {
    /// From the number of layouts for each number of mines in a group.
    fn of_group<C: Count>(size: u32, layouts: impl Iterator<Item = (u32, C)>) -> Self {
        let (mut mine, mut safe, mut split) = (C::ZERO, C::ZERO, C::ZERO);
        for (mines, count) in layouts {
            let (mines, gaps) = (f64::from(mines), f64::from(size - mines));
            mine = mine + count.times(mines);
            safe = safe + count.times(gaps);
            split = split + count.times(mines * gaps);
        }
        if mine.is_zero() || safe.is_zero() {
            return Self { mine: if mine.is_zero() { 0.0 } else { 1.0 }, split: 0.0 };
        }
        let all = mine + safe;
        Self {
            mine: mine.over(all).clamp(f64::MIN_POSITIVE, 1.0f64.next_down()),
            split: 2.0 * split.over(all) / f64::from(size.max(2) - 1),
        }
    }

    pub(crate) fn is_certain(self) -> bool {
        self.mine == 0.0 || self.mine == 1.0
    }
}

/// The outcome of a count.
#[derive(Clone, Debug, Default)]
pub(crate) struct Odds {
    pub(crate) frontier: Frontier,
    /// By group.
    pub(crate) chances: Vec<Chance>,
    /// How many layouts fit; infinite if a double cannot hold that, or if they were not counted.
    pub(crate) layouts: f64,
    pub(crate) exact: bool,
}

impl Odds {
    /// The chance of a mine in a cell that is unknown.
    pub(crate) fn mine(&self, spot: Spot) -> f64 {
        self.chances[self.frontier.group(spot)].mine
    }

    /// Marks on the board what is certain, and returns whether there was anything.
    pub(crate) fn mark_certain(&self, board: &mut Board) -> bool {
        let before = board.unknown_cells;
        let whole_board: Vec<Spot>;
        let mut cells = &self.frontier.cells;
        if self.frontier.groups[INTERIOR].size > 0 && self.chances[INTERIOR].is_certain() {
            whole_board = board.spots(State::Unknown).collect();
            cells = &whole_board;
        }
        for &spot in cells {
            match self.mine(spot) {
                0.0 => board.mark_safe(spot),
                1.0 => board.mark_mine(spot),
                _ => {}
            }
        }
        board.unknown_cells < before
    }
}

/// Counts positions, and keeps its memory from one to the next.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub(crate) odds: Odds,
    small: Tally<f64>,
    large: Tally<Wide>,
}

impl Counter {
    pub(crate) fn new() -> Self {
        Self { odds: Odds::default(), small: Tally::new(), large: Tally::new() }
    }

    pub(crate) fn count(&mut self, board: &Board) -> Result<(), Impossible> {
        self.odds.frontier.load(board, board.clues.iter().copied());
        if board.unknown_cells <= MOST_CELLS_FOR_DOUBLES {
            self.small.count(board, &mut self.odds)
        } else {
            self.large.count(board, &mut self.odds)
        }
    }

    /// Finds what these numbers prove by themselves, whatever the count of mines.
    pub(crate) fn count_numbers(
        &mut self,
        board: &Board,
        clues: &[Spot],
    ) -> Result<(), Impossible> {
        self.odds.frontier.load(board, clues.iter().copied());
        self.large.sweep_from(0, board, &self.odds.frontier)?;
        self.large.estimate(board, &mut self.odds);
        Ok(())
    }

    /// Counts the position after `spot` shows each number that it can, and hands each to `visit`
    /// with the mines that the number adds to those already proved. The board is already supposing
    /// the cell open, and doubles must be enough.
    ///
    /// Returns the work done, or `None` if a count was past the budget.
    pub(crate) fn count_outcomes(
        &mut self,
        board: &Board,
        spot: Spot,
        mut visit: impl FnMut(u8, &Odds),
    ) -> Option<usize> {
        if board.unknown[spot] == 0 {
            self.count(board).ok().filter(|()| self.odds.exact)?;
            visit(0, &self.odds);
            return Some(0);
        }
        let clues = std::iter::once(spot).chain(board.clues.iter().copied());
        self.odds.frontier.load(board, clues);
        let most = board.unknown[spot].count_ones() as u8;
        self.small.count_each_first_need(board, most, &mut self.odds, visit)
    }

    /// The number of layouts of a part that was just counted, if they all have the same mines.
    pub(crate) fn fixed_layouts(&self, board: &Board, part: usize) -> Option<(u32, f64)> {
        if board.unknown_cells <= MOST_CELLS_FOR_DOUBLES {
            self.small.fixed_layouts(part)
        } else {
            self.large.fixed_layouts(part)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::number::binomial;
    use super::{Chance, Count, Wide};

    #[test]
    fn one_layout_in_more_than_a_double_holds_still_leaves_a_cell_in_doubt() {
        let many = binomial::<Wide>(100_000, 20_000);
        for (safe, mine) in [(many, Wide::ONE), (Wide::ONE, many)] {
            assert!(!Chance::of_group(1, [(0, safe), (1, mine)].into_iter()).is_certain());
        }
    }
}
