//! Self-play games as text: a header, then one game a line.
//!
//! A line is the rule, the board's side, Black's result (`1`, `0` or `-1`) and the moves. A searched
//! move is `played:best:score`, with the score for the side that moved.

use anyhow::{Context, Result, ensure};
use gomoku::{Game, Point, Settings};
use std::{fmt::Write, path::Path};

const HEADER: &str = "minestone-games 1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub played: Point,
    /// The search's choice and its score; opening moves have none.
    pub searched: Option<(Point, i32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub settings: Settings,
    pub black_result: i32,
    pub turns: Vec<Turn>,
}

impl Record {
    fn to_line(&self) -> String {
        let settings = self.settings;
        let mut line = format!("{} {} {}", settings.rule(), settings.width(), self.black_result);
        for turn in &self.turns {
            _ = write!(line, " {}", settings.name(turn.played));
            if let Some((best, score)) = turn.searched {
                _ = write!(line, ":{}:{score}", settings.name(best));
            }
        }
        line
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (rule, side) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let settings = Settings::new(side, side, rule, 5).ok()?;
        let black_result = words.next()?.parse().ok()?;
        let mut game = Game::new(settings);
        let turn = |word: &str| {
            let mut parts = word.split(':');
            let played = settings.point(parts.next()?)?;
            game.play(played).ok()?;
            let Some(best) = parts.next() else { return Some(Turn { played, searched: None }) };
            Some(Turn {
                played,
                searched: Some((settings.point(best)?, parts.next()?.parse().ok()?)),
            })
        };
        Some(Self { settings, black_result, turns: words.map(turn).collect::<Option<_>>()? })
    }
}

pub(super) fn to_text(records: &[Record]) -> String {
    records.iter().fold(format!("{HEADER}\n"), |text, record| text + &record.to_line() + "\n")
}

fn from_text(text: &str) -> Result<Vec<Record>> {
    let mut lines = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')))
        .filter(|line| !line.1.trim().is_empty());
    ensure!(
        lines.next().is_some_and(|line| line.1.trim() == HEADER),
        "the first line must be `{HEADER}`"
    );
    lines
        .map(|(number, line)| {
            Record::from_line(line).with_context(|| format!("line {number} is not a game"))
        })
        .collect()
}

pub(crate) fn read(path: &Path) -> Result<Vec<Record>> {
    let records =
        std::fs::read_to_string(path).map_err(Into::into).and_then(|text| from_text(&text));
    records.with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = "minestone-games 1\nrenju 15 -1 h8 i9:i9:-35 j7:g7:120\n";

    #[test]
    fn version_1_reads_and_writes_back_unchanged() {
        let records = from_text(VERSION_1).unwrap();
        assert_eq!(records[0].turns[2].searched, Some((Point::new(6, 8), 120)));
        assert_eq!(to_text(&records), VERSION_1);
    }

    #[test]
    fn a_game_with_a_repeated_point_is_refused_by_line() {
        let error = from_text("minestone-games 1\nfreestyle 15 0 h8 h8\n").unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not a game");
    }
}
