//! Trains the model that rates guesses, or compares weights and efforts on the same boards.
//!
//! ```text
//! train fit FILE
//! train compare START GAMES FILE:ENDGAME:CANDIDATES:SECOND_LOOKS...
//! ```

use minesweeper::Preset;
use minesweeper_solver::training::{rate, train};
use std::error::Error;
use std::time::Instant;

/// Early rounds only have to find the scale of things; the last ones settle the detail.
const GAMES_BY_ROUND: [u64; 8] = [3000, 3000, 5000, 8000, 15_000, 30_000, 80_000, 110_000];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["fit", file] => train(&GAMES_BY_ROUND, |won, weights| {
            println!("{:.2}% won", 100.0 * won);
            std::fs::write(file, weights).expect("the weights can be written");
        }),
        ["compare", start, games, ref players @ ..] => compare(start, games.parse()?, players)?,
        _ => return Err("usage: train fit FILE | train compare START GAMES FILE:N:N:N...".into()),
    }
    Ok(())
}

fn compare(start: &str, games: u64, players: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut baseline = None;
    for player in players {
        let (file, effort) = player.split_once(':').ok_or("a player is FILE:N:N:N")?;
        let effort: Vec<usize> = effort.split(':').map(str::parse).collect::<Result<_, _>>()?;
        let began = Instant::now();
        let wins = rate(
            &std::fs::read(file)?,
            effort[..].try_into()?,
            Preset::Expert.size(),
            start.parse()?,
            games,
        );
        let time = began.elapsed().div_f64(games as f64);
        let gains: Vec<f64> = wins
            .iter()
            .zip(&*baseline.get_or_insert(wins.clone()))
            .map(|(new, old)| new - old)
            .collect();
        println!(
            "{player}: wins {}, gain {}, {time:.2?} a game",
            with_margin(&wins),
            with_margin(&gains)
        );
    }
    Ok(())
}

/// The mean, with its margin at 95%.
fn with_margin(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    format!("{:.2}% ± {:.2}", 100.0 * mean, 196.0 * (variance / count).sqrt())
}
