//! The few integer operations that the network needs, in three widths that give equal results.

use super::{layout::HALF, weights::Block};
use bytemuck::cast;
use wide::{i16x8, i32x4};

/// A block of 16-bit lanes, and the 32-bit sums of their products. All arithmetic wraps.
pub(super) trait Lanes: Copy {
    type Sums: Copy;
    fn load(from: &Block) -> Self;
    fn store(self) -> Block;
    fn repeat_pair(pair: [i16; 2]) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    fn exchange_halves(self) -> Self;
    fn load_sums(from: &[i32; HALF]) -> Self::Sums;
    /// Adds to each sum the products of two neighbouring lanes.
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums;
    /// The sums shifted right, and held to the range of a lane.
    fn narrow<const BITS: i32>(sums: [Self::Sums; 2]) -> Self;
    /// The total of each of four sets of sums.
    fn totals(sums: [Self::Sums; 4]) -> [i32; 4];

    #[inline(always)]
    fn zero() -> Self {
        Self::repeat_pair([0, 0])
    }

    /// Half a block is one vector in every width.
    #[inline(always)]
    fn add_product(to: &mut [i16; HALF], one: [i16; HALF], other: [i16; HALF]) {
        *to =
            (i16x8::from_array(*to) + i16x8::from_array(one) * i16x8::from_array(other)).to_array();
    }
}

/// Work that can be done in any width. Implementations must be inlined to reach AVX2.
pub(super) trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Width(Kind);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    #[cfg(test)]
    Scalar,
    /// SSE2, NEON or `simd128`, whichever the target has, or plain code if it has none.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Width {
    #[cfg(test)]
    pub(crate) const SCALAR: Self = Self(Kind::Scalar);
    pub(crate) const PORTABLE: Self = Self(Kind::Portable);

    pub(crate) fn widest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(Kind::Avx2);
        }
        Self::PORTABLE
    }

    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(test)]
            Kind::Scalar => kernel.run::<super::scalar::Scalar>(),
            Kind::Portable => kernel.run::<[i16x8; 2]>(),
            // SAFETY: only `widest` makes this kind, after finding AVX2 on the processor.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { super::avx2::run(kernel) },
        }
    }
}

impl Lanes for [i16x8; 2] {
    type Sums = [i32x4; 2];

    #[inline(always)]
    fn load(from: &Block) -> Self {
        cast(from.0)
    }

    #[inline(always)]
    fn store(self) -> Block {
        Block(cast(self))
    }

    #[inline(always)]
    fn repeat_pair(pair: [i16; 2]) -> Self {
        [cast(i32x4::splat(cast(pair))); 2]
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        [self[0] + other[0], self[1] + other[1]]
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        [self[0] - other[0], self[1] - other[1]]
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        [self[0].max(other[0]), self[1].max(other[1])]
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        [self[0] << BITS, self[1] << BITS]
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        [self[0] >> BITS, self[1] >> BITS]
    }

    #[inline(always)]
    fn exchange_halves(self) -> Self {
        [self[1], self[0]]
    }

    #[inline(always)]
    fn load_sums(from: &[i32; HALF]) -> Self::Sums {
        cast(*from)
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums {
        [sums[0] + self[0].dot(other[0]), sums[1] + self[1].dot(other[1])]
    }

    #[inline(always)]
    fn narrow<const BITS: i32>([[a, b], [c, d]]: [Self::Sums; 2]) -> Self {
        [
            i16x8::from_i32x8_saturate(cast([a >> BITS, b >> BITS])),
            i16x8::from_i32x8_saturate(cast([c >> BITS, d >> BITS])),
        ]
    }

    #[inline(always)]
    fn totals([a, b, c, d]: [Self::Sums; 4]) -> [i32; 4] {
        let [a, b, c, d] = i32x4::transpose([a[0] + a[1], b[0] + b[1], c[0] + c[1], d[0] + d[1]]);
        (a + b + (c + d)).to_array()
    }
}
