//! Knowing an engine by its files, so that the games of two builds never count as one's.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::referee::client::{EngineCommand, runnable};
use crate::referee::lock;
use crate::rng::mix;

/// The kinds of file that an engine is more likely to write than to be made of.
const OUTPUTS: [&str; 12] =
    ["csv", "db", "err", "json", "jsonl", "log", "out", "pid", "sgf", "sqlite", "tmp", "txt"];
const CHUNK_BYTES: u64 = 1 << 16;

/// For each word of a command that names a part of the engine, a digest of that file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build(BTreeMap<String, String>);

impl Build {
    /// Of the program, and of the scripts and weights among its arguments. A file that cannot be
    /// read is left for the engine's start to report.
    pub fn of(command: &EngineCommand) -> Build {
        // The words as they were written stay the same when the folder moves.
        let words = command.text.parse().map_or(Vec::new(), |written: EngineCommand| written.words);
        let mut digests = BTreeMap::new();
        for (index, word) in words.iter().enumerate() {
            let word = word
                .split_once('=')
                .filter(|_| word.starts_with('-'))
                .map_or(&**word, |flag| flag.1);
            let file = match index {
                0 => command.program(),
                _ => command.file_named(word).filter(|path| is_part(path, index)),
            };
            if let Some(Ok(digest)) = file.map(cached_digest) {
                digests.insert(word.to_owned(), format!("{digest:016x}"));
            }
        }
        Build(digests)
    }

    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// The files that both know, and that differ; `None` if there is none.
    pub fn changes(&self, other: &Build) -> Option<String> {
        let differs =
            |(word, own): &(&String, &String)| other.0.get(*word).is_some_and(|new| new != *own);
        let changed: Vec<_> =
            self.0.iter().filter(differs).map(|(word, _)| word.as_str()).collect();
        (!changed.is_empty()).then(|| changed.join(", "))
    }
}

/// Whether the command's program is the referee's own, or a copy of it.
pub fn runs_this_program(command: &EngineCommand) -> bool {
    let own = crate::os::own_program().and_then(cached_digest).ok();
    own.is_some() && own == command.program().and_then(|path| cached_digest(path).ok())
}

fn is_part(argument: &Path, index: usize) -> bool {
    match argument.extension() {
        Some(own) if !OUTPUTS.iter().any(|output| own.eq_ignore_ascii_case(output)) => true,
        // An interpreter's script comes first.
        None if index == 1 => true,
        // A wrapper runs `a.out`. Where all files may be run, as on a FAT disk, it does not run its log.
        Some(own) if own != "out" => false,
        _ => runnable(argument).is_some(),
    }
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
