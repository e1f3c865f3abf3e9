//! Work on an analysis board, kept so that closing its dialog costs nothing.
//!
//! The stored text is `1` and a space, then the drafts, the latest first. Each ends with U+001E,
//! and U+001F parts what its board began from and what was made of that.

use crate::platform::storage;
use documents::{ReadError, after_version};

const MOST_DRAFTS: usize = 20;
/// Past this the older drafts go, since the games need the room more.
const MOST_BYTES: usize = 200_000;

/// With its key.
#[derive(Clone, Copy)]
pub struct Drafts(pub &'static str);

impl Drafts {
    pub fn find(self, base: &str) -> Option<String> {
        entries(&self.stored()).find(|draft| draft.0 == base).map(|draft| draft.1.into())
    }

    /// What it began from, and the work.
    pub fn latest(self) -> Option<(String, String)> {
        entries(&self.stored()).next().map(|(base, work)| (base.into(), work.into()))
    }

    /// A board that cannot be kept still works.
    pub fn keep(self, base: &str, work: &str) {
        with(&self.stored(), base, work).inspect(|text| _ = storage::write(self.0, text));
    }

    fn stored(self) -> String {
        storage::read(self.0).ok().flatten().unwrap_or_default()
    }
}

fn entries(stored: &str) -> impl Iterator<Item = (&str, &str)> {
    let drafts = after_version(stored).unwrap_or_default().split('\u{1e}');
    drafts.filter_map(|draft| draft.split_once('\u{1f}'))
}

/// `None` if `stored` is of a later version.
fn with(stored: &str, base: &str, work: &str) -> Option<String> {
    let mut text = format!("1 {base}\u{1f}{work}\u{1e}");
    for (base, work) in entries(stored).filter(|draft| draft.0 != base).take(MOST_DRAFTS - 1) {
        if text.len() + base.len() + work.len() <= MOST_BYTES {
            text += &format!("{base}\u{1f}{work}\u{1e}");
        }
    }
    (after_version(stored) != Err(ReadError::Newer)).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_keeps_one_draft_a_beginning_and_a_later_version_is_left_alone() {
        let changed = with("1 a\u{1f}one\u{1e}b\u{1f}two\u{1e}", "b", "three").unwrap();
        assert_eq!(Vec::from_iter(entries(&changed)), [("b", "three"), ("a", "one")]);
        assert_eq!(with("2 anything", "b", "three"), None);
    }
}
