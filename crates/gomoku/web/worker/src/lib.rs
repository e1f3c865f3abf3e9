//! The Gomoku engine as a web worker. Its messages are those of [`gomoku_advice::worker`].

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod answer;
#[cfg(test)]
mod tests;

use answer::answer;
use gomoku_engine::Engine;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// Unlike the date, this never jumps when the device's clock is set.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    // Not that of `js-sys`, which would be compiled once more for the workers alone.
    pub type Report;

    #[wasm_bindgen(method, js_name = call)]
    fn send(this: &Report, receiver: &JsValue, progress: Vec<u8>);
}

/// Whether this build gives a known answer here.
#[wasm_bindgen]
pub fn is_sound() -> bool {
    Engine::computes_rightly()
}

/// Answers one request. One that is refused throws.
#[wasm_bindgen]
pub fn handle(request: &[u8], report: &Report) -> Result<Vec<u8>, JsError> {
    let start = now();
    let clock = move || (now() - start) as u64;
    let mut report = |progress: Vec<u8>| report.send(&JsValue::NULL, progress);
    Ok(ENGINE.with_borrow_mut(|engine| answer(engine, request, &clock, &mut report))?)
}
