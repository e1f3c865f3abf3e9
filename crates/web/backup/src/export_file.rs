//! The bytes of an export file: a signature, a version, items, and a check of all that.

use web_history::{ArchiveError, Entry, Head};
use web_kit::platform::storage::PREFIX;

const SIGNATURE: &[u8] = b"minestone data\n";
const VERSION: u8 = 1;

const KEY: u8 = b'k';
const VALUE: u8 = b'v';
const ENTRY: u8 = b'e';

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn new() -> Self {
        Self([SIGNATURE, &[VERSION]].concat())
    }

    pub(crate) fn value(&mut self, key: &str, value: &str) {
        self.item(KEY, format!("{PREFIX}{key}").as_bytes());
        self.item(VALUE, value.as_bytes());
    }

    pub(crate) fn entry(&mut self, entry: &[u8]) {
        self.item(ENTRY, entry);
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        self.0.extend_from_slice(&check(&self.0));
        self.0
    }

    fn item(&mut self, kind: u8, bytes: &[u8]) {
        self.0.push(kind);
        self.0.extend_from_slice(&(bytes.len() as u32).to_le_bytes());
        self.0.extend_from_slice(bytes);
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents<'a> {
    pub(crate) values: Vec<(&'a str, &'a str)>,
    pub(crate) entries: Vec<Entry<'a>>,
}

/// Why nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    Foreign,
    Damaged,
    Newer,
    Storage(ArchiveError),
}

/// Reads and checks the whole file, so that nothing is stored from a bad one.
pub(crate) fn read(file: &[u8]) -> Result<Contents<'_>, ImportError> {
    let items = match file.strip_prefix(SIGNATURE).ok_or(ImportError::Foreign)? {
        [VERSION, items @ ..] => items,
        [version, ..] if *version > VERSION => return Err(ImportError::Newer),
        _ => return Err(ImportError::Damaged),
    };
    let (items, found) = items.split_last_chunk().ok_or(ImportError::Damaged)?;
    let is_whole = *found == check(&file[..file.len() - found.len()]);
    is_whole.then(|| read_items(items)).flatten().ok_or(ImportError::Damaged)
}

fn read_items(mut rest: &[u8]) -> Option<Contents<'_>> {
    let mut contents = Contents::default();
    while !rest.is_empty() {
        if let Some(whole) = take(&mut rest, ENTRY) {
            let (head, body) = Head::split(whole)?;
            contents.entries.push(Entry { head, body, whole });
        } else {
            let mut text = |kind| str::from_utf8(take(&mut rest, kind)?).ok();
            // On a site that embeds a game, a file must not reach the site's own keys.
            let key = text(KEY)?.strip_prefix(PREFIX)?;
            contents.values.push((key, text(VALUE)?));
        }
    }
    Some(contents)
}

/// The next item, if it is of this kind.
fn take<'a>(rest: &mut &'a [u8], kind: u8) -> Option<&'a [u8]> {
    let (length, after) = rest.strip_prefix(&[kind])?.split_first_chunk()?;
    let (item, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *rest = after;
    Some(item)
}

fn check(bytes: &[u8]) -> [u8; 4] {
    portable_hash::fnv1a_32(bytes).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use web_history::Game;

    const VERSION_1: &[u8] = include_bytes!("../tests/version-1.minestone");
    const HEAD: Head =
        Head { game: Game::Gomoku, id: 7, category: "renju", score: Some(9), summary: b"short" };

    fn file_with(key: &str) -> Vec<u8> {
        let mut file = Writer::new();
        file.value(key, "vi");
        file.entry(&[HEAD.encode().unwrap().as_slice(), b"h8 i9"].concat());
        file.finish()
    }

    #[test]
    fn version_1_is_still_written_and_read() {
        assert_eq!(file_with("lang"), VERSION_1);
        let Contents { values, entries } = read(VERSION_1).unwrap();
        assert_eq!(values, [("lang", "vi")]);
        assert_eq!((entries.len(), entries[0].head, entries[0].body), (1, HEAD, &b"h8 i9"[..]));
    }

    #[test]
    fn cut_or_changed_file_is_refused_whole() {
        for place in SIGNATURE.len() + 1..VERSION_1.len() {
            assert_eq!(read(&VERSION_1[..place]), Err(ImportError::Damaged));
            let mut changed = VERSION_1.to_vec();
            changed[place] ^= 1;
            assert_eq!(read(&changed), Err(ImportError::Damaged));
        }
    }

    #[test]
    fn foreign_and_newer_files_are_told_apart() {
        assert_eq!(read(b"{}"), Err(ImportError::Foreign));
        assert_eq!(read(b"minestone data\n\x02"), Err(ImportError::Newer));
    }

    #[test]
    fn file_cannot_set_the_keys_of_the_site_around_the_game() {
        let mut file = Writer::new();
        file.item(KEY, b"session");
        file.item(VALUE, b"theirs");
        assert_eq!(read(&file.finish()), Err(ImportError::Damaged));
    }
}
