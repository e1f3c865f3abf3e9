//! Fits the model that rates guesses, by self-play, and compares ways of guessing.

mod fit;
mod self_play;

use crate::guess::Effort;
use crate::guess::model::Model;
use minesweeper::{Mines, Size, Start};
use portable_rng::Rng;
use self_play::{Lessons, SelfPlay};

/// Seeds from here up are for training and tuning. Reported figures use seeds below it.
const FIRST_SEED: u64 = 1 << 62;
/// How many of the latest rounds the model is fitted to.
const ROUNDS_REMEMBERED: usize = 6;
const EXPERT_SHARE: f64 = 0.8;
const TRAINING_EFFORT: Effort = Effort { endgame_layouts: 300, candidates: 8, second_looks: 0 };

/// Plays and fits in turns, from nothing. After each round `report` gets the estimated share of
/// games won and the new weights.
pub fn train(games_by_round: &[u64], mut report: impl FnMut(f64, Vec<u8>)) {
    let mut rng = Rng::new(FIRST_SEED);
    let mut model = Model::from_bytes(&[]);
    let mut memory: Vec<Lessons> = Vec::new();
    for (round, &games) in games_by_round.iter().enumerate() {
        let mut play = SelfPlay::new(&model, TRAINING_EFFORT, Some(Rng::new(rng.next_u64())));
        let start = |game| if game % 2 == 0 { Start::Safe } else { Start::Opening };
        let won: f64 = (0..games)
            .map(|game| play.game(random_size(&mut rng), start(game), rng.next_u64() | FIRST_SEED))
            .sum();
        memory.push(play.lessons);
        if round == 0 {
            fit::initialise(&mut model, &memory[0], &mut rng);
        }
        memory.drain(..memory.len().saturating_sub(ROUNDS_REMEMBERED.min(1 + round / 2)));
        fit::fit(&mut model, &memory, &mut rng);
        let weights = model.0.iter().flat_map(|network| network.0.as_flattened());
        report(won / games as f64, weights.flat_map(|weight| weight.to_le_bytes()).collect());
    }
}

/// Mostly Expert, and enough other boards that the model is sound on them too.
fn random_size(rng: &mut Rng) -> Size {
    let (cols, rows, per_cent) = (8 + rng.below(25), 8 + rng.below(17), 11 + rng.below(15));
    let (cols, rows, mines) = if rng.unit() < EXPERT_SHARE {
        (30, 16, 99)
    } else {
        (cols, rows, cols * rows * per_cent / 100)
    };
    Size::new(cols, rows, Mines::Count(mines)).expect("the sizes are in range")
}

/// For each of the first tuning boards, an unbiased estimate of the chance that these weights win
/// it, with far less noise than a win or a loss. The effort is the most layouts of an endgame, the
/// candidates, and the second looks.
pub fn rate(weights: &[u8], effort: [usize; 3], size: Size, start: Start, games: u64) -> Vec<f64> {
    let [endgame_layouts, candidates, second_looks] = effort;
    let model = Model::from_bytes(weights);
    let mut play =
        SelfPlay::new(&model, Effort { endgame_layouts, candidates, second_looks }, None);
    (0..games).map(|game| play.game(size, start, FIRST_SEED + game)).collect()
}
