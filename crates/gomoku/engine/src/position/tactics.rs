//! Short wins and their defences, read off the threats with no search.
//!
//! Proofs rest on this file: a quick win must be certain, and a list of defences may hold moves
//! that fail but must never leave out one that works.

use super::{Cell, Position};
use crate::pattern::{Pattern, Threat};
use gomoku::Rule;

#[derive(Clone, Copy)]
pub(crate) struct QuickWin {
    pub cell: Cell,
    pub plies: i32,
}

impl Position {
    /// A win within five plies for the side to move.
    #[inline]
    pub(crate) fn quick_win(&self) -> Option<QuickWin> {
        if self.can_make(self.side, Threat::DoubleThree) { self.find_quick_win() } else { None }
    }

    fn find_quick_win(&self) -> Option<QuickWin> {
        let (us, them) = (self.side(), self.side() ^ 1);
        let win = |plies| move |cell| QuickWin { cell, plies };
        if self.can_make(us, Threat::Five) {
            return self.find(us, Threat::Five, 0).map(win(1));
        }
        if self.faces_four() {
            return None;
        }
        if self.can_make(us, Threat::OpenFour) {
            return self.find(us, Threat::OpenFour, 0).map(win(3));
        }
        if self.has_plain_four_three(us) {
            let wins = |&cell: &Cell| self.harmless_block(us, cell).is_some();
            if let Some(cell) = self.find_all(us, Threat::FourThree).find(wins) {
                return Some(win(5)(cell));
            }
        }
        if !self.can_make(them, Threat::Four) && self.settings.rule() != Rule::Renju {
            let is_double_three = |&cell: &Cell| !self.makes(us, cell, Threat::Four);
            return self.find_all(us, Threat::DoubleThree).find(is_double_three).map(win(5));
        }
        None
    }

    /// From `start` on, the first four that helps another line, or whose block would be a foul.
    #[inline]
    pub(crate) fn promising_four(&self, start: Cell) -> Option<Cell> {
        let (us, them) = (self.side(), self.side() ^ 1);
        if !self.has_fouls(them) {
            return self
                .can_make(us, Threat::FourPlus)
                .then(|| self.find(us, Threat::FourPlus, start))?;
        }
        let is_foul = |block: Cell| self.threats[them][block] == Threat::Foul as u8;
        let first = self.can_make(us, Threat::Four).then(|| self.find(us, Threat::Four, start))?;
        std::iter::successors(first, |&cell| self.find(us, Threat::Four, cell + 1)).find(|&cell| {
            self.makes(us, cell, Threat::FourPlus)
                || self.block_of_four(us, cell).is_some_and(is_foul)
        })
    }

    /// The least that a move must make if it is to win within `plies`. In renju a foul may hide a
    /// three, or give a quiet move its force.
    #[inline]
    pub(crate) fn weakest_start(&self, plies: i32) -> Threat {
        match plies {
            ..=3 => Threat::Four,
            5 if self.settings.rule() != Rule::Renju => Threat::Three,
            _ => Threat::None,
        }
    }

    /// Whether the opponent will make five unless stopped now.
    #[inline]
    pub(crate) fn faces_four(&self) -> bool {
        self.can_make(self.side ^ 1, Threat::Five)
    }

    /// Adds the only moves that may stop the opponent's quickest win, and returns the plies within
    /// which every other move loses. Adds nothing and returns `None` if no such win is threatened.
    pub(crate) fn push_defences(&self, out: &mut Vec<Cell>) -> Option<i32> {
        let (us, them) = (self.side(), self.side() ^ 1);
        if !self.can_make(them, Threat::FourThree) {
            return None;
        }
        if self.faces_four() {
            self.push_common(Threat::Five, out, |cell, out| {
                self.push_spoilers(cell, Threat::Five, out);
                true
            });
            return Some(2);
        }
        let start = out.len();
        let plies = if self.can_make(them, Threat::OpenFour) {
            self.push_common(Threat::OpenFour, out, |cell, out| {
                self.push_spoilers(cell, Threat::OpenFour, out);
                true
            });
            4
        } else {
            let push = |cell, out: &mut _| self.push_four_three_defences(cell, out);
            (self.has_plain_four_three(them) && self.push_common(Threat::FourThree, out, push))
                .then_some(6)?
        };
        if self.can_make(us, Threat::Four) {
            out.extend(self.find_all(us, Threat::Four));
        }
        remove_repeats(out, start);
        Some(plies)
    }

    /// With no defence left, stands in the way of the worst threat that may legally be blocked.
    pub(crate) fn last_stand(&mut self) -> Option<Cell> {
        let them = self.side() ^ 1;
        self.legal_cells().into_iter().max_by_key(|&cell| self.version(cell).threats[them])
    }

    pub(crate) fn legal_cells(&mut self) -> Vec<Cell> {
        let cells = 0..self.settings.area();
        cells.filter(|&cell| self.is_vacant(cell) && !self.is_forbidden(cell)).collect()
    }

    /// Adds the cells that `push` gives for every one of the opponent's points of `threat`.
    /// `push` returns false to pass over a point; so does this if it passed over all.
    fn push_common(
        &self,
        threat: Threat,
        out: &mut Vec<Cell>,
        push: impl Fn(Cell, &mut Vec<Cell>) -> bool,
    ) -> bool {
        let start = out.len();
        let mut found = false;
        for cell in self.find_all(self.side ^ 1, threat) {
            let middle = out.len();
            if !push(cell, out) {
                continue;
            }
            if found {
                let mut kept = start;
                for index in start..middle {
                    out[kept] = out[index];
                    kept += usize::from(out[middle..].contains(&out[index]));
                }
                out.truncate(kept);
            }
            found = true;
        }
        found
    }

    /// Adds the moves after which the opponent no longer makes `threat` on `cell`.
    fn push_spoilers(&self, cell: Cell, threat: Threat, out: &mut Vec<Cell>) {
        let (us, them) = (self.side(), self.side() ^ 1);
        out.push(cell);
        if threat == Threat::Five && !self.is_caro() {
            return;
        }
        let before = self.version(cell).lines;
        for direction in (0..4).filter(|&d| before[d].pattern(them) >= Pattern::OpenThree) {
            for spoiler in self.lines.vacant_near(cell, direction) {
                let mut after = before;
                after[direction] = self.patterns.code(spoiler.origin_ring_after(us));
                if self.patterns.threats(&after)[them] < threat as u8 {
                    out.push(spoiler.cell);
                }
            }
        }
    }

    /// A four-three is stopped by spoiling it, or by preparing to block its four with a four.
    fn push_four_three_defences(&self, cell: Cell, out: &mut Vec<Cell>) -> bool {
        let us = self.side();
        let Some(block) = self.harmless_block(us ^ 1, cell) else { return false };
        self.push_spoilers(cell, Threat::FourThree, out);
        for direction in (0..4).filter(|&d| self.pattern(us, block, d) >= self.weakest_three()) {
            for helper in self.lines.vacant_near(block, direction) {
                if self.patterns.code(helper.origin_ring_after(us)).pattern(us) >= Pattern::Four {
                    out.push(helper.cell);
                }
            }
        }
        true
    }

    /// The least pattern that one more stone can lift to a four. In renju that four may be half of
    /// a foul until the attacker's stone spoils the other half, so no line can be ruled out.
    fn weakest_three(&self) -> Pattern {
        if self.settings.rule() == Rule::Renju { Pattern::None } else { Pattern::Three }
    }

    /// The forced reply to `attacker`'s four-three on `cell`, unless that reply makes a four itself
    /// or the three may be false.
    fn harmless_block(&self, attacker: usize, cell: Cell) -> Option<Cell> {
        if self.has_fouls(attacker) && !self.is_three_surely_real(cell) {
            return None;
        }
        let block = self.block_of_four(attacker, cell)?;
        (0..4).all(|d| self.pattern(attacker ^ 1, block, d) < Pattern::Four).then_some(block)
    }

    /// Where the four that `attacker` can make on `cell` would become five.
    fn block_of_four(&self, attacker: usize, cell: Cell) -> Option<Cell> {
        let direction = (0..4).find(|&d| self.pattern(attacker, cell, d) == Pattern::Four)?;
        let block = self.lines.vacant_near(cell, direction).find(|next| {
            self.patterns.code(next.origin_ring_after(attacker)).pattern(attacker) == Pattern::Five
        })?;
        Some(block.cell)
    }

    /// In caro a four has several blocks, so its four-threes are left to the search.
    fn has_plain_four_three(&self, side: usize) -> bool {
        self.can_make(side, Threat::FourThree) && !self.is_caro()
    }

    fn is_caro(&self) -> bool {
        matches!(self.settings.rule(), Rule::Caro | Rule::CaroExact)
    }

    /// Whether a stone on one cell can change the patterns of the other.
    #[inline]
    pub(crate) fn are_in_line(&self, one: Cell, other: Cell) -> bool {
        let (one, other) = (self.point(one), self.point(other));
        let (across, down) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
        (across == 0 || down == 0 || across == down)
            && u32::from(across.max(down)) <= self.patterns.reach
    }
}

fn remove_repeats(cells: &mut Vec<Cell>, start: usize) {
    let mut kept = start;
    for index in start..cells.len() {
        let cell = cells[index];
        cells[kept] = cell;
        kept += usize::from(!cells[start..kept].contains(&cell));
    }
    cells.truncate(kept);
}
