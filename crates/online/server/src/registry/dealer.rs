//! Finds boards for races, away from the threads that pass on moves.

use crate::ids::secret;
use crate::room::Deal;
use minesweeper::{Action, Game, Layout, Size, WinRule};
use minesweeper_solver::{NoGuessError, deal_no_guess_with_progress};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// Every usual board is found in this many passes, so only the densest wait for each other.
const QUICK_PASSES: u32 = 100;
/// These add up to less than the ten seconds that a page waits.
const LONGEST_QUEUE: Duration = Duration::from_secs(3);
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
/// How many boards are looked at to find one whose opening leaves at least half to do.
const TRIES: usize = 100;
const SMALLEST_OPENING: u32 = 9;

#[derive(Debug, PartialEq)]
pub(crate) enum DealError {
    TooDense,
    TooSparse,
    OutOfTime,
    Busy,
}

/// One search at a time in each lane leaves the cores to the games.
pub(crate) struct Dealer {
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
}

impl Dealer {
    pub(super) fn new() -> Self {
        Self { quick: Arc::new(Semaphore::new(1)), slow: Arc::new(Semaphore::new(1)) }
    }

    pub(crate) async fn deal(&self, size: Size) -> Result<Deal, DealError> {
        match search_in(&self.quick, size, QUICK_PASSES).await {
            Err(DealError::OutOfTime) => search_in(&self.slow, size, u32::MAX).await,
            dealt => dealt,
        }
    }
}

async fn search_in(lane: &Arc<Semaphore>, size: Size, passes: u32) -> Result<Deal, DealError> {
    let turn = timeout(LONGEST_QUEUE, lane.clone().acquire_owned()).await;
    let turn = turn.map_err(|_| DealError::Busy)?;
    let search = tokio::task::spawn_blocking(move || {
        let (_turn, began) = (turn, Instant::now());
        search(size, secret, |done| done < passes && began.elapsed() < LONGEST_SEARCH)
    });
    search.await.map_err(|_| DealError::Busy)?
}

/// On a sparse board every opening may be large, and then the smallest will do.
fn search(
    size: Size,
    mut seed: impl FnMut() -> u64,
    goes_on: impl Fn(u32) -> bool,
) -> Result<Deal, DealError> {
    let first = size.grid().centre();
    let mut best: Option<(u32, Layout)> = None;
    for _ in 0..TRIES {
        let dealt = deal_no_guess_with_progress(size, first, seed(), |so_far| {
            if goes_on(so_far.passes) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let layout = dealt.map_err(|error| match error {
            NoGuessError::Stopped => DealError::OutOfTime,
            _ => DealError::TooDense,
        })?;
        let safe_cells = size.grid().cells() as u32 - layout.mine_count();
        let mut trial = Game::with_layout(layout.clone(), WinRule::Clear);
        let opened = trial.play(Action::Open(first), 0).map_or(safe_cells, |click| click.opened);
        if opened <= (safe_cells / 2).max(SMALLEST_OPENING).min(safe_cells - 1) {
            return Ok(Deal { layout, first });
        }
        if opened < best.as_ref().map_or(safe_cells, |&(least, _)| least) {
            best = Some((opened, layout));
        }
    }
    best.map(|(_, layout)| Deal { layout, first }).ok_or(DealError::TooSparse)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_leaves_most_of_a_beginner_board_and_some_of_the_sparsest() {
        let mut rng = portable_rng::Rng::new(1);
        for (size, most_opened) in [("9x9/10", 35), ("7x7/2", 46)] {
            for _ in 0..20 {
                let Deal { layout, first } =
                    search(size.parse().unwrap(), || rng.next_u64(), |_| true).unwrap();
                let mut game = Game::with_layout(layout, WinRule::Clear);
                assert!(game.play(Action::Open(first), 0).unwrap().opened <= most_opened);
            }
        }
    }
}
