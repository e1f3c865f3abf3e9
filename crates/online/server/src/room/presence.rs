//! What a room knows only while the server runs: who is connected, and what they said.

use crate::uptime::Millis;
use protocol::room::{Phrase, Said, Seat};

#[derive(Debug, Default)]
pub(crate) struct Presence {
    pub(super) connected: [bool; 2],
    pub(super) watchers: u32,
    pub(super) said: [Option<Said>; 2],
    /// When a player last came or went.
    since: Millis,
}

impl Presence {
    /// Takes the seat of each connection, or `None` for a watcher.
    pub(crate) fn count(&mut self, visitors: impl Iterator<Item = Option<Seat>>, now: Millis) {
        let mut connected = [false; 2];
        self.watchers = 0;
        for visitor in visitors {
            match visitor {
                Some(seat) => connected[seat] = true,
                None => self.watchers += 1,
            }
        }
        if connected != self.connected {
            self.connected = connected;
            self.since = now;
        }
    }

    pub(crate) fn say(&mut self, seat: Seat, phrase: Phrase) {
        let serial = self.said[seat].map_or(1, |said| said.serial.wrapping_add(1));
        self.said[seat] = Some(Said { phrase, serial });
    }

    pub(super) fn has_both_players(&self) -> bool {
        self.connected == [true; 2]
    }

    /// The player who has left the other alone, and since when.
    ///
    /// While both are away nobody is waiting, so when their shared network comes back the slower
    /// of them does not lose.
    pub(super) fn sole_absentee(&self) -> Option<(Seat, Millis)> {
        let is_missed = |&seat: &Seat| !self.connected[seat] && self.connected[seat.other()];
        Seat::BOTH.into_iter().find(is_missed).map(|seat| (seat, self.since))
    }
}
