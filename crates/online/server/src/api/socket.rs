//! One WebSocket, from its first message to its last.

use super::Api;
use super::rate::Rate;
use crate::limits::MAX_MESSAGE_BYTES;
use crate::registry::{Admission, Frame, Registry, RoomHandle};
use crate::room::Token;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use protocol::room::{BEAT_MS, Refusal, Reply, Request, Seat};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

const BEAT: Duration = Duration::from_millis(BEAT_MS as u64);
/// The default is 128 KB, which 10,000 sockets cannot afford.
const READ_BUFFER_BYTES: usize = 512;
/// How long the other side gets to read a farewell.
const LINGER: Duration = Duration::from_secs(1);

pub(super) async fn upgrade(
    State(api): State<Api>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(move |socket| serve(socket, api.registry, id))
}

/// Why a connection ends.
enum End {
    Lost,
    Refused(Refusal),
    Stopping,
}

impl From<Refusal> for End {
    fn from(reason: Refusal) -> Self {
        Self::Refused(reason)
    }
}

async fn serve(socket: WebSocket, registry: Arc<Registry>, id: String) {
    let (now, mut stopping) = (Instant::now(), registry.stopping());
    let silence = registry.limits.silence;
    let mut connection =
        Connection { socket, silence, rate: Rate::new(now), received: now, sent: now };
    let end = tokio::select! {
        biased;
        Err(end) = connection.visit(registry.find(&id)) => end,
        _ = stopping.wait_for(|&stopping| stopping) => End::Stopping,
    };
    let _ = timeout(LINGER, connection.close(end)).await;
}

struct Connection {
    socket: WebSocket,
    silence: Duration,
    rate: Rate,
    received: Instant,
    sent: Instant,
}

/// A visit has no other end than an [`End`].
type Visit = Result<std::convert::Infallible, End>;

impl Connection {
    async fn visit(&mut self, room: Option<RoomHandle>) -> Visit {
        // A browser cannot read the status of a refused upgrade, so this too is a farewell.
        let room = room.ok_or(Refusal::UnknownRoom)?;
        let first = timeout(self.silence, self.receive()).await.map_err(|_| End::Lost)??;
        let Request::Join { token, name } = first else { return Err(Refusal::BadMessage.into()) };
        let mut admission = room.join(Token::new(token).ok_or(Refusal::BadMessage)?, name).await?;
        let end = self.stay(&room, &mut admission).await;
        room.leave(admission).await;
        end
    }

    async fn stay(&mut self, room: &RoomHandle, admission: &mut Admission) -> Visit {
        let mut check = pin!(sleep(BEAT.min(self.silence / 3)));
        loop {
            tokio::select! {
                biased;
                changed = admission.feed.changed() => {
                    changed.map_err(|_| End::Lost)?;
                    let frame = admission.feed.borrow_and_update().clone();
                    match frame {
                        Frame::Room(text) => self.send(Message::Text(text)).await?,
                        Frame::Farewell(reason) => return Err(reason.into()),
                    }
                }
                request = self.receive() => {
                    let seat = *admission.seat.borrow();
                    self.forward(request?, room, seat).await?;
                }
                () = &mut check => {
                    let next = self.keep_alive().await?;
                    check.as_mut().reset(next);
                }
            }
        }
    }

    async fn forward(
        &mut self,
        request: Request,
        room: &RoomHandle,
        seat: Option<Seat>,
    ) -> Result<(), End> {
        let (seq, outcome) = match (request, seat) {
            (Request::Act(act), Some(seat)) => (act.seq, room.act(seat, act).await),
            (Request::Act(act), None) => (act.seq, Err(Refusal::Watching)),
            (Request::Say(phrase), Some(seat)) => (0, room.say(seat, phrase).await),
            (Request::Say(_), None) => (0, Err(Refusal::Watching)),
            _ => return Err(Refusal::BadMessage.into()),
        };
        match outcome {
            Ok(()) => Ok(()),
            Err(reason) => self.reply(&Reply::Refused { seq, reason }).await,
        }
    }

    /// Keeps a quiet connection alive, drops a dead one, and returns when to look again.
    ///
    /// A browser answers pings by itself, even in a hidden tab, but shows its page only beats.
    async fn keep_alive(&mut self) -> Result<Instant, End> {
        let (now, ping_after) = (Instant::now(), self.silence / 3);
        if now - self.received >= self.silence {
            return Err(End::Lost);
        }
        if now - self.sent >= BEAT {
            self.reply(&Reply::Beat).await?;
        }
        if now - self.received >= ping_after {
            self.write(Message::Ping(Default::default())).await?;
        }
        Ok((self.sent + BEAT).min(now + ping_after))
    }

    async fn receive(&mut self) -> Result<Request, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Lost)?.map_err(read_failure)?;
            self.received = Instant::now();
            if !self.rate.allows(self.received) {
                return Err(Refusal::TooFast.into());
            }
            match message {
                Message::Text(text) => {
                    return serde_json::from_str(&text).map_err(|_| Refusal::BadMessage.into());
                }
                Message::Binary(_) => return Err(Refusal::BadMessage.into()),
                Message::Close(_) => return Err(End::Lost),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn reply(&mut self, reply: &Reply) -> Result<(), End> {
        self.send(Message::text(serde_json::to_string(reply).unwrap_or_default())).await
    }

    async fn send(&mut self, text: Message) -> Result<(), End> {
        self.sent = Instant::now();
        self.write(text).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        let written = timeout(self.silence, self.socket.send(message)).await;
        written.ok().and_then(Result::ok).ok_or(End::Lost)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let code = match end {
            End::Lost => close_code::NORMAL,
            End::Stopping => close_code::RESTART,
            End::Refused(reason) => {
                self.reply(&Reply::Farewell(reason)).await?;
                if reason == Refusal::TooLarge { close_code::SIZE } else { close_code::POLICY }
            }
        };
        // If the other side closed first this fails, and reading on sends the answer to that.
        let _ = self.write(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        // Closing with unread input resets the connection, and the farewell could be lost.
        while let Some(Ok(_)) = self.socket.recv().await {}
        if code == close_code::SIZE {
            sleep(LINGER).await;
        }
        Ok(())
    }
}

fn read_failure(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
        Some(tungstenite::Error::Utf8(_)) => Refusal::BadMessage.into(),
        _ => End::Lost,
    }
}
