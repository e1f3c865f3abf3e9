//! The network's operations with no vector instructions: what the other widths are tested against.

use super::{
    lanes::Lanes,
    layout::{BLOCK, HALF},
    weights::Block,
};
use bytemuck::cast;
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(super) struct Scalar([i16; BLOCK]);

impl Lanes for Scalar {
    type Sums = [i32; HALF];

    fn load(from: &Block) -> Self {
        Self(cast(from.0))
    }

    fn store(self) -> Block {
        Block(cast(self.0))
    }

    fn repeat_pair(pair: [i16; 2]) -> Self {
        Self(from_fn(|lane| pair[lane % 2]))
    }

    fn add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    fn max(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].max(other.0[lane])))
    }

    fn shift_left<const BITS: i32>(self) -> Self {
        Self(self.0.map(|lane| lane << BITS))
    }

    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0.map(|lane| lane >> BITS))
    }

    fn exchange_halves(self) -> Self {
        Self(from_fn(|lane| self.0[lane ^ HALF]))
    }

    fn load_sums(from: &[i32; HALF]) -> Self::Sums {
        *from
    }

    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums {
        let product = |lane: usize| i32::from(self.0[lane]) * i32::from(other.0[lane]);
        from_fn(|at| sums[at].wrapping_add(product(2 * at)).wrapping_add(product(2 * at + 1)))
    }

    fn narrow<const BITS: i32>(sums: [Self::Sums; 2]) -> Self {
        let held = |sum: i32| (sum >> BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self(cast(sums.map(|half| half.map(held))))
    }

    fn totals(sums: [Self::Sums; 4]) -> [i32; 4] {
        sums.map(|sums| sums.into_iter().fold(0, i32::wrapping_add))
    }

    fn add_product(to: &mut [i16; HALF], one: [i16; HALF], other: [i16; HALF]) {
        *to = from_fn(|lane| to[lane].wrapping_add(one[lane].wrapping_mul(other[lane])));
    }
}
