//! Carries out a mode's [`Need`], and lets through only what answers the present one.

use crate::element::{Context, Message};
use crate::mode::{Mode, Need, Work};
use protocol::engine::Reply;
use web_kit::platform::{self, Timer, Worker};

#[derive(Clone)]
pub(crate) enum News {
    DelayOver,
    Worker(platform::Reply),
}

pub(crate) struct Errand {
    worker: Worker,
    need: Option<Need>,
    /// Goes up with each need. News carries the number that it was sent for.
    number: u32,
    delay: Option<Timer>,
    has_failed: bool,
}

impl Errand {
    pub(crate) fn new(cx: &Context) -> Self {
        let worker = cx.worker("gomoku-worker");
        Self { worker, need: None, number: 0, delay: None, has_failed: false }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(crate) fn follow(&mut self, need: Option<Need>, cx: &Context) {
        if need != self.need {
            self.drop_work();
            let over = Message::Errand(self.number, News::DelayOver);
            self.delay = need.as_ref().map(|need| cx.after(need.delay_ms, over));
            self.need = need;
        }
    }

    /// The next [`Errand::follow`] starts afresh, even on the same need.
    pub(crate) fn drop_work(&mut self) {
        self.worker.cancel();
        self.number = self.number.wrapping_add(1);
        (self.need, self.delay, self.has_failed) = (None, None, false);
    }

    pub(crate) fn deliver(&mut self, number: u32, news: News, mode: &mut dyn Mode, cx: &Context) {
        if number != self.number {
            return;
        }
        match news {
            News::DelayOver => self.start(mode, cx),
            News::Worker(platform::Reply::Progress(json)) => self.hear(&json, false, mode),
            News::Worker(platform::Reply::Done(json)) => self.hear(&json, true, mode),
            News::Worker(platform::Reply::Failed) => self.has_failed = true,
        }
    }

    fn start(&mut self, mode: &mut dyn Mode, cx: &Context) {
        match self.need.as_ref().map(|need| &need.work) {
            Some(Work::Ask(request)) => {
                let (sender, number) = (cx.sender(), self.number);
                let json = serde_json::to_string(request).unwrap_or_default();
                self.worker.ask(&json, move |reply| {
                    sender.send(Message::Errand(number, News::Worker(reply)));
                });
            }
            Some(Work::Wake { .. }) => mode.wake(),
            None => {}
        }
    }

    fn hear(&mut self, json: &str, is_last: bool, mode: &mut dyn Mode) {
        match serde_json::from_str(json) {
            Ok(Reply::Error(_)) | Err(_) => self.has_failed = true,
            Ok(reply) => mode.hear(reply, is_last),
        }
    }
}
