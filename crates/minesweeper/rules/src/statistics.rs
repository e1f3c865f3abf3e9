//! How hard a board is, and how well it was played.

use crate::layout::MINE;
use crate::{Action, Cell, Game, Grid, Layout, flood};

/// What a layout asks of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: u32,
    /// Groups of zeros, each opened by one click.
    pub openings: u32,
    /// Groups of numbers that touch no zero.
    pub islands: u32,
}

/// Clicks by kind, wasted ones too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
}

impl Clicks {
    pub const fn total(self) -> u32 {
        self.left.saturating_add(self.right).saturating_add(self.chords)
    }
}

/// The figures of a game. Rates are whole numbers, so that showing them needs no floating point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// From the first open cell to the last action.
    pub time_ms: u32,
    pub board: Difficulty,
    /// The part of the board's 3BV that is open.
    pub bbbv_solved: u32,
    pub clicks: Clicks,
}

impl Statistics {
    /// Thousandths of 3BV solved a second; `None` for a game that took no time.
    pub fn milli_bbbv_per_second(&self) -> Option<u32> {
        ratio(self.bbbv_solved, 1_000_000, self.time_ms)
    }

    /// 3BV solved for a hundred clicks. Chords can lift it above 100.
    pub fn efficiency_percent(&self) -> Option<u32> {
        ratio(self.bbbv_solved, 100, self.clicks.total())
    }

    /// How long the whole board would have taken at this pace.
    pub fn estimated_time_ms(&self) -> Option<u32> {
        ratio(self.time_ms, self.board.bbbv, self.bbbv_solved)
    }
}

/// `value × scale / divisor`, rounded.
fn ratio(value: u32, scale: u32, divisor: u32) -> Option<u32> {
    let scaled = u64::from(value) * u64::from(scale) + u64::from(divisor / 2);
    scaled.checked_div(divisor.into()).map(|ratio| u32::try_from(ratio).unwrap_or(u32::MAX))
}

impl Game {
    /// The figures so far; `None` until the mines are laid. It reads the whole board.
    ///
    /// They tell something of the layout, so show them to a player only after the game.
    pub fn statistics(&self) -> Option<Statistics> {
        let (board, bbbv_solved) = survey(self.secret_layout()?, self.view().cells());
        let mut clicks = Clicks::default();
        for step in self.log() {
            match step.action {
                Action::Open(_) => clicks.left += 1,
                Action::Flag(_) | Action::FlagOrQuestion(_) => clicks.right += 1,
                Action::Chord(_) => clicks.chords += 1,
            }
        }
        Some(Statistics { time_ms: self.elapsed_ms(0), board, bbbv_solved, clicks })
    }
}

impl Layout {
    /// 3BV, openings and islands. It reads the whole board.
    pub fn difficulty(&self) -> Difficulty {
        survey(self, &vec![Cell::Closed; self.grid().cells()]).0
    }
}

/// The layout's difficulty, and how much of its 3BV is open in `seen`.
fn survey(layout: &Layout, seen: &[Cell]) -> (Difficulty, u32) {
    let counts = layout.counts();
    let mut scratch = vec![Cell::Closed; counts.len()];
    let scratch = scratch.as_mut_slice();
    let mut openings = [0, 0];
    // An opening is solved only when all its zeros are open, so the others are found first.
    for open in [false, true] {
        let mut index = 0;
        while index < counts.len() {
            if counts[index] == 0 && scratch[index].can_open() && is_open(seen[index]) == open {
                flood::open(layout, scratch, index);
                openings[usize::from(open)] += 1;
            }
            index += 1;
        }
    }
    let [unsolved, mut solved] = openings;
    let mut board = Difficulty { bbbv: unsolved + solved, openings: unsolved + solved, islands: 0 };
    let mut index = 0;
    while index < counts.len() {
        if scratch[index].can_open() && counts[index] < MINE {
            board.islands += 1;
            visit_island(layout.grid(), counts, scratch, index, |cell| {
                board.bbbv += 1;
                solved += u32::from(is_open(seen[cell]));
            });
        }
        index += 1;
    }
    (board, solved)
}

#[inline(always)]
const fn is_open(cell: Cell) -> bool {
    matches!(cell, Cell::Open(_))
}

/// Visits the safe cells that are closed in `scratch` and connected to `first`, and opens them.
fn visit_island(
    grid: Grid,
    counts: &[u8],
    scratch: &mut [Cell],
    first: usize,
    mut visit: impl FnMut(usize),
) {
    let mut pending = vec![grid.point(first)];
    scratch[first] = Cell::Open(counts[first]);
    while let Some(at) = pending.pop() {
        visit(grid.index(at));
        for near in grid.neighbours(at) {
            let index = grid.index(near);
            if scratch[index].can_open() && counts[index] < MINE {
                scratch[index] = Cell::Open(counts[index]);
                pending.push(near);
            }
        }
    }
}
