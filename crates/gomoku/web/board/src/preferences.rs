//! How a player likes every Gomoku board to look and behave.

use documents::preferences::words;
use gomoku::{Color, Rule};
use gomoku_session::Session;
use web_kit::dom::{Node, el};
use web_kit::i18n::Text;
use web_kit::platform::storage;

const KEY: &str = "gomoku.preferences";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Stones on the lines of a wooden board.
    #[default]
    Wood,
    /// X and O in the squares of ruled paper.
    Paper,
}

impl Look {
    pub const ALL: [Self; 2] = [Self::Wood, Self::Paper];
    pub const NAMES: [&str; 2] = gomoku_session::attributes::THEMES;

    pub fn usual_for(rule: Rule) -> Self {
        if matches!(rule, Rule::Caro | Rule::CaroExact) { Self::Paper } else { Self::Wood }
    }

    /// A small stone, X or O to stand beside text.
    pub fn token<M>(self, color: Color) -> Node<M> {
        let token = el("i.token").class(Self::NAMES[self as usize]).class(color.name());
        token.state("aria-hidden", true)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// None to follow the rule.
    pub look: Option<Look>,
    pub numbers: bool,
    pub threats: bool,
    /// A first tap places the stone, instead of previewing it.
    pub one_tap: bool,
}

impl Preferences {
    pub fn load() -> Self {
        Self::from_text(&storage::read(KEY).ok().flatten().unwrap_or_default())
    }

    /// Stores what differs from `before`, which is what the player chose.
    pub fn store(self, before: Self) -> Result<(), Text> {
        let mut changed = self.words().into_iter().filter(|word| !before.words().contains(word));
        changed.try_for_each(|word| storage::prefer::<Session>(KEY, word))
    }

    pub fn look_for(self, rule: Rule) -> Look {
        self.look.unwrap_or(Look::usual_for(rule))
    }

    fn from_text(text: &str) -> Self {
        let has = |name: &str| words(text).is_ok_and(|mut words| words.any(|word| word == name));
        Self {
            look: Look::ALL.into_iter().find(|&look| has(Look::NAMES[look as usize])),
            numbers: has("numbers"),
            threats: has("threats"),
            one_tap: has("one-tap"),
        }
    }

    fn words(self) -> [&'static str; 4] {
        [
            self.look.map_or("look=rule", |look| Look::NAMES[look as usize]),
            if self.numbers { "numbers" } else { "numbers=off" },
            if self.threats { "threats" } else { "threats=off" },
            if self.one_tap { "one-tap" } else { "one-tap=off" },
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_reads_and_writes_the_same_and_anything_else_is_the_default() {
        let stored = "1 paper numbers one-tap";
        let chosen =
            Preferences { look: Some(Look::Paper), numbers: true, threats: false, one_tap: true };
        assert_eq!(Preferences::from_text(stored), chosen);
        assert_eq!(Preferences::from_text(&format!("1 {}", chosen.words().join(" "))), chosen);
        assert_eq!(Preferences::from_text("2 numbers"), Preferences::default());
    }
}
