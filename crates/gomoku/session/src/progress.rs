//! Which puzzles have been solved. `docs/formats.md` has the stored form.

use std::fmt::Write;

pub const KEY: &str = "gomoku.puzzles.save";
const VERSION: u16 = 2;
const MARKS: [(Solved, &str); 3] =
    [(Solved::NotYet, "~"), (Solved::WithHelp, "?"), (Solved::Alone, "!")];
/// Ten times the puzzles that there are.
const MOST_ENTRIES: usize = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    /// But help has been given, so the next solution will not be one's own.
    NotYet,
    /// After a hint, a wrong move or a look at the solution.
    WithHelp,
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NotKept,
    Damaged,
    Newer,
}

/// The one solved last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<(u32, Solved)>);

/// FNV-1a of a puzzle's moves, so that progress outlives a change in the puzzles' order.
pub fn id_of(moves: &str) -> u32 {
    portable_hash::fnv1a_32(moves.as_bytes())
}

impl Progress {
    /// Both stored texts as one, in our order. `None` if either is of a later version.
    pub fn merged(ours: &str, theirs: &str) -> Option<String> {
        let mut progress = Self::default();
        for text in [theirs, ours] {
            let (read, problem) = Self::from_text(text);
            if problem == Some(Problem::Newer) {
                return None;
            }
            read.0.into_iter().for_each(|(id, result)| progress.add(id, result));
        }
        Some(progress.to_text())
    }

    pub fn result(&self, id: u32) -> Option<Solved> {
        self.0.iter().find(|entry| entry.0 == id).map(|entry| entry.1)
    }

    pub fn latest(&self) -> Option<u32> {
        self.0.iter().rfind(|entry| entry.1 != Solved::NotYet).map(|entry| entry.0)
    }

    /// The better result stands.
    pub fn add(&mut self, id: u32, result: Solved) {
        let best = self.result(id).map_or(result, |old| old.max(result));
        self.0.retain(|entry| entry.0 != id);
        self.0.push((id, best));
    }

    /// Keeps every entry that can be read.
    pub fn from_text(text: &str) -> (Self, Option<Problem>) {
        let (mut words, mut progress) = (text.split_ascii_whitespace(), Self::default());
        let mut is_whole = match words.next().and_then(|word| word.parse::<u16>().ok()) {
            Some(version) if version > VERSION => return (progress, Some(Problem::Newer)),
            version => version.is_some_and(|version| version > 0),
        };
        for word in words.by_ref().take(MOST_ENTRIES) {
            match entry(word) {
                Some((id, result)) => progress.add(id, result),
                None => is_whole = false,
            }
        }
        (progress, (!is_whole || words.next().is_some()).then_some(Problem::Damaged))
    }

    pub fn to_text(&self) -> String {
        let mut text = VERSION.to_string();
        for &(id, result) in &self.0[self.0.len().saturating_sub(MOST_ENTRIES)..] {
            let _ = write!(text, " {id:08x}{}", MARKS[result as usize].1);
        }
        text
    }
}

fn entry(word: &str) -> Option<(u32, Solved)> {
    let (digits, mark) = word.split_at_checked(8)?;
    let (result, _) = *MARKS.iter().find(|known| known.1 == mark)?;
    Some((u32::from_str_radix(digits, 16).ok()?, result))
}
