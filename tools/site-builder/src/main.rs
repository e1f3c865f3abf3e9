//! What `cargo xtask site` runs: writes the site to a folder, without building the binary.

use anyhow::{Context, Result};
use site_builder::{Modules, Selection};
use std::env;
use std::path::Path;

const USAGE: &str = "usage: cargo xtask site DIR [MODULE… | none] [--release]";

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let out = arguments.next().filter(|out| !out.starts_with('-')).context(USAGE)?;
    let (flags, mut names): (Vec<_>, Vec<_>) = arguments.partition(|word| word == "--release");
    if names.is_empty() {
        names.push("all".into());
    }
    let selection =
        if flags.is_empty() { Selection::Quick(names) } else { Selection::Release(names) };
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let executable = env::current_exe()?;
    let target = executable.ancestors().nth(2).context("not run from a target directory")?;
    let modules = Modules::build(&root, &target.join("site"), &selection)?;
    let files = site_builder::assemble(&root.join("site"), modules.files)?;
    site_builder::write_tree(Path::new(&out), &files)?;
    println!("Wrote {} files to {out}", files.len());
    Ok(())
}
