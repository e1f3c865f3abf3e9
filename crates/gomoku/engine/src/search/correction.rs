//! What one search learns of the network's errors. They are filed under the last two moves, since
//! an attack that the network misjudges in one line is misjudged in the others too.

use super::tuning::{LARGEST_CORRECTION, PLY};
use crate::position::{CELLS, Position};

const AGES: usize = 2;
const FULL: i32 = 1 << 12;
const LARGEST_ERROR: i32 = 300;

/// By the side to move, the age of a move, and its cell.
pub(super) struct Corrections([[[i16; CELLS]; AGES]; 2]);

impl Corrections {
    pub(super) fn new() -> Self {
        Self([[[0; CELLS]; AGES]; 2])
    }

    #[inline]
    pub(super) fn of(&self, position: &Position) -> i32 {
        let by_age = &self.0[position.side()];
        let learned =
            |age: usize| i32::from(by_age[age][position.recent(age).unwrap_or(0) % CELLS]);
        (0..AGES).map(learned).sum::<i32>() * LARGEST_CORRECTION / FULL
    }

    /// A search of `depth` found the position to be worth `error` more than its evaluation.
    pub(super) fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        let weighed = error.clamp(-LARGEST_ERROR, LARGEST_ERROR) * depth.clamp(PLY / 2, 8 * PLY);
        let change = (weighed / (4 * PLY)).clamp(-FULL / 8, FULL / 8);
        for (age, by_cell) in self.0[position.side()].iter_mut().enumerate() {
            let learned = &mut by_cell[position.recent(age).unwrap_or(0)];
            let old = i32::from(*learned);
            *learned = (old + change - old * change.abs() / FULL) as i16;
        }
    }
}
