//! Freestyle: the win length or more.

use crate::Run;

pub(super) fn wins(run: Run, needed: u8) -> bool {
    run.length >= needed
}
