//! Turns `site/` and the WebAssembly crates into the files of a static site.
//!
//! The binary's build script embeds the result; `cargo xtask site` writes it to a folder.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

#[cfg(feature = "compile")]
mod bindgen;
#[cfg(feature = "compile")]
pub mod compress;
mod files;
mod glue;
mod messages;
#[cfg(feature = "compile")]
mod modules;
mod offline;
mod pages;
mod preload;
#[cfg(feature = "compile")]
mod workspace;

pub use files::{Files, write_tree};
#[cfg(feature = "compile")]
pub use modules::{Modules, Selection};

use anyhow::Result;
use std::path::Path;

/// The whole site, from the `site/` folder and the compiled modules' files.
pub fn assemble(site: &Path, modules: Files) -> Result<Files> {
    let mut files = modules;
    files.extend(files::read_tree(&site.join("static"))?);
    files.extend(glue::scripts(&files::read_tree(&site.join("glue"))?)?);
    let pages = pages::render(site, &files)?;
    files.extend(pages);
    offline::add_service_worker(site, &mut files)?;
    Ok(files)
}
