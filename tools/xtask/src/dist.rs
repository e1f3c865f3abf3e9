//! What is handed to others: the binary's archive and the npm package.

use crate::shell::{Run, command, files_in, root};
use crate::{licences, metadata, setup};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

const NOTICES: &str = "THIRD-PARTY.txt";

pub(crate) fn release_binary() -> Result<PathBuf> {
    setup::wasm_target()?;
    command("cargo build --release -p minestone").env_remove("MINESTONE_MODULES").run()?;
    metadata::binary("release")
}

/// `minestone-VERSION-PLATFORM.tar.gz`, holding one folder of the same name.
pub(crate) fn archive() -> Result<PathBuf> {
    let binary = release_binary()?;
    let platform = command("rustc --print host-tuple").read()?;
    let name = format!("minestone-{}-{}", env!("CARGO_PKG_VERSION"), platform.trim());
    let out = out_folder()?;
    let folder = out.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let beside = ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"]
        .map(|file| root().join(file));
    copy_into(&folder, beside.into_iter().chain([binary, out.join(NOTICES)]))?;
    copy_into(&folder.join("docs"), files_in(&root().join("docs"), "md"))?;
    copy_into(&folder.join("docs/images"), files_in(&root().join("docs/images"), "png"))?;
    let archive = format!("{name}.tar.gz");
    command("tar -czf").args([&archive, &name]).current_dir(&out).run()?;
    fs::remove_dir_all(folder)?;
    Ok(out.join(archive))
}

pub(crate) fn npm_package() -> Result<()> {
    setup::node_packages()?;
    let (binary, out) = (release_binary()?, out_folder()?);
    let site = out.join("site");
    std::process::Command::new(binary).args(["export", "--force"]).arg(&site).read()?;
    command("node npm/pack.js").args([&site, &out, &out.join(NOTICES)]).run()
}

/// `target/dist`, with the dependencies' notices in it.
fn out_folder() -> Result<PathBuf> {
    let out = metadata::target_directory()?.join("dist");
    fs::create_dir_all(&out)?;
    fs::write(out.join(NOTICES), licences::notices()?)?;
    Ok(out)
}

fn copy_into(folder: &Path, files: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    fs::create_dir_all(folder)?;
    for file in files {
        fs::copy(&file, folder.join(file.file_name().unwrap_or_default()))
            .with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(())
}
