//! Watching the engines' files during a match. What changes while an engine runs is its output, and
//! is remembered as that; what changes between two runs makes it another build.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::build::Build;
use super::entry::Entry;
use super::progress::say;
use crate::referee::client::EngineCommand;
use crate::referee::lock;

/// Between two looks at one engine's files, after its first game.
const INTERVAL: Duration = Duration::from_secs(1);

pub struct Lookout(Vec<Mutex<Watched>>);

struct Watched {
    name: String,
    command: Option<EngineCommand>,
    build: Build,
    /// `None` until its first game has ended.
    last_look: Option<Instant>,
}

impl Watched {
    /// Gives the files that make it another build.
    fn look(&mut self) -> Vec<String> {
        let Some(command) = &self.command else { return Vec::new() };
        let changes = self.build.recheck(command, self.last_look.is_none());
        for file in changes.outputs {
            say(format_args!(
                "note: {file} has changed while {} ran, so it counts as its output",
                self.name
            ));
        }
        changes.rebuilt
    }
}

impl Lookout {
    pub fn new(entries: &[Entry], commands: &[Result<EngineCommand, String>]) -> Lookout {
        let watch = |(entry, command): (&Entry, &Result<_, _>)| {
            let (name, build) = (entry.name.clone(), entry.build.clone());
            Mutex::new(Watched { name, command: command.clone().ok(), build, last_look: None })
        };
        Lookout(entries.iter().zip(commands).map(watch).collect())
    }

    /// Before an engine is started again.
    pub fn require_same_build(&self, engine: usize) -> anyhow::Result<()> {
        let files = lock(&self.0[engine]).look();
        anyhow::ensure!(
            files.is_empty(),
            "its program has changed since the match began: {}",
            files.join(", ")
        );
        Ok(())
    }

    /// Says whether it looked.
    pub fn after_game(&self, engine: usize) -> bool {
        let mut watched = lock(&self.0[engine]);
        let is_due = watched.last_look.is_none_or(|last| last.elapsed() >= INTERVAL);
        if is_due {
            watched.look();
            watched.last_look = Some(Instant::now());
        }
        is_due
    }

    /// When the engines have been tried, and when they have ended.
    pub fn look_at_all(&self) {
        self.0.iter().for_each(|watched| drop(lock(watched).look()));
    }

    /// By engine, with the outputs that have been seen.
    pub fn builds(&self) -> Vec<Build> {
        self.0.iter().map(|watched| lock(watched).build.clone()).collect()
    }
}
