//! The connections of one room, and the latest thing that each should be told.

use crate::limits::TABS_PER_SEAT;
use crate::room::Token;
use axum::extract::ws::Utf8Bytes;
use protocol::room::{GUEST, HOST, Refusal, Reply, Seat, Snapshot};
use tokio::sync::watch;

#[derive(Clone)]
pub(crate) enum Frame {
    /// A [`Reply::Room`] as JSON.
    Room(Utf8Bytes),
    Farewell(Refusal),
}

pub(crate) struct Admission {
    /// `None` for a watcher, who may be given a seat later.
    pub(crate) seat: watch::Receiver<Option<Seat>>,
    /// Holds only the newest frame, so a slow reader costs no memory and nobody's time.
    pub(crate) feed: watch::Receiver<Frame>,
}

struct Visitor {
    token: Token,
    name: String,
    seat: watch::Sender<Option<Seat>>,
    feed: watch::Sender<Frame>,
}

#[derive(Default)]
pub(super) struct Visitors(Vec<Visitor>);

impl Visitors {
    pub(super) fn seats(&self) -> impl Iterator<Item = Option<Seat>> {
        self.0.iter().map(|visitor| *visitor.seat.borrow())
    }

    pub(super) fn count(&self, seat: Option<Seat>) -> usize {
        self.seats().filter(|&other| other == seat).count()
    }

    /// A player always gets in, though their old connections may not have timed out yet.
    pub(super) fn admit(&mut self, seat: Option<Seat>, token: Token, name: String) -> Admission {
        let oldest = self.seats().position(|other| other == seat);
        if let Some(oldest) = oldest.filter(|_| seat.is_some() && self.count(seat) >= TABS_PER_SEAT)
        {
            self.0.remove(oldest).feed.send_replace(Frame::Farewell(Refusal::Replaced));
        }
        let (seat, feed) =
            (watch::Sender::new(seat), watch::Sender::new(Frame::Room(Utf8Bytes::default())));
        let admission = Admission { seat: seat.subscribe(), feed: feed.subscribe() };
        self.0.push(Visitor { token, name, seat, feed });
        admission
    }

    pub(super) fn latest_watcher(&self) -> Option<(Token, String)> {
        let watcher = self.0.iter().rfind(|visitor| visitor.seat.borrow().is_none())?;
        Some((watcher.token.clone(), watcher.name.clone()))
    }

    pub(super) fn reseat(&self, seat_of: impl Fn(&Token) -> Option<Seat>) {
        self.0.iter().for_each(|visitor| _ = visitor.seat.send_replace(seat_of(&visitor.token)));
    }

    pub(super) fn forget_departed(&mut self) {
        self.0.retain(|visitor| !visitor.feed.is_closed());
    }

    pub(super) fn show(&self, snapshot_for: impl Fn(Option<Seat>) -> Snapshot) {
        for seat in [Some(HOST), Some(GUEST), None] {
            let mut text = None;
            for visitor in self.0.iter().filter(|visitor| *visitor.seat.borrow() == seat) {
                let text = text.get_or_insert_with(|| encode(snapshot_for(seat)));
                visitor.feed.send_replace(Frame::Room(text.clone()));
            }
        }
    }

    pub(super) fn dismiss(&self, reason: Refusal) {
        for visitor in &self.0 {
            visitor.feed.send_replace(Frame::Farewell(reason));
        }
    }
}

fn encode(snapshot: Snapshot) -> Utf8Bytes {
    serde_json::to_string(&Reply::Room(Box::new(snapshot))).unwrap_or_default().into()
}
