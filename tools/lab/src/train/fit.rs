//! Fits the model to games with Adam.

use super::{
    gradient::{Batch, Loss},
    model::{Model, PARAMETERS},
    record::Record,
    samples::Samples,
};
use portable_rng::Rng;

const BATCH: usize = 256;
/// Positions are drawn this many at a time and shuffled, so that a batch mixes many games.
const SHUFFLED_TOGETHER: usize = 64 * BATCH;
const SHARE_OF_A_GAME: f64 = 0.5;
const WEIGHT_DECAY: f32 = 0.02;
const WARM_UP_STEPS: f32 = 30.0;

/// Learns from `positions` positions, at a rate that falls from `rate` to nothing.
pub(super) fn fit(
    model: &mut Model,
    games: &[Record],
    positions: usize,
    rate: f32,
    rng: &mut Rng,
) -> Loss {
    let (mut samples, mut batch, mut adam) = (Samples::new(), Batch::default(), Adam::new());
    let steps = positions.div_ceil(BATCH);
    while adam.steps < steps {
        samples.clear();
        let wanted = SHUFFLED_TOGETHER.min((steps - adam.steps) * BATCH);
        // The bound on draws ends the loop even if the games hold nothing to learn from.
        for _ in 0..wanted {
            if samples.samples.len() < wanted {
                samples.add_game(
                    &games[rng.below(games.len() as u32) as usize],
                    SHARE_OF_A_GAME,
                    rng,
                );
            }
        }
        if samples.samples.is_empty() {
            break;
        }
        rng.shuffle(&mut samples.samples);
        samples.samples.truncate(wanted);
        for chunk in samples.samples.chunks(BATCH) {
            let done = adam.steps as f32;
            let rate = rate
                * ((done + 1.0) / WARM_UP_STEPS).min(1.0)
                * (1.0 - done / steps as f32).max(0.0);
            let gradient = batch.gradient(model, chunk, &samples.cells);
            adam.step(&mut model.parameters, gradient, rate);
        }
    }
    batch.loss
}

/// The loss on games, without learning from them.
pub(super) fn measure(model: &Model, games: &[Record]) -> Loss {
    let (mut samples, mut batch) = (Samples::new(), Batch::default());
    let mut rng = Rng::new(0);
    games.iter().for_each(|game| samples.add_game(game, 1.0, &mut rng));
    batch.gradient(model, &samples.samples, &samples.cells);
    batch.loss
}

struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: usize,
}

impl Adam {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.995;
    /// Against a gradient summed over a batch. It keeps a shape seen once from moving far.
    const EPSILON: f32 = 0.01;
    /// Added to every gradient, so that unused moments do not decay into slow denormal numbers.
    const FLOOR: f32 = 1e-12;

    fn new() -> Self {
        Self { means: vec![0.0; PARAMETERS], squares: vec![0.0; PARAMETERS], steps: 0 }
    }

    fn step(&mut self, parameters: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1;
        let unbias = |memory: f32| 1.0 / (1.0 - memory.powi(self.steps as i32));
        let (mean_scale, square_scale) = (unbias(Self::MEAN_MEMORY), unbias(Self::SQUARE_MEMORY));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((parameter, &gradient), (mean, square)) in
            parameters.iter_mut().zip(gradient).zip(moments)
        {
            let gradient = gradient + Self::FLOOR;
            *mean += (1.0 - Self::MEAN_MEMORY) * (gradient - *mean);
            *square += (1.0 - Self::SQUARE_MEMORY) * (gradient * gradient - *square);
            let direction = *mean * mean_scale / ((*square * square_scale).sqrt() + Self::EPSILON);
            *parameter -= rate * (direction + WEIGHT_DECAY * *parameter);
        }
    }
}
