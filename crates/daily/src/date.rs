//! A day of the calendar.

use portable_rng::Rng;
use std::fmt;

const DAY_MS: u64 = 86_400_000;
/// Years are counted from March of year 0, which puts each leap day at the end of one.
const DAYS_BEFORE_1970: u32 = 719_468;
/// Keeps the daily seeds apart from the small ones that people type.
const DAILY_SALT: u64 = u64::from_be_bytes(*b"dailymin");

/// A day from 1970 on, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    /// The day in UTC. Add a time zone's offset first for the day there.
    pub const fn from_unix_ms(unix_ms: u64) -> Self {
        Self((unix_ms / DAY_MS) as u32)
    }

    /// Its midnight in UTC.
    pub const fn unix_ms(self) -> u64 {
        self.0 as u64 * DAY_MS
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

    /// From 0 for Monday.
    pub const fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    /// Only the written form of a real day.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u16>().map(u32::from));
        let [year, month, day] = [parts.next()?.ok()?, parts.next()?.ok()?, parts.next()?.ok()?];
        let (year, march) = (year.checked_sub((month < 3).into())?, (month + 9) % 12);
        let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * march + 2) / 5 + day;
        let date = Self(days.checked_sub(DAYS_BEFORE_1970 + 1)?);
        (date.to_string() == text).then_some(date)
    }

    /// The year, then the month and the day from 1.
    pub const fn parts(self) -> [u32; 3] {
        let days = self.0.saturating_add(DAYS_BEFORE_1970);
        let (era, day) = (days / 146_097, days % 146_097);
        let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
        let day = day - (365 * year + year / 4 - year / 100);
        let month = (5 * day + 2) / 153;
        [era * 400 + year + month / 10, (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1]
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_written_by_the_calendar() {
        let written = [0, 11_016, 20_812, 47_541].map(|days| Date::from_days(days).to_string());
        assert_eq!(written, ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"]);
        assert_eq!(Date::read("2026-12-28").map(Date::weekday), Some(0));
    }

    #[test]
    fn every_day_is_read_back_and_nothing_else_is_read() {
        assert!((0..50_000).map(Date).all(|date| Date::read(&date.to_string()) == Some(date)));
        for text in ["", "2026-02-29", "2026-13-01", "2026-1-1", "1969-12-31", "0-0-0", "2026-12"] {
            assert_eq!(Date::read(text), None, "{text}");
        }
    }
}
