//! Asking the engine, and acting on its answers.

use crate::element::{Cx, Note, Play};
use crate::message::Message;
use crate::wire::{self, Answer, Ask};
use gomoku::{Choice, Point};
use gomoku_session::{Action, Session};
use web_kit::platform::{Reply, Timer, Worker, now};

/// A stone that appears sooner than this is easy to miss, and feels rude.
const LEAST_THINKING_MS: f64 = 300.0;

pub(crate) struct Engine {
    worker: Worker,
    job: Option<Job>,
    jobs_begun: u32,
    is_warm: bool,
}

struct Job {
    ask: Ask,
    request: String,
    began: f64,
    /// Holds back a reply that came too soon.
    pause: Option<Timer>,
}

pub(crate) fn can_hint(session: &Session) -> bool {
    !session.is_over() && !session.is_computers_turn() && session.referee().opening_turn().is_none()
}

impl Engine {
    pub(crate) fn new(cx: &Cx) -> Self {
        Self { worker: cx.worker("gomoku-worker"), job: None, jobs_begun: 0, is_warm: false }
    }

    /// Loads the engine while the player is still choosing their first move.
    pub(crate) fn warm_up(&mut self) {
        if !std::mem::replace(&mut self.is_warm, true) {
            self.worker.warm_up();
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.ask != Ask::Hint)
    }

    pub(crate) fn is_hinting(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.ask == Ask::Hint)
    }

    /// Thinks about the position if it is the computer's turn, and about nothing else.
    pub(crate) fn follow(&mut self, session: &Session, cx: &Cx) {
        let Some(computer) = session.setup().computer.filter(|_| session.awaits_computer()) else {
            self.job = None;
            return self.worker.cancel();
        };
        let (level, seed) = (computer.level, session.id());
        let is_opening = session.referee().opening_turn().is_some();
        self.ask(
            session,
            if is_opening { Ask::Swap2 { level, seed } } else { Ask::Move { level, seed } },
            cx,
        );
    }

    pub(crate) fn ask_for_hint(&mut self, session: &Session, cx: &Cx) {
        if can_hint(session) {
            self.ask(session, Ask::Hint, cx);
        }
    }

    fn ask(&mut self, session: &Session, ask: Ask, cx: &Cx) {
        let request = wire::request(session.cursor().game(), ask);
        if self.job.as_ref().is_some_and(|job| job.request == request) {
            return;
        }
        self.jobs_begun += 1;
        let (sender, number) = (cx.sender(), self.jobs_begun);
        self.worker.ask(&request, move |reply| sender.send(Message::Engine(number, reply)));
        self.job = Some(Job { ask, request, began: now(), pause: None });
    }

    /// The reply, once it is due and if it is still wanted.
    fn accept(&mut self, number: u32, reply: Reply, cx: &Cx) -> Option<Reply> {
        let is_wanted = number == self.jobs_begun && !matches!(reply, Reply::Progress(_));
        let job = self.job.as_mut().filter(|_| is_wanted)?;
        let wait = job.began + LEAST_THINKING_MS - now();
        if job.ask != Ask::Hint && job.pause.is_none() && wait > 0.0 {
            job.pause = Some(cx.after(wait as u32, Message::Engine(number, reply)));
            return None;
        }
        self.job = None;
        Some(reply)
    }
}

impl Play {
    pub(crate) fn engine_replied(&mut self, number: u32, reply: Reply, cx: &Cx) {
        let settings = self.session.setup().settings;
        let answer = match self.engine.accept(number, reply, cx) {
            None => return,
            Some(Reply::Done(reply)) => wire::answer(&reply, settings),
            Some(_) => None,
        };
        let done = answer.and_then(|answer| match answer {
            Answer::Turn(choice, stones) => self.computers_turn(choice, &stones, cx),
            Answer::Hint(hint) => {
                cx.announce(&hint.sentence(settings));
                self.board.reveal(hint.at);
                self.note = Some(Note::Hint(hint));
                Some(())
            }
        });
        if done.is_none() {
            self.problem = Some(web_kit::text::WORKER_FAILED);
        }
    }

    /// None if the referee refuses any of it.
    fn computers_turn(&mut self, choice: Option<Choice>, stones: &[Point], cx: &Cx) -> Option<()> {
        let mut after = self.session.clone();
        if let Some(choice) = choice {
            after.apply(Action::Choose(choice)).ok()?;
        }
        stones.iter().try_for_each(|&at| after.apply(Action::Play(at)).ok())?;
        self.session = after;
        match (choice, stones) {
            (None, []) => return None,
            (_, []) => self.played(cx),
            (_, [_]) => self.stone_placed(cx),
            _ => {
                cx.announce(&self.session.setup().settings.names(stones));
                self.stone_placed(cx);
            }
        }
        Some(())
    }
}
