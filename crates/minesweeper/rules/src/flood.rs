//! Opening a cell, and all that a zero opens.
//!
//! Runs of zeros are opened a row at a time, so a cell is read about three times instead of nine.
//! The loops index plain slices because a build for size does not inline iterators.

use crate::{Cell, Layout};

/// Opens the safe cell at `index`, and returns how many cells that opened. Flags stop the flood.
pub(crate) fn open(layout: &Layout, cells: &mut [Cell], index: usize) -> u32 {
    let cols = layout.grid().cols().into();
    let mut flood = Flood { counts: layout.counts(), cells, cols, pending: Vec::new(), opened: 0 };
    flood.touch(index, index);
    while let Some(zero) = flood.pending.pop() {
        flood.open_run(zero as usize);
    }
    flood.opened
}

struct Flood<'a> {
    counts: &'a [u8],
    cells: &'a mut [Cell],
    cols: usize,
    /// One zero of each run that is still to be opened.
    pending: Vec<u32>,
    opened: u32,
}

impl Flood<'_> {
    fn open_run(&mut self, zero: usize) {
        let (counts, cells) = (self.counts, &mut *self.cells);
        if !cells[zero].can_open() {
            return;
        }
        let row_start = zero - zero % self.cols;
        let row_end = row_start + self.cols;
        let mut start = zero;
        while start > row_start && counts[start - 1] == 0 && cells[start - 1].can_open() {
            start -= 1;
        }
        let mut end = start;
        while end < row_end && counts[end] == 0 && cells[end].can_open() {
            cells[end] = Cell::Open(0);
            end += 1;
        }
        self.opened += (end - start) as u32;

        let (left, right) = (start.max(row_start + 1) - 1, end.min(row_end - 1));
        self.touch(left, left);
        self.touch(right, right);
        if row_start > 0 {
            self.touch(left - self.cols, right - self.cols);
        }
        if row_end < counts.len() {
            self.touch(left + self.cols, right + self.cols);
        }
    }

    /// Opens the numbers from `first` to `last` in one row, and notes its runs of zeros.
    fn touch(&mut self, first: usize, last: usize) {
        let (counts, cells) = (self.counts, &mut *self.cells);
        let (mut index, mut in_run) = (first, false);
        while index <= last {
            if !cells[index].can_open() {
                in_run = false;
            } else if counts[index] > 0 {
                cells[index] = Cell::Open(counts[index]);
                self.opened += 1;
                in_run = false;
            } else if !in_run {
                self.pending.push(index as u32);
                in_run = true;
            }
            index += 1;
        }
    }
}
