//! `cargo xtask …`: the project's commands.

mod bench;
mod checks;
mod dist;
mod install_check;
mod licences;
mod metadata;
mod setup;
mod shell;

use anyhow::{Result, bail};
use shell::{Run, command};
use std::env;
use std::process::ExitCode;

const HELP: &str = "\
usage: cargo xtask TASK [ARGUMENT…]

  run [ARGUMENT…]         build minestone and start it; with no argument the browser opens
  test [rust|browser] …   every test, or one kind with arguments for its runner
  lint                    rustfmt, clippy, eslint, tsc and the dependencies' licences
  licences                the last of those alone
  site DIR [MODULE…]      write the site to DIR quickly; --release builds it as it is shipped
  bench [NAME] …          every benchmark, or one; --list names them
  dist                    an archive of the binary, in target/dist
  npm                     the npm package, in target/dist
  check-install           try `cargo install` and the archive away from the checkout (slow)
  match|train|puzzles …   the Gomoku engine's tools
  load …                  the load test of rooms";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match perform(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["run", rest @ ..] => {
            setup::wasm_target()?;
            command("cargo run --release -p minestone --").args(rest).run()
        }
        ["test"] => checks::all_tests(),
        ["test", "rust", rest @ ..] => checks::rust_tests(rest),
        ["test", "browser", rest @ ..] => checks::browser_tests(rest),
        ["licences"] => licences::check(),
        ["lint"] => checks::lint(),
        ["site", rest @ ..] => {
            setup::wasm_target()?;
            command("cargo run --quiet --profile tool -p site-builder --features compile --")
                .args(rest)
                .run()
        }
        ["bench", rest @ ..] => bench::run(rest),
        ["dist"] => dist::archive().map(|archive| println!("{}", archive.display())),
        ["npm"] => dist::npm_package(),
        ["check-install"] => install_check::run(),
        ["match" | "train" | "puzzles", ..] => {
            command("cargo run --release -p engine-lab --").args(arguments).run()
        }
        ["load", rest @ ..] => command("cargo run --release -p room-load --").args(rest).run(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{HELP}");
            Ok(())
        }
        _ => bail!("there is no task `{}`\n\n{HELP}", arguments.join(" ")),
    }
}
