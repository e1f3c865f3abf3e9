//! The few integer operations that the network needs, in three widths that give equal results.

use wide::{i16x8, i32x4};

/// A vector of 16-bit lanes, and the 32-bit sums of their products. All arithmetic wraps.
pub(super) trait Lanes: Copy {
    const COUNT: usize;
    type Sums: Copy;
    fn load(from: &[i16]) -> Self;
    fn store(self, to: &mut [i16]);
    fn repeat_pair(pair: [i16; 2]) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn positive_part(self) -> Self;
    fn load_sums(from: &[i32]) -> Self::Sums;
    fn store_sums(sums: Self::Sums, to: &mut [i32]);
    /// Adds to each sum the products of two neighbouring lanes.
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums;
    fn total(sums: Self::Sums) -> i32;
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
            Kind::Scalar => kernel.run::<super::scalar::Pair>(),
            Kind::Portable => kernel.run::<i16x8>(),
            // SAFETY: only `widest` makes this kind, after finding AVX2 on the processor.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { super::avx2::run(kernel) },
        }
    }
}

impl Lanes for i16x8 {
    const COUNT: usize = 8;
    type Sums = i32x4;

    #[inline(always)]
    fn load(from: &[i16]) -> Self {
        Self::from_slice_unaligned(from)
    }

    #[inline(always)]
    fn store(self, to: &mut [i16]) {
        to[..8].copy_from_slice(&self.to_array());
    }

    #[inline(always)]
    fn repeat_pair(pair: [i16; 2]) -> Self {
        wide::bytemuck::cast(i32x4::splat(wide::bytemuck::cast(pair)))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn positive_part(self) -> Self {
        self.max(Self::splat(0))
    }

    #[inline(always)]
    fn load_sums(from: &[i32]) -> i32x4 {
        i32x4::from_array([from[0], from[1], from[2], from[3]])
    }

    #[inline(always)]
    fn store_sums(sums: i32x4, to: &mut [i32]) {
        to[..4].copy_from_slice(&sums.to_array());
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: i32x4) -> i32x4 {
        sums + self.dot(other)
    }

    #[inline(always)]
    fn total(sums: i32x4) -> i32 {
        // In WebAssembly this becomes two shuffles, where `reduce_add` takes each lane out.
        let [a, b, c, d] = sums.to_array();
        let pairs = sums + i32x4::from_array([c, d, a, b]);
        let [a, b, c, d] = pairs.to_array();
        (pairs + i32x4::from_array([b, a, d, c])).to_array()[0]
    }
}
