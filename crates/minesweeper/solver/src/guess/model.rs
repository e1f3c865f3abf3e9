//! Two small networks that tell the chance of winning from an [`Outlook`]: one for positions with a
//! safe move and one for those that need a guess. `examples/train.rs` fits them by self-play.

use super::outlook::{FEATURES, Outlook};
use std::sync::LazyLock;

pub(crate) const HIDDEN: usize = 48;
/// A feature counts as at most this many standard deviations from its mean.
const MOST_DEVIATIONS: f32 = 6.0;

/// The rows of a network, after one row of weights for each feature.
pub(crate) const HIDDEN_BIASES: usize = FEATURES;
pub(crate) const OUTPUT_WEIGHTS: usize = FEATURES + 1;
/// Weights from the features straight to the output, and then the output's bias.
pub(crate) const DIRECT_WEIGHTS: usize = FEATURES + 2;
pub(crate) const MEANS: usize = FEATURES + 3;
pub(crate) const SCALES: usize = FEATURES + 4;
pub(crate) const ROWS: usize = FEATURES + 5;

/// The rows of both networks as little-endian floats.
static WEIGHTS: &[u8; 2 * ROWS * HIDDEN * 4] = include_bytes!("weights.bin");

pub(crate) static TRAINED: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(WEIGHTS));

#[derive(Clone, Debug)]
pub(crate) struct Network(pub(crate) [[f32; HIDDEN]; ROWS]);

/// What a network computed on the way to its output.
pub(crate) struct Activations {
    pub(crate) inputs: [f32; FEATURES],
    pub(crate) hidden: [f32; HIDDEN],
}

impl Network {
    #[inline]
    pub(crate) fn activate(&self, outlook: &Outlook) -> Activations {
        let rows = &self.0;
        let inputs: [f32; FEATURES] = std::array::from_fn(|feature| {
            let deviations =
                (outlook.features[feature] - rows[MEANS][feature]) * rows[SCALES][feature];
            deviations.clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        });
        let mut hidden = rows[HIDDEN_BIASES];
        for (input, weights) in inputs.iter().zip(rows) {
            for (sum, weight) in hidden.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        Activations { inputs, hidden: hidden.map(|sum| sum.max(0.0)) }
    }

    /// The factor by which the chance of winning differs from [`Outlook::luck`].
    #[inline]
    pub(crate) fn output(&self, Activations { inputs, hidden }: &Activations) -> f32 {
        let direct = &self.0[DIRECT_WEIGHTS];
        (dot(hidden, &self.0[OUTPUT_WEIGHTS]) + dot(inputs, direct) + direct[FEATURES]).exp()
    }
}

/// Sums in four lanes, which the compiler turns into vector code.
fn dot(values: &[f32], weights: &[f32]) -> f32 {
    let mut lanes = [0.0; 4];
    for (values, weights) in values.chunks_exact(4).zip(weights.chunks_exact(4)) {
        lanes = std::array::from_fn(|lane| lanes[lane] + values[lane] * weights[lane]);
    }
    lanes.iter().sum()
}

/// The network for positions that need a guess, then the one for positions with a move.
#[derive(Clone, Debug)]
pub(crate) struct Model(pub(crate) [Network; 2]);

impl Model {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let mut model = Self([0, 1].map(|_| Network([[0.0; HIDDEN]; ROWS])));
        let weights = model.0.iter_mut().flat_map(|network| network.0.as_flattened_mut());
        for (weight, bytes) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        model
    }

    pub(crate) fn chance_of_winning(&self, outlook: &Outlook) -> f32 {
        let network = &self.0[usize::from(outlook.has_move())];
        outlook.luck * network.output(&network.activate(outlook)).min(1.0)
    }
}
