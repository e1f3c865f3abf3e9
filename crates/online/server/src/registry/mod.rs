//! The rooms of a running server. Each has a task of its own, so none waits for another.

mod actor;
mod dealer;
mod quota;
mod visitors;

pub(crate) use actor::RoomHandle;
pub(crate) use dealer::{DealError, Dealer};
pub(crate) use quota::{QuotaError, Slot};
pub(crate) use visitors::{Admission, Frame};

use crate::ids::{new_id, short};
use crate::limits::Limits;
use crate::room::{Room, Table};
use crate::storage::{NotSaved, Storage};
use quota::Quota;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::watch;

/// How long sockets may take to say goodbye when the server stops.
const STOP_GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Registry {
    pub(crate) limits: Limits,
    pub(crate) dealer: Dealer,
    storage: Storage,
    quota: Arc<Quota>,
    handles: Mutex<HashMap<String, RoomHandle>>,
    stopping: watch::Sender<bool>,
}

impl Registry {
    /// Call it inside the runtime.
    pub(crate) fn start(storage: Storage, rooms: Vec<(String, Room)>, limits: Limits) -> Arc<Self> {
        let registry = Arc::new(Self {
            limits,
            dealer: Dealer::new(),
            storage,
            quota: Arc::default(),
            handles: Mutex::default(),
            stopping: watch::Sender::new(false),
        });
        for (id, room) in rooms {
            registry.open(id, room, registry.quota.take_for_restored_room());
        }
        registry
    }

    pub(crate) fn reserve(&self, address: IpAddr) -> Result<Slot, QuotaError> {
        self.quota.take(address, &self.limits)
    }

    /// Returns the new room's id, once the room is on disk.
    pub(crate) async fn create(
        self: Arc<Self>,
        table: Table,
        slot: Slot,
    ) -> Result<String, NotSaved> {
        let (id, room) = (new_id(), Room::new(table, self.storage.uptime().now()));
        // In a task, so that a caller who hangs up leaves no room on disk that is not open.
        let task = tokio::spawn(async move {
            self.storage.save(&id, &room).await?;
            tracing::info!(room = short(&id), game = room.game(), "room created");
            self.open(id.clone(), room, slot);
            Ok(id)
        });
        task.await.map_err(|_| NotSaved)?
    }

    fn open(self: &Arc<Self>, id: String, room: Room, slot: Slot) {
        // The lock comes first, because a room that has expired removes itself at once.
        let mut handles = self.handles();
        handles.insert(id.clone(), actor::spawn(self.clone(), id, room, slot));
    }

    pub(crate) fn find(&self, id: &str) -> Option<RoomHandle> {
        self.handles().get(id).cloned()
    }

    pub(crate) fn room_count(&self) -> usize {
        self.handles().len()
    }

    pub(crate) fn can_save(&self) -> bool {
        self.storage.uptime().is_running()
    }

    /// Turns true when the server stops, which waits a little for these to be dropped.
    pub(crate) fn stopping(&self) -> watch::Receiver<bool> {
        self.stopping.subscribe()
    }

    pub(crate) async fn stop(&self) {
        self.stopping.send_replace(true);
        self.storage.close().await;
        let _ = tokio::time::timeout(STOP_GRACE, self.stopping.closed()).await;
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<String, RoomHandle>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
