//! What cargo knows of the workspace.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) manifest: PathBuf,
    pub(crate) is_module: bool,
}

/// Cargo, without what an enclosing build set for its own target.
pub(crate) fn cargo(root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root).env_remove("RUSTC_WORKSPACE_WRAPPER");
    forget_own_package(&mut cargo);
    cargo
}

/// Cargo set these for the running program. Build scripts that watch them would run again for nothing.
pub fn forget_own_package(command: &mut Command) {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
}

pub(crate) fn packages(root: &Path) -> Result<Vec<Package>> {
    let output = cargo(root).args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    items(&metadata["packages"])
        .map(package)
        .collect::<Option<_>>()
        .context("cargo metadata listed a package without a name or manifest")
}

fn package(json: &Value) -> Option<Package> {
    let mut kinds = items(&json["targets"]).flat_map(|target| items(&target["crate_types"]));
    Some(Package {
        name: json["name"].as_str()?.to_owned(),
        manifest: json["manifest_path"].as_str()?.into(),
        is_module: kinds.any(|kind| kind == "cdylib"),
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn require_wasm_target() -> Result<()> {
    let libraries = PathBuf::from(rustc_print("target-libdir")?);
    ensure!(
        libraries.is_dir(),
        "Rust's WebAssembly target is missing. Add it with:\n\n    rustup target add {TARGET}\n"
    );
    Ok(())
}

fn rustc_print(what: &str) -> Result<String> {
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--print", what, "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Folders outside the workspace whose names would otherwise end up in panic messages.
pub(crate) fn foreign_source_folders() -> Result<Vec<PathBuf>> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .unwrap_or_default();
    let registries = cargo_home.join("registry").join("src").read_dir();
    let mut folders: Vec<_> =
        registries.into_iter().flatten().flatten().map(|r| r.path()).collect();
    folders.sort();
    folders.push(rustc_print("sysroot")?.into());
    Ok(folders)
}
