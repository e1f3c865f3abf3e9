//! The first attempt at a day, which is the only one that counts.

use crate::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Begun,
    Won,
    Lost,
}

const OUTCOMES: [(Outcome, &str); 3] =
    [(Outcome::Begun, "begun"), (Outcome::Won, "won"), (Outcome::Lost, "lost")];

impl Outcome {
    pub const fn name(self) -> &'static str {
        OUTCOMES[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub outcome: Outcome,
    /// Minesweeper's milliseconds, or after a loss the per cent cleared; a puzzle's moves.
    pub figure: u32,
    /// It was dealt on its own day, and not from the calendar.
    pub is_on_time: bool,
    pub had_hints: bool,
}

pub fn key_prefix(game: &str) -> String {
    format!("{game}.daily.")
}

/// Each day has a key of its own, so that neither two tabs nor an import can overwrite another day.
pub fn key_of(game: &str, day: Date) -> String {
    format!("{}{day}", key_prefix(game))
}

impl Attempt {
    pub fn to_text(self) -> String {
        let (outcome, figure) = (self.outcome.name(), self.figure);
        let late = if self.is_on_time { "" } else { " late" };
        format!("1 {outcome} {figure}{late}{}", if self.had_hints { " hinted" } else { "" })
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let mut words = text.strip_prefix("1 ")?.split(' ');
        let outcome = words.next()?;
        Some(Self {
            outcome: OUTCOMES.iter().find(|known| known.1 == outcome)?.0,
            figure: words.next()?.parse().ok()?,
            is_on_time: !words.clone().any(|word| word == "late"),
            had_hints: words.any(|word| word == "hinted"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_and_writes_the_same() {
        let won = Attempt::from_text("1 won 43210 hinted").unwrap();
        assert_eq!((won.outcome, won.figure, won.is_on_time), (Outcome::Won, 43_210, true));
        for text in ["1 won 43210 hinted", "1 lost 34 late", "1 begun 0"] {
            assert_eq!(Attempt::from_text(text).unwrap().to_text(), text);
        }
        assert_eq!(Attempt::from_text("2 won 43210"), None);
        assert_eq!(key_of("gomoku", Date::from_days(20_812)), "gomoku.daily.2026-12-25");
    }
}
