//! Numbers of layouts.
//!
//! They are only ever added and multiplied, and neither type can overflow or underflow where it is
//! used. So a count is rounded, but it is zero exactly when there is no such layout.

use std::ops::{Add, Mul};

pub(crate) trait Count: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;

    /// Multiplies by a factor within 2^±200, or by zero.
    fn times(self, factor: f64) -> Self;
    fn is_zero(self) -> bool;
    /// The quotient, which may round to zero or to infinity.
    fn over(self, divisor: Self) -> f64;
}

/// With this many unknown cells there are at most 2¹⁰⁰⁰ layouts, which a double holds.
pub(crate) const MOST_CELLS_FOR_DOUBLES: u32 = 1000;

impl Count for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    fn times(self, factor: f64) -> Self {
        self * factor
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        self / divisor
    }
}

/// 2²⁵⁶.
const RADIX: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits × RADIX^scale`, where `digits` is in `1..RADIX` unless the number is zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    fn normal(digits: f64, scale: i32) -> Self {
        if digits >= RADIX {
            Self { digits: digits / RADIX, scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * RADIX, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::normal(large.digits + small.digits, large.scale),
            1 => Self::normal(large.digits + small.digits / RADIX, large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Count for Wide {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    const ONE: Self = Self { digits: 1.0, scale: 0 };

    fn times(self, factor: f64) -> Self {
        Self::normal(self.digits * factor, self.scale)
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        self.digits / divisor.digits * RADIX.powi((self.scale - divisor.scale).clamp(-5, 5))
    }
}

/// The number of ways to choose `chosen` of `cells`.
pub(crate) fn binomial<C: Count>(cells: u32, chosen: u32) -> C {
    let factor = |done| f64::from(cells - done) / f64::from(done + 1);
    (0..chosen.min(cells - chosen)).fold(C::ONE, |ways, done| ways.times(factor(done)))
}

#[cfg(test)]
mod tests {
    use super::{Count, Wide, binomial};

    #[test]
    fn wide_counts_keep_their_precision_far_past_a_double() {
        let ways = |cells, chosen| binomial::<Wide>(cells, chosen);
        let sum = ways(99_999, 19_999) + ways(99_999, 20_000);
        assert!((sum.over(ways(100_000, 20_000)) - 1.0).abs() < 1e-11);
    }

    #[test]
    fn a_wide_count_is_zero_only_when_a_factor_is() {
        let tiny = (0..10_000).fold(Wide::ONE, |count, _| count.times(1e-30));
        assert!(!(tiny * tiny).is_zero() && !(tiny + Wide::ZERO).is_zero());
        assert!((tiny * Wide::ZERO).is_zero());
    }
}
