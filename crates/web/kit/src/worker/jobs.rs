//! Which request goes to the thread, and which replies are still wanted.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<Answer> {
    Progress(Answer),
    Done(Answer),
    /// The module could not be loaded, crashed or refused the request.
    Failed,
}

impl Reply<Vec<u8>> {
    pub(super) fn decode<A>(self, decode: fn(&[u8]) -> Option<A>) -> Reply<A> {
        match self {
            Self::Progress(bytes) => decode(&bytes).map_or(Reply::Failed, Reply::Progress),
            Self::Done(bytes) => decode(&bytes).map_or(Reply::Failed, Reply::Done),
            Self::Failed => Reply::Failed,
        }
    }

    fn is_last(&self) -> bool {
        !matches!(self, Self::Progress(_))
    }
}

/// A job owns its timers, so none outlives it.
pub(super) struct Jobs<Timer> {
    wanted: Option<Job<Timer>>,
    /// The thread is at work, on the wanted job or on an abandoned one.
    is_running: bool,
}

struct Job<Timer> {
    /// Until it is sent.
    request: Option<Vec<u8>>,
    delay: Option<Timer>,
    hold: Option<Timer>,
    replies: Vec<Reply<Vec<u8>>>,
}

impl<Timer> Default for Jobs<Timer> {
    fn default() -> Self {
        Self { wanted: None, is_running: false }
    }
}

impl<Timer> Jobs<Timer> {
    pub(super) fn begin(&mut self, request: Vec<u8>, delay: Option<Timer>) {
        self.wanted = Some(Job { request: Some(request), delay, hold: None, replies: Vec::new() });
    }

    pub(super) fn abandon(&mut self) {
        self.wanted = None;
    }

    /// Whether the thread must be ended.
    pub(super) fn cancel(&mut self) -> bool {
        self.abandon();
        std::mem::take(&mut self.is_running)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.wanted.is_some()
    }

    pub(super) fn end_delay(&mut self) {
        if let Some(job) = &mut self.wanted {
            job.delay = None;
        }
    }

    pub(super) fn hold(&mut self, timer: Timer) {
        if let Some(job) = &mut self.wanted {
            job.hold = Some(timer);
        }
    }

    pub(super) fn end_hold(&mut self) {
        if let Some(job) = &mut self.wanted {
            job.hold = None;
        }
    }

    pub(super) fn take_request(&mut self) -> Option<Vec<u8>> {
        let job = self.wanted.as_mut().filter(|job| job.delay.is_none() && !self.is_running)?;
        self.is_running = job.request.is_some();
        job.request.take()
    }

    pub(super) fn receive(&mut self, reply: Reply<Vec<u8>>) {
        let job = self.wanted.as_mut().filter(|job| job.request.is_none() && self.is_running);
        self.is_running &= !reply.is_last();
        if let Some(job) = job {
            job.replies.push(reply);
        }
    }

    pub(super) fn has_reply(&self) -> bool {
        self.wanted.as_ref().is_some_and(|job| job.hold.is_none() && !job.replies.is_empty())
    }

    pub(super) fn take_reply(&mut self) -> Option<Reply<Vec<u8>>> {
        if !self.has_reply() {
            return None;
        }
        let reply = self.wanted.as_mut()?.replies.remove(0);
        if reply.is_last() {
            self.wanted = None;
        }
        Some(reply)
    }
}

#[cfg(test)]
mod tests {
    use super::Reply::{Done, Failed, Progress};
    use super::*;

    fn running() -> Jobs<()> {
        let mut jobs = Jobs::default();
        jobs.begin(vec![1], None);
        assert_eq!(jobs.take_request(), Some(vec![1]));
        jobs
    }

    #[test]
    fn a_job_is_busy_until_its_last_reply_is_taken() {
        let mut jobs = running();
        jobs.receive(Progress(vec![2]));
        jobs.receive(Done(vec![3]));
        assert_eq!(jobs.take_reply(), Some(Progress(vec![2])));
        assert!(jobs.is_busy());
        assert_eq!(jobs.take_reply(), Some(Done(vec![3])));
        assert!(!jobs.is_busy());
    }

    #[test]
    fn an_answer_that_has_arrived_goes_with_its_job() {
        let mut jobs = running();
        jobs.receive(Done(vec![2]));
        assert!(!jobs.cancel(), "an idle thread is kept");
        assert_eq!(jobs.take_reply(), None);
    }

    #[test]
    fn a_held_answer_comes_when_the_hold_ends_unless_its_job_was_replaced() {
        for is_replaced in [false, true] {
            let mut jobs = running();
            jobs.hold(());
            jobs.receive(Done(vec![2]));
            assert_eq!(jobs.take_reply(), None);
            if is_replaced {
                jobs.begin(vec![3], None);
            }
            jobs.end_hold();
            assert_eq!(jobs.take_reply(), (!is_replaced).then(|| Done(vec![2])));
        }
    }

    #[test]
    fn the_next_job_waits_for_an_abandoned_one_and_gets_none_of_its_replies() {
        for last in [Done(vec![2]), Failed] {
            let mut jobs = running();
            jobs.begin(vec![3], None);
            jobs.receive(Progress(vec![2]));
            assert_eq!(jobs.take_request(), None);
            jobs.receive(last);
            assert_eq!((jobs.take_request(), jobs.take_reply()), (Some(vec![3]), None));
        }
    }

    #[test]
    fn cancelling_ends_a_running_thread_and_a_delayed_job_never_reaches_it() {
        let mut jobs = running();
        assert!(jobs.cancel());
        jobs.begin(vec![2], Some(()));
        assert_eq!(jobs.take_request(), None);
        assert!(!jobs.cancel());
        jobs.end_delay();
        assert_eq!(jobs.take_request(), None);
    }
}
