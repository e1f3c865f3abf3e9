//! Turns games into positions with the value, the move and the draw to be learned.

use super::{record::Record, self_play::LONG_GAME, vectors::sigmoid};
use gomoku_engine::training::*;
use portable_rng::Rng;
use std::ops::Range;

/// How much of a position's target comes from what happened later rather than from its own search.
const HINDSIGHT: f32 = 0.7;
/// The share of freestyle positions shown without exact shapes, as other win lengths are.
const COARSE_SHARE: f64 = 0.05;
/// The share of late positions that are learned: a few drawn games would else outweigh the rest.
const LATE_SHARE: f64 = 0.25;
/// Scores beyond this are proved.
const PROVED: i32 = 20_000;

pub(super) struct Sample {
    pub board: BoardInput,
    pub cells: Range<usize>,
    /// The points that the side to move can expect, from 0 to 1.
    pub value: f32,
    /// The best move, counted from the first of `cells`.
    pub best: Option<usize>,
    /// Whether the game was drawn, and the largest chance of it that the searched score allows.
    pub draw: Option<(bool, f32)>,
}

pub(super) struct Samples {
    pub samples: Vec<Sample>,
    pub cells: Vec<CellInput>,
    bare: Vec<u16>,
}

impl Samples {
    pub(super) fn new() -> Self {
        let bare = (0..LINE_FEATURES).map(|feature| bare(feature) as u16).collect();
        Self { samples: Vec::new(), cells: Vec::new(), bare }
    }

    pub(super) fn clear(&mut self) {
        self.samples.clear();
        self.cells.clear();
    }

    /// Adds each position of a game with probability `share`.
    pub(super) fn add_game(&mut self, record: &Record, share: f64, rng: &mut Rng) {
        let mut replay = Replay::new(record.settings);
        for (index, (turn, value)) in record.turns.iter().zip(value_targets(record)).enumerate() {
            if let Some((best, score)) = turn.searched
                && rng.unit() < share * if index < LONG_GAME { 1.0 } else { LATE_SHARE }
                && replay.needs_evaluation()
            {
                let start = self.cells.len();
                let mut board = replay.inputs(&mut self.cells);
                let cells = &mut self.cells[start..];
                if board.variants[0] == FREESTYLE && rng.unit() < COARSE_SHARE {
                    board.variants = [OTHER_LENGTH; 2];
                    for feature in cells.iter_mut().flat_map(|c| c.features.as_flattened_mut()) {
                        *feature = self.bare[usize::from(*feature)];
                    }
                }
                // In a lost position the move only delays, which is not worth imitating.
                let best = (score > -PROVED).then_some(replay.cell(best));
                let is_best =
                    |cell: &CellInput| Some(cell.cell.into()) == best && cell.is_candidate;
                let is_told = record.earnest_from.is_some_and(|first| index >= first);
                let most = 1.0 - (2.0 * expected_points(score) - 1.0).abs();
                self.samples.push(Sample {
                    board,
                    best: cells.iter().position(is_best),
                    cells: start..start + cells.len(),
                    value,
                    draw: (is_told && score.abs() < PROVED)
                        .then_some((record.black_result == 0, most)),
                });
            }
            replay.play(turn.played);
        }
    }
}

/// For each turn, the mover's expected points: its search blended with the searches after it.
fn value_targets(record: &Record) -> Vec<f32> {
    let mut targets = vec![0.5; record.turns.len()];
    let has_result = record.black_result != 0 || record.earnest_from.is_some();
    let mut later_for_black = has_result.then_some((record.black_result as f32 + 1.0) / 2.0);
    for (index, turn) in record.turns.iter().enumerate().rev() {
        let Some((best, score)) = turn.searched else { continue };
        let flip = |chance: f32| if index % 2 == 0 { chance } else { 1.0 - chance };
        let searched = expected_points(score);
        // What follows an exploring move says nothing about the position before it.
        let later = later_for_black.filter(|_| best == turn.played && score.abs() < PROVED);
        targets[index] = searched + HINDSIGHT * later.map_or(0.0, |later| flip(later) - searched);
        later_for_black = Some(flip(targets[index]));
    }
    targets
}

pub(super) fn expected_points(score: i32) -> f32 {
    sigmoid(score as f32 / SCORE_PER_LOGIT as f32)
}
