//! The page's side of a worker module. Requests and answers travel as `postcard` bytes; both sides
//! come from one build, so they have no version.

mod jobs;
mod thread;

pub use jobs::Reply;

use crate::component::{Context, Glue};
use crate::platform::Timer;
use jobs::Jobs;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use thread::Thread;

/// Does one job at a time. It starts on first need, and stops when dropped.
///
/// Replies wait here until [`Worker::take_reply`], and go with their job. So whatever a component
/// takes belongs to its latest request, however late its message comes.
pub struct Worker<Request, Answer> {
    client: Rc<Client>,
    types: PhantomData<fn(Request) -> Answer>,
}

impl<Request: Serialize, Answer: DeserializeOwned> Worker<Request, Answer> {
    /// `on_reply` is sent whenever there may be a reply to take.
    pub fn new<M: Clone + 'static>(module: &'static str, on_reply: M, cx: &Context<M>) -> Self {
        let sender = cx.sender();
        let client = Client {
            glue: cx.glue().clone(),
            module,
            notify: Box::new(move || sender.send(on_reply.clone())),
            thread: RefCell::default(),
            jobs: RefCell::default(),
        };
        Self { client: Rc::new(client), types: PhantomData }
    }

    /// Cancels the job in hand, and starts this one.
    pub fn ask(&mut self, request: &Request) {
        self.cancel();
        self.ask_when_free(request);
    }

    /// Abandons the job in hand, and starts this one when the thread has finished with that.
    pub fn ask_when_free(&mut self, request: &Request) {
        self.client.jobs.borrow_mut().begin(encode(request), None);
        self.client.advance();
    }

    /// Cancels the job in hand, and starts this one after `milliseconds`.
    pub fn ask_after(&mut self, milliseconds: u32, request: &Request) {
        self.cancel();
        let delay = self.client.after(milliseconds, Jobs::end_delay);
        self.client.jobs.borrow_mut().begin(encode(request), Some(delay));
    }

    /// Keeps back the replies to the job in hand until `milliseconds` from now.
    pub fn hold_replies(&mut self, milliseconds: u32) {
        let hold = self.client.after(milliseconds, Jobs::end_hold);
        self.client.jobs.borrow_mut().hold(hold);
    }

    /// Drops the job in hand with its replies, and stops the work.
    pub fn cancel(&mut self) {
        // Without shared memory, the only way to interrupt a thread is to end it.
        if self.client.jobs.borrow_mut().cancel() {
            self.client.thread.take();
        }
    }

    /// Drops the job in hand with its replies, but lets the thread finish. For a short job that is
    /// quicker than loading the module again.
    pub fn abandon(&mut self) {
        self.client.jobs.borrow_mut().abandon();
    }

    /// Whether there is a job whose last reply has not been taken.
    pub fn is_busy(&self) -> bool {
        self.client.jobs.borrow().is_busy()
    }

    pub fn take_reply(&mut self) -> Option<Reply<Answer>> {
        let reply = self.client.take_reply()?;
        Some(reply.decode(|bytes| postcard::from_bytes(bytes).ok()))
    }

    /// Loads the module ahead of the first job.
    pub fn warm_up(&mut self) {
        self.client.start_thread();
    }
}

/// A request that cannot be written goes as no bytes, which the worker refuses.
fn encode(request: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(request).unwrap_or_default()
}

/// The part that is the same for all messages, and so is in a module only once.
struct Client {
    glue: Glue,
    module: &'static str,
    notify: Box<dyn Fn()>,
    thread: RefCell<Option<Thread>>,
    jobs: RefCell<Jobs<Timer>>,
}

impl Client {
    fn start_thread(self: &Rc<Self>) {
        if self.thread.borrow().is_none() {
            let client = Rc::downgrade(self);
            let on_reply = Rc::new(move |reply| {
                if let Some(client) = client.upgrade() {
                    client.receive(reply);
                }
            });
            self.thread.replace(Thread::start(&self.glue, self.module, on_reply));
        }
    }

    fn receive(self: &Rc<Self>, reply: Reply<Vec<u8>>) {
        if matches!(reply, Reply::Failed) {
            self.thread.take();
        }
        self.jobs.borrow_mut().receive(reply);
        self.advance();
    }

    /// Sends the request that is due, and tells of a reply that is.
    fn advance(self: &Rc<Self>) {
        let request = self.jobs.borrow_mut().take_request();
        if let Some(request) = request {
            self.start_thread();
            if !self.thread.borrow().as_ref().is_some_and(|thread| thread.send(&request)) {
                return self.receive(Reply::Failed);
            }
        }
        if self.jobs.borrow().has_reply() {
            (self.notify)();
        }
    }

    fn take_reply(self: &Rc<Self>) -> Option<Reply<Vec<u8>>> {
        let reply = self.jobs.borrow_mut().take_reply();
        // Several may have gathered behind a hold, and each needs a message.
        self.advance();
        reply
    }

    fn after(self: &Rc<Self>, milliseconds: u32, change: fn(&mut Jobs<Timer>)) -> Timer {
        let client = Rc::downgrade(self);
        Timer::after(milliseconds, move || {
            if let Some(client) = client.upgrade() {
                change(&mut client.jobs.borrow_mut());
                client.advance();
            }
        })
    }
}
