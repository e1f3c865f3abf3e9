//! Every limit on rooms. docs/hosting.md lists them.

use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) const MAX_SETTINGS_BYTES: usize = 16 * 1024;
pub(crate) const MAX_MESSAGE_BYTES: usize = 1024;
pub(crate) const MESSAGES_PER_SECOND: u32 = 50;
/// Enough to open every cell of an Expert board in one go.
pub(crate) const MESSAGE_BURST: u32 = 500;
pub(crate) const TABS_PER_SEAT: usize = 4;
pub(crate) const MAX_RACE_SIDE: u16 = 50;
pub(crate) const MAX_ROOM_AGE: Duration = DAY.saturating_mul(7);

/// The limits that whoever hosts the server may change.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    pub rooms: usize,
    pub rooms_per_address: usize,
    pub watchers: usize,
    /// A player who stays away for this long, while the other is there, loses.
    pub absence: Duration,
    /// A room in which nobody has acted for this long is deleted.
    pub idle: Duration,
    /// A connection that answers nothing, or reads nothing, for this long is dropped.
    pub silence: Duration,
    pub countdown: Duration,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        rooms: 20_000,
        rooms_per_address: 100,
        watchers: 50,
        absence: MINUTE.saturating_mul(3),
        idle: DAY,
        silence: Duration::from_secs(15),
        countdown: Duration::from_secs(3),
    };
}
