//! What a player can do on their turn, and the word for it in saves and rooms.

use gomoku::{Choice, Point, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Point),
    Pass,
    Choose(Choice),
    /// Names a number, such as how many moves will be offered.
    Declare(u8),
    /// Proposes a move without playing it.
    Offer(Point),
}

const WORDS: [(Action, &str); 4] = [
    (Action::Pass, "pass"),
    (Action::Choose(Choice::TakeBlack), "take-black"),
    (Action::Choose(Choice::TakeWhite), "take-white"),
    (Action::Choose(Choice::PlaceTwo), "place-two"),
];

impl Action {
    /// A stone, or with no point a pass.
    pub fn of_move(at: Option<Point>) -> Self {
        at.map_or(Self::Pass, Self::Play)
    }

    pub fn to_word(self, settings: Settings) -> String {
        match self {
            Self::Play(at) => settings.name(at),
            Self::Declare(number) => format!("declare:{number}"),
            Self::Offer(at) => format!("offer:{}", settings.name(at)),
            _ => WORDS.iter().find(|known| known.0 == self).map_or("", |known| known.1).into(),
        }
    }

    pub fn from_word(word: &str, settings: Settings) -> Option<Self> {
        if let Some(number) = word.strip_prefix("declare:") {
            return number.parse().ok().map(Self::Declare);
        }
        if let Some(point) = word.strip_prefix("offer:") {
            return settings.point(point).map(Self::Offer);
        }
        let known = WORDS.iter().find(|known| known.1 == word).map(|known| known.0);
        known.or_else(|| settings.point(word).map(Self::Play))
    }
}
