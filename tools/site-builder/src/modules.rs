//! The nested cargo builds that make the WebAssembly modules.

use crate::files::{self, Files};
use crate::workspace::{self, Package, TARGET};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

const SIMD: &str = "-Ctarget-feature=+simd128";

/// Which modules to build, and how well.
pub enum Selection {
    /// These, as they are shipped. `all` and `none` may stand for a name.
    Release(Vec<String>),
    /// These, barely optimised.
    Quick(Vec<String>),
}

impl Selection {
    fn pick<'a>(&self, packages: &'a [Package]) -> Result<Vec<&'a str>> {
        let known: Vec<_> = packages.iter().filter(|p| p.is_module).map(|p| &*p.name).collect();
        let (Self::Release(names) | Self::Quick(names)) = self;
        let is_named = |name: &str| names.iter().any(|wanted| wanted == name);
        let is_valid = |name: &str| known.contains(&name) || ["all", "none"].contains(&name);
        if let Some(unknown) = names.iter().find(|name| !is_valid(name)) {
            bail!("there is no module {unknown:?}; choose from all, none, {}", known.join(", "));
        }
        Ok(known.into_iter().filter(|name| is_named("all") || is_named(name)).collect())
    }

    /// The cargo profile and the compiler's flags for one module.
    fn settings(&self, module: &str) -> Result<(&'static str, Vec<String>)> {
        if let Self::Quick(_) = self {
            return Ok(("wasm-quick", vec![SIMD.into()]));
        }
        let mut flags: Vec<_> = workspace::foreign_source_folders()?
            .iter()
            .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
            .collect();
        if !module.ends_with("-worker") {
            return Ok(("wasm-small", flags));
        }
        flags.push(SIMD.into());
        Ok(("wasm-fast", flags))
    }
}

/// Compiled modules, ready for a browser.
pub struct Modules {
    /// The files under `wasm/`.
    pub files: Files,
    /// Every source and manifest that they were made from.
    pub inputs: Vec<PathBuf>,
}

impl Modules {
    /// Builds the chosen modules of the workspace at `root`. `scratch` must not be the target
    /// directory of a running build, whose lock the nested one would wait for.
    pub fn build(root: &Path, scratch: &Path, selection: &Selection) -> Result<Self> {
        let packages = workspace::packages(root)?;
        let mut files = Files::new();
        let mut inputs = vec![root.join("Cargo.toml"), root.join("Cargo.lock")];
        inputs.extend(packages.iter().map(|package| package.manifest.clone()));
        for module in selection.pick(&packages)? {
            let wasm = compile(root, scratch, module, selection)?;
            let keep_names = matches!(selection, Selection::Quick(_));
            files.extend(crate::bindgen::bind(module, &wasm, keep_names)?);
            inputs.extend(sources(&files::read_text(&wasm.with_extension("d"))?));
        }
        Ok(Self { files, inputs })
    }
}

/// One cargo run a module, because a joint run would give each the features of all.
fn compile(root: &Path, scratch: &Path, module: &str, selection: &Selection) -> Result<PathBuf> {
    workspace::require_wasm_target()?;
    let (profile, flags) = selection.settings(module)?;
    let status = workspace::cargo(root)
        // Cargo skips link-time optimisation for a crate that is also built as an rlib.
        .args(["rustc", "--lib", "--crate-type", "cdylib"])
        .args(["--package", module, "--target", TARGET, "--profile", profile])
        .env("CARGO_TARGET_DIR", scratch)
        .env("CARGO_BUILD_BUILD_DIR", scratch)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the module {module} did not compile");
    Ok(scratch.join(TARGET).join(profile).join(module.replace('-', "_")).with_extension("wasm"))
}

/// The prerequisites in a Makefile rule, where a space in a path is written `\ `.
fn sources(rule: &str) -> Vec<PathBuf> {
    let list = rule.split_once(": ").map_or("", |(_, list)| list).replace("\\ ", "\0");
    list.split_whitespace().map(|path| path.replace('\0', " ").into()).collect()
}
