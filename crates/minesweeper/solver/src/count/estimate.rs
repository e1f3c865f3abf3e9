//! Odds for what is too much to count. Nothing here ever makes a cell certain.

use super::Chance;
use super::frontier::{Clue, Frontier, INTERIOR, Step};
use super::number::Count;

/// An estimate keeps this far from 0 and 1.
const MARGIN: f64 = 1e-4;
const FITTING_ROUNDS: usize = 20;

pub(crate) fn uncertain(mine: f64) -> Chance {
    let mine = mine.clamp(MARGIN, 1.0 - MARGIN);
    Chance { mine, split: 2.0 * mine * (1.0 - mine) }
}

/// `len` weights, each `odds` times the one before: how the rest of a large board favours mines.
pub(crate) fn powers<C: Count>(odds: f64, len: u32) -> Vec<C> {
    std::iter::successors(Some(C::ONE), |power| Some(power.times(odds)))
        .take(len as usize)
        .collect()
}

/// Scales the chances around each number, again and again, towards the mines that it needs.
pub(crate) fn fit(frontier: &Frontier, steps: &[Step], density: f64, chances: &mut [Chance]) {
    let mut clues: Vec<&Clue> = Vec::new();
    for step in steps {
        chances[step.group] = uncertain(density);
        let own = frontier.groups[step.group].clues.as_slice().iter();
        let own = own.map(|&clue| &frontier.clues[clue as usize]);
        clues.extend(own.filter(|clue| clue.groups.as_slice()[0] as usize == step.group));
    }
    for clue in std::iter::repeat_n(&clues, FITTING_ROUNDS).flatten() {
        let groups = clue.groups.as_slice().iter().map(|&group| group as usize);
        let (mut cells, mut expected) = (0.0, 0.0);
        for group in groups.clone() {
            cells += f64::from(frontier.groups[group].size);
            expected += f64::from(frontier.groups[group].size) * chances[group].mine;
        }
        let need = f64::from(clue.need);
        for group in groups {
            let mine = chances[group].mine * need / expected;
            let safe = (1.0 - chances[group].mine) * (cells - need) / (cells - expected);
            chances[group] = uncertain(mine / (mine + safe));
        }
    }
}

/// The chance that is left for the interior once the frontier has its expected mines.
pub(crate) fn interior(frontier: &Frontier, mines: i32, chances: &[Chance]) -> Option<Chance> {
    let steps = frontier.steps.iter();
    let expected: f64 = steps.map(|step| f64::from(step.size) * chances[step.group].mine).sum();
    let cells = frontier.groups[INTERIOR].size;
    (cells > 0).then(|| uncertain((f64::from(mines) - expected) / f64::from(cells)))
}
