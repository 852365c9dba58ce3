//! Short names that tell entries apart.

use std::path::Path;

use super::entry::Entry;
use crate::referee::client::{EngineCommand, Protocol};

/// Names the entries that have no name yet, and numbers those that share one. The first `settled`
/// keep theirs.
pub fn give_names(entries: &mut [Entry], settled: usize) {
    let phrases: Vec<_> = entries.iter().map(phrases_of).collect();
    for (entry, own) in entries.iter_mut().zip(&phrases).skip(settled) {
        if entry.is_unnamed {
            entry.name = shortest_name(own, &phrases);
        }
    }
    let names: Vec<_> = entries.iter().map(|entry| entry.name.clone()).collect();
    for (index, entry) in entries.iter_mut().enumerate().skip(settled) {
        // A number may make a name that another entry was given.
        let mut bearers = names.iter().filter(|&name| *name == entry.name).count() - 1;
        while bearers > 0 {
            entry.name = Entry::numbered_name(&entry.name, index);
            bearers = names.iter().filter(|&name| *name == entry.name).count();
        }
    }
}

/// As few of an entry's phrases as no other entry has all of.
fn shortest_name(own: &[String], all: &[Vec<String>]) -> String {
    let mut rivals: Vec<_> = all.iter().collect();
    let mut chosen = Vec::new();
    loop {
        let sharers =
            |index: &usize| rivals.iter().filter(|rival| rival.contains(&own[*index])).count();
        let best = (0..own.len()).min_by_key(sharers).filter(|best| sharers(best) < rivals.len());
        let Some(best) = best else { break };
        rivals.retain(|rival| rival.contains(&own[best]));
        chosen.push(best);
    }
    if chosen.is_empty() {
        return own[0].clone();
    }
    chosen.sort_unstable();
    chosen.iter().map(|&index| own[index].as_str()).collect::<Vec<_>>().join(" ")
}

/// What can be said of an entry, the most telling first: its script or else its program, its flags and
/// options, its folders, and its limits.
fn phrases_of(entry: &Entry) -> Vec<String> {
    let Ok(EngineCommand { words, .. }) = entry.command.parse() else {
        return vec!["unnamed".to_owned()];
    };
    let mut files = vec![&words[0]];
    let mut settings = Vec::new();
    let mut arguments = words[1..].iter().peekable();
    while let Some(word) = arguments.next() {
        match word.strip_prefix("--") {
            Some("") => {}
            Some(flag) => {
                match arguments.next_if(|next| !flag.contains('=') && !next.starts_with("--")) {
                    Some(value) => settings.push(format!("{flag} {value}")),
                    None => settings.push(flag.replacen('=', " ", 1)),
                }
            }
            None if is_file_name(word) => files.push(word),
            None => settings.push(word.clone()),
        }
    }
    // An interpreter says less than its script.
    files.rotate_left(1);
    let (names, folders): (Vec<_>, Vec<_>) =
        files.into_iter().map(|file| split(Path::new(file))).unzip();

    let mut phrases = vec![names[0].clone()];
    phrases.extend(settings);
    phrases.extend(entry.options.iter().map(|(name, value)| format!("{name} {value}")));
    phrases.extend(folders[0].iter().cloned());
    if let Some((name, folders)) = entry.dir.as_deref().map(split) {
        phrases.push(name);
        phrases.extend(folders);
    }
    phrases.extend(names[1..].iter().chain(folders[1..].iter().flatten()).cloned());
    phrases.extend((entry.protocol == Protocol::Ugi).then(|| "UGI".to_owned()));
    phrases.push(entry.limits.to_string());
    phrases
}

fn is_file_name(word: &str) -> bool {
    let extension = Path::new(word).extension().and_then(|extension| extension.to_str());
    extension.is_some_and(|text| {
        text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric)
    })
}

/// The last part of a path, and the folders above it from the nearest.
fn split(path: &Path) -> (String, Vec<String>) {
    let mut parts = path
        .ancestors()
        .filter_map(Path::file_name)
        .map(|part| part.to_string_lossy().into_owned());
    (parts.next().unwrap_or_else(|| path.display().to_string()), parts.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_named_by_what_sets_it_apart() {
        for pairs in [
            &[
                ("./target/release/railroad --level 3", "level 3"),
                ("./target/release/railroad --level=4", "level 4"),
                ("./target/release/railroad", "railroad"),
                ("python3 -u scripts/alphabeta.py", "alphabeta.py"),
            ][..],
            &[("./new", "new"), ("sh old.sh", "old.sh")],
            &[("python3 class/ann/bot.py", "ann"), ("python3 class/bo/bot.py", "bo")],
            &[("new/target/release/bot", "new"), ("old/target/release/bot", "old")],
            &[("python3 bot.py", "python3"), ("pypy bot.py", "pypy")],
            &[("a --x 1 --y 1", "x 1 y 1"), ("a --x 1 --y 2", "y 2"), ("a --x 2 --y 1", "x 2")],
            &[("./bot 2.5", "2.5"), ("./bot 3", "3")],
            &[("./bot", "bot #1"), ("./bot", "bot #2 #2"), ("'bot #2'", "bot #2")],
        ] {
            let entry = |(command, _): &(&str, _)| Entry {
                command: command.to_string(),
                is_unnamed: true,
                ..Entry::default()
            };
            let mut entries: Vec<_> = pairs.iter().map(entry).collect();
            give_names(&mut entries, 0);
            for (entry, (_, name)) in entries.iter().zip(pairs) {
                assert_eq!(entry.name, *name);
            }
        }
    }
}
