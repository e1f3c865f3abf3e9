//! Searches the game tree of a position that has few layouts left.

use super::layouts::{Listing, MOST_CELLS, low_bits};
use crate::board::{Board, Spot, bits};
use portable_rng::Rng;
use std::cmp::Reverse;
use std::ops::Range;

/// With up to this many layouts every guess is tried, so the search is exact.
const FULL_SEARCH_LAYOUTS: usize = 24;
/// With more, only the safest guesses are tried: this many now, and this many later on.
const FIRST_BREADTH: usize = 12;
const LATER_BREADTH: usize = 4;
const MEMO_SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Debug, Default)]
struct Memo {
    key: u64,
    wins: u32,
    /// Otherwise `wins` is only an upper bound.
    exact: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Endgame {
    /// For each cell, its neighbours.
    near: Vec<u64>,
    /// The layouts of each position on the way to the current one.
    stack: Vec<u64>,
    memo: Vec<Memo>,
    /// Differs from search to search, so that the memo need not be cleared.
    salt: u64,
    /// What is left of the budget, in layouts looked at.
    work: isize,
}

impl Endgame {
    /// The cell that wins in most layouts, and the share that it wins; `None` past the budget.
    pub(crate) fn solve(
        &mut self,
        board: &Board,
        listing: Listing,
        budget: isize,
    ) -> Option<(Spot, f32)> {
        self.near = listing.cells.iter().map(|&cell| listing.around(board, cell)).collect();
        self.stack = listing.layouts;
        self.memo.resize(MEMO_SLOTS, Memo::default());
        self.salt = Rng::new(self.salt).next_u64();
        self.work = budget;
        let all = 0..self.stack.len();
        let closed = low_bits(listing.cells.len() as u32);
        let (wins, cell) = self.best_guess(all.clone(), closed, 0, FIRST_BREADTH);
        (self.work >= 0).then(|| (listing.cells[cell], wins as f32 / all.len() as f32))
    }

    /// How many of these layouts best play wins. If that is not above `floor`, it may return any
    /// number between the two. `closed` holds the cells whose number may still tell layouts apart.
    fn wins(&mut self, layouts: Range<usize>, closed: u64, floor: u32) -> u32 {
        if layouts.len() == 1 || self.work < 0 {
            return 1;
        }
        self.work -= layouts.len() as isize;
        let own = &self.stack[layouts.clone()];
        let (some, all) =
            own.iter().fold((0, !0), |(some, all), mines| (some | mines, all & mines));
        let doubtful = some & !all;
        let mut closed = closed & !all;
        for cell in bits(closed & !some) {
            closed &= !(1 << cell);
            if tells_apart(own.iter().copied(), self.near[cell] & doubtful) {
                return self.open(layouts, cell, closed, floor);
            }
        }
        if own.len() == 2 {
            return 1;
        }
        let key =
            own.iter().fold(0, |key: u64, &mines| key.wrapping_add(Rng::new(mines).next_u64()));
        let (slot, key) = (key as usize % MEMO_SLOTS, key ^ self.salt);
        let known = self.memo[slot];
        if known.key == key && (known.exact || known.wins <= floor) {
            return known.wins;
        }
        let (wins, _) = self.best_guess(layouts, closed, floor, LATER_BREADTH);
        self.memo[slot] = Memo { key, wins, exact: wins > floor };
        wins
    }

    /// Every cell of `closed` is in doubt.
    fn best_guess(
        &mut self,
        layouts: Range<usize>,
        closed: u64,
        floor: u32,
        breadth: usize,
    ) -> (u32, usize) {
        let mut survivals = [layouts.len() as u32; MOST_CELLS];
        for &mines in &self.stack[layouts.clone()] {
            bits(mines & closed).for_each(|cell| survivals[cell] -= 1);
        }
        let mut order = [(Reverse(0), 0, 0); MOST_CELLS];
        let order = &mut order[..closed.count_ones() as usize];
        for (entry, cell) in order.iter_mut().zip(bits(closed)) {
            *entry = (
                Reverse(survivals[cell]),
                (self.near[cell] & closed).count_ones() as u8,
                cell as u8,
            );
        }
        order.sort_unstable();

        // If no number can tell the layouts apart, play is a bet on one of them.
        let mut best = (floor.max(1), usize::from(order[0].2));
        let mut tries = if layouts.len() <= FULL_SEARCH_LAYOUTS { MOST_CELLS } else { breadth };
        for cell in order.iter().map(|entry| usize::from(entry.2)) {
            if survivals[cell] <= best.0 || tries == 0 {
                break;
            }
            let survived =
                self.stack[layouts.clone()].iter().filter(|mines| *mines >> cell & 1 == 0);
            if tells_apart(survived.copied(), self.near[cell] & closed) {
                tries -= 1;
                let wins = self.open(layouts.clone(), cell, closed & !(1 << cell), best.0);
                best = if wins > best.0 { (wins, cell) } else { best };
            }
        }
        best
    }

    /// Like [`Self::wins`], after opening `cell`.
    fn open(&mut self, layouts: Range<usize>, cell: usize, closed: u64, floor: u32) -> u32 {
        let top = self.stack.len();
        let mut outcomes = self.sort_by_number(layouts, cell);
        let mut bound = (self.stack.len() - top) as u32;
        outcomes.sort_unstable_by_key(|outcome| Reverse(outcome.len()));
        for outcome in outcomes.into_iter().take_while(|outcome| outcome.len() > 1) {
            if bound <= floor {
                break;
            }
            let others = bound - outcome.len() as u32;
            bound = others + self.wins(outcome, closed, floor.saturating_sub(others));
        }
        self.stack.truncate(top);
        bound
    }

    /// Pushes the layouts in which `cell` is safe, in runs that show the same number there.
    fn sort_by_number(&mut self, layouts: Range<usize>, cell: usize) -> [Range<usize>; 9] {
        self.work -= layouts.len() as isize;
        let near = self.near[cell];
        let number =
            |mines: u64| (mines >> cell & 1 == 0).then(|| (mines & near).count_ones() as usize);
        let mut counts = [0; 9];
        self.stack[layouts.clone()]
            .iter()
            .filter_map(|&mines| number(mines))
            .for_each(|shown| counts[shown] += 1);
        let mut top = self.stack.len();
        let mut runs = counts.map(|count| {
            top += count;
            top - count..top - count
        });
        self.stack.resize(top, 0);
        for index in layouts {
            let mines = self.stack[index];
            if let Some(shown) = number(mines) {
                self.stack[runs[shown].end] = mines;
                runs[shown].end += 1;
            }
        }
        runs
    }
}

/// Whether these cells hold more mines in one layout than in another.
pub(crate) fn tells_apart(layouts: impl Iterator<Item = u64>, cells: u64) -> bool {
    let mut counts = layouts.map(|mines| (mines & cells).count_ones());
    let first = counts.next();
    cells != 0 && counts.any(|count| Some(count) != first)
}
