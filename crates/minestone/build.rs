//! Builds the site, and writes the list of its files that `src/assets.rs` includes.

use anyhow::{Context, Result};
use site_builder::compress::{self, Effort};
use site_builder::{Modules, Selection};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// `none`, `all` or names with commas: only those modules, built quickly and not to be shipped.
const LIMIT: &str = "MINESTONE_MODULES";

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
        std::process::exit(1);
    }
}

fn build() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let scratch = target_directory(&out).join("site");
    let selection = selection();
    let effort = match selection {
        Selection::Release(_) => Effort::Best,
        Selection::Quick(_) => Effort::Quick,
    };

    let modules = Modules::build(&root, &scratch, &selection)?;
    println!("cargo::rerun-if-env-changed={LIMIT}");
    for input in modules.inputs.iter().chain([&root.join("site")]) {
        println!("cargo::rerun-if-changed={}", input.display());
    }

    let mut list = String::from("&[\n");
    for (path, bytes) in site_builder::assemble(&root.join("site"), modules.files)? {
        let stored = compress::store(&scratch.join("compressed"), &bytes, effort)?;
        list += &format!(
            "Asset {{ path: {path:?}, bytes: include_bytes!({:?}), brotli: {}, gzip: {} }},\n",
            stored.plain,
            optional_bytes(stored.brotli),
            optional_bytes(stored.gzip),
        );
    }
    fs::write(out.join("assets.rs"), list + "]").context("cannot write the list of files")
}

fn selection() -> Selection {
    // Clippy only reads the code, so it need not wait for the modules.
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Selection::Quick(Vec::new());
    }
    match env::var(LIMIT) {
        Ok(names) if !names.is_empty() => {
            Selection::Quick(names.split(',').map(|name| name.trim().into()).collect())
        }
        _ => Selection::Release(vec!["all".into()]),
    }
}

/// The folder above every profile's own, so that debug and release builds share the modules.
fn target_directory(out: &Path) -> &Path {
    let build = out.ancestors().find(|folder| folder.ends_with("build"));
    build.and_then(|build| build.ancestors().nth(2)).unwrap_or(out)
}

fn optional_bytes(file: Option<PathBuf>) -> String {
    file.map_or("None".into(), |file| format!("Some(include_bytes!({file:?}))"))
}
