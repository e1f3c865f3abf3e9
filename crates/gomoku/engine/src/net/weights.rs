//! The weights, arranged for quick evaluation.

use super::layout::*;
use crate::pattern::{
    Threat,
    shape::{LINE_FEATURES, REACH, mirrored},
};
use gomoku::Settings;
use std::{
    array::from_fn,
    sync::{Arc, OnceLock},
};

pub(super) const HIDDEN_ONE: i32 = CHANNEL_ONE * POOL_DIVISOR;
/// Offsets between two points, across and down, fit a square of this side.
pub(super) const OFFSETS: usize = 64;

/// Black's half, then White's.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
#[repr(C, align(32))]
pub(super) struct Block(pub [[i16; HALF]; 2]);

// SAFETY: a block is 32 bytes of integers.
unsafe impl bytemuck::Zeroable for Block {}
// SAFETY: as above.
unsafe impl bytemuck::Pod for Block {}

pub(super) type Row = [Block; CHANNELS / BLOCK];

/// A row at an address that takes one instruction to find.
#[repr(align(128))]
pub(super) struct Padded(pub Row);

/// What a point's channels count for at the points below it, then above it; the nearest first.
#[derive(Clone, Copy)]
#[repr(align(128))]
pub(super) struct Links(pub [[[i16; HALF]; REACH]; 2]);

/// The inputs and outputs are counted in blocks.
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each pair of inputs and each half block of outputs, both weights side by side.
    pub pairs: [[[[Block; 2]; OUTPUTS]; HALF]; INPUTS],
}

/// Sums for each half block of a layer's outputs.
pub(super) type Biases<const OUTPUTS: usize> = [[[i32; HALF]; 2]; OUTPUTS];

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    fn new(weight: impl Fn(usize, usize) -> i16) -> Self {
        let block = |input: usize, output: usize| {
            Block(from_fn(|half| {
                from_fn(|lane| weight(input + lane % 2, output + (half * HALF + lane) / 2))
            }))
        };
        let outputs = |input| from_fn(|to| from_fn(|half| block(input, to * BLOCK + half * HALF)));
        Self { pairs: from_fn(|from| from_fn(|pair| outputs(from * BLOCK + 2 * pair))) }
    }
}

fn biases<const OUTPUTS: usize>(bias: impl Fn(usize) -> i32) -> Biases<OUTPUTS> {
    from_fn(|to| from_fn(|half| from_fn(|lane| bias(to * BLOCK + half * HALF + lane) * HIDDEN_ONE)))
}

pub(super) struct Output {
    pub weights: [Block; HIDDEN / BLOCK],
    pub bias: i32,
}

impl Output {
    fn new(dense: &Dense<i16, HIDDEN, 1>) -> Self {
        Self {
            weights: blocks(|input| dense.weights[input][0]),
            bias: i32::from(dense.biases[0]) * HIDDEN_ONE,
        }
    }
}

/// The layers for one side to move. They take Black's halves first whichever side that is.
pub(super) struct Mover {
    pub first: Layer<{ POOLED / BLOCK }, { HIDDEN / BLOCK }>,
    pub first_biases: [Biases<{ HIDDEN / BLOCK }>; STAGES],
    pub second: Layer<{ HIDDEN / BLOCK }, { HIDDEN / BLOCK }>,
    pub second_biases: Biases<{ HIDDEN / BLOCK }>,
    pub value: Output,
    pub draw: Output,
    pub query: Layer<{ HIDDEN / BLOCK }, { CHANNELS / BLOCK }>,
    pub query_biases: Biases<{ CHANNELS / BLOCK }>,
    /// For the last move and the one before, by a cell's offset from it, which wraps round.
    pub nearness: [[i16; OFFSETS * OFFSETS]; 2],
}

impl Mover {
    fn new(head: &Head<i16>, side: usize) -> Self {
        let Head { first, stages, second, value, draw, query, nearness } = head;
        let seen = |channel: usize| channel ^ (side * HALF);
        let distance_of = |offset: usize| {
            let centred = (offset + OFFSETS / 2 * (OFFSETS + 1)) % (OFFSETS * OFFSETS);
            let steps = |part: usize| part.abs_diff(OFFSETS / 2) as u8;
            distance(steps(centred % OFFSETS), steps(centred / OFFSETS))
        };
        Self {
            first: Layer::new(|from, to| first.weights[seen(from)][to]),
            first_biases: stages
                .map(|stage| biases(|to| i32::from(first.biases[to]) + i32::from(stage[to]))),
            second: Layer::new(|from, to| second.weights[from][to]),
            second_biases: biases(|to| second.biases[to].into()),
            value: Output::new(value),
            draw: Output::new(draw),
            query: Layer::new(|from, to| query.weights[from][seen(to)]),
            query_biases: biases(|to| query.biases[seen(to)].into()),
            nearness: nearness.map(|bonuses| from_fn(|offset| bonuses[distance_of(offset)])),
        }
    }
}

/// The weights that depend on the rule.
pub(super) struct Ruled {
    /// The sum of both sides' rows, for each threat of Black's and each of White's.
    pub threats: [[Row; 16]; 16],
    pub movers: [Mover; 2],
}

impl Ruled {
    fn new(numbers: &Numbers<i16>, variants: [usize; 2]) -> Self {
        let number = |side: usize, threat: usize, channel: usize| {
            numbers.threats[variants[side]][threat % Threat::COUNT][channel ^ (side * HALF)]
        };
        let both =
            |black, white| blocks(|at| number(0, black, at).wrapping_add(number(1, white, at)));
        Self {
            threats: from_fn(|black| from_fn(|white| both(black, white))),
            movers: from_fn(|side| Mover::new(&numbers.heads[variants[side]], side)),
        }
    }
}

pub struct Weights {
    numbers: Box<Numbers<i16>>,
    /// By feature, as they are for Black.
    pub(super) lines: Box<[Padded; LINE_FEATURES]>,
    pub(super) links: Box<[Links; LINE_FEATURES]>,
    /// By Black's variant, each arranged when it is first played.
    ruled: [OnceLock<Box<Ruled>>; VARIANTS],
}

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let numbers = Numbers::from_bytes(bytes)?;
        let lines = by_feature(|feature| Padded(blocks(|at| numbers.lines[line_row(feature)][at])));
        let links =
            by_feature(|feature| Links([numbers.links[mirrored(feature)], numbers.links[feature]]));
        Ok(Self { numbers, lines, links, ruled: Default::default() })
    }

    pub(crate) fn built_in() -> Arc<Self> {
        static BUILT_IN: OnceLock<Arc<Weights>> = OnceLock::new();
        let read = || Self::from_bytes(include_bytes!("../../data/weights.bin"));
        BUILT_IN
            .get_or_init(|| Arc::new(read().expect("every test reads the built-in weights")))
            .clone()
    }

    pub(super) fn ruled(&self, settings: Settings) -> &Ruled {
        let variants = [0, 1].map(|side| variant(settings, side));
        self.ruled[variants[0]].get_or_init(|| Box::new(Ruled::new(&self.numbers, variants)))
    }
}

fn blocks<const COUNT: usize>(number: impl Fn(usize) -> i16) -> [Block; COUNT] {
    from_fn(|at| Block(from_fn(|half| from_fn(|lane| number(at * BLOCK + half * HALF + lane)))))
}

fn by_feature<T>(entry: impl Fn(usize) -> T) -> Box<[T; LINE_FEATURES]> {
    let entries: Box<[T]> = (0..LINE_FEATURES).map(entry).collect();
    entries.try_into().ok().expect("one entry was made for each feature")
}
