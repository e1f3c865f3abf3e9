//! Finds and runs benchmarks: each crate's `benches/`, and `tests/bench/*.mjs` in a browser.

use crate::metadata::{self, items, text};
use crate::shell::{Run, command, files_in, root};
use crate::{dist, setup};
use anyhow::{Result, ensure};
use std::path::PathBuf;

struct Benchmark {
    name: String,
    kind: Kind,
}

enum Kind {
    Native { package: String },
    Browser { script: PathBuf },
}

/// The first argument names a benchmark, or a crate for all of its own; the others are handed on.
pub(crate) fn run(arguments: &[&str]) -> Result<()> {
    let mut benchmarks = find()?;
    let list: String =
        benchmarks.iter().map(|it| format!("{:<24}{}\n", it.name, it.group())).collect();
    let rest = match arguments {
        [] => arguments,
        ["--list"] => {
            print!("{list}");
            return Ok(());
        }
        [name, rest @ ..] => {
            benchmarks.retain(|it| it.name == *name || it.group() == *name);
            ensure!(!benchmarks.is_empty(), "there is no benchmark {name:?}; there are:\n{list}");
            rest
        }
    };
    benchmarks.iter().try_for_each(|benchmark| benchmark.run(rest))
}

fn find() -> Result<Vec<Benchmark>> {
    let mut found = Vec::new();
    for package in items(&metadata::workspace()?["packages"]) {
        for target in items(&package["targets"]).filter(|target| target["kind"][0] == "bench") {
            let kind = Kind::Native { package: text(&package["name"]).into() };
            found.push(Benchmark { name: text(&target["name"]).into(), kind });
        }
    }
    for script in files_in(&root().join("tests/bench"), "mjs") {
        let name = script.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        found.push(Benchmark { name, kind: Kind::Browser { script } });
    }
    Ok(found)
}

impl Benchmark {
    fn group(&self) -> &str {
        match &self.kind {
            Kind::Native { package } => package,
            Kind::Browser { .. } => "browser",
        }
    }

    fn run(&self, arguments: &[&str]) -> Result<()> {
        println!("\n== {} ({}) ==", self.name, self.group());
        match &self.kind {
            Kind::Native { package } => command("cargo bench --quiet")
                .args(["--package", package, "--bench", &self.name, "--"])
                .args(arguments)
                .run(),
            Kind::Browser { script } => {
                setup::browser()?;
                let binary = dist::release_binary()?;
                command("node").arg(script).args(arguments).env("MINESTONE_BIN", binary).run()
            }
        }
    }
}
