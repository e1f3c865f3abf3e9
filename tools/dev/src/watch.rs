//! Rebuilds as little as a change needs. Only Rust needs cargo.

use crate::serve::Host;
use anyhow::Result;
use serde_json::json;
use site_builder::{Files, Modules, Quality};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const POLL: Duration = Duration::from_millis(100);

struct Compiled {
    files: Files,
    /// Each style sheet that is inside a module, as it was then.
    styles: Vec<(PathBuf, String)>,
}

pub(crate) fn run(root: &Path, target: &Path, port: u16) -> Result<()> {
    let mut host = Host::new(target.join("dev-rooms"), port);
    let (mut compiled, mut built_from) = (None, Vec::new());
    loop {
        let sources = sources(root);
        if sources == built_from {
            std::thread::sleep(POLL);
            continue;
        }
        let started = Instant::now();
        if !code(&sources).eq(code(&built_from)) {
            compiled = None;
        }
        built_from = sources;
        match build(root, target, &mut compiled) {
            Ok(files) => {
                println!("{} is ready after {:.1?}", host.serve(files)?, started.elapsed())
            }
            Err(error) => eprintln!("error: {error:#}\nWaiting for a change."),
        }
    }
}

/// A path from the root, and when its file last changed.
type Source = (PathBuf, Option<SystemTime>);

fn sources(root: &Path) -> Vec<Source> {
    let folders = ["Cargo.toml", "crates", "locales", "site"].map(|name| root.join(name));
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let walk = |folder| {
        walkdir::WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|it| !is_hidden(it))
    };
    let files = folders.iter().flat_map(walk).flatten().filter(|it| it.file_type().is_file());
    let describe = |file: walkdir::DirEntry| {
        let modified = file.metadata().ok().and_then(|it| it.modified().ok());
        (file.path().strip_prefix(root).unwrap_or(file.path()).into(), modified)
    };
    files.map(describe).collect()
}

fn code(sources: &[Source]) -> impl Iterator<Item = &Source> {
    let is_compiled = |path: &Path| !path.starts_with("site") && !path.starts_with("locales");
    sources.iter().filter(move |(path, _)| is_compiled(path) && !is_style(path))
}

fn is_style(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "css")
}

fn build(root: &Path, target: &Path, compiled: &mut Option<Compiled>) -> Result<Files> {
    let compiled = match compiled {
        Some(compiled) => compiled,
        None => compiled.insert(compile(root, target)?),
    };
    let mut files =
        site_builder::assemble(&root.join("site"), &root.join("locales"), compiled.files.clone())?;
    let mut styles = Vec::new();
    for (path, old) in &compiled.styles {
        styles.push([old.clone(), fs::read_to_string(path)?]);
    }
    let id = format!("{:?}", SystemTime::now());
    let script = format!(
        "const BUILD = {};\n{}",
        json!({ "id": id, "styles": styles }),
        include_str!("reload.js")
    );
    // Every page loads this file, and an offline copy would only be in the way.
    files.insert("offline.js".into(), script.into());
    files.insert("build.txt".into(), id.into());
    Ok(files)
}

fn compile(root: &Path, target: &Path) -> Result<Compiled> {
    let modules = Modules::choose(root, target, Quality::Quick, &["all"])?;
    let files = modules.build()?;
    let sheets = modules.inputs()?.into_iter().filter(|path| is_style(path));
    let styles = sheets.map(|path| Ok((path.clone(), fs::read_to_string(path)?)));
    Ok(Compiled { files, styles: styles.collect::<Result<_>>()? })
}
