//! Which moves a node tries, and in what order.

use super::{Searcher, tuning::*};
use crate::{
    net::layout::LOGIT_ONE,
    position::{CELLS, Cell},
};

/// A move, and how unlikely the policy finds it: minus the logarithm of its probability.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub surprise: i32,
}

/// A node's share of the searcher's move stacks.
pub(super) struct Moves {
    start: usize,
    next: usize,
    /// Moves before this are sorted; the unlikely rest wait until someone asks for them.
    sorted: usize,
    /// The logit of a move that would be certain.
    certain: i32,
    /// The surprise of the likeliest move.
    pub doubt: i32,
    has_all: bool,
    /// If the moves are defences: the plies within which any other move loses.
    pub others_lose_in: Option<i32>,
}

/// Moves this far behind the best are too unlikely to be worth sorting at first.
const LIKELY_WITHIN: i32 = 4 * LOGIT_ONE;
const LARGEST_LOGIT: i32 = 1 << 18;
/// The surprise of a move in line with no stone, which the policy knows nothing about.
const REMOTE_SURPRISE: i32 = 10 * LOGIT_ONE;
const HISTORY_LIMIT: i32 = 1 << 12;

/// `1024 * exp(-index / 8)`.
const EXP: [i32; 33] = {
    let (mut table, mut value, mut index) = ([0; 33], 1024.0, 0);
    while index < table.len() {
        table[index] = value as i32;
        value *= 0.882_496_9;
        index += 1;
    }
    table
};

impl Searcher<'_> {
    /// Lists the moves of the position that was last evaluated, with `first` at their head.
    pub(super) fn open_moves(
        &mut self,
        first: Option<Cell>,
        killer: Option<Cell>,
        needs_all: bool,
    ) -> Moves {
        let start = self.cells.len();
        let others_lose_in =
            self.position.push_defences(&mut self.cells).filter(|&plies| plies < 6 || !needs_all);
        if others_lose_in.is_none() {
            self.cells.truncate(start);
            self.position.for_each_live_cell(|cell| self.cells.push(cell));
        }
        self.logits.resize(self.cells.len(), 0);
        let (cells, logits) = (&self.cells[start..], &mut self.logits[start..]);
        self.net.rank(&self.position, cells, logits);

        let history = &self.history[self.position.side()];
        let (killer, killer_bonus, history_bonus) =
            (killer.unwrap_or(CELLS), KILLER_BONUS, HISTORY_BONUS);
        let mut best = -LARGEST_LOGIT;
        for (&cell, logit) in cells.iter().zip(logits.iter_mut()) {
            let bonus = i32::from(history[cell % CELLS]) * history_bonus / HISTORY_LIMIT
                + i32::from(cell == killer) * killer_bonus;
            let sum = (*logit + bonus).clamp(-LARGEST_LOGIT, LARGEST_LOGIT);
            best = best.max(sum);
            *logit = pack(sum, cell);
        }
        let likely = move_to_front(logits, pack(best - LIKELY_WITHIN, 0));
        logits[..likely].sort_unstable_by(|a, b| b.cmp(a));
        let weight = |&packed: &i32| EXP[((best - unpack(packed).0) * 8 / LOGIT_ONE) as usize];
        let certain = best + logarithm(logits[..likely].iter().map(weight).sum());

        let mut sorted = likely;
        if let Some(index) =
            first.and_then(|first| logits.iter().position(|&m| unpack(m).1 == first))
        {
            logits[..=index].rotate_right(1);
            sorted += usize::from(index >= likely);
        }
        let has_all = others_lose_in.is_some();
        Moves {
            start,
            next: start,
            sorted: start + sorted,
            certain,
            doubt: certain - best,
            has_all,
            others_lose_in,
        }
    }

    /// The next legal move, unless its surprise is above `limit`. The first is always given.
    #[inline]
    pub(super) fn next_move(&mut self, moves: &mut Moves, limit: i32) -> Option<Candidate> {
        loop {
            if moves.next == moves.sorted && !self.sort_more(moves, limit) {
                return None;
            }
            let (logit, cell) = unpack(self.logits[moves.next]);
            let surprise = moves.certain - logit;
            if surprise > limit {
                return None;
            }
            moves.next += 1;
            if !self.position.is_forbidden(cell) {
                return Some(Candidate { cell, surprise });
            }
        }
    }

    fn sort_more(&mut self, moves: &mut Moves, limit: i32) -> bool {
        if limit < LIKELY_WITHIN {
            return false;
        }
        if moves.sorted == self.logits.len() && !moves.has_all && limit == i32::MAX {
            moves.has_all = true;
            let position = &self.position;
            let is_remote = |&cell: &Cell| !position.is_live(cell) && position.is_vacant(cell);
            let remote = (0..position.settings().area()).filter(is_remote);
            self.logits.extend(remote.map(|cell| pack(moves.certain - REMOTE_SURPRISE, cell)));
            self.cells.resize(self.logits.len(), 0);
        }
        let rest = &mut self.logits[moves.sorted..];
        let wanted = move_to_front(
            rest,
            pack(moves.certain - limit.min(2 * LARGEST_LOGIT + LIKELY_WITHIN * 4), 0),
        );
        rest[..wanted].sort_unstable_by(|a, b| b.cmp(a));
        moves.sorted += wanted;
        wanted > 0
    }

    pub(super) fn close_moves(&mut self, moves: &Moves) {
        self.cells.truncate(moves.start);
        self.logits.truncate(moves.start);
    }

    /// Remembers that the last move given caused a cut-off, and that those before it did not.
    pub(super) fn reward_last_move(&mut self, moves: &Moves, depth: i32, ply: i32) {
        let bonus = (depth * 8).min(HISTORY_LIMIT / 4);
        let history = &mut self.history[self.position.side()];
        for index in moves.start..moves.next {
            let cell = unpack(self.logits[index]).1;
            let change = if index + 1 == moves.next { bonus } else { -bonus };
            let old = i32::from(history[cell]);
            history[cell] = (old + change - old * bonus / HISTORY_LIMIT) as i16;
            self.killers[ply as usize] = Some(cell);
        }
    }

    /// Every legal move that is not known to lose at once, the likeliest first.
    pub(crate) fn candidates(&mut self) -> (Vec<Candidate>, Option<i32>) {
        self.evaluate();
        let mut moves = self.open_moves(None, None, false);
        let all = std::iter::from_fn(|| self.next_move(&mut moves, i32::MAX)).collect();
        self.close_moves(&moves);
        (all, moves.others_lose_in)
    }
}

/// One number that sorts by logit.
fn pack(logit: i32, cell: Cell) -> i32 {
    logit << CELLS.ilog2() | cell as i32
}

fn unpack(packed: i32) -> (i32, Cell) {
    (packed >> CELLS.ilog2(), packed as usize % CELLS)
}

/// Moves the numbers that reach `least` to the front, and counts them.
fn move_to_front(numbers: &mut [i32], least: i32) -> usize {
    let mut count = 0;
    for index in 0..numbers.len() {
        if numbers[index] >= least {
            numbers.swap(count, index);
            count += 1;
        }
    }
    count
}

/// Roughly `ln(sum / 1024)` as a logit, in whole numbers so that every platform agrees.
fn logarithm(sum: i32) -> i32 {
    let sum = sum.max(1024);
    let doublings = sum.ilog2() as i32 - 10;
    let in_1024ths = doublings * 1024 + (sum >> doublings) - 1024;
    in_1024ths * (LOGIT_ONE * 693 / 1000) / 1024
}
