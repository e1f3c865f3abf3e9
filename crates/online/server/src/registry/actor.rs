//! The task that owns one room: it changes a copy, saves it, and only then shows it.

use super::visitors::{Admission, Visitors};
use super::{Registry, Slot};
use crate::ids::short;
use crate::room::{Presence, Room, Token};
use crate::storage::RunningGame;
use crate::uptime::Millis;
use protocol::room::{Act, Phrase, Refusal, Seat};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};

const WAITING_COMMANDS: usize = 16;
/// The wait before a change that could not be saved, or a deal that failed, is tried again.
const RETRY: Duration = Duration::from_millis(500);

type Answer<T> = oneshot::Sender<Result<T, Refusal>>;

enum Command {
    Join { token: Token, name: String, answer: Answer<Admission> },
    Act { seat: Seat, act: Act, answer: Answer<()> },
    Say(Seat, Phrase),
    SomeoneLeft,
}

/// Sends commands to a room's task.
#[derive(Clone)]
pub(crate) struct RoomHandle(mpsc::Sender<Command>);

impl RoomHandle {
    pub(crate) async fn join(&self, token: Token, name: String) -> Result<Admission, Refusal> {
        self.ask(|answer| Command::Join { token, name, answer }).await
    }

    pub(crate) async fn act(&self, seat: Seat, act: Act) -> Result<(), Refusal> {
        self.ask(|answer| Command::Act { seat, act, answer }).await
    }

    pub(crate) async fn say(&self, seat: Seat, phrase: Phrase) -> Result<(), Refusal> {
        self.0.send(Command::Say(seat, phrase)).await.map_err(|_| Refusal::UnknownRoom)
    }

    pub(crate) async fn leave(&self, admission: Admission) {
        drop(admission);
        let _ = self.0.send(Command::SomeoneLeft).await;
    }

    async fn ask<T>(&self, command: impl FnOnce(Answer<T>) -> Command) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        self.0.send(command(answer)).await.map_err(|_| Refusal::UnknownRoom)?;
        answered.await.map_err(|_| Refusal::UnknownRoom)?
    }
}

pub(super) fn spawn(registry: Arc<Registry>, id: String, room: Room, slot: Slot) -> RoomHandle {
    let (handle, inbox) = mpsc::channel(WAITING_COMMANDS);
    let (visitors, presence) = Default::default();
    let actor = RoomActor { registry, id, room, visitors, presence, running: None };
    tokio::spawn(actor.run(inbox, slot));
    RoomHandle(handle)
}

struct RoomActor {
    registry: Arc<Registry>,
    id: String,
    room: Room,
    visitors: Visitors,
    presence: Presence,
    running: Option<RunningGame>,
}

impl RoomActor {
    async fn run(mut self, mut inbox: mpsc::Receiver<Command>, slot: Slot) {
        let farewell = loop {
            if self.room.is_closed() {
                break Refusal::Closed;
            }
            if self.now() >= self.room.expires(&self.registry.limits) {
                break Refusal::Expired;
            }
            let is_settled = self.settle().await.is_ok();
            let until_deadline = self.show();
            let wait = if is_settled && self.registry.can_save() { until_deadline } else { RETRY };
            if let Ok(Some(command)) = tokio::time::timeout(wait, inbox.recv()).await {
                self.handle(command).await;
            }
        };
        self.registry.handles().remove(&self.id);
        drop(slot);
        self.visitors.dismiss(farewell);
        tracing::info!(room = short(&self.id), reason = ?farewell, "room deleted");
        // If this fails, the next start finds the room closed or expired, and tries again.
        let _ = self.registry.storage.delete(&self.id).await;
    }

    async fn handle(&mut self, command: Command) {
        match command {
            Command::Join { token, name, answer } => {
                drop(answer.send(self.join(token, &name).await))
            }
            Command::Act { seat, act, answer } => drop(answer.send(self.act(seat, &act).await)),
            Command::Say(seat, phrase) => self.presence.say(seat, phrase),
            Command::SomeoneLeft => {}
        }
        self.visitors.forget_departed();
        self.presence.count(self.visitors.seats(), self.now());
    }

    async fn join(&mut self, token: Token, name: &str) -> Result<Admission, Refusal> {
        let seat = match (self.room.seat_of(&token), self.room.free_seat()) {
            (Some(own), _) => Some(own),
            (None, Some(free)) => {
                let mut next = self.room.clone();
                next.sit(free, token, name, self.now());
                self.commit(next).await?;
                Some(free)
            }
            (None, None) if self.visitors.count(None) < self.registry.limits.watchers => None,
            (None, None) => return Err(Refusal::TooManyWatchers),
        };
        Ok(self.visitors.admit(seat))
    }

    async fn act(&mut self, seat: Seat, act: &Act) -> Result<(), Refusal> {
        if self.room.has_applied(seat, act) {
            return Ok(());
        }
        // A move that comes after the time ran out must not get ahead of the timer.
        self.advance().await?;
        let mut next = self.room.clone();
        next.act(seat, act, self.now())?;
        self.commit(next).await
    }

    /// Does whatever is due with nobody asking.
    async fn settle(&mut self) -> Result<(), Refusal> {
        if let Some(size) = self.room.wanted_board() {
            self.show();
            let mut next = self.room.clone();
            next.supply(self.registry.dealer.deal(size).await.map_err(|_| Refusal::NotNow)?);
            self.commit(next).await?;
        }
        self.advance().await
    }

    async fn advance(&mut self) -> Result<(), Refusal> {
        match self.room.advanced(&self.presence, &self.registry.limits, self.now()) {
            Some(next) => self.commit(next).await,
            None => Ok(()),
        }
    }

    async fn commit(&mut self, next: Room) -> Result<(), Refusal> {
        self.registry.storage.save(&self.id, &next).await.map_err(|_| Refusal::NotSaved)?;
        self.room = next;
        Ok(())
    }

    /// Tells every visitor how things stand, and returns how long that will hold.
    fn show(&mut self) -> Duration {
        let (now, limits) = (self.now(), &self.registry.limits);
        self.running = self.room.is_playing().then(|| self.registry.storage.count_running_game());
        self.visitors.show(|seat| self.room.snapshot(seat, &self.presence, limits, now));
        Duration::from_millis(self.room.deadline(&self.presence, limits, now).saturating_sub(now))
    }

    fn now(&self) -> Millis {
        self.registry.storage.uptime().now()
    }
}
