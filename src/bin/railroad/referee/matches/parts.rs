//! The files that an engine may be made of: those that its command names, and those that its scripts
//! name in turn. Only names that are mentioned are looked up, so a folder's size does not matter.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::referee::client::{EngineCommand, runnable};
use crate::text;

/// The kinds of file that are never part of an engine,
const NEVER_PARTS: [&str; 5] = ["err", "log", "md", "pid", "tmp"];
/// those that it may as well write as read,
const DATA: [&str; 8] = ["csv", "db", "json", "jsonl", "out", "sgf", "sqlite", "txt"];
/// and those that are read for further names.
const SCRIPTS: [&str; 15] = [
    "bash", "bat", "cjs", "jl", "js", "lua", "mjs", "php", "pl", "ps1", "py", "r", "rb", "sh", "ts",
];
/// A line with one of these words may name modules without their extension.
const IMPORTS: [&str; 6] = ["from", "import", "include", "require", "require_relative", "use"];
/// Of a script. More is a bundle, which needs no other script.
const MOST_BYTES_READ: u64 = 1 << 20;
const MOST_PARTS: usize = 2000;

/// What a change to a file means while a match runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A program or a script: the engine is another build.
    Code,
    /// An argument such as weights: the same, unless the engine changes it from its start.
    Input,
    /// The engine has written it.
    Data,
}

/// By their names as the command has them or leads to them, which stay the same when a folder moves.
pub type Parts = BTreeMap<String, (PathBuf, Kind)>;

pub fn parts_of(command: &EngineCommand) -> Parts {
    let words = command.text.parse().map_or(Vec::new(), |written: EngineCommand| written.words);
    let mut search = Search { command, parts: Parts::new() };
    for (index, word) in words.iter().enumerate() {
        let word =
            word.split_once('=').filter(|_| word.starts_with('-')).map_or(&**word, |flag| flag.1);
        if index == 0 {
            command
                .program()
                .into_iter()
                .for_each(|program| search.add(word.into(), program, Kind::Code));
        } else if let Some(path) = command.file_named(word) {
            let kind = kind_of_argument(&path, index);
            search.add(word.into(), path, kind);
        } else if words[index - 1] == "-m" {
            search.add_module(
                Path::new(""),
                &command.folder.clone().unwrap_or_default(),
                word,
                "py",
            );
        }
    }
    search.parts
}

fn is_one_of(kinds: &[&str], path: &Path) -> bool {
    path.extension().is_some_and(|own| kinds.iter().any(|kind| own.eq_ignore_ascii_case(kind)))
}

fn kind_of_argument(path: &Path, index: usize) -> Kind {
    match path.extension() {
        _ if is_one_of(&SCRIPTS, path) => Kind::Code,
        // A wrapper runs `a.out`. Where all files may be run, as on a FAT disk, it does not run its book.
        Some(own) if own == "out" && runnable(path).is_some() => Kind::Code,
        _ if is_one_of(&DATA, path) => Kind::Data,
        // An interpreter's script comes first.
        _ if index == 1 => Kind::Code,
        None if runnable(path).is_none() => Kind::Data,
        _ => Kind::Input,
    }
}

struct Search<'a> {
    command: &'a EngineCommand,
    parts: Parts,
}

impl Search<'_> {
    fn add(&mut self, name: PathBuf, path: PathBuf, kind: Kind) {
        let is_known = self.parts.values().any(|(known, _)| tidy(known) == tidy(&path));
        if is_known
            || self.parts.len() >= MOST_PARTS
            || (kind != Kind::Code && is_one_of(&NEVER_PARTS, &path))
        {
            return;
        }
        self.parts.insert(name.to_string_lossy().into_owned(), (path.clone(), kind));
        if let Some(script) = read_script(&path).filter(|_| kind == Kind::Code) {
            self.follow(&name, &path, &script);
        }
    }

    /// Adds the files that a script mentions: beside it, or else in the engine's working folder.
    fn follow(&mut self, name: &Path, path: &Path, script: &str) {
        let [shown_folder, folder] = [name, path].map(|own| own.parent().unwrap_or(Path::new("")));
        let extension = path.extension().and_then(|own| own.to_str()).unwrap_or("py");
        let is_shell = matches!(extension, "sh" | "bash" | "bat" | "ps1")
            || script.lines().next().is_some_and(|line| line.ends_with("sh"));
        let mut files = BTreeSet::new();
        let mut modules = BTreeSet::new();
        for line in script.lines() {
            let words = line.split(|c: char| !c.is_alphanumeric() && !"_-./".contains(c));
            if is_shell {
                // Without what a variable puts before them, as in `$HERE/bot.py`.
                files.extend(
                    words.flat_map(|word| {
                        [word, word.split_once('/').map_or(word, |split| split.1)]
                    }),
                );
                continue;
            }
            files.extend(
                ['"', '\'', '`'].into_iter().flat_map(|quote| line.split(quote).skip(1).step_by(2)),
            );
            if words.clone().any(|word| IMPORTS.contains(&word)) {
                modules.extend(words.filter(|word| !word.is_empty()));
            }
        }
        // An absolute path leads to the system's files.
        for file in files.into_iter().filter(|file| Path::new(file).is_relative()) {
            let beside = Some(folder.join(file)).filter(|path| path.is_file());
            let found = beside.map(|path| (shown_folder.join(file), path));
            if let Some((name, path)) =
                found.or_else(|| Some((file.into(), self.command.file_named(file)?)))
            {
                let is_code = is_one_of(&SCRIPTS, &path)
                    || (is_shell && !is_one_of(&DATA, &path) && runnable(&path).is_some());
                self.add(tidy(&name), path, if is_code { Kind::Code } else { Kind::Data });
            }
        }
        for module in modules {
            self.add_module(shown_folder, folder, module, extension);
            // Inside a package, Python names modules from the top.
            let package = module.split('.').next().unwrap_or_default();
            let above = |folder: &Path| {
                folder.ancestors().find(|own| own.ends_with(package))?.parent().map(Path::to_owned)
            };
            if let Some((shown_top, top)) =
                above(shown_folder).zip(above(folder)).filter(|_| !package.is_empty())
            {
                self.add_module(&shown_top, &top, module, extension);
            }
        }
    }

    /// Adds the script that a name such as `brain`, `.brain`, `bot.brain` or `./lib/brain` stands for,
    /// or all the scripts of the package.
    fn add_module(&mut self, shown_folder: &Path, folder: &Path, module: &str, extension: &str) {
        let relative = if module.contains('/') {
            module.to_owned()
        } else {
            module.trim_start_matches('.').replace('.', "/")
        };
        if relative.trim_matches(['.', '/']).is_empty() || Path::new(&relative).has_root() {
            return;
        }
        let mut files = vec![PathBuf::from(format!("{relative}.{extension}"))];
        for entry in
            folder.join(&relative).read_dir().into_iter().flatten().flatten().take(MOST_PARTS)
        {
            let file = Path::new(&relative).join(entry.file_name());
            files.extend(is_one_of(&[extension], &file).then_some(file));
        }
        for file in files.into_iter().filter(|file| folder.join(file).is_file()) {
            self.add(tidy(&shown_folder.join(&file)), folder.join(file), Kind::Code);
        }
    }
}

/// Without `.` and with `..` resolved where it can be, so that a file has one name.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.iter().filter(|&part| part != ".") {
        if part == ".." && tidy.file_name().is_some() {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}

fn read_script(path: &Path) -> Option<String> {
    let mut file = File::open(path).ok()?.take(MOST_BYTES_READ);
    let mut bytes = vec![0; 2];
    file.read_exact(&mut bytes).ok()?;
    (bytes == b"#!" || is_one_of(&SCRIPTS, path)).then(|| file.read_to_end(&mut bytes))?.ok()?;
    Some(text::decode(&bytes))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_scripts_parts_are_what_it_mentions_and_nothing_else_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            (
                "ann/bot.py",
                "'''Try 'python3 other.py', see \"README.md\".'''\nimport sys, brain\nfrom tools.search import best\nlog = open('bot.log', 'a')",
            ),
            ("ann/brain.py", "import bot\nbook = load(\"data/book.txt\")"),
            ("ann/tools/search.py", "from . import order\nfrom tools.rules import legal"),
            ("ann/tools/order.py", ""),
            ("ann/tools/rules.py", ""),
            ("ann/data/book.txt", ""),
            ("ann/other.py", ""),
            ("ann/README.md", ""),
            ("ann/bot.log", ""),
            (
                "bo/bot.js",
                "const { think } = require('./lib/brain');\nimport w from \"../weights.json\";",
            ),
            ("bo/lib/brain.js", "require('../bot')"),
            ("weights.json", ""),
            ("run.sh", "HERE=$(dirname $0)\nexec node $HERE/bo/lib/brain.js >> /dev/null"),
            ("pack/__main__.py", ""),
        ] {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        for (command, expected) in [
            (
                "none ann/bot.py",
                "ann/bot.py ann/brain.py ann/data/book.txt ann/tools/order.py ann/tools/rules.py ann/tools/search.py",
            ),
            ("none bo/bot.js --log=ann/bot.log", "bo/bot.js bo/lib/brain.js weights.json"),
            ("none run.sh", "bo/bot.js bo/lib/brain.js run.sh weights.json"),
            ("none -m pack --book=ann/data/book.txt", "ann/data/book.txt pack/__main__.py"),
        ] {
            let command = EngineCommand {
                folder: Some(folder.path().to_owned()),
                ..command.parse().unwrap()
            };
            let mut names =
                Vec::from_iter(parts_of(&command).into_keys().map(|name| name.replace('\\', "/")));
            names.sort();
            assert_eq!(names.join(" "), expected);
        }
    }
}
