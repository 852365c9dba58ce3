//! Monte Carlo tree search guided by the networks, on one thread or several.

pub(super) mod node;
mod ranking;
pub(super) mod tree;
pub(super) mod worker;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use node::Node;
use tree::Tree;
use worker::Worker;

use super::eval::{Forecast, Network};
use crate::cpu::Cpu;
use crate::game::Move;

/// What the search thinks of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub played: Move,
    pub visits: u32,
    pub prior: f32,
    /// For the side that plays it.
    pub forecast: Forecast,
    /// The move, and the best replies that follow it.
    pub line: Vec<Move>,
}

/// Adds up to `playouts` playouts to the tree, for as long as `go_on` agrees.
/// It is asked after each playout of the calling thread. The root always gets
/// its first child visited, so that there is a move to give.
pub fn grow(
    cpu: impl Cpu,
    tree: &mut Tree,
    (threads, salt): (usize, u64),
    playouts: u64,
    go_on: &mut dyn FnMut(&Tree) -> bool,
) {
    // Stops short of what a node can count, with room for playouts under way.
    let target = u64::from(tree.root().visits())
        .saturating_add(playouts.max(1))
        .clamp(2, 4_000_000_000) as u32;
    let mut stopped = false;
    while !stopped && tree.root().visits() < target {
        if tree.is_full() {
            tree.prune();
        }
        let (tree, halt) = (&*tree, &AtomicBool::new(false));
        let work = move |go_on: &mut dyn FnMut(&Tree) -> bool| {
            let mut worker = Worker::new(tree, Network::embedded(), salt);
            while !halt.load(Relaxed) {
                let visits = worker.playout(cpu, tree.root(), tree.position());
                if visits >= target || tree.is_full() || (visits >= 2 && !go_on(tree)) {
                    halt.store(true, Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                if let Err(error) =
                    thread::Builder::new().spawn_scoped(scope, move || work(&mut |_| true))
                {
                    log::warn!("searching with fewer threads: {error}");
                    break;
                }
            }
            work(&mut |tree| {
                stopped = !go_on(tree);
                !stopped
            });
        });
    }
}

/// The best `count` moves at the root, best first.
pub fn candidates(tree: &Tree, count: usize) -> Vec<Candidate> {
    // The network's margin is not bounded, but no lead is larger than the loser's whole set.
    let (rules, side) = (tree.position().rules(), tree.position().turn());
    let (least, most) = (-(rules.tiles(side).value() as f32), rules.tiles(!side).value() as f32);
    let describe = |node: &Node| {
        let Forecast { win, margin } = node.forecast();
        let line = std::iter::successors(Some(node), |node| ranked(tree, node).first().copied());
        Candidate {
            played: node.played(),
            visits: node.visits(),
            prior: node.prior(),
            forecast: Forecast { win, margin: margin.clamp(least, most) },
            line: line.map(Node::played).collect(),
        }
    };
    ranked(tree, tree.root()).into_iter().take(count).map(describe).collect()
}

/// The visited children, by visits and then by results.
fn ranked<'a>(tree: &'a Tree, node: &Node) -> Vec<&'a Node> {
    // Other threads may still be counting, so each figure is read once.
    let measure = |child: &'a Node| (child.visits(), child.forecast().utility(), child);
    let mut visited: Vec<_> =
        tree.children(node).iter().map(measure).filter(|entry| entry.0 > 0).collect();
    visited.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    visited.into_iter().map(|entry| entry.2).collect()
}
