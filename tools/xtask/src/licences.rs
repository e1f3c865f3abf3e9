//! The licences of the crates that we depend on.

use crate::metadata::{self, text};
use anyhow::{Result, ensure};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Those that ask no more of whoever ships Minestone than to pass on a notice.
const ALLOWED: &[&str] = &[
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

pub(crate) fn check() -> Result<()> {
    let packages = metadata::dependencies()?;
    let refused: Vec<_> =
        packages.iter().filter(|it| !is_allowed(text(&it["license"]))).map(describe).collect();
    ensure!(refused.is_empty(), "licences that are not allowed:\n{}", refused.join("\n"));
    println!("The licences of all {} dependencies are allowed.", packages.len());
    Ok(())
}

/// Every dependency's licence files, each distinct text once.
pub(crate) fn notices() -> Result<String> {
    let mut users_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata::dependencies()? {
        for notice in licence_texts(&package)? {
            users_by_text.entry(notice).or_default().push(describe(&package));
        }
    }
    let rule = "=".repeat(80);
    let sections = users_by_text
        .iter()
        .map(|(notice, users)| format!("\n{rule}\n{}\n{rule}\n{notice}\n", users.join("\n")));
    Ok(sections.fold("Minestone is built with these crates.\n".into(), |all, one| all + &one))
}

fn licence_texts(package: &Value) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in Path::new(text(&package["manifest_path"])).with_file_name("").read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_notice = ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_notice && entry.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    if texts.is_empty() {
        texts.push("These name their licence and ship no copy of it.".into());
    }
    Ok(texts)
}

fn describe(package: &Value) -> String {
    let [name, version, licence] = ["name", "version", "license"].map(|key| text(&package[key]));
    format!("{name} {version} ({licence})")
}

/// Whether an SPDX expression can be met with allowed licences alone.
fn is_allowed(expression: &str) -> bool {
    // Older crates write `/` for OR. An exception, after WITH, only ever grants more.
    let parsed = spdx::Expression::parse_mode(expression, spdx::ParseMode::LAX);
    parsed.is_ok_and(|parsed| {
        parsed.evaluate(|term| term.license.id().is_some_and(|id| ALLOWED.contains(&id.name)))
    })
}

#[cfg(test)]
mod tests {
    use super::is_allowed;

    #[test]
    fn one_allowed_choice_is_enough() {
        assert!(is_allowed("MIT OR LGPL-2.1-or-later"));
        assert!(is_allowed("GPL-3.0/Apache-2.0"));
        assert!(is_allowed("Apache-2.0 WITH LLVM-exception"));
        assert!(is_allowed("(MIT OR GPL-3.0) AND Unicode-3.0"));
    }

    #[test]
    fn copyleft_that_cannot_be_avoided_and_no_licence_are_refused() {
        for expression in ["GPL-3.0", "MIT AND GPL-3.0", "(MIT OR ISC) AND MPL-2.0", "MIT)", ""] {
            assert!(!is_allowed(expression), "{expression}");
        }
    }
}
