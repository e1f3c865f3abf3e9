//! What the player knows.

use crate::{Density, Grid, Mines, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Closed,
    /// Closed, with a question mark. It opens like any closed cell.
    Question,
    Flagged,
    /// Open, with the number of mines around it.
    Open(u8),
    /// After a loss: a mine that had no flag.
    Mine,
    /// After a loss: a mine that was opened.
    Hit,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Cell {
    /// Whether a click, a chord or a flood would open this cell.
    // Floods ask this of every cell, and a build for size would otherwise make it a call.
    #[inline(always)]
    pub const fn can_open(self) -> bool {
        matches!(self, Self::Closed | Self::Question)
    }

    /// The number of an open cell.
    #[inline]
    pub const fn clue(self) -> Option<u8> {
        match self {
            Self::Open(clue) => Some(clue),
            _ => None,
        }
    }
}

/// The board as the player sees it. Neither the layout nor its seed is here.
///
/// Its text form is a position: `3x2/1`, then one line a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) grid: Grid,
    pub(crate) mines: Mines,
    pub(crate) cells: Vec<Cell>,
    pub(crate) flags: u32,
}

impl View {
    /// A board with every cell closed.
    pub fn closed(grid: Grid, mines: Mines) -> Self {
        Self { grid, mines, cells: vec![Cell::Closed; grid.cells()], flags: 0 }
    }

    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// How many mines there are. A board by density has only an expected count until it is dealt.
    pub fn mine_count(&self) -> u32 {
        match self.mines {
            Mines::Count(count) => count,
            Mines::Density(density) => {
                let expected = self.cells.len() as u64 * u64::from(density.hundredths());
                (expected / u64::from(Density::WHOLE)).max(1) as u32
            }
        }
    }

    /// What the mine counter shows; `None` until a board by density is dealt.
    pub const fn mines_left(&self) -> Option<i32> {
        match self.mines {
            Mines::Count(count) => Some(count as i32 - self.flags as i32),
            Mines::Density(_) => None,
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    pub fn get(&self, at: Point) -> Option<Cell> {
        self.grid.contains(at).then(|| self.cells[self.grid.index(at)])
    }

    /// Changes a cell, for setting up a position. Off the board it does nothing.
    pub fn set(&mut self, at: Point, cell: Cell) {
        let flags = |cell| u32::from(matches!(cell, Cell::Flagged | Cell::WrongFlag));
        if let Some(old) = self.get(at) {
            self.flags = self.flags + flags(cell) - flags(old);
            self.cells[self.grid.index(at)] = cell;
        }
    }

    /// Whether `at` is a number with just that many flags around it.
    pub fn can_chord(&self, at: Point) -> bool {
        let flagged = |near: &Point| self.get(*near) == Some(Cell::Flagged);
        let flags = self.grid.neighbours(at).filter(flagged).count();
        self.get(at) == Some(Cell::Open(flags as u8))
    }
}
