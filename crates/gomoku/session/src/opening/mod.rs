//! Opening rules. Each is one module that reads the referee's log, and says who acts next and how.

#[cfg(test)]
mod every_action;
mod swap2;

use crate::{Action, Referee, Seat};
use gomoku::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Opening {
    /// The players take turns from the first stone.
    #[default]
    Free,
    Swap2,
    #[cfg(test)]
    EveryAction,
}

const RULES: &[(Opening, Rule)] = &[
    (Opening::Free, Rule { name: "free", least_win_length: 0, turn: |_| None }),
    (Opening::Swap2, swap2::RULE),
    #[cfg(test)]
    (Opening::EveryAction, every_action::RULE),
];

struct Rule {
    name: &'static str,
    least_win_length: u8,
    /// `None` ends the opening.
    turn: fn(&Referee) -> Option<Turn>,
}

/// What an opening rule asks for next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub task: Task,
    /// The board has a say too: it refuses a point that is taken or forbidden.
    pub allowed: Vec<Action>,
}

/// How to put a [`Turn`] to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The `number`th of several points, from 1.
    Place {
        number: usize,
        of: usize,
    },
    Choose,
}

impl Opening {
    /// As attributes, requests and saves write them, in the order of [`Opening::all`].
    pub const NAMES: [&str; RULES.len()] = {
        let mut names = [""; RULES.len()];
        let mut place = 0;
        while place < RULES.len() {
            assert!(RULES[place].0 as usize == place, "RULES must follow the enum's order");
            names[place] = RULES[place].1.name;
            place += 1;
        }
        names
    };

    pub fn all() -> impl Iterator<Item = Self> {
        RULES.iter().map(|&(opening, _)| opening)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|opening| opening.name() == name)
    }

    pub const fn name(self) -> &'static str {
        self.rule().name
    }

    pub const fn least_win_length(self) -> u8 {
        self.rule().least_win_length
    }

    pub const fn suits(self, settings: Settings) -> bool {
        settings.win_length() >= self.least_win_length()
    }

    pub(crate) fn turn(self, referee: &Referee) -> Option<Turn> {
        (self.rule().turn)(referee)
    }

    const fn rule(self) -> &'static Rule {
        &RULES[self as usize].1
    }
}
