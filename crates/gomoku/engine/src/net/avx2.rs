//! The network's operations in AVX2. `wide` picks its instructions when compiling, and one binary
//! must run everywhere, so this width is written out and chosen at run time.

use super::{
    lanes::{Kernel, Lanes},
    layout::HALF,
    weights::Block,
};
use bytemuck::cast;
use std::arch::x86_64::*;

#[target_feature(enable = "avx2")]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

/// Private, so that it is only ever used below [`run`], where AVX2 is known to be present.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Lanes for Avx2 {
    type Sums = __m256i;

    #[inline(always)]
    fn load(from: &Block) -> Self {
        Self(cast(from.0))
    }

    #[inline(always)]
    fn store(self) -> Block {
        Block(cast(self.0))
    }

    #[inline(always)]
    fn repeat_pair(pair: [i16; 2]) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_set1_epi32(cast(pair)) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_max_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_slli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_srai_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn exchange_halves(self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) })
    }

    #[inline(always)]
    fn load_sums(from: &[i32; HALF]) -> __m256i {
        cast(*from)
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: __m256i) -> __m256i {
        // SAFETY: AVX2 is present.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn narrow<const BITS: i32>([low, high]: [__m256i; 2]) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe {
            let (low, high) = (_mm256_srai_epi32::<BITS>(low), _mm256_srai_epi32::<BITS>(high));
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
        })
    }

    #[inline(always)]
    fn totals([a, b, c, d]: [__m256i; 4]) -> [i32; 4] {
        // SAFETY: AVX2 is present.
        cast(unsafe {
            let all = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
            _mm_add_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all))
        })
    }
}
