//! Caro with exactly five, Gomocup's rule 9: as caro, but a longer run does nothing.

use crate::Run;

pub(super) fn wins(run: Run, needed: u8) -> bool {
    run.length == needed && run.blocked_ends < 2
}
