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

#[derive(Default)]
struct Usage {
    rooms: usize,
    dealing: Arc<tokio::sync::Mutex<()>>,
}

/// The right to one room, which is given back when this is dropped.
pub(crate) struct Slot {
    quota: Arc<Quota>,
    address: Option<IpAddr>,
    /// Held while a board is sought, so that one address cannot fill the dealer's queue.
    pub(crate) dealing: Arc<tokio::sync::Mutex<()>>,
}

impl Quota {
    pub(super) fn take(
        self: &Arc<Self>,
        from: IpAddr,
        limits: &Limits,
    ) -> Result<Slot, QuotaError> {
        let (address, mut counts) = (network(from), self.counts());
        if counts.by_address.get(&address).map_or(0, |usage| usage.rooms)
            >= limits.rooms_per_address
        {
            return Err(QuotaError::Address);
        }
        if counts.total >= limits.rooms {
            return Err(QuotaError::Server);
        }
        counts.total += 1;
        let usage = counts.by_address.entry(address).or_default();
        usage.rooms += 1;
        Ok(Slot { quota: self.clone(), address: Some(address), dealing: usage.dealing.clone() })
    }

    pub(super) fn take_for_restored_room(self: &Arc<Self>) -> Slot {
        self.counts().total += 1;
        Slot { quota: self.clone(), address: None, dealing: Arc::default() }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = self.quota.counts();
        counts.total -= 1;
        if let Some(address) = self.address
            && let Some(Usage { rooms: rooms @ 2.., dealing }) = counts.by_address.remove(&address)
        {
            counts.by_address.insert(address, Usage { rooms: rooms - 1, dealing });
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
