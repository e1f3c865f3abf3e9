//! The HTML pages: each a file of `site/pages` inside `layout.html`.

use crate::files::{self, Files};
use crate::messages::Messages;
use crate::preload;
use anyhow::{Context, Result};
use std::path::Path;

struct Page {
    /// The template, and the prefix of its `title` and `description` messages.
    name: &'static str,
    path: &'static str,
    /// What the page cannot work without, fetched from its first bytes on.
    needs: &'static [&'static str],
}

const PAGES: &[Page] = &[
    Page { name: "home", path: "index.html", needs: &["reading.css"] },
    Page {
        name: "minesweeper",
        path: "minesweeper/index.html",
        needs: &["minestone.js", "wasm/minesweeper-play.js"],
    },
    Page {
        name: "gomoku",
        path: "gomoku/index.html",
        needs: &["minestone.js", "wasm/gomoku-play.js"],
    },
    Page { name: "room", path: "room/index.html", needs: &["minestone.js", "wasm/online-web.js"] },
    Page { name: "embed", path: "embed/index.html", needs: &["reading.css"] },
    Page { name: "missing", path: "404.html", needs: &["reading.css"] },
];

pub(crate) fn render(site: &Path, assets: &Files) -> Result<Files> {
    let mut messages = Messages::parse(&files::read_text(&site.join("messages.json"))?)
        .context("in site/messages.json")?;
    let layout = files::read_text(&site.join("pages/layout.html"))?;
    let mut pages = Files::new();
    for page in PAGES {
        let main = files::read_text(&site.join(format!("pages/{}.html", page.name)))?;
        let template = layout
            .replace("$main", &main)
            .replace("$preload", &preload::links(page.needs, assets))
            .replace("$page", page.name)
            .replace(&format!("data-for=\"{}\"", page.name), "aria-current=\"page\"");
        let html =
            messages.fill(&template).with_context(|| format!("in the page {}", page.name))?;
        pages.insert(page.path.into(), rebase(&html, page.path).into_bytes());
    }
    messages.finish()?;
    Ok(pages)
}

/// Templates write links as `./…` from the site's root, which may be any folder of a host.
fn rebase(html: &str, path: &str) -> String {
    match path.matches('/').count() {
        0 => html.to_owned(),
        depth => html.replace("=\"./", &format!("=\"{}", "../".repeat(depth))),
    }
}
