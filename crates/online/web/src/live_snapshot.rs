//! The latest snapshot, and its durations as they stand now.

use protocol::room::{Duel, Outcome, Phase, Player, Race, Seat, Snapshot, Table};

pub(crate) struct LiveSnapshot {
    pub(crate) room: Snapshot,
    /// Milliseconds since the snapshot came. The server's clocks run on without a connection.
    pub(crate) age: u32,
}

impl LiveSnapshot {
    pub(crate) fn duel(&self) -> Option<&Duel> {
        if let Table::Gomoku(duel) = &self.room.table { Some(duel) } else { None }
    }

    pub(crate) fn race(&self) -> Option<&Race> {
        if let Table::Minesweeper(race) = &self.room.table { Some(race) } else { None }
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&Player> {
        self.room.players[seat].as_ref()
    }

    pub(crate) fn is_you(&self, seat: Seat) -> bool {
        self.room.you == Some(seat)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.room.phase { Some(outcome) } else { None }
    }

    /// Whether this visitor is a player in a game that is under way.
    pub(crate) fn is_playing(&self) -> bool {
        self.room.phase == Phase::Playing && self.room.you.is_some()
    }

    pub(crate) fn is_your_turn(&self) -> bool {
        self.is_playing() && self.duel().is_some_and(|duel| self.is_you(duel.to_act))
    }

    pub(crate) fn clock_ms(&self, seat: Seat) -> Option<u32> {
        let duel = self.duel()?;
        let spent = if duel.ticking && duel.to_act == seat { self.age } else { 0 };
        Some(duel.clocks_ms?[seat].saturating_sub(spent))
    }

    pub(crate) fn forfeit_ms(&self) -> Option<u32> {
        self.room.forfeit_ms.map(|left| left.saturating_sub(self.age))
    }

    pub(crate) fn countdown_ms(&self) -> Option<u32> {
        let Phase::Countdown(left) = self.room.phase else { return None };
        Some(left.saturating_sub(self.age))
    }

    pub(crate) fn race_ms(&self) -> Option<u32> {
        let running = if self.room.phase == Phase::Playing { self.age } else { 0 };
        Some(self.race()?.elapsed_ms.saturating_add(running))
    }

    /// How long until a figure on the page changes, if any is running.
    pub(crate) fn until_next_second(&self) -> Option<u32> {
        let ticking = self.duel().filter(|duel| duel.ticking);
        let falling = [
            ticking.and_then(|duel| self.clock_ms(duel.to_act)),
            self.forfeit_ms(),
            self.countdown_ms(),
        ];
        let falling = falling.into_iter().flatten().filter(|&left| left > 0);
        let rising = self.race_ms().filter(|_| self.room.phase == Phase::Playing);
        falling.map(|left| (left - 1) % 1000 + 1).chain(rising.map(|ms| 1000 - ms % 1000)).min()
    }
}

/// Time that is left, rounded up, so that `0:00` means that it is over.
pub(crate) fn minutes_and_seconds(left_ms: u32) -> String {
    let seconds = left_ms.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    #[test]
    fn clock_shows_zero_only_when_the_time_is_up() {
        let shown = [0, 1, 59_001, 600_000].map(super::minutes_and_seconds);
        assert_eq!(shown, ["0:00", "0:01", "1:00", "10:00"]);
    }
}
