//! Picks the few cells that are worth looking ahead from.

use super::survey::Survey;
use crate::board::{Board, Spot};
use crate::count::{INTERIOR, Odds};

/// What it adds to a cell's promise that its number may settle all its neighbours.
const SETTLING_WEIGHT: f32 = 0.2;
/// What each neighbour that touches no number takes from it.
const UNSEEN_WEIGHT: f32 = 0.008;
/// What is left of the promise of a cell that seems to teach nothing.
const DEAD_FACTOR: f32 = 0.95;
/// A candidate has at least this share of the best promise.
const LEAST_SHARE: f32 = 0.85;

/// The most promising cells first: up to `most` of the frontier and half as many of the interior.
pub(crate) fn candidates(survey: &Survey, board: &Board, odds: &Odds, most: usize) -> Vec<Spot> {
    let mut ranked: Vec<(f32, Spot)> =
        survey.unknown.iter().map(|&spot| (promise(survey, board, odds, spot), spot)).collect();
    let best = ranked.iter().fold(0.0, |best, &(promise, _)| promise.max(best));
    ranked.retain(|&(promise, _)| promise >= best * LEAST_SHARE);
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut places = [most, most.div_ceil(2)];
    let has_place = |&spot: &Spot| {
        let places = &mut places[usize::from(odds.frontier.group(spot) == INTERIOR)];
        std::mem::replace(places, places.saturating_sub(1)) > 0
    };
    ranked.into_iter().map(|(_, spot)| spot).filter(has_place).collect()
}

fn promise(survey: &Survey, board: &Board, odds: &Odds, spot: Spot) -> f32 {
    let around = survey.surroundings(board, odds, spot);
    // A fifty-fifty must be risked some time, so the share of the risk that it causes is free.
    let toss = |along, across| {
        survey.coin_toss(odds, spot, along, across)
            + survey.coin_toss(odds, spot - along, along, across)
    };
    let safety = 1.0 - survey.blind[spot] + (toss(1, board.stride) + toss(board.stride, 1)) / 2.0;
    let teaching = 1.0 + SETTLING_WEIGHT * around.settled - UNSEEN_WEIGHT * around.unseen;
    safety.min(1.0) * if around.seems_dead { DEAD_FACTOR } else { teaching }
}
