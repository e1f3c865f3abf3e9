//! `cargo xtask load`: measures rooms under load.
//!
//! It takes no address. It starts the server in a second process, on loopback, and loads that.

mod game;
mod kills;
mod latency;
mod process;

use clap::Parser;
use std::path::PathBuf;

const WANTED_FILES: u64 = 1 << 20;

/// Measures rooms under load, on a server that it starts on loopback.
#[derive(Parser)]
enum Command {
    /// The time from a move to the opponent receiving it, and the server's memory
    Latency(latency::Args),
    /// Kills the server at random moments, and counts acknowledged moves that are lost
    Kills(kills::Args),
    #[command(hide = true)]
    Serve { data: PathBuf },
}

fn main() -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(WANTED_FILES)?;
    // One thread, so that on two cores the server has one to itself.
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
    match Command::parse() {
        Command::Latency(args) => runtime()?.block_on(latency::run(args)),
        Command::Kills(args) => runtime()?.block_on(kills::run(args)),
        Command::Serve { data } => process::serve(data),
    }
}
