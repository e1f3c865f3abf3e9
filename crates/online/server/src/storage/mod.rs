//! The only way to the disk. A room goes in, and the caller learns when it is safe there.
//!
//! One thread owns the database. Changes that arrive while it waits for the disk go into the
//! next transaction together, so a thousand rooms share one flush.

mod database;
mod migrations;

pub use database::StorageError;

use crate::room::Room;
use crate::uptime::Uptime;
use database::{Change, Database};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use tokio::sync::oneshot;

/// How often the time is saved during games. A crash gives a player at most this much back.
const HEARTBEAT: Duration = Duration::from_millis(500);

/// The change is not on disk. The cause is in the log.
#[derive(Debug)]
pub(crate) struct NotSaved;

/// While one exists, the time is saved even though nobody moves.
pub(crate) struct RunningGame(Arc<AtomicUsize>);

impl Drop for RunningGame {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

struct Job {
    change: Option<Change>,
    done: oneshot::Sender<Result<(), NotSaved>>,
}

pub(crate) struct Storage {
    /// Each room has at most one job waiting, which bounds the queue.
    jobs: mpsc::Sender<Job>,
    uptime: Arc<Uptime>,
    running_games: Arc<AtomicUsize>,
}

impl Storage {
    /// Also returns the rooms that were there, with their ids.
    pub(crate) fn open(folder: &Path) -> Result<(Self, Vec<(String, Room)>), StorageError> {
        let (database, contents) = Database::open(folder)?;
        tracing::info!(folder = %folder.display(), rooms = contents.rooms.len(), "opened the database");
        let uptime = Arc::new(Uptime::resume_from(contents.uptime));
        let (jobs, queue) = mpsc::channel();
        let writer = Writer { database, uptime: uptime.clone(), running_games: Arc::default() };
        let storage = Self { jobs, uptime, running_games: writer.running_games.clone() };
        std::thread::spawn(move || writer.run(&queue));
        Ok((storage, contents.rooms.into_iter().filter_map(read_room).collect()))
    }

    pub(crate) fn uptime(&self) -> &Uptime {
        &self.uptime
    }

    pub(crate) fn count_running_game(&self) -> RunningGame {
        self.running_games.fetch_add(1, Ordering::Relaxed);
        RunningGame(self.running_games.clone())
    }

    pub(crate) async fn save(&self, id: &str, room: &Room) -> Result<(), NotSaved> {
        let state = room.to_json().map_err(|_| NotSaved)?;
        self.submit(Some(Change::Put { id: id.to_owned(), state })).await
    }

    pub(crate) async fn delete(&self, id: &str) -> Result<(), NotSaved> {
        self.submit(Some(Change::Delete { id: id.to_owned() })).await
    }

    /// Writes what is waiting, and the time, and closes the database.
    pub(crate) async fn close(&self) {
        let _ = self.submit(None).await;
    }

    async fn submit(&self, change: Option<Change>) -> Result<(), NotSaved> {
        let (done, outcome) = oneshot::channel();
        self.jobs.send(Job { change, done }).map_err(|_| NotSaved)?;
        outcome.await.map_err(|_| NotSaved)?
    }
}

/// One damaged room must not keep the others from starting. Its row is left for inspection.
fn read_room((id, state): (String, String)) -> Option<(String, Room)> {
    let room = Room::from_json(&state).inspect_err(
        |error| tracing::error!(room = crate::ids::short(&id), %error, "skipped a damaged room"),
    );
    Some((id, room.ok()?))
}

struct Writer {
    database: Database,
    uptime: Arc<Uptime>,
    running_games: Arc<AtomicUsize>,
}

impl Writer {
    fn run(mut self, queue: &Receiver<Job>) {
        loop {
            let batch: Vec<Job> = match queue.recv_timeout(HEARTBEAT) {
                Ok(first) => std::iter::once(first).chain(queue.try_iter()).collect(),
                Err(RecvTimeoutError::Timeout) if self.is_idle() => continue,
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let saved = self.write(&batch);
            if batch.iter().any(|job| job.change.is_none()) {
                drop(self.database);
                return answer(batch, saved);
            }
            answer(batch, saved);
        }
    }

    /// After a failure the heartbeat goes on, to find out when the disk is back.
    fn is_idle(&self) -> bool {
        self.running_games.load(Ordering::Relaxed) == 0 && self.uptime.is_running()
    }

    fn write(&mut self, batch: &[Job]) -> bool {
        let changes = batch.iter().filter_map(|job| job.change.as_ref());
        let outcome = self.database.write(changes, self.uptime.now());
        match (&outcome, self.uptime.is_running()) {
            (Err(error), true) => tracing::error!(%error, "cannot write; refusing moves"),
            (Ok(()), false) => tracing::info!("can write again"),
            _ => {}
        }
        // A player whose move is refused must not lose on time.
        self.uptime.set_running(outcome.is_ok());
        outcome.is_ok()
    }
}

fn answer(batch: Vec<Job>, saved: bool) {
    for job in batch {
        let _ = job.done.send(if saved { Ok(()) } else { Err(NotSaved) });
    }
}
