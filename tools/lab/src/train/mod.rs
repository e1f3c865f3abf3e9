//! Training: each generation plays games with the current weights, then learns from recent games.

mod fit;
mod gradient;
mod model;
pub(crate) mod record;
mod samples;
pub(crate) mod self_play;

use anyhow::{Context, Result};
use gomoku_engine::{Engine, training::Weights};
use gradient::Loss;
use model::Model;
use portable_rng::Rng;
use record::Record;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

const SELF_PLAY_TABLE_BYTES: usize = 1 << 20;
/// The newest games are measured before they are learned from, which shows any overfitting.
const GAMES_MEASURED: usize = 400;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where games, checkpoints and weights.bin are kept
    #[arg(long, default_value = "target/training")]
    dir: PathBuf,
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
        let mut model = match done {
            0 => Model::random(&mut Rng::new(self.seed)),
            _ => Model::from_checkpoint(&fs::read(self.checkpoint(done))?).with_context(|| {
                format!("cannot resume from {}", self.checkpoint(done).display())
            })?,
        };
        let mut games = self.recent_games(done)?;
        for generation in done + 1..=self.generations {
            // Seeding each generation afresh makes a resumed run equal to an unbroken one.
            let mut rng = Rng::new(Rng::new(self.seed).next_u64() ^ u64::from(generation));
            let fresh = self.play(&model, &mut rng)?;
            write(&games_path(&self.dir, generation), record::to_text(&fresh).as_bytes())?;
            let unseen = fit::measure(&model, &fresh[..fresh.len().min(GAMES_MEASURED)]);
            let moves: usize = fresh.iter().map(|game| game.turns.len()).sum();
            games.extend(fresh);
            games.drain(..games.len().saturating_sub(self.window as usize));
            anyhow::ensure!(!games.is_empty(), "there are no games to learn from: raise --games");
            let seen = fit::fit(&mut model, &games, self.positions, self.rate, &mut rng);
            write(&self.dir.join("weights.bin"), &model.to_weights())?;
            write(&self.checkpoint(generation), &model.to_checkpoint())?;
            println!(
                "generation {generation}: {moves} moves; new games {}; training {}",
                show(unseen),
                show(seen)
            );
        }
        Ok(())
    }

    fn play(&self, model: &Model, rng: &mut Rng) -> Result<Vec<Record>> {
        let weights = Arc::new(Weights::from_bytes(&model.to_weights())?);
        let mut engine = Engine::with_weights(SELF_PLAY_TABLE_BYTES, weights);
        Ok((0..self.games).map(|_| self_play::play(&mut engine, self.nodes, rng)).collect())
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

fn show(loss: Loss) -> String {
    let mean = |sum: f64, count: u64| sum / count.max(1) as f64;
    format!(
        "value {:.4} policy {:.3}",
        mean(loss.value, loss.positions),
        mean(loss.policy, loss.moves)
    )
}

#[cfg(test)]
mod tests;
