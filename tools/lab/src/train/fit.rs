//! Fits the model to games with Adam.

use super::{
    gradient::{Batch, Loss},
    model::{Model, NUMBERS},
    record::Record,
    samples::Samples,
    vectors::zero_numbers,
};
use portable_rng::Rng;

const BATCH: usize = 1024;
/// Positions are drawn this many at a time and shuffled, so that a batch mixes many games.
const SHUFFLED_TOGETHER: usize = 32 * BATCH;
const SHARE_OF_A_GAME: f64 = 0.4;
const WARM_UP_STEPS: f32 = 30.0;
/// For this last share of the steps the cells' weights are rounded, and the heads make up for it.
const SETTLING: f32 = 0.04;

/// Learns from `positions` positions, at a rate that falls from `rate` to nothing.
pub(super) fn fit(
    model: &mut Model,
    games: &[&Record],
    positions: usize,
    rate: f32,
    rng: &mut Rng,
) -> Loss {
    let (mut samples, mut batch, mut adam) = (Samples::new(), Batch::new(), Adam::new(model));
    let numbers = &mut zero_numbers().0;
    let mut gradient = model.parameters.clone();
    let steps = positions.div_ceil(BATCH);
    while adam.steps < steps {
        samples.clear();
        let wanted = SHUFFLED_TOGETHER.min((steps - adam.steps) * BATCH);
        // The bound on draws ends the loop even if the games hold nothing to learn from.
        for _ in 0..wanted {
            if samples.samples.len() < wanted {
                let game = games[rng.below(games.len() as u32) as usize];
                samples.add_game(game, SHARE_OF_A_GAME, rng);
            }
        }
        if samples.samples.is_empty() {
            break;
        }
        rng.shuffle(&mut samples.samples);
        samples.samples.truncate(wanted);
        batch.loss = Loss::default();
        for chunk in samples.samples.chunks(BATCH) {
            let (done, left) = (adam.steps as f32, 1.0 - adam.steps as f32 / steps as f32);
            model.numbers(numbers);
            if left < SETTLING {
                Model::round_cells(numbers);
            }
            for sample in chunk {
                batch.add(numbers, sample, &samples.cells[sample.cells.clone()]);
            }
            gradient.fill(0.0);
            Model::gather(&mut batch.gradient.0, &mut gradient);
            let rate = rate * ((done + 1.0) / WARM_UP_STEPS).min(1.0);
            let rates = [(left - SETTLING).max(0.0), left.max(0.0)].map(|share| share * rate);
            adam.step(&mut model.parameters, &gradient, rates);
        }
    }
    batch.loss
}

/// The loss on games, without learning from them.
pub(super) fn measure(model: &Model, games: &[&Record]) -> Loss {
    let (mut samples, mut batch, mut rng) = (Samples::new(), Batch::new(), Rng::new(0));
    let numbers = &mut zero_numbers().0;
    model.numbers(numbers);
    Model::round_cells(numbers);
    for game in games {
        samples.clear();
        samples.add_game(game, 1.0, &mut rng);
        for sample in &samples.samples {
            batch.add(numbers, sample, &samples.cells[sample.cells.clone()]);
        }
    }
    batch.loss
}

struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    is_of_heads: Vec<bool>,
    steps: usize,
}

impl Adam {
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.995;
    /// Against a gradient summed over a batch. It keeps a shape seen once from moving far.
    const EPSILON: f32 = 0.02;
    /// Added to every gradient, so that unused moments do not decay into slow denormal numbers.
    const FLOOR: f32 = 1e-12;
    /// The share of the rate, and the decay, for the cells and for the heads. A number's own
    /// parameter is seen less often than the one it shares, so it moves slowly and decays fast.
    const OWN: [(f32, f32); 2] = [(0.3, 0.15), (0.1, 0.5)];
    const SHARED: [(f32, f32); 2] = [(1.0, 0.02), (0.5, 0.02)];

    fn new(model: &Model) -> Self {
        let count = model.parameters.len();
        let is_of_heads = (0..count).map(Model::is_of_heads).collect();
        Self { means: vec![0.0; count], squares: vec![0.0; count], is_of_heads, steps: 0 }
    }

    /// The rates are for the cells, and for the heads.
    fn step(&mut self, parameters: &mut [f32], gradient: &[f32], rates: [f32; 2]) {
        self.steps += 1;
        let unbias = |memory: f32| 1.0 / (1.0 - libm::powf(memory, self.steps as f32));
        let (mean_scale, square_scale) = (unbias(Self::MEAN_MEMORY), unbias(Self::SQUARE_MEMORY));
        for (index, parameter) in parameters.iter_mut().enumerate() {
            let part = usize::from(self.is_of_heads[index]);
            let (pace, decay) = if index < NUMBERS { Self::OWN[part] } else { Self::SHARED[part] };
            let (mean, square) = (&mut self.means[index], &mut self.squares[index]);
            let gradient = gradient[index] + Self::FLOOR;
            *mean += (1.0 - Self::MEAN_MEMORY) * (gradient - *mean);
            *square += (1.0 - Self::SQUARE_MEMORY) * (gradient * gradient - *square);
            let direction = *mean * mean_scale / ((*square * square_scale).sqrt() + Self::EPSILON);
            *parameter -= rates[part] * pace * (direction + decay * *parameter);
        }
    }
}
