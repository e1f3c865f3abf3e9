//! Asking the engine.

use crate::message::{Cx, Message};
use gomoku_advice::worker::{Answer, MODULE, Request, Task};
use gomoku_session::Session;
use web_kit::worker::{Reply, Worker};

/// A stone that appears sooner than this is easy to miss, and feels rude.
const LEAST_THINKING_MS: u32 = 300;
/// No level thinks for longer.
const STAND_BY_MS: u32 = 3_000;

pub(crate) struct Engine {
    worker: Worker<Request, Answer>,
    /// The request that is still to be answered.
    pending: Option<Request>,
    is_warm: bool,
}

pub(crate) fn can_hint(session: &Session) -> bool {
    !session.is_over() && !session.is_computers_turn() && session.referee().opening_turn().is_none()
}

fn computers_task(session: &Session) -> Option<Task> {
    let computer = session.setup().computer.filter(|_| session.awaits_computer())?;
    let (level, seed) = (computer.level, session.id());
    let is_opening = session.referee().opening_turn().is_some();
    Some(if is_opening { Task::Opening { level, seed } } else { Task::Move { level, seed } })
}

impl Engine {
    pub(crate) fn new(cx: &Cx) -> Self {
        let worker = Worker::new(MODULE, Message::EngineReplied, cx);
        Self { worker, pending: None, is_warm: false }
    }

    /// Loads the engine while the player is still choosing their first move.
    pub(crate) fn warm_up(&mut self) {
        if !std::mem::replace(&mut self.is_warm, true) {
            self.worker.warm_up();
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.pending.is_some() && !self.is_hinting()
    }

    pub(crate) fn is_hinting(&self) -> bool {
        self.pending.as_ref().is_some_and(|request| matches!(request.task, Task::Hint))
    }

    /// Thinks about the position if it is the computer's turn, and about nothing else.
    pub(crate) fn follow(&mut self, session: &Session) {
        match computers_task(session) {
            Some(task) => self.ask(session, task),
            None => self.stop(),
        }
    }

    /// Leaves the move to the tab that it is due in, unless that has gone.
    pub(crate) fn stand_by(&mut self, session: &Session) {
        self.pending =
            computers_task(session).map(|task| Request::new(session.cursor().game(), task));
        match &self.pending {
            Some(request) => self.worker.ask_after(STAND_BY_MS, request),
            None => self.worker.cancel(),
        }
    }

    fn stop(&mut self) {
        self.pending = None;
        self.worker.cancel();
    }

    pub(crate) fn take_reply(&mut self) -> Option<Reply<Answer>> {
        self.worker.take_reply().inspect(|_| self.pending = None)
    }

    pub(crate) fn ask_for_hint(&mut self, session: &Session) {
        if can_hint(session) {
            self.ask(session, Task::Hint);
        }
    }

    fn ask(&mut self, session: &Session, task: Task) {
        let request = Request::new(session.cursor().game(), task);
        if self.pending.as_ref() == Some(&request) {
            return;
        }
        self.worker.ask(&request);
        self.pending = Some(request);
        if self.is_thinking() {
            self.worker.hold_replies(LEAST_THINKING_MS);
        }
    }
}
