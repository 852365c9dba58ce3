//! A review's remarks in a record. A later review replaces them, and leaves
//! all that a person wrote.

use nom::Parser;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::digit1;
use nom::number::complete::recognize_float;

use super::Mistake;
use crate::game::Move;
use crate::notation::{WrittenMove, whole};
use crate::record::{Node, Record};

/// The better move and the line that follows it, split by spaces.
const BETTER_LINE: &str = "RL";
/// Stands beside a `BM` that a review added, and that the next may take away.
const OWN_MARK: &str = "RM";
/// SGF allows a move one of these.
const JUDGEMENTS: [&str; 4] = ["BM", "TE", "DO", "IT"];

/// Puts these mistakes in place of those of any earlier review.
pub fn mark(record: &mut Record, mistakes: &[Mistake]) {
    for number in 1..=record.game().move_count() {
        if let Some(node) = record.node_mut(number) {
            remove_remark(node);
        }
    }
    for mistake in mistakes {
        record.add_comment(mistake.number, &mistake.to_string());
        let Some(node) = record.node_mut(mistake.number) else { continue };
        if JUDGEMENTS.iter().all(|name| node.get(name).is_none()) {
            node.set("BM", if mistake.is_very_bad() { "2" } else { "1" });
            node.set(OWN_MARK, "");
        }
        let line: Vec<_> = mistake.better_line.iter().map(Move::to_string).collect();
        node.set(BETTER_LINE, &line.join(" "));
    }
}

fn remove_remark(node: &mut Node) {
    let comments: Vec<_> = node.all("C").map(|comment| comment.text()).collect();
    let comment = comments.join("\n");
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

/// Whether the line is just as [`Mistake`] writes it. One that a person has changed is theirs.
fn is_remark(line: &str) -> bool {
    let played = || take_till1(|c| c == ' ' || c == ',').map_res(str::parse::<WrittenMove>);
    let forecast = || (digit1, tag("% to win and a margin of "), recognize_float);
    let remark = (
        (played(), tag(" leaves "), forecast()),
        (tag("; better is "), played(), tag(", with "), forecast()),
    );
    whole(remark, line).is_ok()
}
