//! Reading the expected play back out of the table.

use super::{Searcher, tuning::*};
use crate::{pattern::Threat, position::Cell};

const LONGEST_VARIATION: usize = 40;

impl Searcher<'_> {
    /// The expected play that starts with `first`, as far as the table remembers it.
    pub(crate) fn variation(&mut self, first: Cell) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            let wins = self.position.makes(self.position.side(), cell, Threat::Five);
            self.position.play(cell);
            cells.push(cell);
            next =
                if wins || cells.len() >= LONGEST_VARIATION { None } else { self.expected_move() };
        }
        cells.iter().for_each(|_| self.position.undo());
        cells
    }

    fn expected_move(&mut self) -> Option<Cell> {
        if let Some(win) = self.position.quick_win() {
            return Some(win.cell);
        }
        let remembered = self.shared.table.get(self.position.key()).and_then(|entry| entry.best);
        if remembered.is_some() {
            return remembered;
        }
        if !self.position.faces_four()
            && let Some(win) = self.win_by_fours(LEAF_FOURS)
        {
            return Some(win.cell);
        }
        let (defences, others_lose_in) = self.candidates();
        others_lose_in?;
        defences.first().map(|first| first.cell).or_else(|| self.position.last_stand())
    }
}
