//! Finds boards for races, away from the threads that pass on moves.

use super::secret;
use crate::room::Deal;
use minesweeper::{Action, Game, Size, WinRule};
use minesweeper_solver::deal_no_guess;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// One search at a time leaves the other cores to the games.
const SEARCHES: usize = 1;
const LONGEST_QUEUE: Duration = Duration::from_secs(5);
/// How many boards in a row may fall to their first opening before the size is called too easy.
const TRIES: usize = 200;

#[derive(Debug, PartialEq)]
pub(crate) enum DealError {
    TooDense,
    TooSparse,
    Busy,
}

pub(crate) struct Dealer(Arc<Semaphore>);

impl Dealer {
    pub(super) fn new() -> Self {
        Self(Arc::new(Semaphore::new(SEARCHES)))
    }

    pub(crate) async fn deal(&self, size: Size) -> Result<Deal, DealError> {
        let turn = timeout(LONGEST_QUEUE, self.0.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| DealError::Busy)?;
        let search = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            search(size)
        });
        search.await.map_err(|_| DealError::Busy)?
    }
}

fn search(size: Size) -> Result<Deal, DealError> {
    let first = size.grid().centre();
    for _ in 0..TRIES {
        let layout = deal_no_guess(size, first, secret()).map_err(|_| DealError::TooDense)?;
        let mut trial = Game::with_layout(layout.clone(), WinRule::Clear);
        if trial.play(Action::Open(first), 0).is_ok_and(|opening| !opening.won) {
            return Ok(Deal { layout, first });
        }
    }
    Err(DealError::TooSparse)
}
