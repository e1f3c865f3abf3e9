//! Gomoku games as SGF, PSQ and plain move lists.
//!
//! ```
//! use gomoku_records::{Options, read};
//!
//! let records = read("(;GM[4]SZ[15]PB[Lan];B[hh];W[ig])", Options::default())?;
//! assert_eq!(records[0].game().to_text(), "h8 i9");
//! assert!(records[0].to_psq().starts_with("Piskvorky 15x15"));
//! # Ok::<(), gomoku_records::RecordError>(())
//! ```

mod encoding;
mod error;
mod games;
mod move_list;
mod options;
mod psq;
mod record;
mod rule;
mod sgf;

pub use encoding::decode;
pub use error::{Fault, RecordError};
pub use games::{Games, games};
pub use options::{Options, parse_size};
pub use record::{Outcome, Record};
pub use rule::{Doubt, RuleSource};

/// The longest file, in bytes.
pub const MAX_BYTES: usize = 32 << 20;
/// The most games in one file.
pub const MAX_GAMES: usize = 100_000;
/// The most moves in one game, all its variations together.
pub const MAX_MOVES: usize = 100_000;
/// The deepest nesting of variations: more than one for each move on the largest board.
pub const MAX_NESTING: usize = 1_000;
/// The most stones placed in reading one file. Only set-ups can reach it within [`MAX_BYTES`].
pub const MAX_STONES: usize = 7_000_000;
/// The most characters in one comment.
pub const MAX_COMMENT: usize = 20_000;
/// The most characters, and lines, in all the comments of a game.
pub const MAX_COMMENTS: [usize; 2] = [1_000_000, 50_000];
/// The most characters in a name, a title, an event or a date.
pub const MAX_NAME: usize = 1_000;
/// After this many games that cannot be read, the rest of a file is given up.
pub const MAX_BAD_GAMES: usize = 100;

/// Reads every game in `text`, at least one, working out the format from the content.
/// [`games`] takes less memory, and goes on past a bad game.
pub fn read(text: &str, options: Options) -> Result<Vec<Record>, RecordError> {
    games(text, options).collect()
}

/// The lines that hold anything, trimmed, with their numbers. LF, CRLF and CR each end a line.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}
