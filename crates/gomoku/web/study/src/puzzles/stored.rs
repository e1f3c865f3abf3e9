//! The solved puzzles in `localStorage`.

use gomoku_session::progress::{KEY, Problem, Progress};
use web_kit::platform::storage;

pub(super) fn load() -> (Progress, Option<Problem>) {
    match storage::read(KEY) {
        Ok(Some(text)) => Progress::from_text(&text),
        Ok(None) => (Progress::default(), None),
        Err(_) => (Progress::default(), Some(Problem::NotKept)),
    }
}

/// Stores it with whatever another tab has solved meanwhile.
pub(super) fn keep(progress: &mut Progress) -> Result<(), Problem> {
    let stored = storage::read(KEY).ok().flatten().unwrap_or_default();
    let both = Progress::merged(&progress.to_text(), &stored).ok_or(Problem::Newer)?;
    *progress = Progress::from_text(&both).0;
    storage::write(KEY, &both).or(Err(Problem::NotKept))
}
