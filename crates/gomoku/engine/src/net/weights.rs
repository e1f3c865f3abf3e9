//! The network's weights, and the file that holds them.

use crate::pattern::{LINE_FEATURES, Threat};
use std::sync::{Arc, OnceLock};

/// Numbers kept for each cell: half as Black sees it, half as White does.
pub const CHANNELS: usize = 64;
pub const HIDDEN: usize = 32;
/// A row of weights for each line feature, then one for each threat.
pub const FEATURES: usize = LINE_FEATURES + Threat::COUNT;
/// Distances from a recent move are told apart up to one less than this.
pub const DISTANCES: usize = 6;

/// What 1.0 is in the file: for features, for dense layers, and for distances and policy logits.
pub const FEATURE_ONE: i32 = 128;
pub const DENSE_ONE: i32 = 1024;
pub const LOGIT_ONE: i32 = 64;
/// The sum over the board is divided by this on its way into the first layer.
pub const POOL_DIVISOR: i32 = 8;
pub(super) const HIDDEN_ONE: i32 = 256;

/// The file is this line, then little-endian `i16`s in the order of the fields of [`Weights`].
/// Features are stored for Black only. A layer is its weights by input, then its biases.
pub const HEADER: &[u8] = b"minestone-net 1\n";

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; CHANNELS]);

impl Row {
    pub(super) const ZERO: Self = Self([0; CHANNELS]);
}

pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each pair of inputs, both weights of each output side by side.
    pub pairs: Vec<[[i16; 2]; OUTPUTS]>,
    pub biases: [i32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    fn read(next: &mut impl FnMut() -> i16, input_one: i32) -> Self {
        let pair = |_| {
            let [first, second]: [[i16; OUTPUTS]; 2] =
                std::array::from_fn(|_| std::array::from_fn(|_| next()));
            std::array::from_fn(|output| [first[output], second[output]])
        };
        let pairs = (0..INPUTS / 2).map(pair).collect();
        Self { pairs, biases: std::array::from_fn(|_| i32::from(next()) * input_one) }
    }
}

pub struct Weights {
    /// Each feature's row for Black, then for White, which has the halves exchanged.
    pub(super) features: Box<[Row; 2 * FEATURES]>,
    /// The sum of both sides' rows, for each threat of Black's and each of White's.
    pub(super) threats: Vec<[Row; Threat::COUNT]>,
    pub(super) first: Layer<CHANNELS, HIDDEN>,
    pub(super) second: Layer<HIDDEN, HIDDEN>,
    pub(super) value: Layer<HIDDEN, 1>,
    /// Turns the whole position into what to look for in a cell.
    pub(super) query: Layer<HIDDEN, CHANNELS>,
    /// A policy bonus by distance from the last move, and from the one before.
    pub(super) nearness: [[[i16; DISTANCES]; DISTANCES]; 2],
}

#[derive(Debug, thiserror::Error)]
#[error("not a weights file of this version, or one that was cut short")]
pub struct WeightsError;

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (numbers, odd_byte) = bytes.strip_prefix(HEADER).ok_or(WeightsError)?.as_chunks();
        let mut taken = 0;
        let mut next = || {
            taken += 1;
            numbers.get(taken - 1).map_or(0, |&number| i16::from_le_bytes(number))
        };
        let both_sides = |_| {
            let black = Row(std::array::from_fn(|_| next()));
            let mut white = black;
            white.0.rotate_left(CHANNELS / 2);
            [black, white]
        };
        let rows: Box<[Row]> = (0..FEATURES).flat_map(both_sides).collect();
        let both_threats = |black: usize, white: usize| {
            let [black, white] =
                [2 * black, 2 * white + 1].map(|row| &rows[2 * LINE_FEATURES + row]);
            Row(std::array::from_fn(|channel| black.0[channel].wrapping_add(white.0[channel])))
        };
        let threats = (0..Threat::COUNT)
            .map(|black| std::array::from_fn(|white| both_threats(black, white)))
            .collect();
        let weights = Self {
            threats,
            features: rows.try_into().map_err(|_| WeightsError)?,
            first: Layer::read(&mut next, FEATURE_ONE * POOL_DIVISOR),
            second: Layer::read(&mut next, HIDDEN_ONE),
            value: Layer::read(&mut next, HIDDEN_ONE),
            query: Layer::read(&mut next, HIDDEN_ONE),
            nearness: std::array::from_fn(|_| {
                std::array::from_fn(|_| std::array::from_fn(|_| next()))
            }),
        };
        if taken == numbers.len() && odd_byte.is_empty() { Ok(weights) } else { Err(WeightsError) }
    }

    pub(crate) fn built_in() -> Arc<Self> {
        static BUILT_IN: OnceLock<Arc<Weights>> = OnceLock::new();
        let read = || Self::from_bytes(include_bytes!("../../data/weights.bin"));
        BUILT_IN
            .get_or_init(|| Arc::new(read().expect("every test reads the built-in weights")))
            .clone()
    }
}
