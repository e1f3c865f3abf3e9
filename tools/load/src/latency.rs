//! Many games at a steady pace.

use crate::game::{self, Pair};
use crate::process::ServerProcess;
use anyhow::{Context, ensure};
use clap::value_parser;
use gomoku::Game;
use portable_rng::Rng;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

const SIDE: u32 = 15;
const JOINING_AT_ONCE: usize = 64;
/// How long setting up may take, and how far behind its schedule the run may fall.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Args {
    /// Games at once; each has two sockets
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..=14_000))]
    games: u32,
    /// Moves in each game
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=180))]
    moves: u32,
    /// Time from one move of a game to the next
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(10..=10_000))]
    interval_ms: u32,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    let data = tempfile::tempdir()?;
    let server = ServerProcess::start(data.path())?;
    let (starter, mut games) = (watch::Sender::new(None), JoinSet::new());
    timeout(PATIENCE, seat_everyone(args, server.address, &starter, &mut games)).await??;

    let (start, cpu_before) = (Instant::now(), server.cpu_seconds());
    starter.send_replace(Some(start));
    let planned = Duration::from_millis(args.interval_ms.into()) * args.moves;
    sleep_until(start + planned).await;
    // The sockets stay open until the end, so that closing them does not weigh on the last moves.
    let finished = timeout(PATIENCE, games.join_all()).await.context("the server fell behind")?;
    let (seconds, cpu_after) = (start.elapsed().as_secs_f64(), server.cpu_seconds());
    let finished = finished.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut delays: Vec<Duration> =
        finished.iter().flat_map(|(_, delays)| delays).copied().collect();
    delays.sort_unstable();

    let millis = |share: f64| percentile(&delays, share).as_secs_f64() * 1000.0;
    println!("{} games, {} sockets, {} moves", args.games, 2 * args.games, delays.len());
    println!("moves a second: {:.0}", delays.len() as f64 / seconds);
    let [median, p99, p999, longest] = [0.5, 0.99, 0.999, 1.0].map(millis);
    println!(
        "move to opponent, ms: p50 {median:.1}, p99 {p99:.1}, p99.9 {p999:.1}, max {longest:.1}"
    );
    if let Some(((before, after), memory)) = cpu_before.zip(cpu_after).zip(server.peak_megabytes())
    {
        let [server, players] = [0, 1].map(|who| (after[who] - before[who]) / seconds);
        println!("server's peak memory: {memory:.0} MB");
        println!("cores busy: server {server:.2}, players {players:.2}");
    }
    Ok(())
}

type Played = anyhow::Result<(Pair, Vec<Duration>)>;

async fn seat_everyone(
    args: Args,
    server: SocketAddr,
    starter: &watch::Sender<Option<Instant>>,
    games: &mut JoinSet<Played>,
) -> anyhow::Result<()> {
    let (script, turns) =
        (Arc::new(game::script(SIDE)?), Arc::new(Semaphore::new(JOINING_AT_ONCE)));
    ensure!(script.moves().len() >= args.moves as usize, "the script is too short");
    let mut rng = Rng::new(2);
    for _ in 0..args.games {
        let offset = Duration::from_millis(args.interval_ms.into()).mul_f64(rng.unit());
        let (script, mut start) = (script.clone(), starter.subscribe());
        let turn = turns.clone().acquire_owned().await?;
        games.spawn(async move {
            let mut pair = Pair::join(server, &game::create(server, SIDE).await?).await?;
            drop(turn);
            tokio::select! {
                started = start.changed() => started?,
                idled = pair.idle_until(Instant::now() + PATIENCE) => idled?,
            }
            let first = (*start.borrow()).context("never started")? + offset;
            play(pair, &script, args, first).await
        });
    }
    drop(turns.acquire_many(JOINING_AT_ONCE as u32).await?);
    Ok(())
}

/// A delay counts from when the move was due, so falling behind cannot hide it.
async fn play(mut pair: Pair, script: &Game, args: Args, first: Instant) -> Played {
    let mut delays = Vec::new();
    for index in 0..args.moves {
        let due = first + Duration::from_millis(args.interval_ms.into()) * index;
        pair.idle_until(due).await?;
        pair.play(script, index as usize).await?;
        delays.push(due.elapsed());
    }
    Ok((pair, delays))
}

/// The least value that at least `share` of the sorted values do not exceed.
fn percentile(sorted: &[Duration], share: f64) -> Duration {
    sorted[((sorted.len() as f64 * share).ceil() as usize).max(1) - 1]
}
