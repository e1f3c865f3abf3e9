//! Runs a mode's [`Job`]: a request to the engine, or a pause.

use crate::message::{Context, Message};
use crate::mode::{Job, Mode, Work};
use crate::team::Team;
use web_kit::platform::Timer;
use web_kit::worker::Reply;

pub(crate) struct Runner {
    team: Team,
    job: Option<Job>,
    pause: Option<Timer>,
    has_failed: bool,
}

impl Runner {
    pub(crate) fn new(cx: &Context) -> Self {
        Self { team: Team::new(cx), job: None, pause: None, has_failed: false }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Starts `job`, unless it is the one in hand.
    pub(crate) fn run(&mut self, job: Option<Job>, cx: &Context) {
        if job == self.job {
            return;
        }
        self.cancel();
        if let Some(Job { delay_ms, work }) = &job {
            match work {
                Work::Request(request) => self.team.ask_after(*delay_ms, request),
                Work::Pause { .. } => self.pause = Some(cx.after(*delay_ms, Message::PauseOver)),
            }
        }
        self.job = job;
    }

    /// The next [`Runner::run`] starts afresh, even on the same job.
    pub(crate) fn cancel(&mut self) {
        self.team.cancel();
        self.job = None;
        self.pause = None;
        self.has_failed = false;
    }

    pub(crate) fn on_reply(&mut self, mode: &mut dyn Mode) {
        match self.team.take_reply() {
            Some(Reply::Progress(answer)) => mode.on_answer(answer, false),
            Some(Reply::Done(answer)) => mode.on_answer(answer, true),
            Some(Reply::Failed) => self.has_failed = true,
            None => {}
        }
    }
}
