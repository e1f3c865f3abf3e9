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
mod move_list;
mod options;
mod psq;
mod record;
mod sgf;

pub use encoding::decode;
pub use error::{Fault, RecordError};
pub use options::{Options, parse_size};
pub use record::{Outcome, Record};

/// The longest file, in bytes.
pub const MAX_BYTES: usize = 32 << 20;
/// The most games in one file.
pub const MAX_GAMES: usize = 100_000;
/// The most moves in one game, all its variations together.
pub const MAX_MOVES: usize = 100_000;
/// The deepest nesting of variations: more than one for each move on the largest board.
pub const MAX_NESTING: usize = 1_000;

/// Reads every game in `text`, at least one, working out the format from the content.
pub fn read(text: &str, options: Options) -> Result<Vec<Record>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let sgf_start = sgf::find_game(text, 0);
    if psq::has_header(&text[..sgf_start.unwrap_or(text.len())]) {
        psq::read(text, options).map(|record| vec![record])
    } else if sgf_start.is_some() {
        sgf::read(text, options)
    } else {
        move_list::read(text, options).map(|record| vec![record])
    }
}

/// The lines that hold anything, trimmed, with their numbers. LF, CRLF and CR each end a line.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}
