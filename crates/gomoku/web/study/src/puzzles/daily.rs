//! The puzzle of the day, and the first attempt at it.

use super::Puzzles;
use super::attempt::{Hint, Phase};
use daily::{Attempt, Date, Outcome};
use web_history::{Game::Gomoku, attempts};
use web_kit::platform::today;

/// From Monday on.
const GRADES: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
/// Steps through a grade so that none comes twice before all have come. It must not divide their number.
const STRIDE: usize = 37;

#[derive(Clone, Copy)]
pub(super) struct Daily {
    pub(super) day: Date,
    is_on_time: bool,
}

impl Puzzles {
    /// `day` is as an address has it.
    pub(crate) fn daily(day: Option<&str>) -> Self {
        let read = day.map(|day| Date::read(day).filter(|&day| day <= today()));
        let mut puzzles = Self::load(None);
        puzzles.is_unknown = read == Some(None);
        puzzles.open_day(read.flatten().unwrap_or_else(today));
        puzzles
    }

    fn open_day(&mut self, day: Date) {
        self.open(self.place_on(day));
        self.daily = Some(Daily { day, is_on_time: day == today() });
    }

    pub(super) fn place_on(&self, day: Date) -> usize {
        let (grade, weekday) = (GRADES[day.weekday()], day.weekday());
        let days_of_grade = |days: &[u8]| days.iter().filter(|&&it| it == grade).count();
        let week = (day.days() as usize + 7 - weekday) / 7;
        let number = week * days_of_grade(&GRADES) + days_of_grade(&GRADES[..weekday]);
        let places = self.places_of(grade);
        places.start + number * STRIDE % places.len()
    }

    /// Today's puzzle gives way to the next, unless it has been begun.
    pub(super) fn turn_the_day(&mut self) {
        if self.daily.is_some_and(|it| it.is_on_time) && self.outcome().is_none() {
            self.open_day(today());
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let attempt = &self.attempt;
        match attempt.phase {
            Phase::Solved => Some(Outcome::Won),
            Phase::Wrong { .. } | Phase::Seeking | Phase::Showing { .. } => Some(Outcome::Lost),
            _ if attempt.hint == Hint::None && attempt.game.moves().len() == attempt.start => None,
            _ => Some(Outcome::Begun),
        }
    }

    /// Stored at once, so that neither a reload nor another tab gives a second first attempt.
    pub(super) fn note_attempt(&self) {
        let Some((Daily { day, is_on_time }, outcome)) = self.daily.zip(self.outcome()) else {
            return;
        };
        let begun = attempts::get(Gomoku, day).filter(|it| it.outcome == Outcome::Begun);
        if begun.is_some() || !attempts::exists(Gomoku, day) {
            let attempt = Attempt {
                outcome,
                figure: (self.attempt.game.moves().len() - self.attempt.start).div_ceil(2) as u32,
                is_on_time: begun.map_or(is_on_time, |it| it.is_on_time),
                had_hints: begun.is_some_and(|it| it.had_hints) || self.attempt.hint != Hint::None,
            };
            attempts::put(Gomoku, day, attempt);
        }
    }
}
