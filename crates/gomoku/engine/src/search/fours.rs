//! Victory by continuous fours (VCF): every reply is forced, so the search is narrow and deep.

use super::Searcher;
use crate::{
    pattern::Threat,
    position::{Cell, QuickWin},
};

/// One call gives up after this many fours, since some positions hold a great many useless ones.
const MOST_FOURS_TRIED: u32 = 25;

impl Searcher<'_> {
    /// A win for the side to move, which has no quick win and faces no four.
    #[inline]
    pub(super) fn win_by_fours(&mut self, fours: i32) -> Option<QuickWin> {
        self.try_fours(fours, None, &mut { MOST_FOURS_TRIED })
    }

    /// Only fours that are likely to lead on are tried, and after the first only those in line with
    /// the one before. The main search finds the rare wins that this misses.
    fn try_fours(
        &mut self,
        fours: i32,
        previous: Option<Cell>,
        budget: &mut u32,
    ) -> Option<QuickWin> {
        if fours == 0 {
            return None;
        }
        let mut start = 0;
        while let Some(cell) = self.position.promising_four(start) {
            start = cell + 1;
            if previous.is_none_or(|previous| self.position.are_in_line(previous, cell))
                && let Some(win) = self.try_four(cell, fours, budget)
            {
                return Some(win);
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, fours: i32, budget: &mut u32) -> Option<QuickWin> {
        if *budget == 0 || self.position.is_forbidden(cell) {
            return None;
        }
        *budget -= 1;
        self.play(cell);
        let start = self.cells.len();
        self.position.push_defences(&mut self.cells);
        let longest = (start..self.cells.len()).try_fold(3, |longest, index| {
            let block = self.cells[index];
            if self.position.is_forbidden(block) {
                return Some(longest);
            }
            self.play(block);
            let win = self.go_on_with_fours(cell, fours - 1, budget);
            self.position.undo();
            win.map(|win| longest.max(win.plies + 2))
        });
        self.cells.truncate(start);
        self.position.undo();
        longest.map(|plies| QuickWin { cell, plies })
    }

    fn go_on_with_fours(
        &mut self,
        previous: Cell,
        fours: i32,
        budget: &mut u32,
    ) -> Option<QuickWin> {
        if let Some(win) = self.position.quick_win() {
            return Some(win);
        }
        if !self.position.faces_four() {
            return self.try_fours(fours, Some(previous), budget);
        }
        // The block made a four, so the attack lives only if stopping that makes a four too.
        let us = self.position.side();
        let stop = self.position.find(us ^ 1, Threat::Five, 0)?;
        let is_only_one = self.position.find(us ^ 1, Threat::Five, stop + 1).is_none();
        let goes_on = is_only_one && fours > 0 && self.position.makes(us, stop, Threat::Four);
        goes_on.then(|| self.try_four(stop, fours, budget))?
    }
}
