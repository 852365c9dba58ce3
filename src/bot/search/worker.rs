//! One thread's playouts: down the tree by PUCT, a forecast at the leaf, and back up.

use super::node::{Children, Node};
use super::tree::{Allotment, PAGE, Tree};
use crate::bot::eval::layers::exp;
use crate::bot::eval::{Evaluator, Forecast, Network};
use crate::cpu::Cpu;
use crate::game::{Move, Position};
use crate::rng::mix;

/// PUCT's weight on a move's prior, against its results.
const CURIOSITY: f32 = 1.0;
/// How much worse than its parent an untried move is taken to be.
const UNTRIED_PENALTY: f32 = 0.15;
/// The power to which the policy's probabilities are raised.
const SHARPNESS: f32 = 0.8;
/// The most that the seed adds to a move's log prior.
const TILT: f32 = 0.2;

/// A node starts with its ten likeliest moves. Once it has had the visits on the
/// left it gets the number on the right, so memory goes where the search goes.
const WIDENING: [(u32, usize); 5] = [(0, 10), (24, 40), (400, 160), (6400, 640), (100_000, PAGE)];

pub struct Worker<'a> {
    tree: &'a Tree,
    evaluator: Evaluator<'a>,
    allotment: Allotment,
    /// Tilts the priors a little, so that each seed plays its own games.
    salt: u64,
    scores: Vec<(Move, f32)>,
    ranking: Vec<u64>,
    path: Vec<&'a Node>,
}

impl<'a> Worker<'a> {
    pub fn new(tree: &'a Tree, network: &'a Network<i16>, salt: u64) -> Worker<'a> {
        const MOST_MOVES: usize = 180 * 63;
        const LONGEST_GAME: usize = 200;
        Worker {
            tree,
            evaluator: Evaluator::new(network),
            allotment: Allotment::default(),
            salt,
            scores: Vec::with_capacity(MOST_MOVES),
            ranking: Vec::with_capacity(MOST_MOVES),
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
        self.evaluator.score_moves(cpu, position, &mut self.scores);
        let count = earned.min(self.scores.len());
        let Some(first) = self.tree.allocate(&mut self.allotment, count) else {
            return self.tree.nodes(known);
        };
        let grown = Children { first, count: count as u16, complete: count == self.scores.len() };
        let total = self.rank_moves(count);
        let nodes = self.tree.nodes(grown);
        for (child, &key) in nodes.iter().zip(&self.ranking) {
            child.reset(Move::from_code(!key as u16), f32::from_bits((!key >> 32) as u32) / total);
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

    /// Sorts the likeliest `count` moves to the front of `ranking`, and gives the
    /// total weight of all. A key is the weight above the move, inverted.
    #[inline(always)]
    fn rank_moves(&mut self, count: usize) -> f32 {
        let best = self
            .scores
            .iter()
            .fold(f32::MIN, |best, &(_, score)| if score > best { score } else { best });
        let mut total = 0.0;
        self.ranking.clear();

        for &(candidate, score) in &self.scores {
            let code = u64::from(candidate.code());
            let tilt = f32::from(mix(self.salt, code) as u8) * (TILT / 256.0);
            let weight = exp((score - best) * SHARPNESS + tilt);
            total += weight;
            self.ranking.push(!(u64::from(weight.to_bits()) << 32 | code));
        }
        if count < self.ranking.len() {
            self.ranking.select_nth_unstable(count);
        }
        self.ranking[..count].sort_unstable();
        total
    }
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
