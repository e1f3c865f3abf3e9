//! The task that owns one room: it changes a copy, saves it, and only then shows it.

use super::visitors::{Admission, Visitors};
use super::{Registry, Slot};
use crate::ids::short;
use crate::room::{Presence, Room, Token};
use crate::storage::RunningGame;
use crate::uptime::Millis;
use protocol::room::{Act, GUEST, Phrase, Refusal, Seat};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};

const WAITING_COMMANDS: usize = 16;
/// The wait before a change that could not be saved, or a deal that failed, is tried again.
const RETRY: Duration = Duration::from_millis(500);

/// A guest who is only reloading is back within this time, and no watcher gets their seat.
const GUESTS_GRACE_MS: Millis = 5_000;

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
    let actor = RoomActor {
        registry,
        id,
        room,
        visitors,
        presence,
        running: None,
        has_seen_guest: false,
        guest_missed_since: None,
    };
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
    /// After a restart, a guest who is not there may only be slower to return than a watcher.
    has_seen_guest: bool,
    guest_missed_since: Option<Millis>,
}

impl RoomActor {
    async fn run(mut self, mut inbox: mpsc::Receiver<Command>, mut slot: Slot) {
        let farewell = loop {
            if self.room.is_closed() {
                break Refusal::Closed;
            }
            if self.now() >= self.room.expires(&self.registry.limits) {
                break Refusal::Expired;
            }
            let is_settled = self.settle().await.is_ok();
            slot.set_finished(self.room.is_over());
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
                drop(answer.send(self.join(token, name).await))
            }
            Command::Act { seat, act, answer } => drop(answer.send(self.act(seat, &act).await)),
            Command::Say(seat, phrase) => self.presence.say(seat, phrase),
            Command::SomeoneLeft => {}
        }
        self.count_visitors();
    }

    fn count_visitors(&mut self) {
        self.visitors.forget_departed();
        self.presence.count(self.visitors.seats(), self.now());
        let is_guest_here = self.visitors.count(Some(GUEST)) > 0;
        self.has_seen_guest |= is_guest_here;
        self.guest_missed_since =
            (!is_guest_here).then(|| self.guest_missed_since.unwrap_or(self.now()));
    }

    /// When a guest who left before their first move loses the seat to a watcher.
    fn seat_passes_at(&self) -> Option<Millis> {
        let is_wanted = self.visitors.count(None) > 0 && self.room.is_guest_unsettled();
        self.guest_missed_since.filter(|_| is_wanted).map(|since| since + GUESTS_GRACE_MS)
    }

    async fn seat(&mut self, seat: Seat, token: Token, name: &str) -> Result<(), Refusal> {
        let mut next = self.room.clone();
        next.sit(seat, token, name, self.now());
        self.commit(next).await?;
        self.visitors.reseat(|token| self.room.seat_of(token));
        Ok(())
    }

    async fn join(&mut self, token: Token, name: String) -> Result<Admission, Refusal> {
        let has_guest_left = self.has_seen_guest && self.guest_missed_since.is_some();
        let vacated = (has_guest_left && self.room.is_guest_unsettled()).then_some(GUEST);
        let seat = match (self.room.seat_of(&token), self.room.free_seat().or(vacated)) {
            (Some(own), _) => Some(own),
            (None, Some(free)) => {
                self.seat(free, token.clone(), &name).await.map(|()| Some(free))?
            }
            (None, None) if self.visitors.count(None) < self.registry.limits.watchers => None,
            (None, None) => return Err(Refusal::TooManyWatchers),
        };
        Ok(self.visitors.admit(seat, token, name))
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
        if self.seat_passes_at().is_some_and(|at| at <= self.now())
            && let Some((token, name)) = self.visitors.latest_watcher()
        {
            self.seat(GUEST, token, &name).await?;
            self.count_visitors();
        }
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
        let deadline = self.room.deadline(&self.presence, limits, now);
        Duration::from_millis(
            deadline.min(self.seat_passes_at().unwrap_or(deadline)).saturating_sub(now),
        )
    }

    fn now(&self) -> Millis {
        self.registry.storage.uptime().now()
    }
}
