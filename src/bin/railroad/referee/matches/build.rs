//! Knowing an engine by its files, so that the games of two builds never count as one's.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::parts::{Kind, parts_of};
use crate::referee::client::EngineCommand;
use crate::referee::lock;
use crate::rng::mix;

const CHUNK_BYTES: u64 = 1 << 16;
/// In place of the digest of a file that the engine writes.
const OUTPUT: &str = "output";

/// A digest of each of an engine's [parts](super::parts), by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build(BTreeMap<String, String>);

impl Build {
    /// A file that cannot be read is left for the engine's start to report.
    pub fn of(command: &EngineCommand) -> Build {
        let parts = parts_of(command).into_iter();
        Build(parts.filter_map(|(name, (path, _))| Some((name, digest_text(path)?))).collect())
    }

    /// Takes over the parts that only another sighting of the engine knows, and its outputs.
    pub fn learn_from(&mut self, other: &Build) {
        for (name, digest) in &other.0 {
            if digest == OUTPUT || !self.0.contains_key(name) {
                self.0.insert(name.clone(), digest.clone());
            }
        }
    }

    /// The files that both know, and that differ; `None` if there is none.
    pub fn changes(&self, other: &Build) -> Option<String> {
        let differs = |(name, own): &(&String, &String)| {
            other.0.get(*name).is_some_and(|new| new != *own && new != OUTPUT && *own != OUTPUT)
        };
        let changed: Vec<_> =
            self.0.iter().filter(differs).map(|(name, _)| name.as_str()).collect();
        (!changed.is_empty()).then(|| changed.join(", "))
    }

    /// Looks at the files again while the engine runs, when a change to its data is its own doing.
    /// `is_early` says that it has not played more than one game.
    pub fn recheck(&mut self, command: &EngineCommand, is_early: bool) -> Changes {
        let mut changes = Changes::default();
        for (name, (path, kind)) in parts_of(command) {
            let known = self.0.get(&name);
            if known.is_some_and(|digest| digest == OUTPUT)
                || digest_text(path).is_none_or(|digest| Some(&digest) == known)
            {
                continue;
            }
            if kind == Kind::Data || (kind == Kind::Input && (is_early || known.is_none())) {
                changes.outputs.extend(known.map(|_| name.clone()));
                self.0.insert(name, OUTPUT.to_owned());
            } else if known.is_some() {
                changes.rebuilt.push(name);
            }
        }
        changes
    }
}

/// The files that have changed since a match began.
#[derive(Default)]
pub struct Changes {
    pub rebuilt: Vec<String>,
    /// Those that were taken for parts until now.
    pub outputs: Vec<String>,
}

fn digest_text(path: PathBuf) -> Option<String> {
    cached_digest(path).ok().map(|digest| format!("{digest:016x}"))
}

/// Whether the command's program is the referee's own, or a copy of it.
pub fn runs_this_program(command: &EngineCommand) -> bool {
    let own = crate::os::own_program().and_then(cached_digest).ok();
    own.is_some() && own == command.program().and_then(|path| cached_digest(path).ok())
}

/// Many entries share a program, and each start of an engine checks its files.
fn cached_digest(path: PathBuf) -> io::Result<u64> {
    static KNOWN: Mutex<BTreeMap<(PathBuf, u64, SystemTime), u64>> = Mutex::new(BTreeMap::new());
    let file = File::open(&path)?;
    let metadata = file.metadata()?;
    let version = (path, metadata.len(), metadata.modified()?);
    let mut known = lock(&KNOWN);
    if !known.contains_key(&version) {
        known.insert(version.clone(), digest(file)?);
    }
    Ok(known[&version])
}

/// It is stored, so it must not change. It guards against mistakes, and not against forgery.
fn digest(mut file: impl Read) -> io::Result<u64> {
    let mut digest = 0;
    let mut chunk = Vec::new();
    while file.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk)? > 0 {
        let (words, rest) = chunk.as_chunks();
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        digest = words.chain(rest.iter().map(|&byte| byte.into())).fold(digest, mix);
        digest = mix(digest, chunk.len() as u64);
        chunk.clear();
    }
    Ok(digest)
}
