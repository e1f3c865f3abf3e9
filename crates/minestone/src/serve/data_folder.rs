//! Where the platform keeps a user's application data.

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use std::path::PathBuf;

pub(super) fn of_platform() -> Option<PathBuf> {
    let folders = choose_native_strategy().ok()?;
    // On Windows this is LOCALAPPDATA. `data_dir` would roam between machines, which harms SQLite.
    Some(if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() })
}
