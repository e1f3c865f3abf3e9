//! Boards on the wire. Cells go in runs, so a large board that is mostly closed is a short message.

use super::wire::{Reader, Writer};
use minesweeper::{Action, Cell, Density, Grid, Layout, Mines, Size, View};

const CLOSED: u8 = 9;
const FLAGGED: u8 = 10;

impl Writer {
    pub(super) fn cells(&mut self, grid: Grid, value: &dyn Fn(usize) -> u8) -> &mut Self {
        self.numbers(&[grid.cols().into(), grid.rows().into()]);
        let (mut start, mut running, cells) = (0, value(0), grid.cells());
        while start < cells {
            let (mut end, mut next) = (start + 1, running);
            while end < cells && {
                next = value(end);
                next == running
            } {
                end += 1;
            }
            self.number(((end - start - 1) as u32) << 7 | u32::from(running));
            (start, running) = (end, next);
        }
        self
    }

    pub(super) fn view(&mut self, view: &View) -> &mut Self {
        let cells = view.cells();
        self.number(view.mine_count()).cells(view.grid(), &|index| match cells[index] {
            Cell::Open(number) => number.min(8),
            Cell::Flagged | Cell::WrongFlag => FLAGGED,
            _ => CLOSED,
        })
    }

    pub(super) fn layout(&mut self, layout: &Layout) -> &mut Self {
        let grid = layout.grid();
        self.cells(grid, &|index| layout.is_mine(grid.point(index)).into())
    }

    pub(super) fn size(&mut self, size: Size) -> &mut Self {
        self.numbers(&[size.grid().cols().into(), size.grid().rows().into()]);
        match size.mines() {
            Mines::Count(count) => self.numbers(&[0, count]),
            Mines::Density(density) => self.numbers(&[1, density.hundredths()]),
        }
    }

    pub(super) fn action(&mut self, action: &Action) -> &mut Self {
        let kind = match action {
            Action::Open(_) => 0,
            Action::Flag(_) => 1,
            Action::FlagOrQuestion(_) => 2,
            Action::Chord(_) => 3,
        };
        self.number(kind).point(action.at())
    }
}

impl Reader<'_> {
    pub(super) fn cells(&mut self) -> Option<(Grid, Vec<u8>)> {
        let grid = Grid::new(self.number()?, self.number()?).ok()?;
        let mut values = vec![0; grid.cells()];
        let mut rest = &mut values[..];
        while !rest.is_empty() {
            let run = self.number()?;
            let (cells, after) = rest.split_at_mut_checked((run >> 7) as usize + 1)?;
            cells.fill(run as u8 & 0x7f);
            rest = after;
        }
        Some((grid, values))
    }

    pub(super) fn view(&mut self) -> Option<View> {
        let mines = self.number()?;
        let (grid, values) = self.cells().filter(|(grid, _)| mines as usize <= grid.cells())?;
        let mut view = View::closed(grid, Mines::Count(mines));
        for (index, value) in values.into_iter().enumerate().filter(|&(_, value)| value != CLOSED) {
            view.set(
                grid.point(index),
                if value < CLOSED { Cell::Open(value) } else { Cell::Flagged },
            );
        }
        Some(view)
    }

    pub(super) fn layout(&mut self) -> Option<Layout> {
        let (grid, values) = self.cells()?;
        let mines = values.into_iter().enumerate().filter(|&(_, value)| value == 1);
        Layout::new(grid, mines.map(|(index, _)| grid.point(index))).ok()
    }

    pub(super) fn size(&mut self) -> Option<Size> {
        let (cols, rows) = (self.number()?, self.number()?);
        let mines = match (self.flag()?, self.number()?) {
            (false, count) => Mines::Count(count),
            (true, hundredths) => Mines::Density(Density::from_hundredths(hundredths).ok()?),
        };
        Size::new(cols, rows, mines).ok()
    }

    pub(super) fn action(&mut self) -> Option<Action> {
        let kinds = [Action::Open, Action::Flag, Action::FlagOrQuestion, Action::Chord];
        Some(kinds.get(self.number()? as usize)?(self.point()?))
    }
}
