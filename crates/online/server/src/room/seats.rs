//! Who sits where.

use super::{Progress, Room, Table};
use crate::uptime::Millis;
use protocol::room::{GUEST, MAX_NAME_CHARS, Refusal, Seat, TOKEN_DIGITS};
use subtle::ConstantTimeEq;

/// The secret that proves a seat.
///
/// The page draws it, so a seat is not lost when the answer to a first visit never arrives.
#[derive(Clone, Debug)]
pub(crate) struct Token(pub(super) String);

impl Token {
    pub(crate) fn new(text: String) -> Option<Self> {
        let fits = text.len() == TOKEN_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        fits.then_some(Self(text))
    }

    /// Reads every digit, so that the time taken does not tell how many were right.
    fn matches(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub(super) token: Token,
    pub(super) name: String,
    pub(super) applied: u32,
    pub(super) wins: u32,
}

impl Player {
    pub(super) fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        let name = plain_text::one_line(name);
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(Refusal::NameTooLong);
        }
        self.name = name;
        Ok(())
    }
}

impl Room {
    pub(crate) fn seat_of(&self, token: &Token) -> Option<Seat> {
        let holds = |player: &Player| player.token.matches(token);
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].as_ref().is_some_and(holds))
    }

    pub(crate) fn free_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].is_none())
    }

    /// A chat app opens a link in a browser of its own, which its user then leaves for a real one.
    /// So a guest has no claim to the seat before their first move.
    pub(crate) fn is_guest_unsettled(&self) -> bool {
        let has_moved = match &self.table {
            Table::Gomoku(duel) => {
                let actors = duel.referee.actors();
                // A stage with no action to show for it was a take-back.
                actors.contains(&GUEST) || actors.len() != self.stage as usize
            }
            // The first click is made for both.
            Table::Minesweeper(race) => {
                race.referee.as_ref().is_some_and(|it| it.games[GUEST as usize].log().len() > 1)
            }
        };
        let is_open = matches!(self.progress, Progress::Waiting | Progress::Playing { .. });
        is_open && self.round == 1 && self.players[GUEST].is_some() && !has_moved
    }

    pub(crate) fn sit(&mut self, seat: Seat, token: Token, name: &str, now: Millis) {
        let mut player = Player { token, name: String::new(), applied: 0, wins: 0 };
        // A name that is too long is no reason to keep anyone from their game.
        let _ = player.rename(name);
        self.players[seat] = Some(player);
        self.offer = None;
        self.touched = now;
    }

    pub(super) fn player(&mut self, seat: Seat) -> Result<&mut Player, Refusal> {
        self.players[seat].as_mut().ok_or(Refusal::Watching)
    }
}
