//! The flags that change the limits on rooms.

use server::Limits;
use std::time::Duration;

const DEFAULT: Limits = Limits::DEFAULT;

#[derive(clap::Args)]
pub(super) struct LimitArgs {
    /// Rooms that the server holds at once
    #[arg(long, value_name = "N", default_value_t = DEFAULT.rooms, help_heading = "Limits")]
    max_rooms: usize,
    /// Rooms that one address may have at once
    #[arg(long, value_name = "N", default_value_t = DEFAULT.rooms_per_address, help_heading = "Limits")]
    rooms_per_address: usize,
    /// Watchers in one room
    #[arg(long, value_name = "N", default_value_t = DEFAULT.watchers, help_heading = "Limits")]
    max_watchers: usize,
    /// Seconds that a player may be away before losing
    #[arg(long, value_name = "S", default_value_t = DEFAULT.absence.as_secs(), help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    absence: u64,
    /// Seconds without an action after which a room is deleted
    #[arg(long, value_name = "S", default_value_t = DEFAULT.idle.as_secs(), help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    room_lifetime: u64,
    /// Seconds after which a connection that does not answer is dropped
    #[arg(long, value_name = "S", default_value_t = DEFAULT.silence.as_secs(), help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    silence: u64,
}

impl LimitArgs {
    pub(super) fn limits(&self) -> Limits {
        let mut limits = DEFAULT;
        limits.rooms = self.max_rooms;
        limits.rooms_per_address = self.rooms_per_address;
        limits.watchers = self.max_watchers;
        limits.absence = Duration::from_secs(self.absence);
        limits.idle = Duration::from_secs(self.room_lifetime);
        limits.silence = Duration::from_secs(self.silence);
        limits
    }
}
