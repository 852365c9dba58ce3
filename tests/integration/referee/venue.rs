//! A folder in which a test's referee runs, and engines to put there.

#![allow(dead_code, reason = "which helpers are used depends on the system")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::puppet::processes::has_survivors;
pub use crate::puppet::puppet_command;
use crate::support::*;

pub struct Venue(tempfile::TempDir);

/// The arguments that enter these levels of our own engine.
pub fn levels(levels: &[u8]) -> Vec<String> {
    let entry = |level| {
        let command = own_engine(&format!("--level {level}"));
        ["-e".into(), command, "--name".into(), format!("level {level}")]
    };
    levels.iter().flat_map(entry).collect()
}

/// The arguments that enter a level, and then another command.
pub fn level_against(level: u8, command: &str) -> Vec<String> {
    [levels(&[level]), vec!["-e".into(), command.into()]].concat()
}

impl Venue {
    pub fn new() -> Venue {
        Venue(tempfile::tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Copies a match folder from `tests/formats`.
    pub fn copy_sample(&self, sample: &str, to: &str) {
        let sample = project_file("tests/formats").join(sample);
        for folder in ["", "games", "forfeits"] {
            for file in fs::read_dir(sample.join(folder)).into_iter().flatten().map(Result::unwrap)
            {
                if file.path().is_file() {
                    let name = Path::new(to).join(folder).join(file.file_name());
                    self.write(name.to_str().unwrap(), fs::read(file.path()).unwrap());
                }
            }
        }
    }

    /// Writes the script of a [puppet](crate::puppet) in front of a level; with level 0, of nothing.
    /// Gives its command, for the folder that the script is in.
    pub fn write_puppet(&self, name: &str, level: u8, rules: &str) -> String {
        let engine = if level == 0 { "none".to_owned() } else { format!("--level {level}") };
        self.write(name, format!("{engine}\n{rules}"));
        puppet_command(name.rsplit('/').next().unwrap())
    }

    /// The command of `engine.puppet`.
    pub fn puppet(&self, level: u8, rules: &str) -> String {
        self.write_puppet("engine.puppet", level, rules)
    }

    /// The arguments that enter level 1, and then `engine.puppet`.
    pub fn against_puppet(&self, level: u8, rules: &str) -> Vec<String> {
        level_against(1, &self.puppet(level, rules))
    }

    /// Copies a program, under a name that needs no `.exe`. Gives the file.
    pub fn install(&self, program: impl AsRef<Path>, name: &str) -> PathBuf {
        let path = self.path(&format!("{name}{}", std::env::consts::EXE_SUFFIX));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(program, &path).unwrap();
        path
    }

    /// Runs the program with arguments that are split at spaces.
    pub fn run(&self, arguments: &str) -> Finished {
        run_in(self.root(), &arguments.split(' ').collect::<Vec<_>>())
    }

    pub fn referee(&self, engines: &[String], flags: &str) -> Command {
        let mut command = railroad(self.root(), &["match"]);
        command.args(engines).args(flags.split(' '));
        command
    }

    pub fn play(&self, engines: &[String], flags: &str) -> Finished {
        finish(self.referee(engines, flags), "")
    }

    /// As [`Venue::play`], after a shell's commands in the referee's own process.
    pub fn play_after(&self, prelude: &str, engines: &[String], flags: &str) -> Finished {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{prelude}; exec \"$@\""), "sh", RAILROAD]);
        shell.args(self.referee(engines, flags).get_args()).current_dir(self.root());
        finish(shell, "")
    }

    /// The lines of a match's results.
    pub fn results(&self, folder: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.path(folder).join("results.jsonl")).unwrap_or_default();
        text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// A match's records, by number.
    pub fn records(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder).join("games")).unwrap();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }

    /// The moves of each record, which unlike their times are the same in each run.
    pub fn games(&self, folder: &str) -> Vec<Vec<String>> {
        let moves = |record: &String| {
            let nodes = record.lines().filter(|line| line.starts_with(';'));
            nodes.map(|node| node[1..=node.find(']').unwrap()].to_owned()).collect()
        };
        self.records(folder).iter().map(moves).collect()
    }

    /// Waits until no puppet and no child of one is left.
    #[track_caller]
    pub fn assert_no_survivors(&self) {
        wait_until("all its processes are gone", || !has_survivors(self.root()));
    }
}

#[track_caller]
pub fn assert_contains_all(text: &str, parts: &[&str]) {
    for part in parts {
        assert_contains(text, part);
    }
}
