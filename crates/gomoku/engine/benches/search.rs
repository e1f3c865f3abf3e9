//! The engine's speed, and how many known forced wins it proves in a second each.
//!
//! `cargo xtask bench search [WINS.jsonl]`; each line of that file is an object with `moves` and `plies`.

use gomoku::{Game, Rule, Settings};
use gomoku_engine::{Analysis, Engine, Limits, Setup};
use std::time::Instant;

const NODES: u64 = 500_000;
const DEFAULT_WINS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/data/gomoku/wins.jsonl");

fn main() {
    for &rule in Rule::ALL {
        speed(Settings::with_rule(rule));
    }
    speed(Settings::new(15, 15, Rule::Freestyle, 6).unwrap());
    let path =
        std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or(DEFAULT_WINS.into());
    match std::fs::read_to_string(&path) {
        Ok(text) => forced_wins(&text),
        Err(error) => println!("forced wins: skipped, {path}: {error}"),
    }
}

/// The depths change only if the search does, so a pure speed-up must leave them as they are.
fn speed(settings: Settings) {
    let mut engine = Engine::default();
    engine.prepare(settings);
    let (mut nodes, mut depths, start) = (0, Vec::new(), Instant::now());
    for moves in include_str!("positions.txt").lines() {
        let setup = Setup::from(&Game::from_text(settings, moves).unwrap());
        let analysis = engine.analyze(&setup, Limits::nodes(NODES), 1, &|| 0, &mut |_| {});
        nodes += analysis.nodes;
        depths.push((analysis.depth, analysis.lines[0].score));
    }
    let millions = nodes as f64 / start.elapsed().as_secs_f64() / 1e6;
    println!(
        "{}, {} in a row: {millions:.2} million nodes a second; depths and scores {depths:?}",
        settings.rule(),
        settings.win_length()
    );
}

fn forced_wins(text: &str) {
    let (mut times, mut as_short) = (Vec::new(), 0);
    for line in text.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = Game::from_text(Settings::default(), case["moves"].as_str().unwrap()).unwrap();
        let (mut engine, start, mut proved_at) = (Engine::default(), Instant::now(), None);
        let clock = || start.elapsed().as_millis() as u64;
        let mut report = |so_far: &Analysis| {
            proved_at = proved_at.or(so_far.lines[0].win_in().map(|_| clock()));
        };
        let analysis =
            engine.analyze(&Setup::from(&game), Limits::time_ms(1_000), 1, &clock, &mut report);
        let Some(plies) = analysis.lines[0].win_in() else {
            println!("not proved: {}", game.to_text());
            continue;
        };
        times.push(proved_at.unwrap_or_else(clock));
        as_short +=
            u32::from(case["plies"].as_u64().is_some_and(|known| u64::from(plies) <= known));
    }
    times.sort_unstable();
    let (median, longest) = (times.get(times.len() / 2).unwrap_or(&0), times.last().unwrap_or(&0));
    println!(
        "forced wins: {} of {} proved; median {median} ms, longest {longest} ms; {as_short} as short as known",
        times.len(),
        text.lines().count()
    );
}
