//! Checks the engine's chances against the results of games that it has never seen.

use crate::train::self_play;
use anyhow::Result;
use gomoku::Color;
use gomoku_engine::{Engine, Line, Wdl, training::SCORE_PER_LOGIT};
use portable_rng::Rng;
use rayon::prelude::*;
use std::io::{self, Write};

const RESULTS: [&str; 3] = ["win", "draw", "loss"];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What was stated of a position with no proof, and what happened, as a place in [`RESULTS`].
#[derive(Clone, Copy)]
struct Forecast {
    chances: [f64; 3],
    result: usize,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let games = (0..self.games).into_par_iter().map_init(
            || Engine::new(self_play::TABLE_BYTES),
            |engine, number| self.forecasts(engine, number),
        );
        let forecasts: Vec<_> = games.flatten().collect();
        let mut out = io::stdout();
        writeln!(out, "{} positions: stated % / happened % (positions)", forecasts.len())?;
        let mut largest_gap: f64 = 0.0;
        for tenth in 0..10 {
            for (result, name) in RESULTS.iter().enumerate() {
                let [stated, happened, count] = compare(&forecasts, result, tenth);
                largest_gap = largest_gap.max((stated - happened).abs());
                write!(out, "{name:>6} {stated:4.1} / {happened:4.1} ({count:6})")?;
            }
            writeln!(out)?;
        }
        let (percent, shift) = best_correction(&forecasts);
        writeln!(out, "largest gap: {largest_gap:.1} points")?;
        Ok(writeln!(out, "best fit: scores at {percent}% of now, and draws shifted by {shift:+}")?)
    }

    fn forecasts(&self, engine: &mut Engine, number: u32) -> Vec<Forecast> {
        let mut stated = Vec::new();
        let mut watch = |mover, line: &Line| {
            let chances = [line.wdl.win, line.wdl.draw, line.wdl.loss];
            if !chances.contains(&Wdl::WHOLE) {
                stated.push((mover, chances.map(|it| f64::from(it) / f64::from(Wdl::WHOLE))));
            }
        };
        // Not the seeds that a training run would draw from the same --seed.
        let mut rng = Rng::new(!Rng::new(self.seed).next_u64() ^ u64::from(number));
        let for_black =
            self_play::play_watched(engine, self.nodes, Some(0), &mut rng, &mut watch).black_result;
        let result =
            |mover| (1 - if mover == Color::Black { for_black } else { -for_black }) as usize;
        stated
            .into_iter()
            .map(|(mover, chances)| Forecast { chances, result: result(mover) })
            .collect()
    }
}

/// Over one tenth of the scale: the mean stated chance and how often it came true, in per cent, and
/// the number of forecasts.
fn compare(forecasts: &[Forecast], result: usize, tenth: usize) -> [f64; 3] {
    let within = || forecasts.iter().filter(|it| (it.chances[result] * 10.0) as usize == tenth);
    let count = within().count() as f64;
    let stated: f64 = within().map(|it| it.chances[result]).sum();
    let happened = within().filter(|it| it.result == result).count() as f64;
    [100.0 * stated / count.max(1.0), 100.0 * happened / count.max(1.0), count]
}

/// The changes to the two constants in the engine's `chances.rs` that make the results likeliest.
fn best_correction(forecasts: &[Forecast]) -> (i32, i32) {
    let surprise = |percent: i32, shift: i32| -> f64 {
        let of_one = |&Forecast { chances: [win, draw, loss], result }: &Forecast| {
            let wins =
                1.0 / (1.0 + (loss.max(1e-3) / win.max(1e-3)).powf(f64::from(percent) / 100.0));
            let more_draws = (f64::from(shift) / f64::from(SCORE_PER_LOGIT)).exp();
            let draw = 1.0 / (1.0 + (win + loss) / (draw.max(1e-3) * more_draws));
            -[(1.0 - draw) * wins, draw, (1.0 - draw) * (1.0 - wins)][result].ln()
        };
        forecasts.iter().map(of_one).sum()
    };
    let least = |all: &mut dyn Iterator<Item = (i32, i32)>| {
        let costs = all.map(|(percent, shift)| (surprise(percent, shift), (percent, shift)));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or((100, 0), |it| it.1)
    };
    let (percent, _) = least(&mut (50..=200).step_by(2).map(|percent| (percent, 0)));
    least(&mut (-400..=400).step_by(10).map(|shift| (percent, shift)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forecasts(chances: [f64; 3], results: [usize; 3]) -> Vec<Forecast> {
        (0..3).flat_map(|result| vec![Forecast { chances, result }; results[result]]).collect()
    }

    #[test]
    fn a_tenth_shows_what_was_stated_beside_what_happened() {
        let all = forecasts([0.75, 0.125, 0.125], [2, 1, 1]);
        assert_eq!((compare(&all, 0, 7), compare(&all, 0, 6)), ([75.0, 50.0, 4.0], [0.0; 3]));
    }

    #[test]
    fn true_chances_need_no_correction_and_timid_ones_do() {
        assert_eq!(best_correction(&forecasts([0.6, 0.2, 0.2], [6, 2, 2])), (100, 0));
        let (percent, shift) = best_correction(&forecasts([0.6, 0.2, 0.2], [13, 6, 1]));
        assert!(percent > 120 && shift > 90, "{percent} {shift}");
    }
}
