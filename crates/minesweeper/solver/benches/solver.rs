//! The solver's figures, beside those of any peers that are given.
//!
//! ```text
//! cargo bench -p minesweeper-solver -- [--games N] [--sgt-mines EXE] [--peer EXE]
//! ```
//!
//! `EXE probabilities` reads positions, with a blank line between them, and `EXE no-guess SIZE N`
//! deals N boards from the centre. Each prints the mean microseconds that one took.

use clap::Parser;
use minesweeper::{Action, Game, Preset, Settings, Size, Start, View, WinRule};
use minesweeper_solver::{Player, analyse, deal_no_guess, first_click};
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The best of this many runs is taken, which leaves out most of what other work adds.
const RUNS: usize = 7;
const REFERENCE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/data/minesweeper/positions.jsonl");

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1000)]
    games: u64,
    #[arg(long)]
    peer: Option<String>,
    #[arg(long)]
    sgt_mines: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    probabilities();
    for (size, boards, peer_boards) in
        [("30x16/99", 1000, 100), ("30x16/170", 500, 10), ("9x9/30", 1000, 100)]
    {
        no_guess(size.parse().unwrap(), boards, peer_boards);
    }
    let large: Size = "1000x1000/200000".parse().unwrap();
    println!(
        "no-guess {large}: {:.0} ms",
        best_time(1, || drop(deal_no_guess(large, large.grid().centre(), 0))) / 1000.0
    );
    let games = Options::parse().games;
    for start in [Start::Safe, Start::Opening].into_iter().filter(|_| games > 0) {
        play(start, games);
    }
}

/// Microseconds for each of `items`.
fn best_time(items: usize, mut run: impl FnMut()) -> f64 {
    let time = |_| {
        let began = Instant::now();
        run();
        began.elapsed().as_secs_f64() * 1e6 / items as f64
    };
    (0..RUNS).map(time).fold(f64::INFINITY, f64::min)
}

fn beside(ours: f64, name: &str, theirs: f64) {
    println!("    {name}: {theirs:.0} µs, {:.1} times as long", theirs / ours);
}

fn ask_peer(peer: &str, arguments: &[&str], input: &str) -> f64 {
    let mut child = Command::new(peer)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().trim().parse().unwrap()
}

fn probabilities() {
    let (source, mut views) = reference_positions()
        .map_or_else(|| ("self-played", own_positions()), |views| ("reference", views));
    views.retain(|view| view.to_string().starts_with("30x16/99\n"));
    let ours = best_time(views.len(), || {
        for view in &views {
            let analysis = analyse(view).unwrap();
            black_box(view.grid().points().map(|at| analysis.probability(at)).collect::<Vec<_>>());
        }
    });
    println!("probabilities of {} {source} Expert positions: {ours:.1} µs each", views.len());
    if let Some(peer) = Options::parse().peer {
        let input = views.iter().map(View::to_string).collect::<Vec<_>>().join("\n\n");
        beside(ours, "peer", ask_peer(&peer, &["probabilities"], &input));
    }
}

fn reference_positions() -> Option<Vec<View>> {
    let read = |line| {
        serde_json::from_str::<serde_json::Value>(line).ok()?["position"].as_str()?.parse().ok()
    };
    std::fs::read_to_string(REFERENCE).ok()?.lines().map(read).collect()
}

/// Every fortieth position of a few games.
fn own_positions() -> Vec<View> {
    let settings =
        Settings { size: Preset::Expert.size(), start: Start::Opening, win_rule: WinRule::Clear };
    let mut views = Vec::new();
    for seed in 0..15 {
        let (mut game, mut at) =
            (Game::new(settings, seed), first_click(settings.size.grid(), settings.start));
        while game.play(Action::Open(at), 0).is_ok() && !game.status().is_over() {
            views.push(game.view().clone());
            at = analyse(game.view()).unwrap().best_move().unwrap();
        }
    }
    views.into_iter().step_by(40).collect()
}

fn no_guess(size: Size, boards: usize, peer_boards: usize) {
    let deal = |seed| drop(black_box(deal_no_guess(size, size.grid().centre(), seed).unwrap()));
    let ours = best_time(boards, || (0..boards as u64).for_each(deal));
    println!("no-guess {size}: {ours:.0} µs a board");
    if let Some(program) = Options::parse().sgt_mines {
        let mut command = Command::new(program);
        command.args(["--generate", &peer_boards.to_string(), &size.to_string().replace('/', "n")]);
        let theirs = best_time(peer_boards, || assert!(command.output().unwrap().status.success()));
        command = Command::new(command.get_program());
        let start_up = best_time(peer_boards, || drop(command.arg("--version").output()));
        beside(ours, "sgt-mines, less its start-up", theirs - start_up);
    }
    // A peer that deals again and again would never finish the dense boards.
    if let Some(peer) = Options::parse().peer.filter(|_| size == Preset::Expert.size()) {
        beside(
            ours,
            "peer",
            ask_peer(&peer, &["no-guess", &size.to_string(), &peer_boards.to_string()], ""),
        );
    }
}

fn play(start: Start, games: u64) {
    let (mut player, began) = (Player::default(), Instant::now());
    let wins = (0..games).filter(|&seed| player.wins(Preset::Expert.size(), start, seed)).count();
    let (rate, time) = (wins as f64 / games as f64, began.elapsed().div_f64(games as f64));
    let margin = 196.0 * (rate * (1.0 - rate) / games as f64).sqrt();
    println!(
        "Expert, start {start}: {wins} of {games} won, {:.2}% ± {margin:.2}, {time:.2?} a game",
        100.0 * rate
    );
}
