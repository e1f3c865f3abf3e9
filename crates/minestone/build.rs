//! Builds the site, and writes the list of its files that `src/assets.rs` includes.

use anyhow::{Context, Result};
use site_builder::compress::{self, Effort};
use site_builder::{Modules, Quality};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// `none`, `all` or names with commas: only those modules, built quickly and not to be shipped.
const LIMIT: &str = "MINESTONE_MODULES";
/// Set for a binary that is only run here, where a few kilobytes more cost less than the wait.
const LOCAL: &str = "MINESTONE_LOCAL";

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
    let (site, locales) = (root.join("site"), root.join("locales"));
    let limit = limit();
    let (quality, wanted) = match &limit {
        Some(names) => (Quality::Quick, names.split(',').map(str::trim).collect()),
        None => (Quality::Shipped, vec!["all"]),
    };
    let is_shipped = quality == Quality::Shipped && env::var_os(LOCAL).is_none();
    let effort = if is_shipped { Effort::Best } else { Effort::Quick };

    let modules = Modules::choose(&root, target_directory(&out), quality, &wanted)?;
    let compiled = modules.build()?;
    println!("cargo::rerun-if-env-changed={LIMIT}\ncargo::rerun-if-env-changed={LOCAL}");
    for input in modules.inputs()?.iter().chain([&site, &locales]) {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    if quality == Quality::Shipped {
        site_builder::refuse_unused_messages(&locales, &compiled)?;
    }

    let mut list = String::from("&[\n");
    for (path, bytes) in site_builder::assemble(&site, &locales, compiled)? {
        let stored = compress::store(&modules.scratch().join("compressed"), &bytes, effort)?;
        list += &format!(
            "Asset {{ path: {path:?}, bytes: include_bytes!({:?}), brotli: {}, gzip: {} }},\n",
            stored.plain,
            optional_bytes(stored.brotli),
            optional_bytes(stored.gzip),
        );
    }
    fs::write(out.join("assets.rs"), list + "]").context("cannot write the list of files")
}

fn limit() -> Option<String> {
    // Clippy only reads the code, so it need not wait for the modules.
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Some("none".into());
    }
    env::var(LIMIT).ok().filter(|names| !names.is_empty())
}

/// The folder above every profile's own, so that debug and release builds share the modules.
fn target_directory(out: &Path) -> &Path {
    let build = out.ancestors().find(|folder| folder.ends_with("build"));
    build.and_then(|build| build.ancestors().nth(2)).unwrap_or(out)
}

fn optional_bytes(file: Option<PathBuf>) -> String {
    file.map_or("None".into(), |file| format!("Some(include_bytes!({file:?}))"))
}
