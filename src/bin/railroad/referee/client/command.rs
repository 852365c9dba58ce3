//! The command line of an engine.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Context;

use crate::text::quoted;

/// A command line, split as this system's shell would split it.
#[derive(Clone, Debug)]
pub struct EngineCommand {
    pub text: String,
    /// The program, and then its arguments.
    pub words: Vec<String>,
    /// Its working folder, if not ours.
    pub folder: Option<PathBuf>,
}

impl EngineCommand {
    /// This program.
    pub fn own() -> anyhow::Result<EngineCommand> {
        let program = crate::os::own_program().context("cannot find this program's file")?;
        let words = vec![program.to_string_lossy().into_owned()];
        Ok(EngineCommand { text: "railroad".to_owned(), words, folder: None })
    }

    /// The command as a configuration file in the folder `base` means it, with this `dir`.
    pub fn configured(mut self, base: &Path, dir: Option<&Path>) -> EngineCommand {
        let folder = dir.map_or(base.to_owned(), |dir| base.join(dir));
        let mut places = [&folder, base].map(|place| place.join(&self.words[0])).into_iter();
        // Even one that cannot be run, so that no namesake on the search path plays for it.
        if let Some(program) =
            places.find_map(|path| runnable(&path).or(path.is_file().then_some(path)))
        {
            self.words[0] = program.to_string_lossy().into_owned();
        }
        self.folder = Some(folder);
        self
    }

    /// The file that a word names, if there is one.
    pub fn file_named(&self, word: &str) -> Option<PathBuf> {
        Some(self.folder.clone().unwrap_or_default().join(word)).filter(|path| path.is_file())
    }

    /// The words with the program's whole path. Left to itself, Windows would look beside the referee first.
    pub(super) fn resolved_words(&self) -> Result<Vec<String>, String> {
        let name = &self.words[0];
        let is_bare = Path::new(name).components().count() == 1;
        // One that may not be run is left for the system to refuse, with its reason.
        let program = self.program().or_else(|| self.file_named(name).filter(|_| !is_bare));
        let place = if is_bare { " on the PATH" } else { "" };
        let program =
            program.ok_or_else(|| format!("there is no program {}{place}", quoted(name)))?;
        Ok([program.to_string_lossy().into_owned()]
            .into_iter()
            .chain(self.words[1..].to_vec())
            .collect())
    }

    /// The file that is run, if there is one.
    pub fn program(&self) -> Option<PathBuf> {
        let folder = std::path::absolute(self.folder.as_deref().unwrap_or(Path::new("."))).ok()?;
        which::which_in(&self.words[0], std::env::var_os("PATH"), folder).ok()
    }
}

impl FromStr for EngineCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<EngineCommand, Self::Err> {
        let words = if cfg!(windows) { split_for_windows(text) } else { shlex::split(text) };
        match words {
            None => Err("a quote is not closed"),
            Some(words) if words.is_empty() => Err("the command is empty"),
            Some(words) => Ok(EngineCommand { text: text.to_owned(), words, folder: None }),
        }
    }
}

/// A command line that this system's shell splits into these words again.
pub fn join_words(words: &[String]) -> String {
    let quote = |word: &String| {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_=+.,:/".contains(c);
        if !word.is_empty() && word.chars().all(is_plain) {
            word.clone()
        } else if cfg!(windows) {
            format!("\"{}\"", word.replace('"', "\\\""))
        } else {
            // Only a NUL cannot be quoted, and no argument holds one.
            shlex::try_quote(word).unwrap_or_default().into_owned()
        }
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// The program at a path, which on Windows may leave out its `.exe`.
pub fn runnable(path: &Path) -> Option<PathBuf> {
    which::which(std::path::absolute(path).ok()?).ok()
}

/// Backslashes are part of paths there, so they escape nothing. A single quote counts only at the
/// start of a word, since `C:\Users\O'Brien` is a path too. `None` if a quote is not closed.
fn split_for_windows(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for c in text.chars() {
        if open_quote == Some(c) {
            open_quote = None;
        } else if open_quote.is_none() && (c == '"' || (c == '\'' && word.is_none())) {
            open_quote = Some(c);
            word.get_or_insert_default();
        } else if open_quote.is_none() && c.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(c);
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::split_for_windows;

    #[test]
    fn windows_paths_keep_their_backslashes() {
        for (text, words) in [
            (r"C:\bots\a.exe --level 3", vec![r"C:\bots\a.exe", "--level", "3"]),
            (r#""C:\Program Files\a.exe"  """#, vec![r"C:\Program Files\a.exe", ""]),
            (r"'\\host\my bots\' C:\O'Brien\C#", vec![r"\\host\my bots\", r"C:\O'Brien\C#"]),
            (r#"a --rules="size=5 connect=own""#, vec!["a", "--rules=size=5 connect=own"]),
        ] {
            assert_eq!(split_for_windows(text).unwrap(), words);
        }
        assert_eq!(split_for_windows(r#""C:\open"#), None);
    }
}
