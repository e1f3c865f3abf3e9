//! Listeners, timers and promises.

use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

/// Listens, in the capture phase, until dropped.
#[must_use]
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    callback: Closure<dyn Fn(JsValue)>,
}

impl Listener {
    pub fn new(target: &EventTarget, name: &'static str, handle: impl Fn(Event) + 'static) -> Self {
        let callback = callback(Box::new(move |event| handle(event.unchecked_into())));
        Self::attach(target, name, callback)
    }

    fn attach(
        target: &EventTarget,
        name: &'static str,
        callback: Closure<dyn Fn(JsValue)>,
    ) -> Self {
        let options = AddEventListenerOptions::new();
        options.set_capture(true);
        options.set_passive(false);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            callback.as_ref().unchecked_ref(),
            &options,
        );
        Self { target: target.clone(), name, callback }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.callback.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback_and_bool(self.name, callback, true);
    }
}

// Not those of `web-sys`, whose 32-bit ids cannot hold the ones that fake clocks hand out.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, milliseconds: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &JsValue) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(id: f64);
}

/// Runs once, unless dropped first.
#[must_use]
pub struct Timer {
    id: f64,
    cancel: fn(f64),
    _callback: Closure<dyn Fn(JsValue)>,
}

impl Timer {
    pub fn after(milliseconds: u32, run: impl FnOnce() + 'static) -> Self {
        let callback = once(Box::new(|_| run()));
        let id = set_timeout(callback.as_ref(), milliseconds.min(i32::MAX as u32));
        Self { id, cancel: clear_timeout, _callback: callback }
    }

    pub fn next_frame(run: impl FnOnce() + 'static) -> Self {
        let callback = once(Box::new(|_| run()));
        Self { id: request_frame(callback.as_ref()), cancel: cancel_frame, _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        (self.cancel)(self.id);
    }
}

#[wasm_bindgen]
extern "C" {
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);
}

/// Calls `done` with the promise's value or its error.
pub fn when_settled(promise: &JsValue, done: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    settle(promise, Box::new(done));
}

fn settle(promise: &JsValue, done: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    // The slot keeps both closures alive, and whichever runs empties it.
    type Waiting = (Box<dyn FnOnce(Result<JsValue, JsValue>)>, [Closure<dyn Fn(JsValue)>; 2]);
    let slot: Rc<Cell<Option<Waiting>>> = Rc::default();
    let branches = [true, false].map(|kept| {
        let slot = slot.clone();
        callback(Box::new(move |value| {
            if let Some((done, _branches)) = slot.take() {
                done(if kept { Ok(value) } else { Err(value) });
            }
        }))
    });
    promise.unchecked_ref::<Thenable>().then(branches[0].as_ref(), branches[1].as_ref());
    slot.set(Some((done, branches)));
}

/// Every callback has one signature, because each further one costs its own glue.
fn callback(run: Box<dyn Fn(JsValue)>) -> Closure<dyn Fn(JsValue)> {
    Closure::wrap(run)
}

fn once(run: Box<dyn FnOnce(JsValue)>) -> Closure<dyn Fn(JsValue)> {
    let run = Cell::new(Some(run));
    callback(Box::new(move |value| {
        if let Some(run) = run.take() {
            run(value);
        }
    }))
}
