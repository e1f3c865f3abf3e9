//! Where a game is played: one element, on one page, with the attributes that decide its game.

use portable_hash::fnv1a_64;

/// It is stored as a hash, so it must be worked out in the same way for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) origin: u64,
    /// The origin of the games that were saved here in version 1, which knew no `address`.
    pub(crate) release_origin: u64,
}

impl Place {
    /// `slot` names the element and its page's path, and `address` is the rest of that page's URL.
    pub fn new(slot: &str, address: &str, attributes: &str) -> Self {
        Self {
            origin: fnv1a_64(format!("{slot}\n{attributes}\n{address}").as_bytes()),
            release_origin: fnv1a_64(format!("{slot}\n{attributes}").as_bytes()),
        }
    }

    pub(crate) fn holds(self, origin: u64) -> bool {
        origin == self.origin || origin == self.release_origin
    }
}
