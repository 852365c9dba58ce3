//! A whole record as the page shows it.

use serde_json::{Value, json};

use super::json;
use crate::game::Move;
use crate::gui::seat::Seat;
use crate::record::{BETTER_LINE, Chances, Node, OutlineNode, Record, Remark};

pub fn describe(record: &Record) -> Value {
    let start = record.game().start();
    json!({
        "sgf": record.to_string(),
        "summary": json::summary(record),
        "seats": json::by_side(|side| Seat::of(record, side).to_string()),
        "rules": json::rules(&start.rules()),
        "isSetUp": !start.is_start(),
        "nodes": record.outline().iter().map(describe_node).collect::<Value>(),
    })
}

fn describe_node(node: &OutlineNode) -> Value {
    let (comment, remarks) = split_comment(node.comment.as_deref().unwrap_or_default());
    let remark = remarks.last().and_then(|line| Remark::read(line));
    let chances = |of: &Chances| json!({ "percent": of.percent, "margin": of.margin });
    let next_side = node.turn.map(|turn| !turn.side).or(node.start.map(|start| start.turn()));
    json!({
        "parent": node.parent,
        "side": node.turn.map(|turn| turn.side.to_string()),
        "move": node.turn.map(|turn| turn.played.to_string()),
        "turn": next_side.map(|side| side.to_string()),
        "start": node.start.map(|start| start.to_string()),
        "comment": comment,
        "result": json::result(node.result),
        "mark": mark(node.properties),
        "betterLine": json::texts(better_line(node.properties, remark.as_ref())),
        "remark": remark.map(|remark| {
            json!({ "best": chances(&remark.best), "actual": chances(&remark.actual) })
        }),
    })
}

/// What a person wrote, and the lines that reviews added.
pub fn split_comment(comment: &str) -> (String, Vec<&str>) {
    let (remarks, own): (Vec<_>, Vec<_>) =
        comment.split('\n').partition(|line| Remark::read(line).is_some());
    (own.join("\n"), remarks)
}

/// SGF's judgement of a move, in the signs of chess.
fn mark(node: &Node) -> Option<&'static str> {
    let signs = [("BM", "?", "??"), ("TE", "!", "!!"), ("DO", "?!", "?!"), ("IT", "!?", "!?")];
    signs.into_iter().find_map(|(name, plain, emphasised)| {
        Some(if node.get(name)?.line() == "2" { emphasised } else { plain })
    })
}

/// Reviews of version 0.1.0 name the better move in their remark only.
fn better_line(node: &Node, remark: Option<&Remark>) -> Vec<Move> {
    let stated = node.get(BETTER_LINE).map(|line| line.line());
    let text = stated.as_deref().or(remark.map(|remark| remark.better_move));
    text.unwrap_or_default().split_whitespace().map_while(|word| word.parse().ok()).collect()
}
