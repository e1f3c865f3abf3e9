//! What cells send along their lines. Changes are listed first and carried out together, since
//! that leaves the processor no branch to guess, and lets it fetch many weights at once.

use super::{
    lanes::Lanes,
    layout::HALF,
    weights::{Block, Links},
};
use crate::{
    pattern::shape::{FIRST_SHAPE, LINE_FEATURES, REACH},
    position::Version,
};
use bytemuck::{cast, cast_slice_mut};
use wide::i16x8;

/// The most changed cells that are listed at a time.
pub(super) const MOST_SENDERS: usize = 32;
/// A cell has a lane for each direction and side.
const LANES: usize = 8;
/// A line that keeps its shape sends the difference. Another sends anew, and takes back the old.
const KINDS: usize = 3;
const JOBS: usize = (MOST_SENDERS * KINDS * LANES).next_power_of_two();

/// For each mask, the places of its bits and their number.
static PLACES: [([i16; LANES], u8); 256] = {
    let (mut table, mut at) = ([([0; LANES], 0); 256], 0);
    while at < 256 * LANES {
        let (mask, bit) = (at / LANES, at % LANES);
        if mask >> bit & 1 == 1 {
            table[mask].0[table[mask].1 as usize] = bit as i16;
            table[mask].1 += 1;
        }
        at += 1;
    }
    table
};

/// A job is a sender's number, a kind and a lane, packed. It indexes the other lists.
pub(super) struct Outbox {
    jobs: [i16; JOBS],
    features: [[i16; LANES]; JOBS / LANES],
    /// The sender's half block on the board.
    origins: [[i16; LANES]; JOBS / LANES],
    amounts: [Block; JOBS / LANES],
}

impl Outbox {
    pub(super) fn new() -> Box<Self> {
        let (lanes, amounts) = ([[0; LANES]; _], [Block::default(); _]);
        Box::new(Self { jobs: [0; _], features: lanes, origins: lanes, amounts })
    }

    /// Lists a cell's change as sender `number`, after `jobs` jobs. Returns how many there are now.
    #[inline(always)]
    pub(super) fn list<L: Lanes>(
        &mut self,
        (number, mut jobs): (usize, usize),
        [(old, before), (new, after)]: [(&Version, L); 2],
    ) -> usize {
        let features = |of: &Version| cast::<_, i16x8>(of.lines.map(|line| line.halves())) >> 4_i32;
        let shapes = |features: i16x8| features.simd_gt(i16x8::splat(FIRST_SHAPE as i16));
        let origins =
            i16x8::splat(2 * new.cell as i16) + i16x8::from_array([0, 1, 0, 1, 0, 1, 0, 1]);
        let (old, new) = (features(old), features(new));
        let same = old.simd_eq(new);
        let kinds = [
            (shapes(new) & same, new, after.sub(before)),
            (shapes(new) & !same, new, after),
            (shapes(old) & !same, old, L::zero().sub(before)),
        ];
        for (kind, (lanes, features, amount)) in kinds.into_iter().enumerate() {
            let slot = number % MOST_SENDERS * KINDS + kind;
            self.features[slot] = features.to_array();
            self.origins[slot] = origins.to_array();
            self.amounts[slot] = amount.store();
            let (places, count) = PLACES[lanes.to_bitmask() as usize % 256];
            let listed = i16x8::from_array(places) + i16x8::splat((slot * LANES) as i16);
            self.jobs[jobs..jobs + LANES].copy_from_slice(&listed.to_array());
            jobs += usize::from(count);
        }
        jobs
    }

    /// Carries out the first `jobs` jobs. `received` is a board with a margin of equal size at each
    /// end, where links that leave the board land with no weight.
    #[inline(always)]
    pub(super) fn send<L: Lanes>(
        &self,
        jobs: usize,
        links: &[Links; LINE_FEATURES],
        steps: [usize; 4],
        received: &mut [Block],
    ) {
        let halves: &mut [[i16; HALF]] = cast_slice_mut(received);
        let steps: [usize; LANES] = std::array::from_fn(|lane| 2 * steps[lane / 2]);
        let margin = REACH * steps.into_iter().fold(0, usize::max);
        let area = halves.len().saturating_sub(2 * margin);
        for &job in &self.jobs[..jobs] {
            let job = job as usize % JOBS;
            let amount = self.amounts[job / LANES].0[job % 2];
            let feature = self.features.as_flattened()[job] as usize % LINE_FEATURES;
            let origin = usize::from(self.origins.as_flattened()[job] as u16);
            let ([below, above], step) = (&links[feature].0, steps[job % LANES]);
            assert!(origin < area);
            // SAFETY: the origin is on the board, and no link is longer than the margin. Checking
            // each of them would take as many instructions as the work itself.
            unsafe {
                let mut up = halves.as_mut_ptr().add(margin + origin);
                let mut down = up;
                for distance in 0..REACH {
                    (up, down) = (up.add(step), down.sub(step));
                    L::add_product(&mut *up, above[distance], amount);
                    L::add_product(&mut *down, below[distance], amount);
                }
            }
        }
    }
}
