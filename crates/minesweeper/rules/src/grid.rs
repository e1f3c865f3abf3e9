//! The shape of a board.

use crate::{Field, SettingsError};

/// The most columns or rows that a board can have.
pub const MAX_SIDE: u16 = 1000;

/// A cell, counted from the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }
}

/// Columns and rows, with room for a mine and a safe cell. Cells are indexed row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    cols: u16,
    rows: u16,
}

impl Grid {
    pub fn new(cols: u32, rows: u32) -> Result<Self, SettingsError> {
        let max = u32::from(MAX_SIDE);
        Field::Cols.check(cols, 1, max)?;
        Field::Rows.check(rows, if cols == 1 { 2 } else { 1 }, max)?;
        Ok(Self { cols: cols as u16, rows: rows as u16 })
    }

    pub(crate) const fn of_preset(cols: u16, rows: u16) -> Self {
        Self { cols, rows }
    }

    pub const fn cols(self) -> u16 {
        self.cols
    }

    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// How many cells there are.
    pub const fn cells(self) -> usize {
        self.cols as usize * self.rows as usize
    }

    pub const fn contains(self, at: Point) -> bool {
        at.x < self.cols && at.y < self.rows
    }

    pub const fn centre(self) -> Point {
        Point::new(self.cols / 2, self.rows / 2)
    }

    /// The index of a point that is on the board.
    #[inline]
    pub const fn index(self, at: Point) -> usize {
        at.y as usize * self.cols as usize + at.x as usize
    }

    #[inline]
    pub const fn point(self, index: usize) -> Point {
        Point::new((index % self.cols as usize) as u16, (index / self.cols as usize) as u16)
    }

    /// Every cell, in the order of the indices.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.cells()).map(move |index| self.point(index))
    }

    /// The cells that touch `at`, in the order of their indices.
    #[inline]
    pub fn neighbours(self, at: Point) -> Neighbours {
        let first = Point::new(at.x.saturating_sub(1), at.y.saturating_sub(1));
        let last = Point::new(at.x.min(self.cols - 1) + 1, at.y.min(self.rows - 1) + 1);
        let last = Point::new(last.x.min(self.cols - 1), last.y.min(self.rows - 1));
        Neighbours { centre: at, left: first.x, next: first, last }
    }
}

/// The up to eight cells around one.
#[derive(Clone, Debug)]
pub struct Neighbours {
    centre: Point,
    left: u16,
    next: Point,
    last: Point,
}

impl Iterator for Neighbours {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.next.y <= self.last.y {
            let at = self.next;
            self.next.x += 1;
            if self.next.x > self.last.x {
                self.next = Point::new(self.left, at.y + 1);
            }
            if at != self.centre && at.x <= self.last.x {
                return Some(at);
            }
        }
        None
    }
}
