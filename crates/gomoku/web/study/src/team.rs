//! The engine's workers. An analysis is shared among them; other work goes to the first.

use crate::message::{Context, Message};
use gomoku_advice::worker::{Answer, MODULE, Request, Task};
use gomoku_advice::{Analysis, Share};
use web_kit::worker::{Reply, Worker};

/// Nearly all of a search goes to its few best moves, so more would only take memory.
const MOST_WORKERS: u32 = 4;

pub(crate) struct Team {
    workers: Vec<Worker<Request, Answer>>,
    /// Each worker's latest part of the analysis in hand, if that is the job.
    shares: Vec<Option<Analysis>>,
    lines: usize,
}

impl Team {
    pub(crate) fn new(cx: &Context) -> Self {
        let count = web_kit::platform::cores().clamp(1, MOST_WORKERS);
        let workers = (0..count).map(|_| Worker::new(MODULE, Message::EngineReplied, cx));
        Self { workers: workers.collect(), shares: Vec::new(), lines: 0 }
    }

    pub(crate) fn ask_after(&mut self, milliseconds: u32, request: &Request) {
        self.cancel();
        let Task::Analysis { lines, time_ms, .. } = request.task else {
            return self.workers[0].ask_after(milliseconds, request);
        };
        let count = self.workers.len() as u8;
        (self.lines, self.shares) = (lines as usize, vec![None; count.into()]);
        // One line to spare, since the best moves may not fall evenly among the shares.
        let lines = lines.min((lines + 1).div_ceil(count.into()));
        for (worker, index) in self.workers.iter_mut().zip(0..) {
            let task = Task::Analysis { lines, time_ms, share: Share { index, count } };
            worker.ask_after(milliseconds, &Request { task, ..request.clone() });
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.workers.iter_mut().for_each(Worker::cancel);
        self.shares.clear();
    }

    pub(crate) fn take_reply(&mut self) -> Option<Reply<Answer>> {
        let mut workers = self.workers.iter_mut().enumerate();
        match workers.find_map(|(index, worker)| Some((index, worker.take_reply()?)))? {
            (
                index,
                Reply::Progress(Answer::Analysis(part)) | Reply::Done(Answer::Analysis(part)),
            ) => {
                *self.shares.get_mut(index)? = Some(part);
                // Until every share has spoken, the best move may be missing.
                let shares: Vec<_> = self.shares.iter().cloned().collect::<Option<_>>()?;
                let whole = Answer::Analysis(Analysis::merged(&shares, self.lines));
                let is_busy = self.workers.iter().any(Worker::is_busy);
                Some(if is_busy { Reply::Progress(whole) } else { Reply::Done(whole) })
            }
            (_, Reply::Failed) => {
                self.cancel();
                Some(Reply::Failed)
            }
            (_, reply) => Some(reply),
        }
    }
}
