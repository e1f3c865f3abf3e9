//! A finished game's line in the history.

use crate::Session;
use crate::save::{COLORS, Fields, RESULTS, settings_fields};
use gomoku::{Color, Settings, Status};

const VERSION: u32 = 1;
const FRIEND: &str = "friend";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub unix_ms: u64,
    pub settings: Settings,
    pub status: Status,
    pub stones: u32,
    /// The computer's level, and the colour that the person played.
    pub against: Option<(u8, Color)>,
    /// The colour that the person played in a room.
    pub with_friend: Option<Color>,
}

impl Summary {
    pub fn of(session: &Session, unix_ms: u64) -> Self {
        let setup = session.setup();
        let own_color = session.referee().color_of(setup.home_seat());
        Self {
            unix_ms,
            settings: setup.settings,
            status: session.game().status(),
            stones: session.stones() as u32,
            against: setup.computer.map(|computer| (computer.level, own_color)),
            with_friend: None,
        }
    }

    pub fn to_text(self) -> String {
        let (board, status) = (settings_fields(self.settings), self.status.name());
        let against = self.against.map(|(level, color)| format!(" {level} {}", color.name()));
        let against =
            against.or(self.with_friend.map(|color| format!(" {FRIEND} {}", color.name())));
        format!(
            "{VERSION} {} {board} {status} {}{}",
            self.unix_ms,
            self.stones,
            against.unwrap_or_default()
        )
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let mut fields = Fields(text.split(' '));
        fields.parse().filter(|&version: &u32| version == VERSION)?;
        let (unix_ms, settings) = (fields.parse()?, fields.settings()?);
        let (status, stones) = (fields.named(&RESULTS)?, fields.parse()?);
        let (opponent, own) = (fields.0.next().unwrap_or_default(), fields.named(&COLORS));
        let (against, with_friend) =
            (opponent.parse().ok().zip(own), own.filter(|_| opponent == FRIEND));
        Some(Self { unix_ms, settings, status, stones, against, with_friend })
    }
}
