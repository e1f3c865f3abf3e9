//! The network's parameters in floating point.
//!
//! Each number of the network is the sum of its own parameter and one that it shares with its kin:
//! the shapes of one pattern, or the same place under every rule. So what is rarely seen starts out
//! sensible, and stays so.

use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, cast_slice_mut, zeroed_box};
use gomoku_engine::training::*;
use portable_rng::Rng;
use std::{collections::BTreeMap, slice, sync::LazyLock};

const CHECKPOINT_HEADER: &[u8] = b"minestone-checkpoint 2\n";
pub(super) const NUMBERS: usize = size_of::<Numbers<u8>>();
/// The numbers before these are rounded coarsely in the file.
pub(super) const FIRST_OF_HEADS: usize = std::mem::offset_of!(Numbers<u8>, heads);

pub(super) fn flat<T: Pod>(numbers: &mut Numbers<T>) -> &mut [T] {
    cast_slice_mut(slice::from_mut(numbers))
}

/// For each number, the shared parameter that it adds; 0 if it must stay zero.
static KIN: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let (mut kin, mut families) = (zeroed_box::<Numbers<u32>>(), BTreeMap::new());
    let mut next = NUMBERS as u32;
    let mut join = |family: (&'static str, [usize; 3]), numbers: &mut [u32]| {
        let first = *families.entry(family).or_insert_with(|| {
            next += numbers.len() as u32;
            next - numbers.len() as u32
        });
        numbers.iter_mut().zip(first..).for_each(|(number, shared)| *number = shared);
    };
    for feature in (0..LINE_FEATURES).filter(|&feature| bare(feature) != 0) {
        join(("line", [bare(feature), 0, 0]), &mut kin.lines[line_row(feature)]);
        for distance in 1..=REACH {
            if let Some(both) = linked(feature, distance) {
                let family = ("link", [bare(feature), both, distance]);
                join(family, &mut kin.links[feature][distance - 1]);
            }
        }
    }
    for variant in 0..VARIANTS {
        for (threat, row) in kin.threats[variant].iter_mut().enumerate().skip(1) {
            join(("threat", [threat, 0, 0]), row);
        }
    }
    for head in &mut kin.heads {
        join(("head", [0; 3]), cast_slice_mut(slice::from_mut(head)));
    }
    flat(&mut kin).to_vec()
});

/// What 1.0 is in the file, for each number.
static ONES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let mut ones = zeroed_box::<Numbers<f32>>();
    let (cells, heads) = flat(&mut ones).split_at_mut(FIRST_OF_HEADS);
    cells.fill(CHANNEL_ONE as f32);
    heads.fill(DENSE_ONE as f32);
    ones.links.as_flattened_mut().as_flattened_mut().fill(LINK_ONE as f32);
    ones.heads.iter_mut().for_each(|head| head.nearness.as_flattened_mut().fill(LOGIT_ONE as f32));
    flat(&mut ones).to_vec()
});

#[derive(Clone)]
pub(super) struct Model {
    /// Each number's own, then the shared ones.
    pub parameters: Vec<f32>,
}

impl Model {
    pub(super) fn zero() -> Self {
        Self { parameters: vec![0.0; KIN.iter().max().map_or(0, |&last| last as usize + 1)] }
    }

    pub(super) fn random(rng: &mut Rng) -> Self {
        let mut model = Self::zero();
        model.parameters[NUMBERS..].fill_with(|| 0.2 * (2.0 * rng.unit() as f32 - 1.0));
        model
    }

    pub(super) fn numbers(&self, numbers: &mut Numbers<f32>) {
        for ((number, own), &kin) in flat(numbers).iter_mut().zip(&self.parameters).zip(&*KIN) {
            *number = if kin == 0 { 0.0 } else { own + self.parameters[kin as usize] };
        }
    }

    /// Adds the gradient of [`Self::numbers`] to that of the parameters, and clears it.
    pub(super) fn gather(of_numbers: &mut Numbers<f32>, gradient: &mut [f32]) {
        for (index, (number, &kin)) in flat(of_numbers).iter_mut().zip(&*KIN).enumerate() {
            let number = std::mem::take(number);
            if kin != 0 {
                gradient[index] += number;
                gradient[kin as usize] += number;
            }
        }
    }

    /// Rounds the numbers before the heads as the file will.
    pub(super) fn round_cells(numbers: &mut Numbers<f32>) {
        for (number, one) in flat(numbers)[..FIRST_OF_HEADS].iter_mut().zip(&*ONES) {
            *number = (*number * one).round() / one;
        }
    }

    /// Whether a parameter belongs to the heads. Their shared ones come last.
    pub(super) fn is_of_heads(parameter: usize) -> bool {
        (FIRST_OF_HEADS..NUMBERS).contains(&parameter) || parameter >= KIN[FIRST_OF_HEADS] as usize
    }

    /// The weights file that the engine reads.
    pub(super) fn to_weights(&self) -> Vec<u8> {
        let mut numbers = zeroed_box();
        self.numbers(&mut numbers);
        let scaled = flat(&mut numbers).iter().zip(&*ONES).map(|(number, one)| number * one);
        let bytes = scaled.flat_map(|number| (number.round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(bytes).collect()
    }

    /// A model that gives these weights again, with the mean of each family as what it shares.
    pub(super) fn from_weights(bytes: &[u8]) -> Result<Self> {
        let (mut numbers, mut model) = (Numbers::from_bytes(bytes)?, Self::zero());
        let mut counts = model.parameters.clone();
        for (index, (&number, &kin)) in flat(&mut numbers).iter().zip(&*KIN).enumerate() {
            if kin != 0 {
                let (number, kin) = (f32::from(number) / ONES[index], kin as usize);
                model.parameters[index] = number;
                counts[kin] += 1.0;
                model.parameters[kin] += (number - model.parameters[kin]) / counts[kin];
            }
        }
        for (index, &kin) in KIN.iter().enumerate().filter(|&(_, &kin)| kin != 0) {
            model.parameters[index] -= model.parameters[kin as usize];
        }
        Ok(model)
    }

    pub(super) fn to_checkpoint(&self) -> Vec<u8> {
        let numbers = self.parameters.iter().flat_map(|number| number.to_le_bytes());
        CHECKPOINT_HEADER.iter().copied().chain(numbers).collect()
    }

    pub(super) fn from_checkpoint(bytes: &[u8]) -> Result<Self> {
        let numbers =
            bytes.strip_prefix(CHECKPOINT_HEADER).context("not a checkpoint of this version")?;
        ensure!(
            numbers.len() == 4 * Self::zero().parameters.len(),
            "the checkpoint is for a network of another size"
        );
        let parameters = numbers.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number));
        Ok(Self { parameters: parameters.collect() })
    }
}
