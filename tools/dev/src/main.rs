//! What `cargo xtask dev` and `cargo xtask site` run.

mod serve;
mod watch;

use anyhow::{Context, Result};
use clap::Parser;
use site_builder::{Modules, Quality};
use std::path::{Path, PathBuf};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serve the site, rebuild what changes and reload the page
    Dev {
        /// Not that of `minestone serve`, whose offline copy the browser would prefer
        #[arg(long, default_value_t = 8090)]
        port: u16,
    },
    /// Write the site to a folder, without building the binary
    Site {
        dir: PathBuf,
        /// Names of modules, or none
        #[arg(default_value = "all")]
        modules: Vec<String>,
        /// Build them as they are shipped
        #[arg(long)]
        release: bool,
    },
}

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let executable = std::env::current_exe()?;
    let target = executable.ancestors().nth(2).context("not run from a target directory")?;
    match Task::parse() {
        Task::Dev { port } => watch::run(&root, target, port),
        Task::Site { dir, modules, release } => {
            let quality = if release { Quality::Shipped } else { Quality::Quick };
            let wanted: Vec<_> = modules.iter().map(String::as_str).collect();
            let compiled = Modules::choose(&root, target, quality, &wanted)?.build()?;
            let files =
                site_builder::assemble(&root.join("site"), &root.join("locales"), compiled)?;
            site_builder::write_tree(&dir, &files)?;
            println!("Wrote {} files to {}", files.len(), dir.display());
            Ok(())
        }
    }
}
