//! What cargo knows of the workspace and its dependencies.

use crate::shell::{Run, command};
use anyhow::Result;
use serde_json::Value;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

pub(crate) fn workspace() -> Result<Value> {
    Ok(serde_json::from_str(&command("cargo metadata --format-version=1 --no-deps").read()?)?)
}

/// Every package from outside the workspace, for any platform.
pub(crate) fn dependencies() -> Result<Vec<Value>> {
    let all: Value = serde_json::from_str(&command("cargo metadata --format-version=1").read()?)?;
    Ok(items(&all["packages"]).filter(|package| !package["source"].is_null()).cloned().collect())
}

pub(crate) fn target_directory() -> Result<PathBuf> {
    Ok(text(&workspace()?["target_directory"]).into())
}

pub(crate) fn binary(profile_folder: &str) -> Result<PathBuf> {
    Ok(target_directory()?.join(profile_folder).join(format!("minestone{EXE_SUFFIX}")))
}

pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
