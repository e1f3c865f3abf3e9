//! `minestone gomoku brain`, which is also what the program is under a name that starts `pbrain-`.

use gomoku_engine::Engine;
use std::{io, path::Path};

pub(crate) fn run() -> anyhow::Result<()> {
    Ok(gomoku_gomocup::run(
        Engine::new(gomoku_gomocup::FIRST_TABLE_BYTES),
        io::stdin(),
        io::stdout(),
    )?)
}

/// Piskvork loads only programs so named, and gives them no arguments.
pub(crate) fn is_program_name() -> bool {
    let program = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-")
}
