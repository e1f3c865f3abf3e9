//! Reading big-endian numbers and boards, without ever running past the end.

use crate::Fault;
use minesweeper::{Grid, Layout, Point};

pub(crate) type Read<T> = Result<T, Fault>;

pub(crate) struct Input<'a> {
    file: &'a [u8],
    offset: usize,
}

impl<'a> Input<'a> {
    pub(crate) fn at(file: &'a [u8], offset: usize) -> Self {
        Self { file, offset: offset.min(file.len()) }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.file[self.offset..]
    }

    /// Blames the byte that was read last.
    pub(crate) fn damaged(&self) -> Fault {
        Fault::Damaged(self.offset.saturating_sub(1))
    }

    pub(crate) fn take(&mut self, length: impl Into<usize>) -> Read<&'a [u8]> {
        let taken = self.rest().get(..length.into()).ok_or(Fault::Truncated)?;
        self.offset += taken.len();
        Ok(taken)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Read<[u8; N]> {
        let array = *self.rest().first_chunk().ok_or(Fault::Truncated)?;
        self.offset += N;
        Ok(array)
    }

    pub(crate) fn skip(&mut self, length: usize) -> Read<()> {
        self.take(length).map(drop)
    }

    pub(crate) fn u8(&mut self) -> Read<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub(crate) fn u16(&mut self) -> Read<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub(crate) fn i16(&mut self) -> Read<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub(crate) fn u24(&mut self) -> Read<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(crate) fn u32(&mut self) -> Read<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Bytes whose count is in the byte before them.
    pub(crate) fn counted(&mut self) -> Read<&'a [u8]> {
        let length = self.u8()?;
        self.take(length)
    }

    /// The bytes before `end`, which is passed over.
    pub(crate) fn until(&mut self, end: &[u8]) -> Read<&'a [u8]> {
        let length = self.rest().windows(end.len()).position(|window| window == end);
        let taken = self.take(length.ok_or(Fault::Truncated)?)?;
        self.offset += end.len();
        Ok(taken)
    }

    /// Width, height, a count, then x and y of each mine, counted from `origin`.
    pub(crate) fn board(&mut self, origin: u8) -> Read<Layout> {
        let [cols, rows] = self.array()?;
        let count = self.u16()?;
        let place = |byte: u8| byte.wrapping_sub(origin).into();
        let mines = self.pairs(count)?.map(|[x, y]| Point::new(place(x), place(y)));
        layout(cols.into(), rows.into(), mines)
    }

    pub(crate) fn pairs(&mut self, count: u16) -> Read<impl Iterator<Item = [u8; 2]> + use<'a>> {
        Ok(self.take(usize::from(count) * 2)?.as_chunks().0.iter().copied())
    }
}

pub(crate) fn layout(cols: u32, rows: u32, mines: impl Iterator<Item = Point>) -> Read<Layout> {
    let grid = Grid::new(cols, rows).map_err(|error| Fault::Board(error.into()))?;
    Layout::new(grid, mines).map_err(Fault::Board)
}
