//! The rules of a room: seats, phases and the end of a game. No sockets, disk or clock.
//!
//! A refused change may leave a [`Room`] half made, so callers change a
//! copy, and keep the copy once it is on disk.

mod clocks;
mod duel;
mod offers;
mod presence;
mod race;
mod seats;
mod snapshot;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use duel::Duel;
pub(crate) use presence::Presence;
pub(crate) use race::{Deal, Race};
pub(crate) use seats::Token;

use crate::limits::{Limits, MAX_ROOM_AGE};
use crate::uptime::{Millis, millis};
use protocol::room::{Act, Action, HOST, Offer, Outcome, Reason, Refusal, Seat};
use seats::Player;

#[derive(Clone, Debug)]
pub(crate) struct Room {
    table: Table,
    players: [Option<Player>; 2],
    progress: Progress,
    offer: Option<(Seat, Offer)>,
    stage: u32,
    round: u32,
    created: Millis,
    touched: Millis,
}

#[derive(Clone, Debug)]
pub(crate) enum Table {
    Gomoku(Box<Duel>),
    Minesweeper(Box<Race>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Waiting,
    /// During a countdown `since` is still to come.
    Playing {
        since: Millis,
    },
    Over {
        outcome: Outcome,
        lasted: Millis,
    },
    Closed,
}

impl Table {
    pub(crate) fn game(&self) -> &'static str {
        match self {
            Self::Gomoku(_) => "gomoku",
            Self::Minesweeper(_) => "minesweeper",
        }
    }
}

impl Room {
    pub(crate) fn new(table: Table, now: Millis) -> Self {
        Self {
            table,
            players: [None, None],
            progress: Progress::Waiting,
            offer: None,
            stage: 0,
            round: 1,
            created: now,
            touched: now,
        }
    }

    pub(crate) fn game(&self) -> &'static str {
        self.table.game()
    }

    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.progress, Progress::Playing { .. })
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.progress, Progress::Over { .. })
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.progress == Progress::Closed
    }

    pub(crate) fn expires(&self, limits: &Limits) -> Millis {
        let longest = MAX_ROOM_AGE.max(limits.idle);
        (self.touched + millis(limits.idle)).min(self.created + millis(longest))
    }

    /// Whether this action was applied before.
    pub(crate) fn has_applied(&self, seat: Seat, act: &Act) -> bool {
        self.players[seat].as_ref().is_some_and(|player| act.seq <= player.applied)
    }

    pub(crate) fn act(&mut self, seat: Seat, act: &Act, now: Millis) -> Result<(), Refusal> {
        let holds_at_any_stage = matches!(act.action, Action::Rename(_) | Action::Resign);
        if act.stage != self.stage && !holds_at_any_stage {
            return Err(Refusal::Stale);
        }
        let sets_up = seat == HOST && self.progress == Progress::Waiting;
        match (&act.action, &mut self.table) {
            (Action::Rename(name), _) => self.player(seat)?.rename(name)?,
            (Action::SetUp(options), Table::Gomoku(duel)) if sets_up => duel.set_up(*options)?,
            (Action::Close, _) if sets_up => self.progress = Progress::Closed,
            (Action::Offer(offer), _) => self.propose(seat, *offer, now)?,
            (Action::Accept(offer), _) => self.accept(seat, *offer, now)?,
            (Action::Decline, _) => self.offer = None,
            (action, _) => self.play(seat, action, now)?,
        }
        self.player(seat)?.applied = act.seq;
        self.touched = now;
        Ok(())
    }

    fn play(&mut self, seat: Seat, action: &Action, now: Millis) -> Result<(), Refusal> {
        if !matches!(self.progress, Progress::Playing { since } if since <= now) {
            return Err(Refusal::NotNow);
        }
        let outcome = match (action, &mut self.table) {
            (Action::Resign, _) => Some(defeat(seat, Reason::Resigned)),
            (_, Table::Minesweeper(race)) => race.play(seat, action)?,
            (_, Table::Gomoku(duel)) => {
                let outcome = duel.play(seat, action, now)?;
                self.next_stage();
                outcome
            }
        };
        if let Some(outcome) = outcome {
            self.finish(outcome, now);
        }
        Ok(())
    }

    /// The size of the board that a race needs before it can start.
    pub(crate) fn wanted_board(&self) -> Option<minesweeper::Size> {
        match &self.table {
            Table::Minesweeper(race) => race.wanted_board(),
            Table::Gomoku(_) => None,
        }
    }

    pub(crate) fn supply(&mut self, deal: Deal) {
        if let Table::Minesweeper(race) = &mut self.table {
            race.supply(deal);
        }
    }

    /// Makes the change that presence or time calls for: the start, or a loss by time or absence.
    pub(crate) fn advanced(&self, who: &Presence, limits: &Limits, now: Millis) -> Option<Self> {
        let starts = self.progress == Progress::Waiting
            && who.has_both_players()
            && self.wanted_board().is_none();
        let forfeit = self.next_forfeit(who, limits).filter(|&(at, _)| at <= now);
        let mut next = (starts || forfeit.is_some()).then(|| self.clone())?;
        match (forfeit, &mut next.table) {
            (Some((at, outcome)), _) => next.finish(outcome, at),
            (None, Table::Gomoku(_)) => next.progress = Progress::Playing { since: now },
            (None, Table::Minesweeper(_)) => {
                next.progress = Progress::Playing { since: now + millis(limits.countdown) };
            }
        }
        next.touched = now;
        Some(next)
    }

    /// When the room will next change by itself, for visitors who last saw it at `shown`.
    pub(crate) fn deadline(&self, who: &Presence, limits: &Limits, shown: Millis) -> Millis {
        let start = match self.progress {
            Progress::Playing { since } if since > shown => Some(since),
            _ => None,
        };
        let forfeit = self.next_forfeit(who, limits).map(|(at, _)| at);
        start.into_iter().chain(forfeit).fold(self.expires(limits), Millis::min)
    }

    fn next_forfeit(&self, who: &Presence, limits: &Limits) -> Option<(Millis, Outcome)> {
        let absence =
            self.absence(who, limits).map(|(seat, at)| (at, defeat(seat, Reason::Absent)));
        let time = match &self.table {
            Table::Gomoku(duel) => duel.time_runs_out(),
            Table::Minesweeper(_) => None,
        };
        let time = time.map(|(seat, at)| (at, defeat(seat, Reason::Time)));
        absence.into_iter().chain(time).min_by_key(|&(at, _)| at)
    }

    /// Who is away from a game, and when that loses it.
    fn absence(&self, who: &Presence, limits: &Limits) -> Option<(Seat, Millis)> {
        let (seat, since) = who.sole_absentee().filter(|_| self.is_playing())?;
        Some((seat, since + millis(limits.absence)))
    }

    fn next_stage(&mut self) {
        self.stage += 1;
        self.offer = None;
    }

    fn finish(&mut self, outcome: Outcome, now: Millis) {
        if let Progress::Playing { since } = self.progress {
            self.progress = Progress::Over { outcome, lasted: now.saturating_sub(since) };
        }
        if let Table::Gomoku(duel) = &mut self.table {
            duel.stop_clocks(now);
        }
        if let Some(winner) = outcome.winner.and_then(|seat| self.players[seat].as_mut()) {
            winner.wins += 1;
        }
        self.offer = None;
    }
}

fn defeat(loser: Seat, reason: Reason) -> Outcome {
    Outcome { winner: Some(loser.other()), reason }
}
