//! The source keeps to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// The modules of each row of the architecture's first table, from the top.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(project_file("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| `"));
    let modules = |row: &str| {
        let names = row.split('|').nth(1).unwrap().split(',');
        names.map(|name| name.trim_matches([' ', '`', '/']).to_owned()).collect()
    };
    rows.take_while(|line| line.starts_with('|')).map(modules).collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|own| *own == "rs").map(|_| path.into())),
    }
}

/// Each file with its module, and its lines without comments.
fn code() -> Vec<(PathBuf, String, Vec<String>)> {
    let root = project_file("src");
    let read = |path: PathBuf| {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs").to_owned();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        (path, module, lines.map(str::to_owned).collect())
    };
    sources(&root).into_iter().map(read).collect()
}

/// The first part of a path, or of each path in braces.
fn modules_named(path: &str) -> Vec<&str> {
    let paths = path.strip_prefix('{').map_or(vec![path], |list| list.split(", ").collect());
    paths.iter().map(|path| path.split(|c: char| !c.is_alphanumeric()).next().unwrap()).collect()
}

#[test]
fn imports_point_down() {
    // The path that records had in the first release.
    const ALIAS: &str = "pub use crate::record::{Record, RecordError};";
    let layers = layers();
    let depth = |module: &str| {
        let found = layers.iter().position(|layer| layer.iter().any(|name| name == module));
        found.unwrap_or_else(|| panic!("the architecture lacks {module}"))
    };
    let mut imports = 0;
    for (path, module, lines) in code() {
        for line in lines.iter().filter(|line| *line != ALIAS) {
            for name in line.split("crate::").skip(1).flat_map(modules_named) {
                assert!(name == module || depth(name) > depth(&module), "{path:?}: {line}");
                imports += 1;
            }
        }
    }
    assert!(imports > 200);
}

#[test]
fn the_core_does_no_input_or_output() {
    let core = ["game", "notation", "bot", "session"];
    let files: Vec<_> = code().into_iter().filter(|file| core.contains(&&*file.1)).collect();
    assert!(files.len() > 40);
    for (path, _, lines) in files {
        let code = lines.iter().take_while(|line| *line != "#[cfg(test)]");
        for line in code {
            let uses = ["std::io", "std::fs", "storage::", "println!", "Record::load", ".exists()"];
            assert!(!uses.iter().any(|part| line.contains(part)), "{path:?}: {line}");
        }
    }
}
