//! What the trainer in `engine-lab` needs to know about the network. Not a stable interface.

pub use crate::net::{
    SCORE_PER_LOGIT,
    weights::{
        CHANNELS, DENSE_ONE, DISTANCES, FEATURE_ONE, FEATURES, HEADER, HIDDEN, LOGIT_ONE,
        POOL_DIVISOR, Weights, WeightsError,
    },
};

use crate::{Engine, Setup, net, pattern, position::Position};
use gomoku::{Game, Point, Settings};

/// For each feature, the feature that it refines: a shape's bare pattern, or else itself.
pub fn coarse_features() -> Vec<usize> {
    let mut coarse = pattern::bare_features();
    coarse.extend(pattern::LINE_FEATURES..FEATURES);
    coarse
}

/// Whether a feature's row must stay zero, so that cells far from any stone add nothing.
pub fn is_blank(feature: usize) -> bool {
    feature == 0 || feature == pattern::LINE_FEATURES
}

/// Whether a feature is an exact shape, which games of other win lengths go without.
pub fn is_shape(feature: usize) -> bool {
    (pattern::FIRST_SHAPE..pattern::LINE_FEATURES).contains(&feature)
}

/// One cell as the network sees it.
pub struct CellInput {
    pub at: Point,
    /// For the side to move, then for the other.
    pub features: [[usize; 5]; 2],
    /// From the last move, and from the one before.
    pub distances: [(usize, usize); 2],
    /// Whether the search would rank a move here.
    pub is_candidate: bool,
}

/// Steps through a game.
pub struct Replay(Position);

impl Replay {
    pub fn new(settings: Settings) -> Self {
        Self(Position::new(&Setup::from(&Game::new(settings))))
    }

    /// `at` must be vacant.
    pub fn play(&mut self, at: Point) {
        self.0.play(self.0.cell(at));
    }

    /// Whether the search would consult the network here.
    pub fn needs_evaluation(&self) -> bool {
        self.0.quick_win().is_none() && !self.0.faces_four()
    }

    pub fn for_each_input(&self, mut visit: impl FnMut(CellInput)) {
        let position = &self.0;
        let mut defences = Vec::new();
        let is_forced = position.push_defences(&mut defences).is_some();
        let recent = net::recent_points(position);
        position.for_each_live_cell(|cell| {
            let at = position.point(cell);
            visit(CellInput {
                at,
                features: [0, 1]
                    .map(|turn| net::features(position.version(cell), position.side() ^ turn)),
                distances: recent.map(|earlier| net::distances(at, earlier)),
                is_candidate: !is_forced || defences.contains(&cell),
            });
        });
    }
}

/// The network's score with no search, and the moves with the policy's surprise at each, in nats.
pub fn first_impression(engine: &mut Engine, setup: &Setup) -> (i32, Vec<(Point, f64)>) {
    engine.with_searcher(setup, |searcher| {
        let (candidates, _) = searcher.candidates();
        let surprises = candidates.iter().map(|next| {
            (searcher.position.point(next.cell), f64::from(next.surprise) / f64::from(LOGIT_ONE))
        });
        let surprises = surprises.collect();
        (searcher.evaluate(), surprises)
    })
}
