//! MBF: a board alone.

use crate::input::{Input, Read};
use crate::replay::Recording;
use crate::{Replay, TooLarge};
use minesweeper::Grid;

/// A possible size, then no more than its mines, all of them on the board.
pub(crate) fn resembles(file: &[u8]) -> bool {
    let [cols, rows, high, low, mines @ ..] = file else { return false };
    let count = usize::from(u16::from_be_bytes([*high, *low]));
    let on_board = |[x, y]: &[u8; 2]| x < cols && y < rows;
    let is_cut = mines.len() < count * 2 && mines.as_chunks().0.iter().all(on_board);
    count < usize::from(*cols) * usize::from(*rows) && (is_cut || mines.len() == count * 2)
}

pub(crate) fn read(file: &[u8]) -> Read<Recording> {
    Input::at(file, 0).board(0).map(Recording::of)
}

impl Replay {
    pub fn to_mbf(&self) -> Result<Vec<u8>, TooLarge> {
        let mut file = byte_sides(self.layout.grid())?.to_vec();
        file.extend((self.layout.mine_count() as u16).to_be_bytes());
        file.extend(self.layout.mines().flat_map(|at| [at.x as u8, at.y as u8]));
        Ok(file)
    }
}

/// Columns and rows. A board that fits also has fewer than 65,536 cells.
pub(crate) fn byte_sides(grid: Grid) -> Result<[u8; 2], TooLarge> {
    let byte = |side| u8::try_from(side).map_err(|_| TooLarge);
    Ok([byte(grid.cols())?, byte(grid.rows())?])
}
