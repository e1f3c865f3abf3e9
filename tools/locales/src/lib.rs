//! Reads `locales/<language>/<module>.ftl`, and holds each language against the English.
//!
//! Fluent's own run time would take a third of the first board's download. So messages are
//! compiled to the lines that `web_kit::i18n` reads, and may use text, variables and selectors.

// Internal to the workspace: nothing here is promised to outside programs.
#![doc(hidden)]

mod catalog;
mod message;
#[cfg(test)]
mod tests;

pub use catalog::{Key, keys_in, number};

use anyhow::{Context, Result, bail, ensure};
use message::Message;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The language that the others are translations of.
pub const ENGLISH: &str = "en";

/// The file's name without `.ftl`, and the message's id.
pub type Name = (String, String);

pub struct Language {
    /// The name of its folder.
    pub tag: String,
    messages: BTreeMap<Name, Message>,
}

/// Every language in `folder`, English first.
pub fn read_all(folder: &Path) -> Result<Vec<Language>> {
    let mut languages = vec![Language::read(&folder.join(ENGLISH))?];
    for path in entries(folder)?.iter().filter(|path| path.is_dir() && !path.ends_with(ENGLISH)) {
        let language = Language::read(path)?;
        language.check_against(&languages[0])?;
        languages.push(language);
    }
    Ok(languages)
}

/// In order, and without the hidden ones, which editors leave about.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Language {
    pub fn read(folder: &Path) -> Result<Self> {
        let tag = stem(folder);
        let is_subtag = |part: &str| {
            (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        ensure!(tag.split('-').all(is_subtag), "locales/{tag}: name it by a tag such as pt-BR");
        let mut language = Self { tag, messages: BTreeMap::new() };
        for path in entries(folder)? {
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl")) {
                let added = fs::read_to_string(&path).map_err(Into::into);
                let added = added.and_then(|source| language.add(&stem(&path), &source));
                added.with_context(|| language.file(&stem(&path)))?;
            }
        }
        Ok(language)
    }

    fn add(&mut self, module: &str, source: &str) -> Result<()> {
        for (id, message) in message::parse(source)? {
            let earlier = self.messages.insert((module.into(), id.clone()), message);
            ensure!(earlier.is_none(), "{id} stands twice");
        }
        Ok(())
    }

    fn file(&self, module: &str) -> String {
        format!("locales/{}/{module}.ftl", self.tag)
    }

    fn message(&self, module: &str, id: &str) -> Result<&Message> {
        let found = self.messages.get(&(module.into(), id.into()));
        found.with_context(|| format!("{} lacks the message {id}", self.file(module)))
    }

    fn check_against(&self, english: &Self) -> Result<()> {
        for ((module, id), original) in &english.messages {
            self.check_blanks(module, id, &original.variables())?;
        }
        match self.names().find(|name| !english.messages.contains_key(name)) {
            Some((module, id)) => bail!("{} has {id}, which English has not", self.file(module)),
            None => Ok(()),
        }
    }

    fn check_blanks(&self, module: &str, id: &str, wanted: &BTreeSet<&str>) -> Result<()> {
        let (found, file) = (self.message(module, id)?.variables(), self.file(module));
        if let Some(missing) = wanted.difference(&found).next() {
            bail!("{file}: {id} lacks the blank {{ ${missing} }}");
        }
        match found.difference(wanted).next() {
            Some(unknown) => bail!("{file}: {id} has the unknown blank {{ ${unknown} }}"),
            None => Ok(()),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.messages.keys()
    }

    /// A message that has no blanks.
    pub fn text(&self, module: &str, id: &str) -> Result<String> {
        self.check_blanks(module, id, &BTreeSet::new())?;
        Ok(self.message(module, id)?.variants.iter().map(|it| it.pattern(&[])).collect())
    }

    /// Every message of a module whose messages have no blanks, by id.
    pub fn texts(&self, module: &str) -> Result<BTreeMap<String, String>> {
        let ids = self.names().filter(|name| name.0 == module).map(|(_, id)| id);
        ids.map(|id| Ok((id.clone(), self.text(module, id)?))).collect()
    }
}
