//! How many rooms there are, in all and for each address. Addresses never reach the disk.

use crate::limits::Limits;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Debug, PartialEq)]
pub(crate) enum QuotaError {
    Address,
    Server,
}

#[derive(Default)]
pub(super) struct Quota(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, Usage>,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    rooms: usize,
    finished: usize,
}

/// A class plays many games from one address, so it may have this many times more finished rooms.
const FINISHED_FOR_ONE: usize = 20;

/// The right to one room, which is given back when this is dropped.
pub(crate) struct Slot {
    quota: Arc<Quota>,
    address: Option<IpAddr>,
    is_finished: bool,
}

impl Slot {
    pub(super) fn set_finished(&mut self, is_finished: bool) {
        if std::mem::replace(&mut self.is_finished, is_finished) != is_finished
            && let Some(address) = self.address
            && let Some(usage) = self.quota.counts().by_address.get_mut(&address)
        {
            usage.finished = if is_finished { usage.finished + 1 } else { usage.finished - 1 };
        }
    }
}

impl Quota {
    pub(super) fn take(
        self: &Arc<Self>,
        from: IpAddr,
        limits: &Limits,
    ) -> Result<Slot, QuotaError> {
        let (address, mut counts) = (network(from), self.counts());
        let Usage { rooms, finished } =
            counts.by_address.get(&address).copied().unwrap_or_default();
        if rooms - finished >= limits.rooms_per_address
            || finished / FINISHED_FOR_ONE >= limits.rooms_per_address
        {
            return Err(QuotaError::Address);
        }
        if counts.total >= limits.rooms {
            return Err(QuotaError::Server);
        }
        counts.total += 1;
        counts.by_address.entry(address).or_default().rooms += 1;
        Ok(Slot { quota: self.clone(), address: Some(address), is_finished: false })
    }

    pub(super) fn take_for_restored_room(self: &Arc<Self>) -> Slot {
        self.counts().total += 1;
        Slot { quota: self.clone(), address: None, is_finished: false }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.set_finished(false);
        let mut counts = self.quota.counts();
        counts.total -= 1;
        if let Some(address) = self.address
            && let Some(Usage { rooms: rooms @ 2.., finished }) = counts.by_address.remove(&address)
        {
            counts.by_address.insert(address, Usage { rooms: rooms - 1, finished });
        }
    }
}

/// One IPv6 customer has a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
