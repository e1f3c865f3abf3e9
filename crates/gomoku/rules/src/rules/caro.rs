//! Caro, Gomocup's rule 8: a five that enemy stones touch at both ends does not win.
//! The edge never blocks, and a longer run wins however it is blocked.

use crate::Run;

pub(super) fn wins(run: Run, needed: u8) -> bool {
    run.length > needed || super::caro_exact::wins(run, needed)
}
