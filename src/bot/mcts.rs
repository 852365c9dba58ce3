//! Monte Carlo tree search with random playouts. A node tries its moves in the
//! order of the points that they gain at once, and more of them as its visits
//! grow, which copes with thousands of moves.

use std::time::Instant;

use crate::cpu::Cpu;
use crate::game::{Move, Position};
use crate::rng::Rng;

const EXPLORATION: f32 = 0.35;
/// A node gets its moves listed after this many playouts.
const EXPAND_AT: u32 = 24;
const MOST_CHILDREN: usize = 256;
const MOST_NODES: usize = 8 << 20;

struct Node {
    played: Move,
    visits: u32,
    /// From the view of the side that played.
    reward: f32,
    children: std::ops::Range<u32>,
}

/// The legal moves, those that leave the best lead first, ties in random order.
pub fn ranked_moves(position: &Position, rng: &mut Rng) -> Vec<Move> {
    let rank = |next| (-position.after(next).lead(position.turn()), rng.below(u32::MAX), next);
    let mut ranked: Vec<_> = position.legal_moves().map(rank).collect();
    ranked.sort_unstable_by_key(|entry| (entry.0, entry.1));
    ranked.into_iter().map(|entry| entry.2).collect()
}

/// Searches, and gives each first move with its visits.
#[inline(always)]
pub fn search(
    cpu: impl Cpu,
    root: &Position,
    playouts: u64,
    deadline: Option<Instant>,
    rng: &mut Rng,
) -> Vec<(Move, u32)> {
    let leaf = |played| Node { played, visits: 0, reward: 0.0, children: 0..0 };
    let (mut nodes, mut path) = (vec![leaf(Move::Pass)], Vec::new());
    for playout in 0..playouts {
        if playout % 32 == 31 && deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            break;
        }
        let (mut index, mut position) = (0, *root);
        path.clear();
        loop {
            path.push((index, !position.turn()));
            let ripe = index == 0 || nodes[index].visits == EXPAND_AT;
            if ripe && nodes[index].children.is_empty() && nodes.len() < MOST_NODES {
                let first = nodes.len() as u32;
                nodes
                    .extend(ranked_moves(&position, rng).into_iter().take(MOST_CHILDREN).map(leaf));
                nodes[index].children = first..nodes.len() as u32;
            }
            let Some(child) = select(&nodes, &nodes[index]) else { break };
            position.play_unchecked(nodes[child].played);
            index = child;
        }
        position.play_out(cpu, rng);
        for &(index, side) in &path {
            let lead = position.lead(side) as f32;
            nodes[index].visits += 1;
            nodes[index].reward +=
                0.5 + 0.35 * lead.clamp(-1.0, 1.0) + 0.15 * lead / (lead.abs() + 10.0);
        }
    }
    nodes[0]
        .children
        .clone()
        .map(|child| (nodes[child as usize].played, nodes[child as usize].visits))
        .collect()
}

#[inline(always)]
fn select(nodes: &[Node], parent: &Node) -> Option<usize> {
    let width = 2 + (parent.visits as f32).sqrt() as usize / 2;
    let log_visits = (parent.visits + 1).ilog2() as f32 * std::f32::consts::LN_2;
    let score = |node: &Node| match node.visits as f32 {
        0.0 => f32::MAX,
        visits => node.reward / visits + EXPLORATION * (log_visits / visits).sqrt(),
    };
    let scored = parent
        .children
        .clone()
        .take(width)
        .map(|child| (score(&nodes[child as usize]), child as usize));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
}
