//! One count from start to end, within the budget.

use super::combine::Combiner;
use super::number::Count;
use super::sweep::{Stop, Sweeper, Swept};
use super::{Frontier, INTERIOR, Odds, estimate};
use crate::board::Board;
use minesweeper_advice::Impossible;

/// The budget of all sweeps for one position, in multiplications.
const SWEEP_BUDGET: usize = 12_000_000;
/// What each group may cost once the budget is gone, so that one hard part spoils no easy ones.
const WORK_PER_STEP: usize = 64;
/// Joining the parts takes the square of the range of mines that the frontier can hold.
const MOST_SPREAD: u32 = 10_000;
/// How often an estimate corrects its density by what the interior was left with.
const ESTIMATE_ROUNDS: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Tally<C> {
    sweeper: Sweeper<C>,
    combiner: Combiner<C>,
    /// By part; `None` where the budget ran out.
    swept: Vec<Option<Swept>>,
}

impl<C: Count> Tally<C> {
    pub(super) fn new() -> Self {
        Self { sweeper: Sweeper::new(), combiner: Combiner::new(), swept: Vec::new() }
    }

    pub(super) fn count(&mut self, board: &Board, odds: &mut Odds) -> Result<(), Impossible> {
        self.sweep_from(0, board, &odds.frontier)?;
        let spread: Option<u32> =
            self.swept.iter().map(|part| Some(part.as_ref()?.end.len - 1)).sum();
        if spread.is_some_and(|spread| spread <= MOST_SPREAD) {
            return self.weigh(board, odds);
        }
        self.check_mine_range(board, &odds.frontier)?;
        self.estimate(board, odds);
        Ok(())
    }

    /// Sweeps the other parts once, and the first for each need of its first number up to `most`.
    pub(super) fn count_each_first_need(
        &mut self,
        board: &Board,
        most: u8,
        odds: &mut Odds,
        mut visit: impl FnMut(u8, &Odds),
    ) -> Option<usize> {
        self.sweep_from(1, board, &odds.frontier).ok()?;
        let steps = odds.frontier.parts[0].steps.clone();
        if odds.frontier.parts[0].too_wide || self.swept[1..].iter().any(Option::is_none) {
            return None;
        }
        for need in 0..=most {
            odds.frontier.set_first_need(need);
            let part = match self.sweeper.sweep(&odds.frontier.steps[steps.clone()], SWEEP_BUDGET) {
                Ok(part) => part,
                Err(Stop::Contradiction(_)) => continue,
                Err(Stop::OverBudget) => return None,
            };
            self.swept[0] = Some(part.clone());
            if self.weigh(board, odds).is_ok() {
                visit(need, odds);
            }
            self.sweeper.rewind(&part);
        }
        Some(self.sweeper.work)
    }

    pub(super) fn sweep_from(
        &mut self,
        first: usize,
        board: &Board,
        frontier: &Frontier,
    ) -> Result<(), Impossible> {
        self.sweeper.clear();
        self.swept.clear();
        self.swept.resize(frontier.parts.len(), None);
        for (part, swept) in frontier.parts.iter().zip(&mut self.swept).skip(first) {
            let steps = &frontier.steps[part.steps.clone()];
            let limit = SWEEP_BUDGET.max(self.sweeper.work + WORK_PER_STEP * steps.len());
            match (!part.too_wide).then(|| self.sweeper.sweep(steps, limit)) {
                Some(Ok(done)) => *swept = Some(done),
                Some(Err(Stop::Contradiction(step))) => {
                    let clue = frontier.groups[steps[step].group].clues.as_slice()[0];
                    return Err(Impossible::Number(
                        board.point(frontier.clues[clue as usize].spot),
                    ));
                }
                Some(Err(Stop::OverBudget)) | None => {}
            }
        }
        Ok(())
    }

    /// Sets the exact odds, once every part is swept.
    fn weigh(&mut self, board: &Board, odds: &mut Odds) -> Result<(), Impossible> {
        let Odds { frontier, chances, .. } = odds;
        self.combiner.clear();
        for part in self.swept.iter().flatten() {
            self.combiner.add(part.end.least, &self.sweeper.ahead[part.end.range()]);
        }
        let interior = frontier.groups[INTERIOR].size;
        let Some((layouts, chance)) = self.combiner.combine(interior, board.mines_left) else {
            self.check_mine_range(board, frontier)?;
            return Err(Impossible::MineCount { mines: board.mine_count });
        };
        chances.resize(frontier.groups.len(), chance);
        chances[INTERIOR] = chance;
        self.sweeper.start_weighing();
        for (index, (part, swept)) in
            frontier.parts.iter().zip(self.swept.iter().flatten()).enumerate()
        {
            let steps = &frontier.steps[part.steps.clone()];
            self.sweeper.weigh(swept, steps, self.combiner.outside(index), chances);
        }
        odds.layouts = layouts.over(C::ONE);
        odds.exact = true;
        Ok(())
    }

    /// Weighs each part as if every mine had fixed odds. What a part proves alone stays proved.
    pub(super) fn estimate(&mut self, board: &Board, odds: &mut Odds) {
        let Odds { frontier, chances, .. } = odds;
        let mut interior = estimate::uncertain(
            f64::from(board.mines_left) / f64::from(board.unknown_cells.max(1)),
        );
        chances.resize(frontier.groups.len(), interior);
        for _ in 0..ESTIMATE_ROUNDS {
            let density = interior.mine.clamp(0.01, 0.99);
            self.sweeper.start_weighing();
            for (part, swept) in frontier.parts.iter().zip(&self.swept) {
                let steps = &frontier.steps[part.steps.clone()];
                match swept {
                    Some(swept) => {
                        let outside = estimate::powers(density / (1.0 - density), swept.end.len);
                        self.sweeper.weigh(swept, steps, &outside, chances);
                    }
                    None => estimate::fit(frontier, steps, density, chances),
                }
            }
            interior = estimate::interior(frontier, board.mines_left, chances).unwrap_or(interior);
        }
        chances[INTERIOR] = interior;
        odds.layouts = f64::INFINITY;
        odds.exact = false;
    }

    fn check_mine_range(&self, board: &Board, frontier: &Frontier) -> Result<(), Impossible> {
        let mines = board.mine_count;
        let mut least = (mines as i32 - board.mines_left) as u32;
        let mut most = least + board.unknown_cells;
        for (part, swept) in frontier.parts.iter().zip(&self.swept) {
            let Some(Swept { end, .. }) = swept else { continue };
            let steps = frontier.steps[part.steps.clone()].iter();
            least += end.least;
            most -= steps.map(|step| u32::from(step.size)).sum::<u32>() - (end.least + end.len - 1);
        }
        if mines < least {
            Err(Impossible::TooFewMines { mines, least })
        } else if mines > most {
            Err(Impossible::TooManyMines { mines, most })
        } else {
            Ok(())
        }
    }

    pub(super) fn fixed_layouts(&self, part: usize) -> Option<(u32, f64)> {
        let end = self.swept[part].as_ref()?.end;
        (end.len == 1).then(|| (end.least, self.sweeper.ahead[end.start as usize].over(C::ONE)))
    }
}
