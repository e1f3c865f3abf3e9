//! Finds the games of a file, and its way past one that is bad.

use super::read::Reader;
use super::syntax::{Scanner, Token, find_game};
use crate::{Fault, MAX_BAD_GAMES, MAX_GAMES, MAX_STONES, Options, Record, RecordError};

/// A game with broken brackets may have been scanned to the end of the file, so it counts for more.
const COST_OF_BROKEN_GAME: usize = 10;

pub(crate) struct Collection<'a> {
    text: &'a str,
    options: Options,
    offset: usize,
    /// How many games have been passed.
    count: usize,
    stones_left: usize,
    bad_games: usize,
    /// A byte, and the line that it is on.
    counted: (usize, usize),
}

impl<'a> Collection<'a> {
    pub(crate) fn new(text: &'a str, options: Options) -> Self {
        let stones_left = MAX_STONES;
        Self { text, options, offset: 0, count: 0, stones_left, bad_games: 0, counted: (0, 1) }
    }

    pub(crate) fn read_after(&mut self, skipped: usize) -> Option<Result<Record, RecordError>> {
        let wanted = self.count.saturating_add(skipped);
        loop {
            let open = find_game(self.text, self.offset)?;
            if let Some(fault) = self.limit_reached() {
                self.offset = self.text.len();
                return Some(Err(fault.into()));
            }
            self.count += 1;
            if self.count > wanted {
                return Some(self.read(open));
            }
            self.skip(open);
        }
    }

    fn limit_reached(&self) -> Option<Fault> {
        let limits = [
            (self.count == MAX_GAMES, Fault::TooManyGames),
            (self.bad_games >= MAX_BAD_GAMES, Fault::TooManyBadGames),
        ];
        limits.into_iter().find_map(|(is_reached, fault)| is_reached.then_some(fault))
    }

    fn read(&mut self, open: usize) -> Result<Record, RecordError> {
        let mut scanner = Scanner::new(self.text, open + 1);
        let record = Reader::game(&mut scanner, self.options, &mut self.stones_left);
        self.offset = scanner.offset;
        record.map_err(|(offset, fault)| {
            self.bad_games += 1;
            self.skip(open);
            if fault == Fault::TooManyStones {
                self.offset = self.text.len();
            }
            let is_alone = self.count == 1 && find_game(self.text, self.offset).is_none();
            self.counted = (open, self.line_at(open));
            let game = (!is_alone).then_some(self.count);
            RecordError { game, ..fault.on_line(self.line_at(offset)) }
        })
    }

    fn skip(&mut self, open: usize) {
        self.offset = end_of_game(Scanner::new(self.text, open + 1)).unwrap_or_else(|| {
            self.bad_games += COST_OF_BROKEN_GAME;
            self.next_root(open + 1)
        });
    }

    /// With no brackets to go by, a game is told from a variation by how it begins.
    fn next_root(&self, from: usize) -> usize {
        let opens = std::iter::successors(find_game(self.text, from), |open| {
            find_game(self.text, open + 1)
        });
        let mut roots = opens.filter(|open| {
            let first = self.text[open + 1..].trim_start().trim_start_matches(';').trim_start();
            ["FF[", "GM[", "SZ[", "CA[", "AP[", "RU[", "PB[", "GN[", "EV["]
                .iter()
                .any(|name| first.starts_with(name))
        });
        roots.next().unwrap_or(self.text.len())
    }

    /// LF, CRLF and CR each end a line.
    fn line_at(&self, offset: usize) -> usize {
        let ((from, line), bytes) = (self.counted, self.text.as_bytes());
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        line + (from..offset).filter(ends_line).count()
    }
}

fn end_of_game(mut scanner: Scanner) -> Option<usize> {
    let mut depth = 1_usize;
    while depth > 0 {
        match scanner.token()? {
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Node => _ = scanner.node().ok()?,
        }
    }
    Some(scanner.offset)
}
