//! Black's forbidden points, read from the pattern tables.

use super::{Cell, Position, lines::Lines};
use crate::pattern::{Pattern, Patterns, Threat};
use gomoku::Rule;

const BLACK: usize = 0;

impl Position {
    #[inline]
    pub(crate) fn has_fouls(&self, side: usize) -> bool {
        self.settings.rule() == Rule::Renju && side == BLACK
    }

    /// Whether Black's three on `cell` is real whatever White plays: no point that makes it a
    /// straight four even looks like a foul.
    pub(super) fn is_three_surely_real(&self, cell: Cell) -> bool {
        let mut threes = (0..4).filter(|&d| self.pattern(BLACK, cell, d) == Pattern::OpenThree);
        threes.all(|direction| {
            self.lines.vacant_near(cell, direction).all(|next| {
                let mut lines = self.version(next.cell).lines;
                lines[direction] = self.patterns.code(next.origin_ring_after(BLACK));
                lines[direction].pattern(BLACK) != Pattern::OpenFour
                    || self.patterns.threats(&lines)[BLACK] >= Threat::OpenFour as u8
            })
        })
    }

    /// Whether the side to move may not play on the vacant `cell`.
    #[inline]
    pub(crate) fn is_forbidden(&mut self, cell: Cell) -> bool {
        if !self.has_fouls(self.side) {
            return false;
        }
        let is_suspect =
            [Threat::Foul as u8, Threat::FourPlus as u8].contains(&self.threats[BLACK][cell]);
        is_suspect && judge(&mut self.lines, &self.patterns, cell) == Verdict::Forbidden
    }
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Forbidden,
    Legal,
}

fn judge(lines: &mut Lines, patterns: &Patterns, cell: Cell) -> Verdict {
    let made =
        [0, 1, 2, 3].map(|direction| patterns.code(lines.ring(cell, direction)).pattern(BLACK));
    let count = |wanted| made.iter().filter(|&&pattern| pattern == wanted).count();
    if count(Pattern::Five) > 0 {
        return Verdict::Five;
    }
    if count(Pattern::Foul) > 0 || count(Pattern::Four) + count(Pattern::OpenFour) > 1 {
        return Verdict::Forbidden;
    }
    if count(Pattern::OpenThree) < 2 {
        return Verdict::Legal;
    }
    lines.toggle(cell, BLACK);
    let real_threes = (0..4)
        .filter(|&direction| made[direction] == Pattern::OpenThree)
        .filter(|&direction| can_become_straight_four(lines, patterns, cell, direction))
        .count();
    lines.toggle(cell, BLACK);
    if real_threes > 1 { Verdict::Forbidden } else { Verdict::Legal }
}

fn can_become_straight_four(
    lines: &mut Lines,
    patterns: &Patterns,
    cell: Cell,
    direction: usize,
) -> bool {
    lines.vacant_near(cell, direction).any(|next| {
        patterns.code(next.origin_ring_after(BLACK)).pattern(BLACK) == Pattern::OpenFour
            && judge(lines, patterns, next.cell) == Verdict::Legal
    })
}
