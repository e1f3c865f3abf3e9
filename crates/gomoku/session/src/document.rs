//! A session as a document.

use crate::Session;
use documents::{ReadError, State};
use gomoku::NodeId;

impl documents::Game for Session {
    const NAME: &str = "gomoku";

    fn to_text(&self) -> String {
        self.to_text()
    }

    fn from_text(text: &str) -> Result<Self, ReadError> {
        Self::from_text(text)
    }

    fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.cursor.tree(), other.cursor.tree());
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((our_node, their_node)) = waiting.pop() {
            for reply in theirs.children(their_node) {
                let is_same = |&node: &NodeId| ours.point(node) == theirs.point(reply);
                let Some(same) = ours.children(our_node).find(is_same) else { return false };
                waiting.push((same, reply));
            }
        }
        let has_their_result = other.result.is_none() || other.result == self.result;
        ours.settings() == theirs.settings() && has_their_result
    }

    fn state(&self) -> State {
        if self.is_over() {
            State::Finished
        } else if self.cursor.tree().move_count() > 0 {
            State::Unfinished
        } else {
            State::Fresh
        }
    }

    /// Its first line stood for the attributes, and every link shared the slot `page.link`.
    fn split_save<'a>(key: &'a str, value: &'a str) -> Option<[&'a str; 3]> {
        let (attributes, body) = value.split_once('\n')?;
        Some([if key == "page.link" { "page" } else { key }, attributes, body])
    }

    fn preference_name(word: &str) -> &str {
        if crate::attributes::THEMES.contains(&word) {
            "look"
        } else {
            documents::preferences::name_of(word)
        }
    }
}
