//! The game that a command is asked about: a file or a list of moves, and its settings.

use anyhow::{Context, Result, bail};
use gomoku::Rule;
use gomoku_records::{MAX_BYTES, Options, Record, decode, parse_size};
use gomoku_session::attributes::{COLS, MOVES, ROWS, RULE, Start, WIN_LENGTH};
use settings::Attributes;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct GameInput {
    /// An SGF, PSQ or move-list file; - is standard input
    #[arg(required_unless_present = "moves", conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// Moves, Black first, such as "h8 i9 j7"
    #[arg(long)]
    moves: Option<String>,
    /// Columns x rows, from 3 to 26 [default: as the file says, or 15x15]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// freestyle, standard, renju, caro or caro-exact [default: as the file says, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// Stones in a row that win [default: as the file says, or 5]
    #[arg(long, value_name = "N")]
    win_length: Option<u32>,
    /// Take only this game of a file that holds several, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    game: Option<usize>,
}

impl GameInput {
    /// The flags, as the element's attributes.
    fn attribute(&self, name: &str) -> Option<String> {
        let flags = [
            (COLS, self.size.map(|(cols, _)| cols.to_string())),
            (ROWS, self.size.map(|(_, rows)| rows.to_string())),
            (RULE, self.rule.map(|rule| rule.to_string())),
            (WIN_LENGTH, self.win_length.map(|length| length.to_string())),
            (MOVES, self.moves.clone()),
        ];
        flags.into_iter().find(|(setting, _)| setting.name == name)?.1
    }

    /// Every game asked for, at least one.
    pub(crate) fn records(&self) -> Result<Vec<Record>> {
        let mut options = Options::default();
        options.size = self.size;
        options.rule = self.rule;
        options.win_length = self.win_length;
        let Some(path) = &self.file else {
            // In the words of the flags, where the table would name an attribute.
            options.settings()?;
            let (start, _) = Start::read(Attributes(&|name| self.attribute(name)))?;
            let mut record = Record::of(&start.game);
            record.outcome = None;
            return Ok(vec![record]);
        };
        let mut records =
            read_file(path, options).with_context(|| format!("cannot read {}", path.display()))?;
        match self.game {
            None => Ok(records),
            Some(number) if (1..=records.len()).contains(&number) => {
                Ok(vec![records.swap_remove(number - 1)])
            }
            Some(number) => bail!("--game must be from 1 to {}, not {number}", records.len()),
        }
    }
}

fn read_file(path: &Path, options: Options) -> Result<Vec<Record>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(std::io::stdin().lock()),
        _ => Box::new(std::fs::File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        bail!(gomoku_records::Fault::TooLarge);
    }
    Ok(gomoku_records::read(&decode(&bytes), options)?)
}
