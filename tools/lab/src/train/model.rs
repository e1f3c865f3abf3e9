//! The network's parameters in floating point, as one list.

use anyhow::{Context, Result, ensure};
use gomoku_engine::training::{self, *};
use portable_rng::Rng;
use std::ops::Range;

const CHECKPOINT_HEADER: &[u8] = b"minestone-checkpoint 1\n";

/// Where a dense layer lies in the list: its weights by input, then its biases.
#[derive(Clone, Copy)]
pub(super) struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    start: usize,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    const fn end(self) -> usize {
        self.start + (INPUTS + 1) * OUTPUTS
    }

    pub(super) const fn range(self) -> Range<usize> {
        self.start..self.end()
    }
}

pub(super) const FEATURE_ROWS: Range<usize> = 0..FEATURES * CHANNELS;
pub(super) const FIRST: Dense<CHANNELS, HIDDEN> = Dense { start: FEATURE_ROWS.end };
pub(super) const SECOND: Dense<HIDDEN, HIDDEN> = Dense { start: FIRST.end() };
pub(super) const VALUE: Dense<HIDDEN, 1> = Dense { start: SECOND.end() };
pub(super) const QUERY: Dense<HIDDEN, CHANNELS> = Dense { start: VALUE.end() };
pub(super) const NEARNESS: usize = QUERY.end();
pub(super) const PARAMETERS: usize = NEARNESS + 2 * DISTANCES * DISTANCES;

/// A shape's row holds only what it adds to its bare pattern, so rare shapes start out sensible.
#[derive(Clone)]
pub(super) struct Model {
    pub parameters: Vec<f32>,
    coarse: Vec<usize>,
}

impl Model {
    pub(super) fn random(rng: &mut Rng) -> Self {
        let size = |index: usize| match index / CHANNELS {
            feature if feature < FEATURES && (is_blank(feature) || is_shape(feature)) => 0.0,
            _ if index >= NEARNESS => 0.0,
            _ => 0.2,
        };
        let parameters = (0..PARAMETERS).map(|index| size(index) * (2.0 * rng.unit() as f32 - 1.0));
        Self { parameters: parameters.collect(), coarse: training::coarse_features() }
    }

    /// Each feature's whole row, followed by the same with its halves exchanged for the opponent.
    pub(super) fn rows(&self, rows: &mut Vec<[f32; CHANNELS]>) {
        let own = self.parameters[FEATURE_ROWS].as_chunks::<CHANNELS>().0;
        rows.clear();
        for (feature, &coarse) in self.coarse.iter().enumerate() {
            let mut row = own[feature];
            if coarse != feature {
                add(&mut row, &own[coarse]);
            }
            rows.extend([row, exchanged(&row)]);
        }
    }

    /// Carries gradients of [`Self::rows`] back to the parameters.
    pub(super) fn gather(&self, rows: &[[f32; CHANNELS]], gradient: &mut [f32]) {
        let own = gradient[FEATURE_ROWS].as_chunks_mut::<CHANNELS>().0;
        for (feature, &coarse) in self.coarse.iter().enumerate() {
            let mut row = rows[2 * feature];
            add(&mut row, &exchanged(&rows[2 * feature + 1]));
            add(&mut own[feature], &row);
            if coarse != feature {
                add(&mut own[coarse], &row);
            }
        }
    }

    /// The weights file that the engine reads.
    pub(super) fn to_weights(&self) -> Vec<u8> {
        let mut rows = Vec::new();
        self.rows(&mut rows);
        let features = rows.iter().step_by(2).flatten().map(|weight| weight * FEATURE_ONE as f32);
        let dense = self.parameters[FEATURE_ROWS.end..NEARNESS]
            .iter()
            .map(|weight| weight * DENSE_ONE as f32);
        let nearness = (0..2 * DISTANCES * DISTANCES).map(|index| {
            let (table, a, b) =
                (index / DISTANCES / DISTANCES, index / DISTANCES % DISTANCES, index % DISTANCES);
            self.parameters[NEARNESS + (table * DISTANCES + a.max(b)) * DISTANCES + a.min(b)]
                * LOGIT_ONE as f32
        });
        let numbers = features
            .chain(dense)
            .chain(nearness)
            .flat_map(|number| (number.round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(numbers).collect()
    }

    pub(super) fn to_checkpoint(&self) -> Vec<u8> {
        let numbers = self.parameters.iter().flat_map(|number| number.to_le_bytes());
        CHECKPOINT_HEADER.iter().copied().chain(numbers).collect()
    }

    pub(super) fn from_checkpoint(bytes: &[u8]) -> Result<Self> {
        let numbers =
            bytes.strip_prefix(CHECKPOINT_HEADER).context("not a checkpoint of this version")?;
        ensure!(numbers.len() == 4 * PARAMETERS, "the checkpoint is for a network of another size");
        let parameters = numbers.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number));
        Ok(Self { parameters: parameters.collect(), coarse: training::coarse_features() })
    }
}

#[inline(always)]
pub(super) fn add<const COUNT: usize>(sum: &mut [f32; COUNT], other: &[f32; COUNT]) {
    add_scaled(sum, other, 1.0);
}

#[inline(always)]
pub(super) fn add_scaled<const COUNT: usize>(
    sum: &mut [f32; COUNT],
    other: &[f32; COUNT],
    scale: f32,
) {
    for index in 0..COUNT {
        sum[index] += other[index] * scale;
    }
}

fn exchanged(row: &[f32; CHANNELS]) -> [f32; CHANNELS] {
    std::array::from_fn(|channel| row[(channel + CHANNELS / 2) % CHANNELS])
}
