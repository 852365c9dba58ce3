//! A comment as the texts of its writers. An edit replaces all texts that its author could see, so
//! a correction stays, and texts that were written side by side both do.

use std::collections::{BTreeMap, HashMap};

use super::{checksum, move_of};
use crate::game::Move;
use crate::record::remark;
use crate::record::sgf::Node;

/// The comment's checksum, and a word `author:time` for each writer's last edit. If its text still
/// stands there follows `:*` for all of the comment, or `:0,2` for the numbers of its lines.
pub const WRITERS: &str = "RW";
/// Before the checksum that stands for the author of a text without a stamp.
const UNKNOWN: char = '~';
/// Each may hold the whole comment, so a hostile file must not name thousands.
const MOST_WRITERS: usize = 64;

#[derive(Clone, PartialEq)]
struct Version {
    time: i64,
    /// `None` once it has been replaced.
    text: Option<String>,
}

/// By the authors.
#[derive(Clone, PartialEq)]
pub struct Comment(BTreeMap<String, Version>);

/// The move, if a review has added sentences to its comment.
fn reviewed_move(node: &Node) -> Option<Move> {
    node.get(remark::CHANCES).and(move_of(node))?.1.ok()
}

/// What people have written.
fn text_of(node: &Node) -> String {
    let text = remark::comments(node).join("\n");
    match reviewed_move(node) {
        Some(played) => remark::without_sentences(&text, node, played),
        None => text,
    }
}

/// "Loses 18" does not continue "Loses 1", and nor does "Loses 1.5".
fn continues(text: &str, start: &str) -> bool {
    let Some(rest) = text.strip_prefix(start).filter(|rest| !rest.is_empty()) else { return false };
    !rest.chars().take_while(|c| !c.is_whitespace()).any(char::is_alphanumeric)
}

impl Comment {
    pub fn of(node: &Node) -> Comment {
        let text = text_of(node);
        let lines = Vec::from_iter(text.split('\n'));
        let stamp = node.value(WRITERS).unwrap_or_default();
        let read = |word: &str| {
            let mut parts = word.split(':');
            let (author, time) = (parts.next()?.to_owned(), parts.next()?.parse().ok()?);
            let line = |number: &str| lines.get(number.parse::<usize>().ok()?).copied();
            let own = match parts.next() {
                None => None,
                Some("*") => Some(text.clone()),
                Some(numbers) => {
                    let own = Vec::from_iter(numbers.split(',').filter_map(line));
                    let size: usize = own.iter().map(|line| line.len()).sum();
                    (size <= 2 * text.len()).then(|| own.join("\n"))
                }
            };
            Some((author, Version { time, text: own }))
        };
        let mut comment = Comment(stamp.split(' ').take(MOST_WRITERS).filter_map(read).collect());
        let sum = checksum(&text);
        if !stamp.starts_with(&sum) || comment.text() != text {
            comment.replace(&format!("{UNKNOWN}{sum}"), 0, text);
        }
        comment
    }

    /// Stamps the comment of a node, if that differs from its earlier state's.
    pub fn stamp(before: &Node, author: &str, now: i64, node: &mut Node) {
        let text = text_of(node);
        if text != text_of(before) {
            let mut comment = Comment::of(before);
            comment.replace(&author.replace(|c: char| !c.is_alphanumeric(), ""), now, text);
            comment.write_writers(node);
        }
    }

    fn replace(&mut self, author: &str, now: i64, text: String) {
        let time = self.0.get(author).map_or(now, |last| now.max(last.time.saturating_add(1)));
        self.0.values_mut().for_each(|version| version.text = None);
        if !text.is_empty() {
            self.0.insert(author.into(), Version { time, text: Some(text) });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.values().all(|version| version.text.is_none())
    }

    pub fn merged(&self, other: &Comment) -> Comment {
        match (self.is_empty(), other.is_empty()) {
            (_, true) => return self.clone(),
            (true, _) => return other.clone(),
            _ => {}
        }
        let mut merged = self.clone();
        for (author, theirs) in &other.0 {
            let own = merged.0.entry(author.clone()).or_insert_with(|| theirs.clone());
            if (own.time, own.text.is_none()) < (theirs.time, theirs.text.is_none()) {
                *own = theirs.clone();
            }
        }
        // Someone has only written on, in a program without stamps.
        let texts = Vec::from_iter(merged.0.values().filter_map(|version| version.text.clone()));
        for (_, version) in merged.0.iter_mut().filter(|(author, _)| author.starts_with(UNKNOWN)) {
            version.text.take_if(|own| texts.iter().any(|it| continues(it, own)));
        }
        // Such programs can also each undo the other's edit.
        if merged.is_empty() { self.clone() } else { merged }
    }

    /// The oldest text first, and then of each later one the lines that are new. It comes with the
    /// numbers of each author's lines.
    fn lines(&self) -> (Vec<&str>, BTreeMap<&str, Vec<usize>>) {
        let mut versions = Vec::from_iter(&self.0);
        versions.sort_by_key(|(_, version)| version.time);
        let (mut lines, mut numbers) = (Vec::new(), BTreeMap::new());
        for (author, version) in versions {
            let Some(text) = &version.text else { continue };
            let earlier = HashMap::<&str, usize>::from_iter(lines.iter().copied().zip(0..));
            let mut number_of = |line| {
                earlier.get(line).copied().unwrap_or_else(|| {
                    lines.push(line);
                    lines.len() - 1
                })
            };
            numbers.insert(author.as_str(), text.split('\n').map(&mut number_of).collect());
        }
        (lines, numbers)
    }

    pub fn text(&self) -> String {
        self.lines().0.join("\n")
    }

    /// With the sentences of the node's review after it.
    pub fn write(&self, node: &mut Node) {
        let mut parts = Vec::from_iter((!self.is_empty()).then(|| self.text()));
        parts.extend(reviewed_move(node).into_iter().flat_map(|it| remark::sentences(node, it)));
        if !parts.is_empty() {
            node.set("C", &parts.join("\n"));
        }
        if !self.0.is_empty() {
            self.write_writers(node);
        }
    }

    fn write_writers(&self, node: &mut Node) {
        let (lines, numbers) = self.lines();
        let mut words = vec![checksum(&lines.join("\n"))];
        for (author, Version { time, .. }) in &self.0 {
            words.push(match numbers.get(author.as_str()) {
                None => format!("{author}:{time}"),
                Some(_) if numbers.len() == 1 => format!("{author}:{time}:*"),
                Some(own) => {
                    let own = Vec::from_iter(own.iter().map(usize::to_string));
                    format!("{author}:{time}:{}", own.join(","))
                }
            });
        }
        node.set(WRITERS, &words.join(" "));
    }
}
