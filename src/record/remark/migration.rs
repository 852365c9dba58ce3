//! Reviews before version 0.2.0 stored their figures in the sentence alone.

use nom::Parser;
use nom::bytes::complete::{is_not, tag};
use nom::number::complete::float;

use super::{Chances, Remark, better_line, comments};
use crate::game::Move;
use crate::grammar::{Parsed, whole};
use crate::record::sgf::Node;

/// A sentence counts only on the move that it names, and beside what those reviews also wrote:
/// its better line, or in the oldest a `BM` after the comment.
pub fn remark(node: &Node, played: Move) -> Option<Remark> {
    let is_marked = node
        .get("BM")
        .is_some_and(|mark| node.get("C").is_some_and(|comment| comment.offset() < mark.offset()));
    let better = better_line(node).first().copied();
    let is_of_review = |remark: &Remark| {
        remark.played == played && better.map_or(is_marked, |better| better == remark.better)
    };
    comments(node).join("\n").rsplit('\n').filter_map(sentence).find(is_of_review)
}

fn sentence(line: &str) -> Option<Remark> {
    let named = || is_not(" ,").map_res(str::parse);
    let form = (named(), tag(" leaves "), chances, tag("; better is "), named(), tag(", with "));
    let ((played, _, actual, _, better, _), best) = whole((form, chances), line).ok()?;
    Some(Remark { played, actual, better, best }).filter(|remark| remark.to_string() == line)
}

fn chances(text: &str) -> Parsed<'_, Chances> {
    let figures = (float, tag("% to win and a margin of "), float);
    figures.map(|(percent, _, margin)| Chances { percent, margin }).parse(text)
}
