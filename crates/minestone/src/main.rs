//! The `minestone` command.

mod assets;
mod gomoku;
mod mines;
mod serve;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Minesweeper and Gomoku in your browser.
#[derive(Parser)]
#[command(name = "minestone", version)]
struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve both games, and rooms for playing a friend (the default)
    Serve(serve::Args),
    /// Minesweeper boards, positions and replays
    #[command(subcommand)]
    Mines(mines::Command),
    /// Gomoku records and the engine
    #[command(subcommand)]
    Gomoku(gomoku::Command),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => args.run(assets::ASSETS, cli.json),
        Command::Mines(command) => command.run(cli.json),
        Command::Gomoku(command) => command.run(cli.json),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `minestone … | head` closes the pipe on purpose.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
