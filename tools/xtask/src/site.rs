//! The parts of the site's build that need no heavy tool.

use crate::shell::{Run, command, root};
use crate::{metadata, setup};
use anyhow::{Result, ensure};
use site_builder::{Modules, Quality};
use std::path::Path;

/// The modules and the binary are built side by side, since each has long stretches on one core.
pub(crate) fn run(arguments: &[String]) -> Result<()> {
    let cargo = |verb: &str| {
        let mut cargo = command(&format!("cargo {verb} --profile local -p minestone"));
        cargo.env("MINESTONE_LOCAL", "1");
        cargo
    };
    setup::wasm_target()?;
    std::thread::scope(|scope| {
        // Two progress bars would overwrite each other. The lines that name each crate stay.
        let binary = scope.spawn(|| cargo("build").env("CARGO_TERM_PROGRESS_WHEN", "never").run());
        compile_modules()?;
        binary.join().expect("running cargo does not panic")
    })?;
    cargo("run --quiet").arg("--").args(arguments).run()
}

/// The binary's build script would do this too, but cargo hides what a build script prints.
pub(crate) fn compile_modules() -> Result<()> {
    setup::wasm_target()?;
    if std::env::var_os("MINESTONE_MODULES").is_some_and(|limit| !limit.is_empty()) {
        return Ok(());
    }
    Modules::choose(root(), &metadata::target_directory()?, Quality::Shipped, &["all"])?.compile()
}

pub(crate) fn translate(site: &Path, locales: &Path) -> Result<()> {
    let compiled = site_builder::compiled_in(site_builder::read_tree(site)?);
    ensure!(!compiled.is_empty(), "{} is no exported site", site.display());
    let files = site_builder::assemble(&root().join("site"), locales, compiled)?;
    site_builder::write_tree(site, &files)
}
