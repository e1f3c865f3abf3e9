//! Two simulated players in one room.

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use gomoku::{Game, Point, Rule, Settings, Status};
use portable_rng::Rng;
use protocol::room::{Act, Action, GUEST, HOST, Phase, Reply, Request, Seat, Snapshot, Table};
use std::net::SocketAddr;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const READ_BUFFER_BYTES: usize = 2048;

/// A long game that nobody wins.
pub(crate) fn script(side: u32) -> anyhow::Result<Game> {
    let mut game = Game::new(Settings::new(side, side, Rule::Freestyle, 5)?);
    let mut points: Vec<Point> = game.settings().points().collect();
    Rng::new(1).shuffle(&mut points);
    for at in points {
        if game.play(at)? != Status::Playing {
            game.undo();
        }
    }
    Ok(game)
}

/// Makes a room with clocks, and returns its id.
pub(crate) async fn create(server: SocketAddr, side: u32) -> anyhow::Result<String> {
    let body = format!(r#"{{"game":"gomoku","cols":{side},"rows":{side},"clock":"60+5"}}"#);
    let head = format!("POST /api/rooms HTTP/1.1\r\nHost: {server}\r\nConnection: close\r\n");
    let request = format!("{head}Content-Length: {}\r\n\r\n{body}", body.len());
    let (mut stream, mut answer) = (TcpStream::connect(server).await?, String::new());
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_string(&mut answer).await?;
    let body = answer.split_once("\r\n\r\n").context("no answer")?.1;
    let id = serde_json::from_str::<serde_json::Value>(body)?["id"].as_str().map(str::to_owned);
    id.with_context(|| format!("no room: {body}"))
}

/// The server said or showed something wrong, as opposed to going away.
#[derive(Debug)]
pub(crate) struct Fault(pub(crate) String);

impl std::fmt::Display for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

struct Player {
    socket: WebSocketStream<TcpStream>,
    seen: Snapshot,
}

impl Player {
    async fn join(server: SocketAddr, room: &str, seat: Seat) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{server}/api/rooms/{room}/socket");
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        let join = Request::Join { token: format!("{:032x}", seat as u8), name: String::new() };
        socket.send(Message::text(serde_json::to_string(&join)?)).await?;
        let seen = next_snapshot(&mut socket).await?;
        ensure!(seen.you == Some(seat), Fault(format!("{seat:?} was seated as {:?}", seen.you)));
        Ok(Self { socket, seen })
    }

    fn moves(&self) -> &str {
        match &self.seen.table {
            Table::Gomoku(duel) => &duel.moves,
            Table::Minesweeper(_) => "",
        }
    }
}

async fn next_snapshot(socket: &mut WebSocketStream<TcpStream>) -> anyhow::Result<Snapshot> {
    loop {
        let Message::Text(text) = socket.next().await.context("closed")?? else { continue };
        match serde_json::from_str(&text)? {
            Reply::Room(snapshot) => return Ok(*snapshot),
            Reply::Beat => {}
            other => bail!(Fault(format!("{other:?}"))),
        }
    }
}

pub(crate) struct Pair([Player; 2]);

impl Pair {
    pub(crate) async fn join(server: SocketAddr, room: &str) -> anyhow::Result<Self> {
        let host = Player::join(server, room, HOST).await?;
        let mut pair = Self([host, Player::join(server, room, GUEST).await?]);
        while pair.0.iter().any(|player| player.seen.phase != Phase::Playing) {
            pair.listen().await?;
        }
        Ok(pair)
    }

    /// The moves as the host last saw them.
    pub(crate) fn moves(&self) -> &str {
        self.0[HOST].moves()
    }

    /// The most stones that either player has been shown.
    pub(crate) fn stones_shown(&self) -> usize {
        self.0.iter().map(|player| player.seen.stage as usize).max().unwrap_or(0)
    }

    /// Sends stone number `index`, counted from 0, and waits until the opponent has it.
    pub(crate) async fn play(&mut self, script: &Game, index: usize) -> anyhow::Result<()> {
        let (at, mover, stage) = (script.moves()[index], Seat::BOTH[index % 2], index as u32);
        let act = Act { seq: stage + 1, stage, action: Action::Play(at.x.into(), at.y.into()) };
        let text = serde_json::to_string(&Request::Act(act))?;
        self.0[mover].socket.send(Message::text(text)).await?;
        while self.0[mover.other()].seen.stage <= stage {
            self.listen().await?;
        }
        let shown = self.0[mover.other()].moves().rsplit(' ').next();
        ensure!(shown == Some(&script.settings().name(at)), Fault(format!("shown {shown:?}")));
        Ok(())
    }

    /// Keeps reading, as a browser does, so that pings are answered.
    pub(crate) async fn idle_until(&mut self, time: Instant) -> anyhow::Result<()> {
        while let Ok(received) = timeout_at(time, self.listen()).await {
            received?;
        }
        Ok(())
    }

    async fn listen(&mut self) -> anyhow::Result<()> {
        let [host, guest] = &mut self.0;
        tokio::select! {
            seen = next_snapshot(&mut host.socket) => host.seen = seen?,
            seen = next_snapshot(&mut guest.socket) => guest.seen = seen?,
        }
        Ok(())
    }
}
