//! Names, whose encoding most formats do not state.

/// Enough for any real name, and little enough for a heading.
const MAX_CHARACTERS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(Vec<u8>);

impl Name {
    pub fn new(bytes: &[u8]) -> Self {
        Self(bytes.trim_ascii().to_vec())
    }

    /// The name as UTF-8, else GBK, else Latin-1, without control characters.
    ///
    /// The GBK table is large, and a browser has one: so the caller brings the decoder, which
    /// gives `None` for bytes that are not GBK.
    pub fn text(&self, decode_gbk: impl FnOnce(&[u8]) -> Option<String>) -> String {
        let text = String::from_utf8(self.0.clone())
            .ok()
            .or_else(|| (!self.reads_as_latin()).then(|| decode_gbk(&self.0))?)
            .unwrap_or_else(|| self.0.iter().map(|&byte| char::from(byte)).collect());
        text.chars().filter(|&character| is_plain(character)).take(MAX_CHARACTERS).collect()
    }

    /// Much Latin-1 is also valid GBK. But its accents come singly beside plain letters (Müller),
    /// or as a pair inside a word (Conceição).
    fn reads_as_latin(&self) -> bool {
        let runs: Vec<&[u8]> = self.0.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).collect();
        runs.iter().enumerate().all(|(place, run)| {
            let before = place.checked_sub(1).and_then(|place| runs[place].last());
            let after = runs.get(place + 1).and_then(|run| run.first());
            let before = before.is_some_and(u8::is_ascii_alphabetic);
            let after = after.is_some_and(u8::is_ascii_lowercase);
            match run {
                [0xc0..=0xff] => before || after,
                [0xc0..=0xff, 0xe0..=0xff] => before && after,
                _ => run.is_ascii(),
            }
        })
    }
}

/// Not a terminal's escape, nor a mark that turns the text around it.
fn is_plain(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
