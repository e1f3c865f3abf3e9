//! A game's preferences: `1`, then a word such as `sound=true` for each thing that was chosen.
//!
//! What was never chosen is absent, so an import can tell it from a choice of the default.

use crate::{Game, ReadError, after_version};

const VERSION: &str = "1";

pub fn name_of(word: &str) -> &str {
    word.split('=').next().unwrap_or(word)
}

/// An empty text is none stored.
pub fn words(stored: &str) -> Result<impl Iterator<Item = &str> + Clone, ReadError> {
    let words = match stored.trim_ascii() {
        "" | VERSION => "",
        stored => after_version(stored)?,
    };
    Ok(words.split(' ').filter(|word| !word.is_empty()))
}

/// `stored` with `word` in place of any earlier choice. `None` if it is of a later version.
pub fn with<G: Game>(stored: &str, word: &str) -> Option<String> {
    merged::<G>(&format!("{VERSION} {word}"), stored)
}

/// All of `ours`, and of `theirs` what `ours` is silent on. `None` if either is of a later version.
pub fn merged<G: Game>(ours: &str, theirs: &str) -> Option<String> {
    let mut text = String::from(VERSION);
    for stored in [ours, theirs] {
        let given = match words(stored) {
            Ok(given) => given,
            Err(ReadError::Damaged) => continue,
            Err(ReadError::Newer) => return None,
        };
        for word in given {
            if !text.split(' ').any(|known| G::preference_name(known) == G::preference_name(word)) {
                text = text + " " + word;
            }
        }
    }
    Some(text)
}
