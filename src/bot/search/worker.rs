//! One thread's playouts: down the tree by PUCT, a forecast at the leaf, and back up.

use super::node::{Children, Node};
use super::ranking::Ranking;
use super::tree::{Allotment, PAGE, Tree};
use crate::bot::eval::{Evaluator, Forecast, Network};
use crate::cpu::Cpu;
use crate::game::Position;

/// PUCT's weight on a move's prior, against its results.
const CURIOSITY: f32 = 1.0;
/// How much worse than its parent an untried move is taken to be.
const UNTRIED_PENALTY: f32 = 0.15;
/// Chosen for the fewest instructions a playout; it does not change the search's choices.
const RETURN_MARGIN: f32 = 0.05;

/// A node starts with its ten likeliest moves. Once it has had the visits on the
/// left it gets the number on the right, so memory goes where the search goes.
const WIDENING: [(u32, usize); 5] = [(0, 10), (24, 40), (400, 160), (6400, 640), (100_000, PAGE)];

pub struct Worker<'a> {
    tree: &'a Tree,
    evaluator: Evaluator<'a>,
    allotment: Allotment,
    ranking: Ranking,
    path: Vec<&'a Node>,
}

impl<'a> Worker<'a> {
    pub fn new(tree: &'a Tree, network: &'a Network<i16>, salt: u64) -> Worker<'a> {
        const LONGEST_GAME: usize = 200;
        Worker {
            tree,
            evaluator: Evaluator::new(network),
            allotment: Allotment::default(),
            ranking: Ranking::new(salt),
            path: Vec::with_capacity(LONGEST_GAME + 1),
        }
    }

    /// Nodes outside the tree's root, for a caller that chooses the first move itself.
    #[cfg(feature = "train")]
    pub fn loose_nodes(&mut self, count: usize) -> &'a [Node] {
        let first = self.tree.allocate(&mut self.allotment, count).expect("room for one game");
        self.tree.nodes(Children { first, count: count as u16, complete: true })
    }

    /// One playout from `start`, the node of `position`. Gives that node's visits.
    pub fn playout(&mut self, cpu: impl Cpu, start: &'a Node, position: &Position) -> u32 {
        cpu.run(
            #[inline(always)]
            || {
                let (mut node, mut position) = (start, *position);
                self.path.clear();
                loop {
                    self.path.push(node);
                    let visits = node.begin_visit();
                    if visits == 0 {
                        break;
                    }
                    let children = self.children(cpu, node, &position, visits);
                    let Some(child) = select(node, visits, children) else { break };
                    position.play_unchecked(child.played());
                    node = child;
                }
                let mut result: Forecast = self.evaluator.forecast(cpu, &position);
                // Children cost less now, while the features are at hand, than on a later visit.
                if let [.., parent, leaf] = self.path[..]
                    && invites_return(parent, result)
                {
                    self.children(cpu, leaf, &position, 1);
                }
                for node in self.path.iter().rev() {
                    result = -result;
                    node.end_visit(result);
                }
                start.visits()
            },
        )
    }

    /// The node's children, after adding those that its visits have earned.
    #[inline(always)]
    fn children(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        position: &Position,
        visits: u32,
    ) -> &'a [Node] {
        let known = node.children();
        let earned = WIDENING.iter().rfind(|(least, _)| visits >= *least).map_or(0, |step| step.1);
        if known.complete || usize::from(known.count) >= earned {
            return self.tree.nodes(known);
        }
        let scored = self.evaluator.score_moves(cpu, position);
        let legal = scored.moves.len();
        let count = earned.min(legal);
        let Some(first) = self.tree.allocate(&mut self.allotment, count) else {
            return self.tree.nodes(known);
        };
        let grown = Children { first, count: count as u16, complete: count == legal };
        let nodes = self.tree.nodes(grown);
        let likeliest = self.ranking.likeliest(scored, count);
        for (child, (played, prior)) in nodes.iter().zip(likeliest) {
            child.reset(played, prior);
        }
        // Another thread may have got there first. If not, the known children
        // lead the same ranking, and carry over.
        let known = node.children();
        if known.count >= grown.count && known.count > 0 {
            return self.tree.nodes(known);
        }
        nodes.iter().zip(self.tree.nodes(known)).for_each(|(to, from)| to.copy_from(from));
        node.set_children(grown);
        nodes
    }
}

/// Whether a leaf with this result is likely to be visited again: its move is
/// about as good as the parent's others.
#[inline(always)]
fn invites_return(parent: &Node, result: Forecast) -> bool {
    result.utility() < parent.utility(parent.visits().max(2) - 1) + RETURN_MARGIN
}

/// The child with the best sum of results so far and promise.
#[inline(always)]
fn select<'a>(parent: &Node, visits: u32, children: &'a [Node]) -> Option<&'a Node> {
    let root = (visits as f32).sqrt();
    let curiosity = CURIOSITY * root;
    let (mut best, mut best_score, mut explored) = (None, f32::MIN, 0.0f32);
    for child in children {
        let (tries, prior) = (child.visits(), child.prior());
        let utility = match tries {
            0 => -parent.utility(visits) - UNTRIED_PENALTY * explored.sqrt(),
            _ => child.utility(tries),
        };
        let score = utility + curiosity * prior / (tries as f32 + 1.0);
        if score > best_score {
            (best, best_score) = (Some(child), score);
        }
        // The rest are untried too, and less likely.
        if tries == 0 {
            break;
        }
        explored += prior;
    }
    best
}
