//! Joins each script of `site/glue` with its parts. Served apart, every level of imports would cost
//! an embedding page one more round trip before the first board.
//!
//! The parts end up in one scope, so they keep to a small dialect: `import { a } from "./b.js";` on
//! one line with no renaming, `export` before a declaration, and top-level names that all differ.

use crate::files::Files;
use anyhow::{Context, Result};

/// One file for each script at the top of `sources`.
pub(crate) fn scripts(sources: &Files) -> Result<Files> {
    let entries = sources.keys().filter(|path| path.ends_with(".js") && !path.contains('/'));
    entries.map(|path| Ok((path.clone(), join(path, sources, &mut Vec::new())?.into()))).collect()
}

fn join(path: &str, sources: &Files, joined: &mut Vec<String>) -> Result<String> {
    let source = sources.get(path).with_context(|| format!("site/glue/{path} is missing"))?;
    let source = String::from_utf8_lossy(source);
    let mut script = String::new();
    for part in static_imports(path, &source) {
        if !joined.contains(&part) {
            joined.push(part.clone());
            script += &join(&part, sources, joined)?;
        }
    }
    for line in source.lines().filter(|line| imported_file(line).is_none()) {
        script += line.strip_prefix("export ").unwrap_or(line);
        script.push('\n');
    }
    Ok(script)
}

/// The paths of what the script at `path` imports before it runs.
pub(crate) fn static_imports(path: &str, source: &str) -> Vec<String> {
    let folder = path.rfind('/').map_or("", |slash| &path[..=slash]);
    source.lines().filter_map(imported_file).map(|file| format!("{folder}{file}")).collect()
}

fn imported_file(line: &str) -> Option<&str> {
    line.strip_prefix("import ")?.split(['"', '\'']).nth(1)?.strip_prefix("./")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_stands_once_and_before_its_users() {
        let sources = [
            ("main.js", "import { b } from \"./p/b.js\";\nimport { a } from \"./p/a.js\";\nb(a);"),
            ("p/a.js", "export const a = 1;"),
            ("p/b.js", "import { a } from \"./a.js\";\r\nexport const b = () => a;"),
        ];
        let sources = sources.map(|(path, text)| (path.into(), text.into())).into();
        let joined = "const a = 1;\nconst b = () => a;\nb(a);\n";
        assert_eq!(scripts(&sources).unwrap(), Files::from([("main.js".into(), joined.into())]));
    }
}
