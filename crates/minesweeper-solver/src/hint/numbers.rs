//! Steps that rest on one number, on two, or on a named pattern.

use super::{Coach, Step};
use crate::board::Spot;
use crate::logic::{NEARBY, Pair};
use minesweeper_advice::Reason;

/// Numbers in a line, and what they say of the wall of cells along it. The wall is two cells
/// longer than the line.
struct Pattern {
    reason: Reason,
    needs: &'static [i8],
    mines: &'static [bool],
}

const PATTERNS: [Pattern; 2] = [
    Pattern {
        reason: Reason::OneTwoOne,
        needs: &[1, 2, 1],
        mines: &[false, true, false, true, false],
    },
    Pattern {
        reason: Reason::OneTwoTwoOne,
        needs: &[1, 2, 2, 1],
        mines: &[false, false, true, true, false, false],
    },
];

impl Coach<'_> {
    pub(super) fn one_number(&self) -> Option<Step> {
        let board = self.board;
        let cells = |number| board.unknown_around(number).collect();
        if let Some(number) = self.nearest(self.clues().filter(|&spot| board.need[spot] == 0)) {
            return Some(Step::new(Reason::Satisfied, vec![number], cells(number), Vec::new()));
        }
        let is_full = |&spot: &Spot| board.need[spot] == board.unknown[spot].count_ones() as i8;
        let number = self.nearest(self.clues().filter(is_full))?;
        Some(Step::new(Reason::Full, vec![number], Vec::new(), cells(number)))
    }

    /// Every named pattern is made of pairs, so the name is given when the pair belongs to one.
    pub(super) fn two_numbers(&self) -> Option<Step> {
        let pairs = self.clues().flat_map(|spot| {
            NEARBY.into_iter().filter_map(move |step| self.board.pair(spot, step))
        });
        let step_of = |pair| self.pattern_around(pair).unwrap_or_else(|| self.step_of_pair(pair));
        pairs.map(step_of).min_by_key(|step| (step.safe.is_empty(), self.distance(step.numbers[0])))
    }

    fn step_of_pair(&self, pair: Pair) -> Step {
        let [need, shared] =
            [pair.fuller, pair.emptier].map(|number| self.board.need[number] as u8);
        let reason =
            if need == shared { Reason::Subset { need } } else { Reason::Overlap { need, shared } };
        Step::new(
            reason,
            vec![pair.fuller, pair.emptier],
            pair.safe().collect(),
            pair.mines().collect(),
        )
    }

    fn pattern_around(&self, pair: Pair) -> Option<Step> {
        let (first, along) = (pair.fuller.min(pair.emptier), pair.fuller.abs_diff(pair.emptier));
        let row = self.board.stride;
        let across = [(1, row), (row, 1)].into_iter().find(|&(step, _)| step == along)?.1 as isize;
        PATTERNS.iter().find_map(|pattern| {
            let starts =
                (0..pattern.needs.len() - 1).filter_map(|back| first.checked_sub(back * along));
            starts
                .flat_map(|start| [(start, across), (start, -across)])
                .find_map(|(start, side)| self.pattern_at(pattern, start, along, side))
        })
    }

    fn pattern_at(
        &self,
        pattern: &Pattern,
        start: Spot,
        along: usize,
        side: isize,
    ) -> Option<Step> {
        let board = self.board;
        let (mut numbers, mut safe, mut mines) = (Vec::new(), Vec::new(), Vec::new());
        for (place, &need) in pattern.needs.iter().enumerate() {
            let number = start + place * along;
            (board.is_clue(number) && board.need[number] == need).then_some(())?;
            let facing = number.wrapping_add_signed(side);
            let wall = [facing - along, facing, facing + along];
            let mut laid = 0;
            for cell in board.unknown_around(number) {
                let is_mine = pattern.mines[place + wall.iter().position(|&spot| spot == cell)?];
                laid += i8::from(is_mine);
                let cells = if is_mine { &mut mines } else { &mut safe };
                cells.extend((!cells.contains(&cell)).then_some(cell));
            }
            (laid == need).then_some(())?;
            numbers.push(number);
        }
        Some(Step::new(pattern.reason, numbers, safe, mines))
    }
}
