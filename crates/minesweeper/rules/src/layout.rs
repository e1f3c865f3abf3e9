//! Where the mines are.

use crate::{Grid, Mines, Point, SettingsError, Size};
use std::{fmt, str::FromStr};

/// A mine's byte is at least this. Below it, the byte is the cell's number.
pub(crate) const MINE: u8 = 0x10;

/// A board's mines: at least one, and at least one safe cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    mines: u32,
    /// For each cell, the mines in its three-by-three block, plus [`MINE`] if it is one.
    counts: Vec<u8>,
}

/// Rows and columns in these errors count from 1, as in a text editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    #[error(transparent)]
    Size(#[from] SettingsError),
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("row {row}, column {column}: '{found}' is neither '*' nor '.'")]
    Character { row: usize, column: usize, found: char },
    #[error("the mine at {},{} is off the board", .0.x, .0.y)]
    OffBoard(Point),
    #[error("there are two mines at {},{}", .0.x, .0.y)]
    Repeated(Point),
}

impl Layout {
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Point>) -> Result<Self, LayoutError> {
        let mut layout = Self::empty(grid);
        for at in mines {
            if !grid.contains(at) {
                return Err(LayoutError::OffBoard(at));
            }
            if layout.is_mine(at) {
                return Err(LayoutError::Repeated(at));
            }
            layout.add_mine(grid.index(at));
        }
        layout.checked()
    }

    pub(crate) fn empty(grid: Grid) -> Self {
        Self { grid, mines: 0, counts: vec![0; grid.cells()] }
    }

    pub(crate) fn checked(self) -> Result<Self, LayoutError> {
        Size::new(self.grid.cols().into(), self.grid.rows().into(), Mines::Count(self.mines))?;
        Ok(self)
    }

    pub(crate) fn add_mine(&mut self, index: usize) {
        let cols = usize::from(self.grid.cols());
        let x = index % cols;
        let (left, right) = (usize::from(x > 0), usize::from(x + 1 < cols));
        let counts = self.counts.as_mut_slice();
        let mut middle = if index < cols { index } else { index - cols };
        while middle <= index + cols && middle < counts.len() {
            counts[middle - left] += left as u8;
            counts[middle] += 1;
            counts[middle + right] += right as u8;
            middle += cols;
        }
        counts[index] += MINE;
        self.mines += 1;
    }

    pub(crate) fn counts(&self) -> &[u8] {
        &self.counts
    }

    pub const fn grid(&self) -> Grid {
        self.grid
    }

    pub const fn mine_count(&self) -> u32 {
        self.mines
    }

    pub const fn size(&self) -> Size {
        Size::unchecked(self.grid, Mines::Count(self.mines))
    }

    #[inline]
    pub fn is_mine(&self, at: Point) -> bool {
        self.grid.contains(at) && self.counts[self.grid.index(at)] >= MINE
    }

    /// The number that a cell shows when opened; `None` for a mine or off the board.
    #[inline]
    pub fn clue(&self, at: Point) -> Option<u8> {
        let count = self.grid.contains(at).then(|| self.counts[self.grid.index(at)]);
        count.filter(|&count| count < MINE)
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Point> + '_ {
        let cells = self.counts.iter().enumerate();
        cells.filter(|(_, count)| **count >= MINE).map(|(index, _)| self.grid.point(index))
    }

    /// One string a row, such as `*..`.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        let symbol = |&count| if count >= MINE { '*' } else { '.' };
        self.counts.chunks(self.grid.cols().into()).map(move |row| row.iter().map(symbol).collect())
    }
}

/// Reads rows that are separated by `/` or by line ends. Spaces are ignored.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let rows = text.split(['/', '\n', '\r']).filter(|row| symbols(row).next().is_some());
        let expected = rows.clone().next().map_or(0, |row| symbols(row).count());
        let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let mut layout = Self::empty(Grid::new(side(expected), side(rows.clone().count()))?);
        for (y, row) in rows.enumerate() {
            let found = symbols(row).count();
            if found != expected {
                return Err(LayoutError::RowLength { row: y + 1, found, expected });
            }
            for (x, found) in symbols(row).enumerate() {
                match found {
                    '*' => layout.add_mine(y * expected + x),
                    '.' => {}
                    _ => return Err(LayoutError::Character { row: y + 1, column: x + 1, found }),
                }
            }
        }
        layout.checked()
    }
}

/// The characters of a row, without spaces or a byte order mark.
pub(crate) fn symbols(row: &str) -> impl Iterator<Item = char> + '_ {
    row.chars().filter(|symbol| !symbol.is_ascii_whitespace() && *symbol != '\u{feff}')
}

/// Writes the rows joined by `/`.
impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            out.write_str(if y == 0 { "" } else { "/" })?;
            out.write_str(&row)?;
        }
        Ok(())
    }
}
