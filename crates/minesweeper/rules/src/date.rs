//! The day of a daily board.

use portable_rng::Rng;
use std::fmt;

const DAY_MS: u64 = 86_400_000;
/// Keeps the daily seeds apart from the small ones that people type.
const DAILY_SALT: u64 = u64::from_be_bytes(*b"dailymin");

/// A day from 1970 on, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    /// The day in UTC, which is the same for everybody.
    pub const fn from_unix_ms(unix_ms: u64) -> Self {
        Self((unix_ms / DAY_MS) as u32)
    }

    pub const fn from_days(days_since_1970: u32) -> Self {
        Self(days_since_1970)
    }

    pub const fn days(self) -> u32 {
        self.0
    }

    /// The seed of this day's board.
    pub const fn daily_seed(self) -> u64 {
        Rng::new(DAILY_SALT ^ self.0 as u64).next_u64()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Years are counted from March of year 0, which puts each leap day at the end of one.
        let days = self.0.saturating_add(719_468);
        let (era, day) = (days / 146_097, days % 146_097);
        let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
        let day = day - (365 * year + year / 4 - year / 100);
        let month = (5 * day + 2) / 153;
        let day = day - (153 * month + 2) / 5 + 1;
        let (year, month) = (era * 400 + year + month / 10, (month + 2) % 12 + 1);
        write!(out, "{year}-{month:02}-{day:02}")
    }
}
