//! A layout of mines, indexed like a [`Board`], for the code that plays or repairs one.

use crate::board::{Board, Spot};
use minesweeper::Layout;

/// Set in the byte of a mine. The bits below it count the mines around the cell.
const MINE: u8 = 0x10;

pub(crate) struct Field(Vec<u8>);

impl Field {
    pub(crate) fn new(board: &Board, layout: &Layout) -> Self {
        let mut field = Self(vec![0; board.state.len()]);
        for mine in layout.mines() {
            field.toggle(board, board.spot(mine));
        }
        field
    }

    pub(crate) fn is_mine(&self, spot: Spot) -> bool {
        self.0[spot] & MINE != 0
    }

    pub(crate) fn number(&self, spot: Spot) -> u8 {
        self.0[spot] & !MINE
    }

    /// Lays a mine or lifts it, and returns the change in the count.
    pub(crate) fn toggle(&mut self, board: &Board, spot: Spot) -> i8 {
        let change = if self.is_mine(spot) { -1 } else { 1 };
        self.0[spot] ^= MINE;
        for near in board.around(spot) {
            self.0[near] = self.0[near].wrapping_add_signed(change);
        }
        change
    }
}
