//! The network's operations in AVX2. `wide` picks its instructions when compiling, and one binary
//! must run everywhere, so this width is written out and chosen at run time.

use super::lanes::{Kernel, Lanes};
use std::arch::x86_64::*;

#[target_feature(enable = "avx2")]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

/// Private, so that it is only ever used below [`run`], where AVX2 is known to be present.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Lanes for Avx2 {
    const COUNT: usize = 16;
    type Sums = __m256i;

    #[inline(always)]
    fn load(from: &[i16]) -> Self {
        // SAFETY: AVX2 is present, and the slice is 32 bytes long.
        Self(unsafe { _mm256_loadu_si256(from[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [i16]) {
        // SAFETY: AVX2 is present, and the slice is 32 bytes long.
        unsafe { _mm256_storeu_si256(to[..16].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn repeat_pair(pair: [i16; 2]) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_set1_epi32(wide::bytemuck::cast(pair)) })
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
    fn positive_part(self) -> Self {
        // SAFETY: AVX2 is present.
        Self(unsafe { _mm256_max_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn load_sums(from: &[i32]) -> __m256i {
        // SAFETY: AVX2 is present, and the slice is 32 bytes long.
        unsafe { _mm256_loadu_si256(from[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store_sums(sums: __m256i, to: &mut [i32]) {
        // SAFETY: AVX2 is present, and the slice is 32 bytes long.
        unsafe { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), sums) }
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: __m256i) -> __m256i {
        // SAFETY: AVX2 is present.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(self.0, other.0)) }
    }

    #[inline(always)]
    fn total(sums: __m256i) -> i32 {
        // SAFETY: AVX2 is present.
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
        }
    }
}
