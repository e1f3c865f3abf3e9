//! Draws, take-backs and rematches. An offer lapses when the game moves on or ends.

use super::{Progress, Room, Table};
use crate::uptime::Millis;
use protocol::room::{Offer, Outcome, Reason, Refusal, Seat};

impl Room {
    pub(super) fn propose(&mut self, seat: Seat, offer: Offer, now: Millis) -> Result<(), Refusal> {
        let is_open = match (offer, self.progress, &self.table) {
            (Offer::Rematch, Progress::Over { .. }, _) => true,
            (Offer::Draw, Progress::Playing { .. }, Table::Gomoku(_)) => true,
            (Offer::TakeBack, Progress::Playing { .. }, Table::Gomoku(duel)) => {
                duel.referee.can_take_back(seat)
            }
            _ => false,
        };
        if !is_open {
            return Err(Refusal::NotNow);
        }
        // Two players who ask for a take-back mean different stones; the other offers agree.
        if self.offer == Some((seat.other(), offer)) && offer != Offer::TakeBack {
            return self.accept(seat, offer, now);
        }
        self.offer = Some((seat, offer));
        Ok(())
    }

    pub(super) fn accept(&mut self, seat: Seat, offer: Offer, now: Millis) -> Result<(), Refusal> {
        if self.offer != Some((seat.other(), offer)) {
            return Err(Refusal::Stale);
        }
        match (offer, &mut self.table) {
            (Offer::Draw, _) => self.finish(Outcome { winner: None, reason: Reason::Agreed }, now),
            (Offer::Rematch, _) => self.start_over(),
            (Offer::TakeBack, Table::Gomoku(duel)) => {
                duel.take_back(seat.other(), now);
                self.next_stage();
            }
            (Offer::TakeBack, Table::Minesweeper(_)) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn start_over(&mut self) {
        match &mut self.table {
            Table::Gomoku(duel) => duel.start_over(),
            Table::Minesweeper(race) => race.start_over(),
        }
        self.progress = Progress::Waiting;
        self.round += 1;
        self.next_stage();
    }
}
