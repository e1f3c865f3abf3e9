//! The connections of one room, and the latest thing that each should be told.

use crate::limits::TABS_PER_SEAT;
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
    /// `None` for a watcher.
    pub(crate) seat: Option<Seat>,
    /// Holds only the newest frame, so a slow reader costs no memory and nobody's time.
    pub(crate) feed: watch::Receiver<Frame>,
}

#[derive(Default)]
pub(super) struct Visitors(Vec<(Option<Seat>, watch::Sender<Frame>)>);

impl Visitors {
    pub(super) fn seats(&self) -> impl Iterator<Item = Option<Seat>> {
        self.0.iter().map(|&(seat, _)| seat)
    }

    pub(super) fn count(&self, seat: Option<Seat>) -> usize {
        self.seats().filter(|&other| other == seat).count()
    }

    /// A player always gets in, though their old connections may not have timed out yet.
    pub(super) fn admit(&mut self, seat: Option<Seat>) -> Admission {
        let oldest = self.seats().position(|other| other == seat);
        if let Some(oldest) = oldest.filter(|_| seat.is_some() && self.count(seat) >= TABS_PER_SEAT)
        {
            self.0.remove(oldest).1.send_replace(Frame::Farewell(Refusal::Replaced));
        }
        let (sender, feed) = watch::channel(Frame::Room(Utf8Bytes::default()));
        self.0.push((seat, sender));
        Admission { seat, feed }
    }

    pub(super) fn forget_departed(&mut self) {
        self.0.retain(|(_, feed)| !feed.is_closed());
    }

    pub(super) fn show(&self, snapshot_for: impl Fn(Option<Seat>) -> Snapshot) {
        for seat in [Some(HOST), Some(GUEST), None] {
            let mut text = None;
            for (_, feed) in self.0.iter().filter(|&&(other, _)| other == seat) {
                let text = text.get_or_insert_with(|| encode(snapshot_for(seat)));
                feed.send_replace(Frame::Room(text.clone()));
            }
        }
    }

    pub(super) fn dismiss(&self, reason: Refusal) {
        for (_, feed) in &self.0 {
            feed.send_replace(Frame::Farewell(reason));
        }
    }
}

fn encode(snapshot: Snapshot) -> Utf8Bytes {
    serde_json::to_string(&Reply::Room(Box::new(snapshot))).unwrap_or_default().into()
}
