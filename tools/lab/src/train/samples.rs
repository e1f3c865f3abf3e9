//! Turns games into positions with the value and the move to be learned.

use super::record::Record;
use gomoku_engine::training::{self, DISTANCES, Replay, SCORE_PER_LOGIT};
use portable_rng::Rng;
use std::ops::Range;

/// How much of a position's target comes from what happened later rather than from its own search.
const HINDSIGHT: f32 = 0.7;
/// The share of positions shown without exact shapes, as games of other win lengths are.
const COARSE_SHARE: f64 = 0.03;
/// Scores beyond this are proved.
const PROVED: i32 = 20_000;

pub(super) struct Sample {
    pub cells: Range<usize>,
    /// The chance that the side to move wins.
    pub value: f32,
    /// The best move, counted from the first of `cells`.
    pub best: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct SampleCell {
    /// Rows to add: the feature, doubled, plus one if it is the opponent's.
    rows: [u16; 10],
    row_count: u8,
    /// For the last two moves, the index of the distance with the larger part first.
    pub distances: [u8; 2],
    pub is_candidate: bool,
}

impl SampleCell {
    pub(super) fn rows(&self) -> &[u16] {
        &self.rows[..usize::from(self.row_count)]
    }
}

pub(super) struct Samples {
    pub samples: Vec<Sample>,
    pub cells: Vec<SampleCell>,
    coarse: Vec<usize>,
}

impl Samples {
    pub(super) fn new() -> Self {
        Self { samples: Vec::new(), cells: Vec::new(), coarse: training::coarse_features() }
    }

    pub(super) fn clear(&mut self) {
        self.samples.clear();
        self.cells.clear();
    }

    /// Adds each position of a game with probability `share`.
    pub(super) fn add_game(&mut self, record: &Record, share: f64, rng: &mut Rng) {
        let mut replay = Replay::new(record.settings);
        for (turn, value) in record.turns.iter().zip(value_targets(record)) {
            if let Some((best, score)) = turn.searched
                && rng.unit() < share
                && replay.needs_evaluation()
            {
                // In a lost position the move only delays, which is not worth imitating.
                let best = (score > -PROVED).then_some(best);
                self.add_position(&replay, value, best, rng.unit() < COARSE_SHARE);
            }
            replay.play(turn.played);
        }
    }

    fn add_position(
        &mut self,
        replay: &Replay,
        value: f32,
        best: Option<gomoku::Point>,
        is_coarse: bool,
    ) {
        let start = self.cells.len();
        let mut best_index = None;
        replay.for_each_input(|input| {
            let distances = input.distances.map(|(a, b)| (a.max(b) * DISTANCES + a.min(b)) as u8);
            let mut cell = SampleCell {
                rows: [0; 10],
                row_count: 0,
                distances,
                is_candidate: input.is_candidate,
            };
            for (turn, features) in input.features.into_iter().enumerate() {
                for feature in features {
                    let feature = if is_coarse { self.coarse[feature] } else { feature };
                    cell.rows[usize::from(cell.row_count)] = (2 * feature + turn) as u16;
                    cell.row_count += u8::from(!training::is_blank(feature));
                }
            }
            if Some(input.at) == best && input.is_candidate {
                best_index = Some(self.cells.len() - start);
            }
            self.cells.push(cell);
        });
        self.samples.push(Sample { cells: start..self.cells.len(), value, best: best_index });
    }
}

/// For each turn, the mover's chance of winning: its search blended with the searches after it.
fn value_targets(record: &Record) -> Vec<f32> {
    let mut targets = vec![0.5; record.turns.len()];
    let mut later_for_black = (record.black_result as f32 + 1.0) / 2.0;
    for (index, turn) in record.turns.iter().enumerate().rev() {
        let Some((best, score)) = turn.searched else { continue };
        let flip = |chance: f32| if index % 2 == 0 { chance } else { 1.0 - chance };
        let searched = sigmoid(score as f32 / SCORE_PER_LOGIT as f32);
        // What follows an exploring move says nothing about the position before it.
        let hindsight = if best == turn.played && score.abs() < PROVED { HINDSIGHT } else { 0.0 };
        targets[index] = searched + hindsight * (flip(later_for_black) - searched);
        later_for_black = flip(targets[index]);
    }
    targets
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
