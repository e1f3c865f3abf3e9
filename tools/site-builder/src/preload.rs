//! Links that fetch a page's scripts side by side, where imports would take a round trip each.

use crate::files::Files;

/// Links for style sheets and scripts, all that those import statically, and their WebAssembly.
pub(crate) fn links(needs: &[&str], assets: &Files, release: &str) -> String {
    let locate = |&path: &&str| {
        if path.starts_with("wasm/") { format!("{release}{path}") } else { path.into() }
    };
    let (styles, mut wanted): (Vec<_>, Vec<_>) =
        needs.iter().map(locate).partition(|path| path.ends_with(".css"));
    let mut html: String = styles
        .iter()
        .map(|path| format!("<link rel=\"stylesheet\" href=\"./{path}\">\n"))
        .collect();
    let mut next = 0;
    while let Some(script) = wanted.get(next).cloned() {
        next += 1;
        let Some(source) = assets.get(&script) else { continue };
        let wasm = format!("{}_bg.wasm", script.trim_end_matches(".js"));
        if assets.contains_key(&wasm) {
            html += &format!("<link rel=\"preload\" href=\"./{wasm}\" as=\"fetch\" crossorigin>\n");
        }
        html += &format!("<link rel=\"modulepreload\" href=\"./{script}\">\n");
        for path in static_imports(&script, &String::from_utf8_lossy(source)) {
            if !wanted.contains(&path) {
                wanted.push(path);
            }
        }
    }
    html
}

/// The paths of what the script at `path` imports before it runs. One that is missed only comes later.
pub(crate) fn static_imports(path: &str, source: &str) -> Vec<String> {
    let folder = path.rfind('/').map_or("", |slash| &path[..=slash]);
    let imports = source.lines().filter_map(|line| line.strip_prefix("import "));
    let files = imports.filter_map(|import| import.split(['"', '\'']).nth(1)?.strip_prefix("./"));
    files.map(|file| format!("{folder}{file}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn static_imports_and_webassembly_are_fetched_once_and_lazy_ones_never() {
        let game = "import { a } from './snippets/a.js';\nimport * as b from \"./snippets/a.js\"\n\
                    import('./lazy.js');";
        let assets = [
            ("wasm/game.js", game),
            ("wasm/game_bg.wasm", ""),
            ("wasm/snippets/a.js", ""),
            ("wasm/lazy.js", ""),
        ];
        let assets = assets.map(|(path, text)| (path.into(), text.into())).into();
        let html = links(&["wasm/game.js"], &assets, "");
        let addresses: Vec<_> = html.split('"').filter(|part| part.starts_with("./")).collect();
        assert_eq!(addresses, ["./wasm/game_bg.wasm", "./wasm/game.js", "./wasm/snippets/a.js"]);
    }
}
