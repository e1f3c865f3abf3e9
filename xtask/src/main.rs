//! `cargo xtask …`: the project's commands.

mod shell;

use anyhow::{Result, bail};
use shell::{Run, command};
use std::env;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (name, rest) = arguments.split_first().map_or(("help", &[][..]), |(a, b)| (a, b));
    match name {
        "site" => command("cargo run --quiet --profile tool -p site-builder --features compile --")
            .args(rest)
            .run(),
        "match" | "train" | "puzzles" => {
            command("cargo run --release -p engine-lab --").args(&arguments).run()
        }
        "load" => command("cargo run --release -p room-load --").args(rest).run(),
        _ => bail!("there is no task {name:?}"),
    }
}
