//! Imports point down, and the library touches no file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// From the top. The compiler keeps the library, from `gtp` on, from the program.
const LAYERS: [&str; 13] = [
    "cli fuzzing",
    "gui terminal",
    "referee training",
    "streams",
    "html os storage",
    "gtp",
    "view bench learning",
    "openings session",
    "bot record",
    "notation grammar",
    "game",
    "cpu rng text",
    "lib main",
];
const FIRST_OF_LIBRARY: usize = 5;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|own| *own == "rs").map(|_| path.into())),
    }
}

fn depth(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.split(' ').any(|name| name == module));
    found.unwrap_or_else(|| panic!("{module} is in no layer"))
}

/// The first part of a path, or of each path in braces.
fn modules_named(path: &str) -> Vec<&str> {
    let paths = path.strip_prefix('{').map_or(vec![path], |list| list.split(", ").collect());
    paths.iter().map(|path| path.split(|c: char| !c.is_alphanumeric()).next().unwrap()).collect()
}

#[test]
fn the_source_keeps_to_its_layers() {
    let root = project_file("src");
    let mut imports = 0;
    for path in sources(&root) {
        let in_crate = path.strip_prefix(root.join("bin/railroad")).or(path.strip_prefix(&root));
        let top = in_crate.unwrap().iter().next().unwrap();
        let own = depth(top.to_str().unwrap().trim_end_matches(".rs"));
        let text = fs::read_to_string(&path).unwrap();
        let is_code =
            |line: &&str| !["//", "pub use"].iter().any(|start| line.trim().starts_with(start));
        for line in text.lines().filter(is_code) {
            for name in line.split("crate::").skip(1).flat_map(modules_named) {
                assert!(depth(name) >= own, "{path:?}: {line}");
                imports += 1;
            }
            let does_io = ["std::io", "std::fs", "std::net", "println!"]
                .iter()
                .any(|part| line.contains(part));
            assert!(own < FIRST_OF_LIBRARY || !does_io, "{path:?}: {line}");
        }
    }
    assert!(imports > 200);
}
