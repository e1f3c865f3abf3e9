//! The limit on how fast one connection may send.

use crate::limits::{MESSAGE_BURST, MESSAGES_PER_SECOND};
use std::time::Duration;
use tokio::time::Instant;

const COST: Duration = Duration::from_micros(1_000_000 / MESSAGES_PER_SECOND as u64);

/// Each message books some time, and only so much may be booked ahead.
pub(super) struct Rate {
    booked_until: Instant,
}

impl Rate {
    pub(super) fn new(now: Instant) -> Self {
        Self { booked_until: now }
    }

    pub(super) fn allows(&mut self, now: Instant) -> bool {
        self.booked_until = self.booked_until.max(now) + COST;
        self.booked_until - now <= COST * MESSAGE_BURST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn burst_is_the_same_after_any_pause() {
        let start = Instant::now();
        let (mut rate, later) = (Rate::new(start), start + Duration::from_secs(3600));
        assert_eq!((0..).take_while(|_| rate.allows(later)).count(), MESSAGE_BURST as usize);
    }

    #[test]
    fn steady_rate_is_never_refused() {
        let start = Instant::now();
        let mut rate = Rate::new(start);
        assert!((0..10_000).all(|sent| rate.allows(start + COST * sent)));
    }
}
