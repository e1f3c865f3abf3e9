//! What each visitor is shown.

use super::race::Sight;
use super::{Presence, Progress, Room, Table};
use crate::limits::Limits;
use crate::uptime::{Millis, between, millis};
use protocol::room::{self, Phase, Seat, Snapshot};

impl Room {
    pub(crate) fn snapshot(
        &self,
        you: Option<Seat>,
        who: &Presence,
        limits: &Limits,
        now: Millis,
    ) -> Snapshot {
        let (phase, elapsed_ms) = match self.progress {
            Progress::Waiting | Progress::Closed => (Phase::Waiting, 0),
            Progress::Playing { since } if now < since => {
                (Phase::Countdown(between(now, since)), 0)
            }
            Progress::Playing { since } => (Phase::Playing, between(since, now)),
            Progress::Over { outcome, lasted } => (Phase::Over(outcome), between(0, lasted)),
        };
        let sight = match phase {
            Phase::Waiting | Phase::Countdown(_) => Sight::Nothing,
            Phase::Playing => you.map_or(Sight::Progress, Sight::BoardOf),
            Phase::Over(_) => Sight::Everything,
        };
        Snapshot {
            you,
            applied: you.and_then(|seat| self.players[seat].as_ref()).map_or(0, |you| you.applied),
            stage: self.stage,
            round: self.round,
            phase,
            players: Seat::BOTH.map(|seat| self.show_player(seat, who)),
            watchers: who.watchers,
            offer: self.offer,
            forfeit_ms: self.absence(who, limits).map(|(_, at)| between(now, at)),
            absence_ms: between(0, millis(limits.absence)),
            table: match &self.table {
                Table::Gomoku(duel) => room::Table::Gomoku(duel.snapshot(now)),
                Table::Minesweeper(race) => {
                    room::Table::Minesweeper(race.snapshot(sight, elapsed_ms))
                }
            },
        }
    }

    fn show_player(&self, seat: Seat, who: &Presence) -> Option<room::Player> {
        self.players[seat].as_ref().map(|player| room::Player {
            name: player.name.clone(),
            connected: who.connected[seat],
            wins: player.wins,
            said: who.said[seat],
        })
    }
}
