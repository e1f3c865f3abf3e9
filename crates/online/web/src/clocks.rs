//! The clocks that a host can choose.

use protocol::room::TimeControl;

/// Minutes, and seconds added after each move.
const CLOCKS: [(u32, u32); 5] = [(1, 2), (3, 2), (5, 3), (10, 5), (30, 10)];

/// The usual clocks, and `current` if the room was made with another.
pub(crate) fn clocks(current: Option<TimeControl>) -> Vec<Option<TimeControl>> {
    let usual = CLOCKS
        .map(|(minutes, increment_s)| Some(TimeControl { initial_s: minutes * 60, increment_s }));
    let mut clocks: Vec<_> = [None].into_iter().chain(usual).collect();
    if !clocks.contains(&current) {
        clocks.push(current);
    }
    clocks
}
