//! Joins the glue's parts into one script, which compresses better and costs one request.
//!
//! The parts must import only each other, in no circle, and never use one name twice.

use crate::files::Files;
use crate::preload::static_imports;
use crate::release::ENTRY;

const PARTS: &str = "parts/";
const JOINED: &str = "parts/all.js";

pub(crate) fn join(modules: &mut Files) {
    let entry = modules.remove(ENTRY).unwrap_or_default();
    let mut joined = String::new();
    let source = String::from_utf8_lossy(&entry);
    let imports = source.lines().filter_map(|line| line.strip_prefix("import {")?.split_once('}'));
    let names = Vec::from_iter(imports.map(|(names, _)| names.trim())).join(", ");
    let entry = without_imports(ENTRY, &entry, modules, &mut joined);
    modules.insert(JOINED.into(), joined.into());
    let import = format!("import {{ {names} }} from \"./{JOINED}\";\n");
    modules.insert(ENTRY.into(), (import + &entry).into());
}

/// The script's own code. What it imports is moved from `modules` to the end of `joined` first.
fn without_imports(path: &str, script: &[u8], modules: &mut Files, joined: &mut String) -> String {
    let script = String::from_utf8_lossy(script);
    for part in static_imports(path, &script).iter().filter(|part| part.starts_with(PARTS)) {
        if let Some(source) = modules.remove(part) {
            let code = without_imports(part, &source, modules, joined);
            joined.push_str(&code);
        }
    }
    script.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_comes_once_and_after_those_that_it_imports() {
        let scripts = [
            (ENTRY, "import './parts/a.js';\nimport './parts/b.js';\nentry\n"),
            ("parts/a.js", "import { b } from './b.js';\na\n"),
            ("parts/b.js", "b\n"),
        ];
        let mut modules: Files = scripts.map(|(path, text)| (path.into(), text.into())).into();
        join(&mut modules);
        assert_eq!(modules.keys().collect::<Vec<_>>(), [ENTRY, JOINED]);
        assert_eq!(modules[JOINED], b"b\na\n");
    }
}
