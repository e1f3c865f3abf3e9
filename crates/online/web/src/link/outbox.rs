//! Actions that the server has not answered. They are sent again after a reconnection.

use protocol::room::{Act, Action};

/// Below the server's burst, so that sending them all again is never too fast.
const MOST_WAITING: usize = 450;

#[derive(Default)]
pub(super) struct Outbox {
    last_seq: u32,
    pub(super) waiting: Vec<Act>,
}

impl Outbox {
    pub(super) fn push(&mut self, action: Action, stage: u32) -> Option<Act> {
        if self.waiting.len() >= MOST_WAITING {
            return None;
        }
        self.last_seq += 1;
        self.waiting.push(Act { seq: self.last_seq, stage, action });
        self.waiting.last().cloned()
    }

    /// `applied` may be ahead of us: after a reload, or when another tab has the same seat.
    pub(super) fn acknowledge(&mut self, applied: u32) {
        self.last_seq = self.last_seq.max(applied);
        self.waiting.retain(|act| act.seq > applied);
    }

    pub(super) fn refuse(&mut self, seq: u32) {
        self.waiting.retain(|act| act.seq != seq);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn action_waits_until_it_is_answered_and_numbers_are_never_used_twice() {
        let mut outbox = Outbox::default();
        outbox.acknowledge(7);
        let seqs = [(); 3].map(|()| outbox.push(Action::Resign, 0).unwrap().seq);
        assert_eq!(seqs, [8, 9, 10]);
        outbox.refuse(10);
        outbox.acknowledge(8);
        outbox.push(Action::Resign, 0);
        assert_eq!(outbox.waiting.iter().map(|act| act.seq).collect::<Vec<_>>(), [9, 11]);
    }
}
