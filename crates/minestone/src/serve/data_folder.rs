//! Where the platform keeps a user's application data.

use std::env;
use std::path::PathBuf;

pub(super) fn of_platform() -> Option<PathBuf> {
    let named_by = |variable| env::var_os(variable).map(PathBuf::from).filter(|p| p.is_absolute());
    if cfg!(windows) {
        named_by("LOCALAPPDATA")
    } else if cfg!(target_os = "macos") {
        Some(env::home_dir()?.join("Library/Application Support"))
    } else {
        named_by("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")))
    }
}
