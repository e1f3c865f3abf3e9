//! Structured logs on standard error, written by a thread of their own.
//!
//! When nobody reads them, lines are dropped: a full pipe must not stop the games.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use tracing_subscriber::filter::LevelFilter;

const WAITING_LINES: usize = 4096;
const FLUSH_WAIT: Duration = Duration::from_millis(500);

enum Job {
    Line(Vec<u8>),
    Flush(SyncSender<()>),
}

#[derive(Clone)]
struct Queue(SyncSender<Job>);

/// Writes out the last lines when it is dropped.
pub(super) struct Logs(Queue);

pub(super) fn start(level: LevelFilter, json: bool) -> Logs {
    let (sender, jobs) = mpsc::sync_channel(WAITING_LINES);
    std::thread::spawn(move || {
        for job in jobs {
            match job {
                Job::Line(line) => drop(io::stderr().write_all(&line)),
                Job::Flush(done) => drop(done.send(())),
            }
        }
    });
    let queue = Queue(sender);
    let logs = Logs(queue.clone());
    let format = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_writer(move || queue.clone());
    if json {
        format.json().flatten_event(true).init()
    } else {
        format.init()
    }
    logs
}

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Job::Line(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Logs {
    fn drop(&mut self) {
        let (done, flushed) = mpsc::sync_channel(1);
        if self.0.0.try_send(Job::Flush(done)).is_ok() {
            let _ = flushed.recv_timeout(FLUSH_WAIT);
        }
    }
}
