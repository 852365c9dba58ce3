//! What a review notes on a move. The facts are properties. The comment repeats them in a
//! sentence, for people and for other programs.

mod migration;

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::explanation::{EXPLANATION, Explanation};
use super::sgf::Node;
use crate::game::{Move, Side};

/// The better move and the line that follows it, split by spaces.
const BETTER_LINE: &str = "RL";
/// The chance in per cent and the margin after the move played, and then after the better move.
pub(super) const CHANCES: &str = "RC";
/// Stands beside a `BM` that a review added, and that the next may take away.
pub(super) const OWN_MARK: &str = "RM";
/// On the last move of a reviewed line: rail's accuracy and road's, or `-` for one that is unknown.
const ACCURACY: &str = "RA";
/// SGF allows a move one of these judgements. Each has two signs of chess: plain and emphasised.
const MARKS: [(&str, [&str; 2]); 4] =
    [("BM", ["?", "??"]), ("TE", ["!", "!!"]), ("DO", ["?!", "?!"]), ("IT", ["!?", "!?"])];

/// A review's comparison of a move with a better one. As text it is a sentence.
///
/// ```
/// let text = "(;GM[Rail/Road];B[a3w-b3e]RL[e5w-f5e]RC[40 -1.0 60 +2.0])";
/// let remark = text.parse::<railroad_engine::record::Record>().unwrap().tree()[1].remark.unwrap();
/// assert!(remark.to_string().starts_with("a3w-b3e leaves 40%"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Remark {
    /// The move that was played.
    pub played: Move,
    /// What it leaves its player.
    pub actual: Chances,
    /// The better move.
    pub better: Move,
    /// What that would leave.
    pub best: Chances,
}

/// How a game stands for a player, as a [`Remark`] has it.
///
/// ```
/// # let text = "(;GM[Rail/Road];B[a3w-b3e]RL[e5w-f5e]RC[40 -1.0 60 +2.0])";
/// # let remark = text.parse::<railroad_engine::record::Record>().unwrap().tree()[1].remark.unwrap();
/// assert_eq!(remark.best.to_string(), "60% to win and a margin of +2.0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Chances {
    /// The chance to win.
    pub percent: f32,
    /// The expected final lead, in points.
    pub margin: f32,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Remark { played, actual, better, best } = self;
        write!(f, "{played} leaves {actual}; better is {better}, with {best}")
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}% to win and a margin of {:+.1}", self.percent, self.margin)
    }
}

impl Remark {
    /// The remark on a node that holds this move.
    pub(super) fn of(node: &Node, played: Move) -> Option<Remark> {
        let Some(figures) = node.value(CHANCES) else { return migration::remark(node, played) };
        let mut figures = figures.split(' ').map_while(|figure| figure.parse().ok());
        let mut chances = || Some(Chances { percent: figures.next()?, margin: figures.next()? });
        let better = *better_line(node).first()?;
        Some(Remark { played, actual: chances()?, better, best: chances()? })
    }

    /// `better_line` starts with the better move. A person's own judgement stays.
    pub(crate) fn write(
        &self,
        node: &mut Node,
        better_line: &[Move],
        why: &Explanation,
        is_very_bad: bool,
    ) {
        let mut lines = comments(node);
        lines.retain(|comment| !comment.is_empty());
        lines.extend([self.to_string(), why.sentence.clone()]);
        node.set("C", &lines.join("\n"));
        if mark(node).is_none() {
            node.set("BM", if is_very_bad { "2" } else { "1" });
            node.set(OWN_MARK, "");
        }
        node.set(BETTER_LINE, &Vec::from_iter(better_line.iter().map(Move::to_string)).join(" "));
        node.set(EXPLANATION, &why.value());
        let figures = |of: Chances| format!("{:.0} {:+.1}", of.percent, of.margin);
        node.set(CHANCES, &[self.actual, self.best].map(figures).join(" "));
    }

    /// Removes all that a review has written on a node that holds this move.
    pub(crate) fn erase(node: &mut Node, played: Move) {
        let remark = Remark::of(node, played);
        let own = remark.map(|_| without_sentences(&comments(node).join("\n"), node, played));
        if node.get(OWN_MARK).is_some() || remark.is_some() && node.get(BETTER_LINE).is_none() {
            node.remove("BM");
        }
        [OWN_MARK, BETTER_LINE, CHANCES, EXPLANATION]
            .into_iter()
            .for_each(|name| node.remove(name));
        match own.as_deref() {
            Some("") => node.remove("C"),
            Some(own) => node.set("C", own),
            None => {}
        }
    }
}

/// The lines that a review has added to the comment of a node that holds this move.
pub(super) fn sentences(node: &Node, played: Move) -> impl Iterator<Item = String> {
    let remark = Remark::of(node, played).map(|remark| remark.to_string());
    remark.into_iter().chain(Explanation::of(node).map(|why| why.sentence))
}

/// A comment without those. One that a person has changed is theirs.
pub(super) fn without_sentences(comment: &str, node: &Node, played: Move) -> String {
    let mut lines: Vec<_> = comment.split('\n').collect();
    for sentence in sentences(node, played) {
        if let Some(index) = lines.iter().rposition(|line| *line == sentence) {
            lines.remove(index);
        }
    }
    lines.join("\n")
}

/// Whether a person or a review has judged the node's move.
pub(super) fn is_judged(node: &Node) -> bool {
    let names =
        || MARKS.iter().map(|(name, _)| name).chain(&[BETTER_LINE, CHANCES, EXPLANATION, ACCURACY]);
    node.properties().any(|property| names().any(|name| property.is(name)))
}

pub(super) fn accuracy(node: &Node) -> [Option<f32>; 2] {
    let value = node.value(ACCURACY).unwrap_or_default();
    let figure = |place| value.split(' ').nth(place)?.parse().ok();
    [0, 1].map(|place| figure(place).filter(|read| (0.0..=100.0).contains(read)))
}

/// It leaves the other side's as it is.
pub(crate) fn write_accuracy(node: &mut Node, side: Side, figure: f32) {
    let mut figures = accuracy(node);
    figures[side] = Some(figure);
    let words = figures.map(|figure| figure.map_or("-".into(), |figure| figure.to_string()));
    // It comes last, so that a second review writes the same text.
    node.remove(ACCURACY);
    node.set(ACCURACY, &words.join(" "));
}

pub(super) fn better_line(node: &Node) -> Vec<Move> {
    let line = node.value(BETTER_LINE).unwrap_or_default();
    line.split_whitespace().map_while(|word| word.parse().ok()).collect()
}

pub(super) fn mark(node: &Node) -> Option<&'static str> {
    MARKS.into_iter().find_map(|(name, signs)| Some(signs[usize::from(node.value(name)? == "2")]))
}

pub(super) fn comments(node: &Node) -> Vec<String> {
    node.all("C").map(|comment| comment.text()).collect()
}
