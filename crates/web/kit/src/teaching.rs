//! Whether this module shows positions, free stones and marks. The site's own pages load a module
//! that does not, and the linker leaves out all that asks here first.

use std::cell::Cell;

thread_local! {
    static IS_INCLUDED: Cell<bool> = const { Cell::new(cfg!(not(target_arch = "wasm32"))) };
}

pub fn include() {
    IS_INCLUDED.set(true);
}

#[inline(always)]
pub fn is_included() -> bool {
    IS_INCLUDED.get()
}
