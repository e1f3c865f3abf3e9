//! The board of the day: the no-guess board of its size and seed, begun at the centre.

use crate::Session;
use daily::{Attempt, Date, Outcome};
use minesweeper::{Game, Record, Size, Status};

/// From Monday on. None is too wide for a small phone, and each has one middle cell.
const SIZES: [&str; 7] =
    ["9x9/10", "9x9/14", "11x11/20", "11x11/24", "13x13/33", "13x13/38", "13x15/47"];

pub fn daily_size(day: Date) -> Size {
    let Ok(size) = SIZES[day.weekday()].parse() else { unreachable!("a test deals each size") };
    size
}

impl Session {
    /// Its mines are still to be laid, by the solver.
    pub fn daily(day: Date, size: Size, unix_ms: u64, now: f64) -> Self {
        let mut record = Record::new(Game::new(size.into(), day.daily_seed()), unix_ms);
        record.occasion.daily = Some(day);
        record.occasion.no_guess = true;
        let mut session = Self::new(record, now);
        session.first = Some(size.grid().centre());
        session
    }

    /// Its day, if this is the board that everybody gets, and not one of another size.
    pub fn day(&self) -> Option<Date> {
        let (occasion, size) = (self.record.occasion, self.game().settings().size);
        occasion.daily.filter(|&day| occasion.no_guess && size == daily_size(day))
    }

    pub fn attempt(&self, is_on_time: bool) -> Attempt {
        let (game, had_hints) = (self.game(), self.record.occasion.marks.hinted);
        let (outcome, figure) = match game.status() {
            Status::Won => (Outcome::Won, game.elapsed_ms(0)),
            Status::Lost => (Outcome::Lost, self.cleared_percent()),
            _ => (Outcome::Begun, 0),
        };
        Attempt { outcome, figure, is_on_time, had_hints }
    }
}
