//! Standard: exactly the win length. A longer run is legal and does nothing.

use crate::Run;

pub(super) fn wins(run: Run, needed: u8) -> bool {
    run.length == needed
}
