//! The order of the variations, in which the move that was chosen last comes first.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::record::sgf::{Collection, NodeId};

/// When a move became the first of its rivals. On one that has never been, it is when the move was
/// added, with a minus sign. So variations are ordered by falling ranks.
pub const RANK: &str = "RT";

fn rank_of(sgf: &Collection, node: NodeId) -> i64 {
    sgf[node].value(RANK).and_then(|text| text.parse().ok()).unwrap_or(0)
}

/// The first outranks the others, even if a program without stamps has put it there.
fn ranks_of(sgf: &Collection, rivals: &[NodeId]) -> Vec<i64> {
    let mut ranks = Vec::from_iter(rivals.iter().map(|&node| rank_of(sgf, node)));
    if let Some(&highest) = ranks.iter().max().filter(|&&highest| highest > ranks[0]) {
        ranks[0] = highest.saturating_add(1);
    }
    ranks
}

/// `children` pairs those in the earlier tree with those in the present one.
pub fn stamp(
    before: &Collection,
    parent: NodeId,
    sgf: &mut Collection,
    children: &[(Option<NodeId>, NodeId)],
    now: i64,
) {
    for (place, &(old, new)) in children.iter().enumerate() {
        if place == 0 && (old.is_none() || old != before.first_child(parent)) {
            let rivals = Vec::from_iter(before.children(parent));
            let highest = ranks_of(before, &rivals).into_iter().max().unwrap_or(0);
            sgf[new].set(RANK, &now.max(highest.saturating_add(1)).to_string());
        } else if old.is_none() && sgf[new].get(RANK).is_none() {
            sgf[new].set(RANK, &(-now).to_string());
        }
    }
}

/// Orders the children of a node, which had the `known` ones before it got all of the other tree's.
pub fn merge(
    sgf: &mut Collection,
    parent: NodeId,
    known: &[NodeId],
    other: &Collection,
    pairs: &[(NodeId, NodeId)],
) {
    let (shared, theirs): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let (Some(&own_first), Some(&their_first)) = (known.first(), shared.first()) else { return };
    let mut ranks = HashMap::<_, _>::from_iter(known.iter().copied().zip(ranks_of(sgf, known)));
    for (&node, rank) in shared.iter().zip(ranks_of(other, &theirs)) {
        ranks.entry(node).and_modify(|own| *own = rank.max(*own)).or_insert(rank);
    }
    // Without stamps the other tree has its way, unless it is plainly the older.
    let is_older = known.contains(&their_first) && !shared.contains(&own_first);
    if own_first != their_first && ranks[&own_first] == ranks[&their_first] && !is_older {
        ranks.insert(their_first, ranks[&own_first].saturating_add(1));
    }
    let mut children = sgf.detach_children(parent);
    children.sort_by_key(|child| Reverse(ranks[child]));
    for child in children {
        if ranks[&child] != rank_of(sgf, child) {
            sgf[child].set(RANK, &ranks[&child].to_string());
        }
        sgf.attach(parent, child);
    }
}
