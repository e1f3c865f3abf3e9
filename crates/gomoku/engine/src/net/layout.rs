//! The network's sizes, and the order of its numbers in the weights file.

use crate::pattern::{
    Threat,
    shape::{FIRST_SHAPE, REACH, SIDES, mirrored},
};
use bytemuck::{Pod, Zeroable};
use gomoku::{Rule, Settings};

/// The file is this line, then [`Numbers`] as little-endian `i16`s.
pub const HEADER: &[u8] = b"minestone-net 2\n";

/// One colour's share of a block of channels.
pub const HALF: usize = 8;
pub const BLOCK: usize = 2 * HALF;
/// A cell's channels: a block that it sends along its lines, one that it keeps, one that receives.
pub const CHANNELS: usize = 3 * BLOCK;
/// The sum of each channel over the board, then the largest value of each that receives.
pub const POOLED: usize = CHANNELS + BLOCK;
pub const HIDDEN: usize = 32;
/// Distances from a recent move are told apart up to one less than this.
pub const DISTANCES: usize = 6;
pub const STAGES: usize = 14;
pub const VARIANTS: usize = 6;
pub const FREESTYLE: usize = 0;
/// The variant for win lengths other than five, whose lines have no shapes.
pub const OTHER_LENGTH: usize = 5;
const LINE_ROWS: usize = FIRST_SHAPE + SIDES * (SIDES - 1) / 2;

/// What 1.0 is in the file: for channels, for links, for dense layers, and for policy logits.
pub const CHANNEL_ONE: i32 = 32;
pub const LINK_ONE: i32 = 32;
pub const DENSE_ONE: i32 = 1024;
pub const LOGIT_ONE: i32 = 64;
/// The sums over the board are divided by this on their way into the first layer.
pub const POOL_DIVISOR: i32 = 8;

/// Every block of channels has the own colour's half first.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Numbers<T> {
    /// By [`line_row`].
    pub lines: [[T; CHANNELS]; LINE_ROWS],
    pub threats: [[[T; CHANNELS]; Threat::COUNT]; VARIANTS],
    /// By shape, what a point's channels count for at each of the points above it.
    pub links: [[[T; HALF]; REACH]; SIDES * SIDES],
    /// By the variant of the side to move.
    pub heads: [Head<T>; VARIANTS],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Head<T> {
    pub first: Dense<T, POOLED, HIDDEN>,
    /// Added to the first layer's biases, by [`stage`].
    pub stages: [[T; HIDDEN]; STAGES],
    pub second: Dense<T, HIDDEN, HIDDEN>,
    /// The logit of the expected score.
    pub value: Dense<T, HIDDEN, 1>,
    /// The logit of the chance of a draw, were the expected score even.
    pub draw: Dense<T, HIDDEN, 1>,
    /// Turns the whole position into what to look for in a cell.
    pub query: Dense<T, HIDDEN, CHANNELS>,
    /// A policy bonus by [`distance`] from the last move, and from the one before.
    pub nearness: [[T; DISTANCES * DISTANCES]; 2],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Dense<T, const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[T; OUTPUTS]; INPUTS],
    pub biases: [T; OUTPUTS],
}

// SAFETY: these are nothing but arrays of `T` in order, so they have no padding.
unsafe impl<T: Pod> Zeroable for Numbers<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Pod for Numbers<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Zeroable for Head<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Pod for Head<T> {}

impl Numbers<i16> {
    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Self>, WeightsError> {
        let body = bytes.strip_prefix(HEADER).filter(|body| body.len() == size_of::<Self>());
        let mut numbers = bytemuck::zeroed_box::<Self>();
        let flat: &mut [i16] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut *numbers));
        for (number, &bytes) in flat.iter_mut().zip(body.ok_or(WeightsError)?.as_chunks().0) {
            *number = i16::from_le_bytes(bytes);
        }
        Ok(numbers)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a weights file of this version, or one that was cut short")]
pub struct WeightsError;

/// A shape and its mirror image share a row.
pub fn line_row(feature: usize) -> usize {
    let feature = feature.max(mirrored(feature));
    let (larger, smaller) = (feature / SIDES, feature % SIDES);
    match (larger, smaller) {
        (0, _) => feature,
        (_, 0) => 0,
        _ => FIRST_SHAPE + larger * (larger - 1) / 2 + smaller - 1,
    }
}

/// The rules as one side plays them. Only in renju do the sides differ.
pub fn variant(settings: Settings, side: usize) -> usize {
    match settings.rule() {
        _ if settings.win_length() != 5 => OTHER_LENGTH,
        Rule::Freestyle => FREESTYLE,
        Rule::Standard => 1,
        Rule::Renju => 2 + side,
        _ => 4,
    }
}

/// How much room is left, which tells how near a draw is.
pub fn stage(vacancies: usize) -> usize {
    (vacancies / 16).min(STAGES - 1)
}

/// Where a move lies from an earlier one, the same under every turn and mirror of the board.
pub fn distance(across: u8, down: u8) -> usize {
    let cut = |steps: u8| usize::from(steps).min(DISTANCES - 1);
    cut(across.max(down)) * DISTANCES + cut(across.min(down))
}
