//! The network's operations with no vector instructions: what the other widths are tested against.

use super::lanes::Lanes;

#[derive(Clone, Copy)]
pub(super) struct Pair([i16; 2]);

impl Lanes for Pair {
    const COUNT: usize = 2;
    type Sums = i32;

    fn load(from: &[i16]) -> Self {
        Self([from[0], from[1]])
    }

    fn store(self, to: &mut [i16]) {
        to[..2].copy_from_slice(&self.0);
    }

    fn repeat_pair(pair: [i16; 2]) -> Self {
        Self(pair)
    }

    fn add(self, other: Self) -> Self {
        Self([0, 1].map(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    fn sub(self, other: Self) -> Self {
        Self([0, 1].map(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    fn positive_part(self) -> Self {
        Self(self.0.map(|lane| lane.max(0)))
    }

    fn load_sums(from: &[i32]) -> i32 {
        from[0]
    }

    fn store_sums(sums: i32, to: &mut [i32]) {
        to[0] = sums;
    }

    fn add_products(self, other: Self, sums: i32) -> i32 {
        let product = |lane: usize| i32::from(self.0[lane]) * i32::from(other.0[lane]);
        sums.wrapping_add(product(0)).wrapping_add(product(1))
    }

    fn total(sums: i32) -> i32 {
        sums
    }
}
