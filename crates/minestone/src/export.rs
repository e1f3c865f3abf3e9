//! `minestone export`: the site as plain files.
//!
//! A record in the folder lists what was written, so that a later export can tell its own files
//! from anybody else's.

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use server::Asset;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

const RECORD: &str = ".minestone-export.json";
const RECORD_VERSION: u32 = 1;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write to, made if it is missing
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    /// Also overwrite files that an export did not write, or that were edited since
    #[arg(long)]
    force: bool,
    /// Where the folder will be, such as https://example.org/games/. Shared links then show a picture
    #[arg(long, value_name = "ADDRESS", value_parser = site_address)]
    url: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    version: u32,
    /// SHA-256 in hexadecimal, by path.
    files: BTreeMap<String, String>,
}

impl Args {
    pub(crate) fn run(self, assets: &[Asset], json: bool) -> Result<()> {
        let assets =
            &self.url.as_ref().map_or_else(|| assets.to_vec(), |it| at_address(assets, it));
        let dir = &self.dir;
        let paths = || assets.iter().map(|asset| asset.path);
        paths().chain([RECORD]).try_for_each(|path| require_room(dir, path))?;
        let earlier = match Record::read(&dir.join(RECORD)) {
            Err(_) if self.force => Record::default(),
            record => record?,
        };
        let files = assets.iter().map(|asset| (asset.path.into(), digest(asset.bytes))).collect();
        let record = Record { version: RECORD_VERSION, files };
        if !self.force {
            refuse_foreign_files(dir, &earlier, &record)?;
        }

        assets.iter().try_for_each(|asset| replace(&dir.join(asset.path), asset.bytes))?;
        for path in earlier.files.keys() {
            if !record.files.contains_key(path) && earlier.describes(dir, path) {
                fs::remove_file(dir.join(path)).with_context(|| format!("cannot remove {path}"))?;
                // An earlier release's folders go once they are empty.
                let mut folders =
                    Path::new(path).ancestors().skip(1).filter(|it| *it != Path::new(""));
                _ = folders.try_for_each(|folder| fs::remove_dir(dir.join(folder)));
            }
        }
        replace(&dir.join(RECORD), &serde_json::to_vec_pretty(&record)?)?;
        report(dir, assets, json)
    }
}

fn site_address(text: &str) -> Result<String> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_plain = !rest.contains(|it: char| it.is_whitespace() || "?#".contains(it));
    ensure!(
        is_plain && !rest.starts_with('/') && !rest.is_empty(),
        "give a folder's whole address, such as https://example.org/games/"
    );
    Ok(text.trim_end_matches('/').into())
}

/// The service worker takes a file only if it has the digest that it names, so those change too.
fn at_address(assets: &[Asset], site: &str) -> Vec<Asset> {
    let (mut assets, mut digests) = (assets.to_vec(), Vec::new());
    for asset in assets.iter_mut().filter(|asset| asset.path.ends_with(".html")) {
        if let Some(page) = server::with_address(asset.bytes, site) {
            digests.push([asset.bytes, page.as_bytes()].map(digest));
            asset.bytes = page.leak().as_bytes();
        }
    }
    for asset in assets.iter_mut().filter(|asset| asset.path == "service-worker.js") {
        let script = String::from_utf8_lossy(asset.bytes).into_owned();
        asset.bytes =
            digests.iter().fold(script, |it, [old, new]| it.replace(old, new)).leak().as_bytes();
    }
    assets
}

impl Record {
    fn read(file: &Path) -> Result<Self> {
        let bytes = match fs::read(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            bytes => bytes.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let stays_inside = |path: &String| {
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        };
        serde_json::from_slice::<Self>(text)
            .ok()
            .filter(|record| {
                record.version == RECORD_VERSION && record.files.keys().all(stays_inside)
            })
            .with_context(|| {
                let file = file.display();
                format!("{file} is damaged or from a newer Minestone; --force exports regardless")
            })
    }

    /// Whether the file at `path` is exactly what this record says.
    fn describes(&self, dir: &Path, path: &str) -> bool {
        let file = dir.join(path);
        self.files.get(path).is_some_and(|expected| {
            file.symlink_metadata().is_ok_and(|found| found.is_file())
                && fs::read(file).is_ok_and(|bytes| digest(&bytes) == *expected)
        })
    }
}

/// Not even `--force` puts a file in a folder's place, or a folder in a file's.
fn require_room(dir: &Path, path: &str) -> Result<()> {
    let file = dir.join(path);
    ensure!(!file.is_dir(), "{} is a folder, where the site needs a file", file.display());
    match file.ancestors().skip(1).find(|folder| folder.exists() && !folder.is_dir()) {
        Some(blocker) => bail!("{} is a file, where the site needs a folder", blocker.display()),
        None => Ok(()),
    }
}

/// A file that already matches the new record is ours too: an interrupted export leaves such.
fn refuse_foreign_files(dir: &Path, earlier: &Record, record: &Record) -> Result<()> {
    let is_foreign = |path: &&String| {
        dir.join(path).symlink_metadata().is_ok()
            && !earlier.describes(dir, path)
            && !record.describes(dir, path)
    };
    let foreign: String =
        record.files.keys().filter(is_foreign).map(|path| format!("  {path}\n")).collect();
    ensure!(
        foreign.is_empty(),
        "nothing was written, because these files in {} are not from an export, or were edited:\n\
         {foreign}Choose another folder, or add --force to overwrite them.",
        dir.display()
    );
    Ok(())
}

/// By renaming, so that a host never serves half a file and a link is replaced, not followed.
fn replace(file: &Path, bytes: &[u8]) -> Result<()> {
    let draft = file.with_file_name(format!(".minestone-{}.draft", std::process::id()));
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, file))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

fn report(dir: &Path, assets: &[Asset], json: bool) -> Result<()> {
    let (dir, files) = (dir.to_string_lossy(), assets.len());
    let bytes: usize = assets.iter().map(|asset| asset.bytes.len()).sum();
    let line = if json {
        serde_json::json!({ "dir": dir, "files": files, "bytes": bytes }).to_string()
    } else {
        format!("Wrote {files} files ({} KB) to {dir}", bytes.div_ceil(1000))
            .replace(plain_text::steers, "")
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
