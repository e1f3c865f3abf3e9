//! `minestone mines autoplay`

use super::generate::random_seed;
use indicatif::{ProgressBar, ProgressStyle};
use minesweeper::{Size, Start};
use minesweeper_solver::Player;
use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const DEVIATIONS_95: f64 = 1.96;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Columns x rows / mines (30x16/99) or density (15x15/25%), or a preset's name
    #[arg(long, value_name = "S")]
    size: Size,
    /// `opening` keeps the first click and its neighbours clear, `safe` only the click
    #[arg(long, default_value_t)]
    start: Start,
    /// How many games
    #[arg(long, value_name = "N")]
    games: NonZeroU64,
    /// The first game's seed; each further game takes the next number [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at once; the result does not depend on it [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Args {
    pub(crate) fn run(self, json: bool) -> anyhow::Result<()> {
        let (games, seed) = (self.games.get(), self.seed.unwrap_or_else(random_seed));
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = (self.threads.map_or_else(cores, usize::from) as u64).min(games);
        let began = Instant::now();
        let wins = self.play(seed, threads)?;
        let seconds = began.elapsed().as_secs_f64();
        let (rate, margin) = (wins as f64 / games as f64, margin_of_error(wins, games));
        let report = if json {
            serde_json::json!({
                "games": games, "wins": wins, "margin": margin, "seed": seed, "threads": threads, "seconds": seconds,
            })
            .to_string()
        } else {
            format!(
                "Won {wins} of {games} games on {}: {:.2}% ± {:.2} (95% confidence).\n\
                 Seeds from {seed}; {seconds:.1} s, {:.2} ms a game for each of {threads} thread(s).",
                self.size,
                100.0 * rate,
                100.0 * margin,
                1000.0 * seconds * threads as f64 / games as f64,
            )
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    fn play(&self, first_seed: u64, threads: u64) -> anyhow::Result<u64> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games.get()).with_style(style);
        let (next, wins) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            let mut player = Player::default();
            let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for game in games.take_while(|&game| game < self.games.get()) {
                let won = player.wins(self.size, self.start, first_seed.wrapping_add(game));
                wins.fetch_add(won.into(), Ordering::Relaxed);
                bar.inc(1);
            }
        };
        thread::scope(|scope| {
            (0..threads)
                .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))
        })?;
        bar.finish_and_clear();
        Ok(wins.into_inner())
    }
}

/// Half the width of Wilson's interval, which stays honest when few games are won or lost.
fn margin_of_error(wins: u64, games: u64) -> f64 {
    let (wins, games, squared) = (wins as f64, games as f64, DEVIATIONS_95 * DEVIATIONS_95);
    DEVIATIONS_95 * (wins * (games - wins) / games + squared / 4.0).sqrt() / (games + squared)
}
