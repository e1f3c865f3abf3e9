//! Self-play games as text: a header, then one game a line.
//!
//! A line is the rule, the board's side, Black's result (`1`, `0` or `-1`) and the moves. A searched
//! move is `played:best:score`, with the score for the side that moved. After `|` no move explores.
//! A game with no `|` and the result 0 may have been cut short.

use anyhow::{Context, Result, ensure};
use gomoku::{Game, Point, Settings};
use std::{fmt::Write, path::Path};

/// Version 1 has no `|`.
const HEADERS: [&str; 2] = ["minestone-games 1", "minestone-games 2"];
const HEADER: &str = HEADERS[1];
const EARNEST: &str = "|";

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
    /// From this turn on both sides were to play their best, so the result says how drawn it was.
    pub earnest_from: Option<usize>,
}

impl Record {
    fn to_line(&self) -> String {
        let settings = self.settings;
        let mut line = format!("{} {} {}", settings.rule(), settings.width(), self.black_result);
        for (index, turn) in self.turns.iter().enumerate() {
            if self.earnest_from == Some(index) {
                _ = write!(line, " {EARNEST}");
            }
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
        let earnest_from = words.clone().position(|word| word == EARNEST);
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
        let turns = words.filter(|&word| word != EARNEST).map(turn).collect::<Option<_>>()?;
        Some(Self { settings, black_result, turns, earnest_from })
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
        lines.next().is_some_and(|line| HEADERS.contains(&line.1.trim())),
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
    const VERSION_2: &str = "minestone-games 2\nrenju 15 -1 h8 i9:i9:-35 | j7:g7:120\n";

    #[test]
    fn both_versions_read_and_the_second_writes_back_unchanged() {
        let [first, second] = [VERSION_1, VERSION_2].map(|text| from_text(text).unwrap());
        assert_eq!(first[0].turns[2].searched, Some((Point::new(6, 8), 120)));
        assert_eq!((first[0].earnest_from, &first[0].turns), (None, &second[0].turns));
        assert_eq!((second[0].earnest_from, to_text(&second)), (Some(2), VERSION_2.into()));
    }

    #[test]
    fn a_game_with_a_repeated_point_is_refused_by_line() {
        let error = from_text("minestone-games 1\nfreestyle 15 0 h8 h8\n").unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not a game");
    }
}
