//! Installs the last commit in both ways, removes the source, and plays on what is left.

use crate::setup;
use crate::shell::{Run, command, files_in, root};
use anyhow::{Context, Result};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

pub(crate) fn run() -> Result<()> {
    setup::wasm_target()?;
    setup::browser()?;
    let scratch = env::temp_dir().join(format!("minestone-install-{}", process::id()));
    let (checkout, target) = (scratch.join("checkout"), scratch.join("target"));
    command("git clone --quiet").args([root(), &checkout]).run()?;

    let binaries = [install(&checkout, &target, &scratch)?, unpack(&checkout, &target, &scratch)?];
    fs::remove_dir_all(checkout)?;
    fs::remove_dir_all(target)?;
    for folder in binaries {
        let binary = folder.join(format!("minestone{EXE_SUFFIX}"));
        println!("Trying {}", binary.display());
        command("npx playwright test binary/standalone").env("MINESTONE_BIN", binary).run()?;
    }
    Ok(fs::remove_dir_all(scratch)?)
}

fn install(checkout: &Path, target: &Path, scratch: &Path) -> Result<PathBuf> {
    command("cargo install --locked minestone --git")
        .arg(format!("file://{}", checkout.display()))
        .args(["--root".as_ref(), scratch, "--target-dir".as_ref(), target])
        .env_remove("MINESTONE_MODULES")
        .run()?;
    Ok(scratch.join("bin"))
}

fn unpack(checkout: &Path, target: &Path, scratch: &Path) -> Result<PathBuf> {
    command("cargo xtask dist").current_dir(checkout).env("CARGO_TARGET_DIR", target).run()?;
    let archive = files_in(&target.join("dist"), "gz").pop().context("dist made no archive")?;
    command("tar -xzf").arg(&archive).current_dir(scratch).run()?;
    let name = archive.file_name().unwrap_or_default().to_string_lossy();
    Ok(scratch.join(name.trim_end_matches(".tar.gz")))
}
