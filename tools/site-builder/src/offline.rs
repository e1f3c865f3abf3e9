//! The service worker's list of what to keep.

use crate::files::{self, Files};
use anyhow::Result;
use serde_json::{Map, json};
use std::path::Path;

/// Adds `service-worker.js`. It names every file's digest, so it changes whenever any of them
/// does, and that is how a browser learns of a new release.
pub(crate) fn add_service_worker(site: &Path, files: &mut Files) -> Result<()> {
    let digests: Map<_, _> = files
        .iter()
        // Hosts treat this page in ways of their own, and the games do not need it.
        .filter(|(path, _)| *path != "404.html")
        .map(|(path, bytes)| {
            (path.trim_end_matches("index.html").into(), files::digest(bytes).into())
        })
        .collect();
    let release =
        json!({ "version": files::digest(&serde_json::to_vec(&digests)?), "digests": digests });
    let source = files::read_text(&site.join("offline/service-worker.js"))?;
    files
        .insert("service-worker.js".into(), format!("const RELEASE = {release};\n{source}").into());
    Ok(())
}
