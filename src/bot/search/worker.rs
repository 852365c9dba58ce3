//! One thread's playouts: down the graph by PUCT, a value at the leaf, and back up.

use super::focus::Scope;
use super::graph::Graph;
use super::history::History;
use super::node::{Node, Value};
use super::ranking::Ranking;
use super::tuning::{Tuning, from_thousandths};
use crate::bot::Symmetries;
use crate::bot::eval::{Evaluator, Weights};
use crate::bot::solver::SealedEndings;
use crate::cpu::with_best_cpu;
use crate::game::{Move, Position};

/// A node starts with its likeliest moves. When all have been tried it gets
/// [`WIDENING`] times as many, so memory goes where the search goes.
const FIRST_MOVES: usize = 10;
const WIDENING: usize = 4;
/// A leaf whose move is at most this much worse than its parent gets its node at once, while
/// the trunk is at hand. Others wait for a second visit, which most never get.
const RETURN_MARGIN: f32 = 0.1;

/// What all threads of a search share.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub graph: &'a Graph,
    pub scope: &'a Scope,
    pub tuning: &'a Tuning,
    /// Tilts the priors. It is fixed while the graph lives.
    pub salt: u64,
}

impl Search<'_> {
    pub fn with_root<R>(&self, work: impl FnOnce(&mut Node) -> R) -> Option<R> {
        self.graph.with_node(self.scope.key(&self.scope.root, 0), work)
    }
}

pub struct Worker {
    pub evaluator: Evaluator,
    pub history: History,
    endings: SealedEndings,
    ranking: Ranking,
    /// The key of each node on the way down, and the index of the edge taken.
    path: Vec<(u64, usize)>,
}

/// The edge by which a playout comes to a position.
#[derive(Clone, Copy)]
struct Arrival {
    earlier_tries: u32,
    parent_utility: f32,
}

/// What a playout does at a node.
enum Step {
    /// Ends, with the position's value and the visits that this rests on.
    Stop(Value, u32),
    /// Gets it this many moves first.
    Widen(usize),
    Follow {
        index: usize,
        played: Move,
        arrival: Arrival,
        proved: Option<i32>,
    },
}

impl Worker {
    pub fn new(weights: &Weights) -> Worker {
        Worker {
            evaluator: Evaluator::new(weights),
            history: History::new(),
            endings: SealedEndings::new(),
            ranking: Ranking::new(),
            path: Vec::new(),
        }
    }

    pub fn playout(&mut self, search: Search) {
        self.play(search, None);
    }

    /// A playout that takes this edge from the root.
    pub fn playout_through(&mut self, search: Search, edge: usize) {
        self.play(search, Some(edge));
    }

    fn play(&mut self, search: Search, first_edge: Option<usize>) {
        self.path.clear();
        with_best_cpu!(|_cpu| {
            let (value, visits) = self.descend(search, first_edge);
            self.back_up(search, value, visits);
        });
    }

    #[inline(always)]
    fn back_up(&mut self, search: Search, mut value: Value, mut visits: u32) {
        let mut result = value.utility(search.tuning);
        let first = search.scope.root.turn();
        for (ply, &(key, index)) in self.path.iter().enumerate().rev() {
            let side = if ply % 2 == 0 { first } else { !first };
            result = -result;
            let updated = search.graph.with_node(
                key,
                #[inline(always)]
                |node| {
                    let gain = result - node.value.utility(search.tuning);
                    self.history.note(side, node.edges[index].played, gain);
                    node.update(index, -value, visits, search.tuning);
                    (node.value, node.visits)
                },
            );
            (value, visits) = updated.expect("a node is not freed while it is being visited");
        }
    }

    /// Gives the value of the last position, and the visits that this rests on.
    #[inline(always)]
    fn descend(&mut self, search: Search, mut forced: Option<usize>) -> (Value, u32) {
        let mut position = search.scope.root;
        let mut arrival = None;
        loop {
            let ply = self.path.len();
            let key = search.scope.key(&position, ply);
            let step = search.graph.with_node(
                key,
                #[inline(always)]
                |node| step(node, arrival, forced, search.tuning),
            );
            let wanted = match step {
                Some(Step::Stop(value, visits)) => return (value, visits),
                Some(Step::Follow { index, played, arrival: next, proved }) => {
                    self.path.push((key, index));
                    if let Some(lead) = proved {
                        return (self.proved(-lead), u32::MAX);
                    }
                    position.play_unchecked(played);
                    arrival = Some(next);
                    forced = None;
                    continue;
                }
                Some(Step::Widen(count)) => count,
                None => {
                    if let Some(arrival) = arrival
                        && let Some(value) = self.judge_leaf(search, &position, key, arrival)
                    {
                        return (value, 1);
                    }
                    FIRST_MOVES
                }
            };
            if !self.expand(search, &position, key, wanted) {
                return (self.estimate(&position), 1);
            }
        }
    }

    /// The value of a position that has no node, unless the playout should go on through it.
    #[inline(always)]
    fn judge_leaf(
        &mut self,
        search: Search,
        position: &Position,
        key: u64,
        arrival: Arrival,
    ) -> Option<Value> {
        if (!search.scope.is_restricted(self.path.len()) || position.is_over())
            && let Some(lead) = self.endings.lead(position)
        {
            return Some(self.proved(lead));
        }
        if arrival.earlier_tries > 0 {
            return None;
        }
        let value = self.estimate(position);
        if -value.utility(search.tuning) > arrival.parent_utility - RETURN_MARGIN {
            self.expand(search, position, key, FIRST_MOVES);
        }
        Some(value)
    }

    #[inline(always)]
    fn estimate(&mut self, position: &Position) -> Value {
        let forecast = self.evaluator.forecast(position);
        Value::estimated(forecast, self.evaluator.visit_weight())
    }

    #[inline(always)]
    fn proved(&self, lead: i32) -> Value {
        Value { visit_weight: self.evaluator.visit_weight_at(0.0), ..Value::exact(lead) }
    }

    /// Gives the root a node with at least `count` moves, if it has so many.
    pub fn expand_root(&mut self, search: Search, count: usize) -> bool {
        self.path.clear();
        let root = &search.scope.root;
        self.expand(search, root, search.scope.key(root, 0), count.max(FIRST_MOVES))
    }

    /// Gives the position at the end of the path its `count` likeliest moves.
    /// Says whether there was memory for them.
    fn expand(&mut self, search: Search, position: &Position, key: u64, count: usize) -> bool {
        let ply = self.path.len();
        let restricted = search.scope.is_restricted(ply);
        let node = Node::new(self.estimate(position), restricted);
        let mut scored = self.evaluator.score_moves(position);
        if restricted {
            scored.retain(|next| search.scope.permits(position.turn(), ply, next));
        } else if ply > 0 || !search.scope.lists_images {
            let symmetries = Symmetries::of(position);
            if symmetries.exist() {
                scored.retain(|next| symmetries.is_first_image(next));
            }
        }
        self.history.favour(position.turn(), &mut scored, from_thousandths(search.tuning.history));
        let complete = scored.moves.len() <= count;
        let likeliest = self.ranking.likeliest(scored, count, search.tuning, search.salt);
        search.graph.add(key, node, likeliest, complete)
    }
}

#[inline(always)]
fn step(node: &mut Node, arrival: Option<Arrival>, forced: Option<usize>, tuning: &Tuning) -> Step {
    // Where other move orders have found out more than this one, that is news enough.
    if let Some(arrival) = arrival
        && (node.visits > arrival.earlier_tries || node.value.bounds.exact().is_some())
    {
        return Step::Stop(node.value, node.visits);
    }
    if forced.is_none() && node.needs_more_moves() {
        return Step::Widen((node.edges.len() * WIDENING).max(FIRST_MOVES));
    }
    let Some(index) = forced.or_else(|| node.select(tuning)) else {
        return Step::Stop(node.value, node.visits);
    };
    let parent_utility = node.value.utility(tuning);
    let edge = &mut node.edges[index];
    let arrival = Arrival { earlier_tries: edge.tries(), parent_utility };
    edge.pending += 1;
    Step::Follow { index, played: edge.played, arrival, proved: edge.value.bounds.exact() }
}
