//! Training: each generation plays games with the current weights, then learns from recent games.

mod board;
mod fit;
mod gradient;
mod model;
pub(crate) mod record;
mod samples;
pub(crate) mod self_play;
mod vectors;

use anyhow::{Context, Result};
use gomoku_engine::{Engine, training::Weights};
use gradient::Loss;
use model::Model;
use portable_rng::Rng;
use rayon::prelude::*;
use record::Record;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Games that are measured and never learned from, which shows any overfitting.
const HELD_OUT_ONE_IN: u32 = 47;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where games, checkpoints and weights.bin are kept
    #[arg(long, default_value = "target/training")]
    dir: PathBuf,
    /// Begin with these weights [default: random ones]
    #[arg(long, value_name = "WEIGHTS")]
    start: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once this many generations exist
    #[arg(long, default_value_t = 10)]
    generations: u32,
    /// Games played in each generation
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Learn from this many of the latest games
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Positions learned from in each generation
    #[arg(long, default_value_t = 300_000)]
    positions: usize,
    /// The learning rate at the start of each generation
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        anyhow::ensure!(self.rate > 0.0 && self.rate < 1.0, "--rate must be between 0 and 1");
        fs::create_dir_all(&self.dir)
            .with_context(|| format!("cannot make {}", self.dir.display()))?;
        let done =
            (1..).take_while(|&generation| self.checkpoint(generation).exists()).count() as u32;
        let mut model = match (done, &self.start) {
            (0, None) => Model::random(&mut Rng::new(self.seed)),
            (0, Some(weights)) => read(weights, Model::from_weights)?,
            _ => read(&self.checkpoint(done), Model::from_checkpoint)?,
        };
        let mut games = self.recent_games(done)?;
        for generation in done + 1..=self.generations {
            // Seeding each generation afresh makes a resumed run equal to an unbroken one.
            let mut rng = Rng::new(Rng::new(self.seed).next_u64() ^ u64::from(generation));
            let (path, games_seed) = (games_path(&self.dir, generation), rng.next_u64());
            if !path.exists() {
                write(&path, record::to_text(&self.play(&model, games_seed)?).as_bytes())?;
            }
            games.extend(record::read(&path)?);
            games.drain(..games.len().saturating_sub(self.window as usize));
            let (held_out, learned): (Vec<_>, Vec<_>) = games.iter().partition(|g| is_held_out(g));
            anyhow::ensure!(!learned.is_empty(), "there are no games to learn from: raise --games");
            let seen = fit::fit(&mut model, &learned, self.positions, self.rate, &mut rng);
            write(&self.dir.join("weights.bin"), &model.to_weights())?;
            write(&self.checkpoint(generation), &model.to_checkpoint())?;
            println!(
                "generation {generation}: {} moves; held out: {}; training: {}",
                games.iter().map(|game| game.turns.len()).sum::<usize>(),
                show(fit::measure(&model, &held_out)),
                show(seen)
            );
        }
        Ok(())
    }

    fn play(&self, model: &Model, seed: u64) -> Result<Vec<Record>> {
        let weights = Arc::new(Weights::from_bytes(&model.to_weights())?);
        let engine = || Engine::with_weights(self_play::TABLE_BYTES, weights.clone());
        let play = |engine: &mut Engine, number: u32| {
            self_play::play(engine, self.nodes, &mut Rng::new(seed ^ u64::from(number)))
        };
        Ok((0..self.games).into_par_iter().map_init(engine, play).collect())
    }

    fn recent_games(&self, done: u32) -> Result<Vec<Record>> {
        let mut games = Vec::new();
        for generation in (1..=done).rev() {
            if games.len() < self.window as usize {
                games.splice(..0, record::read(&games_path(&self.dir, generation))?);
            }
        }
        Ok(games)
    }

    fn checkpoint(&self, generation: u32) -> PathBuf {
        self.dir.join(format!("checkpoint-{generation:03}.bin"))
    }
}

pub(crate) fn games_path(dir: &Path, generation: u32) -> PathBuf {
    dir.join(format!("games-{generation:03}.txt"))
}

/// Writes beside the file and renames, so that a run killed midway leaves nothing half written.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn read(path: &Path, parse: fn(&[u8]) -> Result<Model>) -> Result<Model> {
    let model = fs::read(path).map_err(Into::into).and_then(|bytes| parse(&bytes));
    model.with_context(|| format!("cannot start from {}", path.display()))
}

/// It goes by the first moves, so a game is held out for good. All full boards have one sum.
fn is_held_out(game: &Record) -> bool {
    let sum: u32 =
        game.turns.iter().take(16).map(|turn| u32::from(turn.played.x + 3 * turn.played.y)).sum();
    sum.is_multiple_of(HELD_OUT_ONE_IN)
}

fn show(Loss { value, policy, draw }: Loss) -> String {
    format!("value {:.5} policy {:.4} draw {:.4}", value.get(), policy.get(), draw.get())
}

#[cfg(test)]
mod tests;
