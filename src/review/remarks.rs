//! A review's remarks in a record. A later review replaces them, and leaves
//! all that a person wrote.

use super::Mistake;
use crate::game::{Game, Move};
use crate::record::{BETTER_LINE, Node, Record, Remark};

/// Stands beside a `BM` that a review added, and that the next may take away.
const OWN_MARK: &str = "RM";
/// SGF allows a move one of these.
const JUDGEMENTS: [&str; 4] = ["BM", "TE", "DO", "IT"];

/// Puts these mistakes of the main line in place of those of any earlier review.
pub fn mark(record: &mut Record, mistakes: &[Mistake]) {
    let main_line = record.game().clone();
    mark_line(record, &main_line, mistakes);
}

/// As [`mark`], for any line of the record.
pub fn mark_line(record: &mut Record, line: &Game, mistakes: &[Mistake]) {
    record.edit_line(line, |number, node| {
        remove_remark(node);
        if let Some(mistake) = mistakes.iter().find(|mistake| mistake.number == number) {
            add_remark(node, mistake);
        }
    });
}

fn add_remark(node: &mut Node, mistake: &Mistake) {
    let comment = comment_of(node);
    let separator = if comment.is_empty() { "" } else { "\n" };
    node.set("C", &format!("{comment}{separator}{mistake}"));
    if JUDGEMENTS.iter().all(|name| node.get(name).is_none()) {
        node.set("BM", if mistake.is_very_bad() { "2" } else { "1" });
        node.set(OWN_MARK, "");
    }
    let line: Vec<_> = mistake.better_line.iter().map(Move::to_string).collect();
    node.set(BETTER_LINE, &line.join(" "));
}

fn remove_remark(node: &mut Node) {
    let is_remark = |line: &str| Remark::read(line).is_some();
    let comment = comment_of(node);
    let has_remark = comment.lines().any(is_remark);
    // Records of version 0.1.0 have no private property; there the review's mark comes last.
    let has_unsigned_mark = has_remark
        && node.get(BETTER_LINE).is_none()
        && node.properties().last().is_some_and(|last| last.is("BM"));
    if has_unsigned_mark || node.get(OWN_MARK).is_some() {
        node.remove("BM");
    }
    node.remove(OWN_MARK);
    node.remove(BETTER_LINE);
    if has_remark {
        let kept: Vec<_> = comment.split('\n').filter(|line| !is_remark(line)).collect();
        if kept.is_empty() {
            node.remove("C");
        } else {
            node.set("C", &kept.join("\n"));
        }
    }
}

fn comment_of(node: &Node) -> String {
    let comments: Vec<_> = node.all("C").map(|comment| comment.text()).collect();
    comments.join("\n")
}
