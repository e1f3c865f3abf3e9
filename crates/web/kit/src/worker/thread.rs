//! A browser's worker that runs `worker.js`.

use super::jobs::Reply;
use crate::component::Glue;
use crate::platform::{Listener, get};
use js_sys::Uint8Array;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};

/// Ends when dropped, and nothing that it had posted arrives after that.
pub(super) struct Thread {
    worker: web_sys::Worker,
    _listeners: [Listener; 2],
}

impl Thread {
    pub(super) fn start(
        glue: &Glue,
        module: &str,
        on_reply: Rc<dyn Fn(Reply<Vec<u8>>)>,
    ) -> Option<Self> {
        let worker = glue.start_worker(module).ok()?;
        let listeners = ["message", "error"].map(|name| {
            let on_reply = on_reply.clone();
            Listener::new(&worker, name, move |event| on_reply(read_reply(&get(&event, "data"))))
        });
        Some(Self { worker, _listeners: listeners })
    }

    pub(super) fn send(&self, request: &[u8]) -> bool {
        self.worker.post_message(&Uint8Array::from(request)).is_ok()
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn read_reply(data: &JsValue) -> Reply<Vec<u8>> {
    let bytes = get(data, "bytes");
    if bytes.is_undefined() {
        return Reply::Failed;
    }
    let bytes = bytes.unchecked_ref::<Uint8Array>().to_vec();
    if get(data, "done").is_undefined() { Reply::Progress(bytes) } else { Reply::Done(bytes) }
}
