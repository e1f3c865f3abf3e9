//! The unknown cells that touch a number: their groups, their parts, and an order to count them in.

use crate::board::{Board, Spot};
use std::ops::Range;

/// The group of the unknown cells that touch no number.
pub(crate) const INTERIOR: usize = 0;
/// A sweep remembers four bits for each half-seen number, in 128 bits.
const SLOTS: usize = 32;

/// Up to eight items, without an allocation.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Few<T> {
    items: [T; 8],
    len: u8,
}

impl<T> Few<T> {
    fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }

    pub(crate) fn as_slice(&self) -> &[T] {
        &self.items[..self.len.into()]
    }
}

/// Cells that touch the same numbers, and so have the same odds. It may have become empty.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Group {
    pub(crate) size: u32,
    pub(crate) clues: Few<u32>,
    /// The group that takes over this one's cells beside the number being added.
    heir: u32,
    placed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    pub(crate) spot: Spot,
    pub(crate) need: u8,
    pub(crate) groups: Few<u32>,
    /// Its cells that no step has taken yet.
    room: u8,
    slot: Option<u8>,
}

/// A number's place in the state of a sweep, and its cells that come after the current step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub(crate) slot: u8,
    pub(crate) room: u8,
}

/// The choice of how many mines one group holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Step {
    pub(crate) group: usize,
    pub(crate) size: u8,
    pub(crate) links: Few<Link>,
    /// The needs of the numbers that are first met here, each in its slot.
    pub(crate) fresh: u128,
    /// A one in the slot of each number that the group touches.
    pub(crate) touched: u128,
}

/// Groups that are tied to each other by numbers, and to the rest by the count of mines alone.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) steps: Range<usize>,
    /// Whether more numbers are half seen at once than a sweep can remember.
    pub(crate) too_wide: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    /// For each unknown cell, its group.
    pub(crate) group_of: Vec<u32>,
    pub(crate) cells: Vec<Spot>,
    pub(crate) groups: Vec<Group>,
    pub(crate) clues: Vec<Clue>,
    pub(crate) steps: Vec<Step>,
    pub(crate) parts: Vec<Part>,
    /// The numbers that are half seen, oldest first.
    pending: Vec<u32>,
    used_slots: u32,
}

impl Frontier {
    /// The first of `clues` that has an unknown neighbour starts the first part, in slot 0.
    pub(crate) fn load(&mut self, board: &Board, clues: impl Iterator<Item = Spot>) {
        self.group_of.resize(board.state.len().max(self.group_of.len()), INTERIOR as u32);
        for spot in self.cells.drain(..) {
            self.group_of[spot] = INTERIOR as u32;
        }
        self.groups.clear();
        self.clues.clear();
        self.steps.clear();
        self.parts.clear();
        self.groups.push(Group { size: board.unknown_cells, ..Group::default() });
        for spot in clues.filter(|&spot| board.unknown[spot] != 0) {
            self.add_clue(board, spot);
        }
        for (index, group) in self.groups.iter().enumerate().filter(|(_, group)| group.size > 0) {
            for &clue in group.clues.as_slice() {
                self.clues[clue as usize].groups.push(index as u32);
            }
        }
        for clue in 0..self.clues.len() {
            if self.clues[clue].slot.is_none() {
                self.add_part(clue);
            }
        }
    }

    /// Changes what the first number needs, to try each number that a cell could show.
    pub(crate) fn set_first_need(&mut self, need: u8) {
        self.clues[0].need = need;
        self.steps[0].fresh = self.steps[0].fresh & !0xf | u128::from(need);
    }

    pub(crate) fn group(&self, spot: Spot) -> usize {
        self.group_of[spot] as usize
    }

    /// Splits each group into the cells that touch this number and those that do not.
    fn add_clue(&mut self, board: &Board, spot: Spot) {
        let first_heir = self.groups.len() as u32;
        let mut room = 0;
        for cell in board.unknown_around(spot) {
            let old = self.group(cell);
            if self.groups[old].heir < first_heir {
                let mut clues = self.groups[old].clues;
                clues.push(self.clues.len() as u32);
                self.groups[old].heir = self.groups.len() as u32;
                self.groups.push(Group { clues, ..Group::default() });
            }
            if old == INTERIOR {
                self.cells.push(cell);
            }
            let heir = self.groups[old].heir;
            self.groups[old].size -= 1;
            self.groups[heir as usize].size += 1;
            self.group_of[cell] = heir;
            room += 1;
        }
        let need = board.need[spot].max(0) as u8;
        self.clues.push(Clue { spot, need, groups: Few::default(), room, slot: None });
    }

    /// Always finishes the number with the fewest cells to go, which keeps few half seen at once.
    fn add_part(&mut self, first_clue: usize) {
        let start = self.steps.len();
        let mut too_wide = false;
        self.used_slots = 0;
        let mut fresh = self.meet(first_clue);
        while let Some(next) = self.most_nearly_finished() {
            let groups = self.clues[next].groups;
            for &group in groups.as_slice() {
                if !self.groups[group as usize].placed {
                    too_wide |= self.add_step(group as usize, std::mem::take(&mut fresh));
                }
            }
        }
        self.parts.push(Part { steps: start..self.steps.len(), too_wide });
    }

    fn most_nearly_finished(&mut self) -> Option<usize> {
        if self.pending.len() > 2 * SLOTS {
            // The part is past sweeping, so any order will do, and a search would be slow.
            return self.pending.pop().map(|clue| clue as usize);
        }
        let clues = &self.clues;
        self.pending.retain(|&clue| clues[clue as usize].room > 0);
        self.pending.iter().map(|&clue| clue as usize).min_by_key(|&clue| clues[clue].room)
    }

    /// Gives a number a slot, and returns its need in that slot.
    fn meet(&mut self, clue: usize) -> u128 {
        let slot = self.used_slots.trailing_ones() % SLOTS as u32;
        self.used_slots |= 1 << slot;
        self.clues[clue].slot = Some(slot as u8);
        self.pending.push(clue as u32);
        u128::from(self.clues[clue].need) << (4 * slot)
    }

    /// Returns whether the slots ran out.
    fn add_step(&mut self, group: usize, fresh: u128) -> bool {
        self.groups[group].placed = true;
        let Group { size, clues, .. } = self.groups[group];
        let mut step = Step { group, size: size as u8, fresh, ..Step::default() };
        let (mut freed, mut too_wide) = (0, false);
        for clue in clues.as_slice().iter().map(|&clue| clue as usize) {
            if self.clues[clue].slot.is_none() {
                too_wide |= self.used_slots == u32::MAX;
                step.fresh |= self.meet(clue);
            }
            let clue = &mut self.clues[clue];
            let slot = clue.slot.unwrap_or_default();
            clue.room -= step.size;
            freed |= u32::from(clue.room == 0) << slot;
            step.links.push(Link { slot, room: clue.room });
            step.touched |= 1 << (4 * slot);
        }
        self.used_slots &= !freed;
        self.steps.push(step);
        too_wide
    }
}
