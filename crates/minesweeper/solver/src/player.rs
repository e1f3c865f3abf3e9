//! Plays whole games, as the solver's best move would.

use crate::Analysis;
use crate::board::Board;
use crate::field::Field;
use crate::guess::{Effort, Guesser, first_click, model};
use minesweeper::{Layout, Point, Size, Start, deal};

/// Plays one game after another, and keeps its memory between them.
pub struct Player {
    guesser: Guesser<'static>,
}

impl Default for Player {
    fn default() -> Self {
        Self { guesser: Guesser::new(&model::TRAINED) }
    }
}

impl Player {
    /// Plays the board that `seed` deals, and returns whether it won.
    pub fn wins(&mut self, size: Size, start: Start, seed: u64) -> bool {
        let first = first_click(size.grid(), start);
        let mut game = Playout::new(&deal(size, start, first, seed), first);
        while game.play_safe_cells() {
            let spot = self.guesser.rank(&mut game.analysis, Effort::FULL)[0].spot;
            if game.field.is_mine(spot) {
                return false;
            }
            game.analysis.board.mark_safe(spot);
        }
        true
    }
}

/// A game in progress. The analysis learns of the field only the numbers of cells that it opens.
pub(crate) struct Playout {
    pub(crate) field: Field,
    pub(crate) analysis: Analysis,
}

impl Playout {
    pub(crate) fn new(layout: &Layout, first: Point) -> Self {
        let mut board = Board::closed(layout.grid(), layout.mine_count());
        board.mark_safe(board.spot(first));
        Self { field: Field::new(&board, layout), analysis: Analysis::uncounted(board) }
    }

    /// Opens cells while any is proved safe, and returns whether a guess is needed.
    pub(crate) fn play_safe_cells(&mut self) -> bool {
        loop {
            self.analysis.board.clear(|spot| self.field.number(spot));
            self.analysis.update().expect("the numbers come from a layout");
            if self.analysis.board.safe.is_empty() {
                return self.analysis.board.unknown_cells > 0;
            }
        }
    }
}
