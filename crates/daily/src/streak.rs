//! Days won in a row. It is never stored, so a clock that is wrong for a while cannot end it.

use crate::{Attempt, Date, Outcome};

/// A missed or lost day is forgiven if the last such day is at least this long ago.
const FORGIVING_DAYS: u32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: u32,
    pub longest: u32,
}

impl Streak {
    /// `attempts` must be in order of their days.
    pub fn on(today: Date, attempts: &[(Date, Attempt)]) -> Self {
        let counted =
            || attempts.iter().filter(|(day, attempt)| *day <= today && attempt.is_on_time);
        let with =
            |outcome| counted().filter(move |it| it.1.outcome == outcome).map(|it| it.0.days());
        let (mut streak, mut due, mut forgiven) = (Self::default(), 0, None);
        // Whether the streak outlasts the days from `due` until just before `day`.
        let mut lasts = |due: u32, day: u32| {
            let is_forgiven =
                day == due + 1 && forgiven.is_none_or(|last| due - last >= FORGIVING_DAYS);
            if day > due {
                forgiven = is_forgiven.then_some(due);
            }
            day <= due || is_forgiven
        };
        for day in with(Outcome::Won) {
            let goes_on = streak.days > 0 && lasts(due, day);
            streak.days = if goes_on { streak.days + 1 } else { 1 };
            streak.longest = streak.longest.max(streak.days);
            due = day + 1;
        }
        let is_today_lost = with(Outcome::Lost).any(|day| day == today.days());
        streak.days *= u32::from(lasts(due, today.days() + u32::from(is_today_lost)));
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use portable_rng::Rng;

    /// One letter a day: `w` won, `l` lost, `p` won later from the calendar, `.` not played.
    fn attempts(days: &str) -> Vec<(Date, Attempt)> {
        let attempt = |(day, letter)| {
            let outcome = if letter == 'l' { Outcome::Lost } else { Outcome::Won };
            let attempt =
                Attempt { outcome, figure: 0, is_on_time: letter != 'p', had_hints: false };
            (letter != '.').then_some((Date::from_days(day), attempt))
        };
        (1..).zip(days.chars()).filter_map(attempt).collect()
    }

    fn on_the_last(days: &str) -> u32 {
        Streak::on(Date::from_days(days.len() as u32), &attempts(days)).days
    }

    #[test]
    fn one_missed_day_a_week_is_forgiven_and_an_ended_streak_shows_as_ended() {
        let cases = [
            ("www", 3),
            ("www.", 3),
            ("www..", 3),
            ("www...", 0),
            ("www.l", 0),
            ("wwwl", 3),
            ("ww.w", 3),
            ("ww..w", 1),
            ("w.w.w", 1),
            ("w.wl", 0),
            ("w.wwwww.w", 1),
            ("w.wwwwww.w", 8),
            ("wppw", 1),
        ];
        for (days, streak) in cases {
            assert_eq!(on_the_last(days), streak, "{days}");
        }
    }

    #[test]
    fn a_win_on_the_next_day_always_extends_the_streak() {
        let mut rng = Rng::new(1);
        for _ in 0..2_000 {
            let past: String =
                (0..20).map(|_| b"wwwww.lp"[rng.below(8) as usize] as char).collect();
            assert_eq!(on_the_last(&format!("{past}ww")), on_the_last(&format!("{past}w")) + 1);
        }
    }

    #[test]
    fn a_game_played_under_a_wrong_clock_changes_nothing_once_it_is_right() {
        let all = attempts(&format!("www{}w", ".".repeat(400)));
        assert_eq!(Streak::on(Date::from_days(3), &all), Streak { days: 3, longest: 3 });
    }
}
