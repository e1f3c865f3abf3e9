//! Brings in what a task needs, or says what is missing and how to get it.

use crate::shell::{Run, command, root};
use anyhow::{Context, Result, ensure};
use std::path::Path;

const WASM: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: (u32, u32) = (20, 19);

pub(crate) fn wasm_target() -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(WASM).read()?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    command("rustup target add").arg(WASM).run().with_context(|| {
        format!("Rust's target {WASM} is missing; without rustup, install it as you did Rust")
    })
}

pub(crate) fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !command("cargo").args([subcommand, "--version"]).succeeds() {
            let added = command("rustup component add").arg(component).run();
            added.with_context(|| format!("{component} is missing"))?;
        }
    }
    Ok(())
}

/// Node, and the packages of `package-lock.json`.
pub(crate) fn node_packages() -> Result<()> {
    let version = command("node --version").read().unwrap_or_default();
    let (major, minor) = OLDEST_NODE;
    ensure!(
        node_version(&version) >= Some(OLDEST_NODE),
        "the browser tests and JavaScript linters need Node.js {major}.{minor} or later on PATH \
         (https://nodejs.org). `cargo xtask run` and `cargo xtask test rust` work without it"
    );
    if node_packages_are_current() { Ok(()) } else { command("npm ci --no-audit --no-fund").run() }
}

fn node_version(printed: &str) -> Option<(u32, u32)> {
    let mut numbers = printed.strip_prefix('v')?.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

/// Node also looks in the folders above, so several checkouts may share one installation.
fn node_packages_are_current() -> bool {
    let json = |path: &Path| -> Option<serde_json::Value> {
        serde_json::from_slice(&std::fs::read(path).ok()?).ok()
    };
    let installed = |package: &str| {
        root().ancestors().find_map(|folder| json(&folder.join(package).join("package.json")))
    };
    let lock = json(&root().join("package-lock.json")).unwrap_or_default();
    lock["packages"][""]["devDependencies"].as_object().is_some_and(|wanted| {
        wanted.keys().map(|name| format!("node_modules/{name}")).all(|package| {
            installed(&package)
                .is_some_and(|it| it["version"] == lock["packages"][&package]["version"])
        })
    })
}

/// Node's packages and a browser: the installed one, or the system's package when run as root
/// (a container or CI), or Playwright's own download. Firefox and WebKit come only as packages.
pub(crate) fn browser() -> Result<()> {
    node_packages()?;
    let find = "import('./tests/browser/support/chromium.js').then((it) => it.findChromium())";
    let is_there = || command("node -e").arg(find).succeeds();
    let has = |program| command("which").arg(program).succeeds();
    let packages = [
        (is_there(), "chromium fonts-noto-cjk"),
        (has("firefox-esr") || has("firefox"), "firefox-esr"),
        (has("WebKitWebDriver") && has("xvfb-run"), "webkit2gtk-driver xvfb xauth"),
    ];
    let missing: Vec<_> =
        packages.iter().filter(|it| !it.0).flat_map(|it| it.1.split(' ')).collect();
    if !missing.is_empty() && command("apt-get --version").succeeds() && is_root() {
        eprintln!("Installing the system's packages of {}.", missing.join(", "));
        command("apt-get update -qq").run()?;
        command("apt-get install -qq --no-install-recommends")
            .args(missing)
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    ensure!(
        is_there() || command("npx playwright install chromium").run().is_ok(),
        "the browser tests need Chromium or Chrome: put it on PATH, or set MINESTONE_CHROMIUM"
    );
    Ok(())
}

fn is_root() -> bool {
    command("id -u").read().is_ok_and(|id| id.trim() == "0")
}
