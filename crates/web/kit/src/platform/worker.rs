//! The page's side of a worker module.

use super::{Listener, get};
use crate::component::Glue;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Progress(String),
    Done(String),
    /// The module could not be loaded, or it crashed: show [`crate::text::WORKER_FAILED`].
    Failed,
}

type Waiting = Rc<RefCell<Option<Rc<dyn Fn(Reply)>>>>;

/// Starts on first need and does one job at a time. Dropping it stops it.
pub struct Worker {
    glue: Glue,
    module: &'static str,
    thread: Option<Thread>,
    waiting: Waiting,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [Listener; 2],
    broken: Rc<std::cell::Cell<bool>>,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    pub(crate) fn new(glue: Glue, module: &'static str) -> Self {
        Self { glue, module, thread: None, waiting: Waiting::default() }
    }

    /// Cancels the job in hand and starts this one.
    pub fn ask(&mut self, request: &str, on_reply: impl Fn(Reply) + 'static) {
        self.cancel();
        self.warm_up();
        match &self.thread {
            Some(thread) if thread.worker.post_message(&request.into()).is_ok() => {
                self.waiting.replace(Some(Rc::new(on_reply)));
            }
            _ => on_reply(Reply::Failed),
        }
    }

    /// No reply to the job in hand arrives after this.
    pub fn cancel(&mut self) {
        // Without shared memory, the only way to interrupt a worker is to end it.
        if self.waiting.take().is_some() {
            self.thread = None;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.borrow().is_some()
    }

    /// Loads the module ahead of the first job.
    pub fn warm_up(&mut self) {
        if self.thread.as_ref().is_some_and(|thread| !thread.broken.get()) {
            return;
        }
        self.thread = self.glue.start_worker(self.module).ok().map(|worker| {
            let broken = Rc::new(std::cell::Cell::new(false));
            let listeners = ["message", "error"].map(|name| {
                let (waiting, broken) = (self.waiting.clone(), broken.clone());
                Listener::new(&worker, name, move |event| {
                    let reply = read_reply(&get(&event, "data"));
                    broken.set(reply == Reply::Failed);
                    let on_reply = match reply {
                        Reply::Progress(_) => waiting.borrow().clone(),
                        _ => waiting.take(),
                    };
                    if let Some(on_reply) = on_reply {
                        on_reply(reply);
                    }
                })
            });
            Thread { worker, _listeners: listeners, broken }
        });
    }
}

fn read_reply(data: &wasm_bindgen::JsValue) -> Reply {
    let field = |name| get(data, name).as_string();
    field("done")
        .map(Reply::Done)
        .or(field("progress").map(Reply::Progress))
        .unwrap_or(Reply::Failed)
}
