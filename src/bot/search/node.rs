//! A position in the search graph, and the moves that lead on from it.
//!
//! Several move orders may reach one node, so visits are counted on the edges, and a node's
//! value is worked out afresh from its edges each time. KataGo's `docs/GraphSearch.md`
//! explains why that is sound where running sums are not.

use std::collections::TryReserveError;

use super::tuning::{Tuning, from_thousandths};
use crate::bot::eval::Forecast;
use crate::game::Move;

/// The weight of visits at which a node is half way from its early exploration to the usual.
const HALF_GROWN: f32 = 50.0;
/// A move needs this share of the heaviest one's weight to be played in its place.
const LEAST_SHARE: f32 = 0.15;

/// What is proved of the final lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i16,
    pub most: i16,
}

impl Bounds {
    pub const NONE: Bounds = Bounds { least: -i16::MAX, most: i16::MAX };

    pub fn exact(self) -> Option<i32> {
        (self.least == self.most).then_some(self.least.into())
    }

    #[inline(always)]
    fn and(self, other: Bounds) -> Bounds {
        Bounds { least: self.least.max(other.least), most: self.most.min(other.most) }
    }
}

/// What is believed and what is proved of a position or a move.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub forecast: Forecast,
    pub bounds: Bounds,
    /// What each of its visits weighs, on average: less where the network is uncertain.
    pub visit_weight: f32,
}

impl Value {
    pub fn estimated(forecast: Forecast, visit_weight: f32) -> Value {
        Value { forecast, bounds: Bounds::NONE, visit_weight }
    }

    pub fn exact(lead: i32) -> Value {
        let bounds = Bounds { least: lead as i16, most: lead as i16 };
        Value { forecast: Forecast::exact(lead), bounds, visit_weight: 1.0 }
    }

    /// With these bounds, and its forecast moved within them.
    #[inline(always)]
    fn within(self, bounds: Bounds) -> Value {
        let Value { forecast, visit_weight, .. } = self;
        let least = Forecast::exact(bounds.least.into());
        let most = Forecast::exact(bounds.most.into());
        let win = forecast.win.max(least.win).min(most.win);
        let margin = forecast.margin.max(least.margin).min(most.margin);
        Value { forecast: Forecast { win, margin }, bounds, visit_weight }
    }

    #[inline(always)]
    pub fn utility(&self, tuning: &Tuning) -> f32 {
        self.forecast.tuned_utility(tuning)
    }
}

impl std::ops::Neg for Value {
    type Output = Value;

    #[inline(always)]
    fn neg(self) -> Value {
        let bounds = Bounds { least: -self.bounds.most, most: -self.bounds.least };
        Value { forecast: -self.forecast, bounds, ..self }
    }
}

/// A move, from the view of the side that plays it.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub played: Move,
    /// Playouts that are under way. Each looks like a loss, which sends other threads elsewhere.
    pub pending: u16,
    pub prior: f32,
    pub visits: u32,
    pub value: Value,
}

impl Edge {
    fn untried(played: Move, prior: f32) -> Edge {
        let value = Value::estimated(Forecast::default(), 1.0);
        Edge { played, pending: 0, prior, visits: 0, value }
    }

    #[inline(always)]
    fn weight(&self) -> f32 {
        self.visits as f32 * self.value.visit_weight
    }

    #[inline(always)]
    pub fn tries(&self) -> u32 {
        self.visits + u32::from(self.pending)
    }
}

/// A position, from the view of the side to move.
pub struct Node {
    /// The likeliest moves. Those that were tried come first, and none changes its place
    /// while a playout is under way.
    pub edges: Vec<Edge>,
    /// Whether the search may try no other move.
    pub complete: bool,
    /// Whether moves are left out on request, so that trying all proves no upper bound.
    pub restricted: bool,
    /// What the network says.
    pub own_value: Value,
    pub value: Value,
    /// One for the network's forecast, and those of the edges.
    pub visits: u32,
    /// The number of the last search that came by.
    pub last_search: u32,
}

impl Node {
    pub fn new(own_value: Value, restricted: bool) -> Node {
        Node {
            edges: Vec::new(),
            complete: false,
            restricted,
            own_value,
            value: own_value,
            visits: 1,
            last_search: 0,
        }
    }

    /// Adds those of the moves that it lacks; another thread may have added some.
    pub fn widen(&mut self, moves: &[(Move, f32)], complete: bool) -> Result<(), TryReserveError> {
        let mut known: Vec<_> = self.edges.iter().map(|edge| edge.played.code()).collect();
        known.sort_unstable();
        let new = moves.iter().filter(|entry| known.binary_search(&entry.0.code()).is_err());
        self.edges.try_reserve_exact(new.clone().count())?;
        self.edges.extend(new.map(|&(played, prior)| Edge::untried(played, prior)));
        self.complete |= complete;
        Ok(())
    }

    #[inline(always)]
    pub fn needs_more_moves(&self) -> bool {
        !self.complete && self.edges.last().is_none_or(|edge| edge.tries() > 0)
    }

    pub fn is_being_visited(&self) -> bool {
        self.edges.iter().any(|edge| edge.pending > 0)
    }

    /// Whether another move is proved to be better.
    #[inline(always)]
    pub fn is_refuted(&self, edge: &Edge) -> bool {
        edge.value.bounds.most < self.value.bounds.least
    }

    /// The most that any move which may be tried can lead to, as far as that is proved.
    pub fn ceiling(&self) -> i16 {
        let of_edges = self.edges.iter().map(|edge| edge.value.bounds.most).max();
        of_edges.filter(|_| self.complete).unwrap_or(i16::MAX).min(self.value.bounds.most)
    }

    /// The edge with the best sum of value and promise, by PUCT.
    #[inline(always)]
    pub fn select(&self, tuning: &Tuning) -> Option<usize> {
        let weight = self.visits as f32 * self.value.visit_weight;
        let early = from_thousandths(tuning.early_exploration);
        let share = early + (1.0 - early) * weight / (weight + HALF_GROWN);
        let exploration = from_thousandths(tuning.exploration) * share * weight.sqrt();
        let mut best = None;
        let mut best_score = f32::MIN;
        let mut explored = 0.0f32;
        for (index, edge) in self.edges.iter().enumerate() {
            let tries = edge.tries() as f32;
            let mut utility = edge.value.utility(tuning);
            if edge.tries() == 0 {
                let reduction = from_thousandths(tuning.fpu_reduction) * explored.sqrt();
                utility = self.value.utility(tuning) - reduction;
            } else if edge.pending > 0 {
                utility = (utility * edge.visits as f32 - f32::from(edge.pending)) / tries;
            }
            let score =
                utility + exploration * edge.prior / (tries * edge.value.visit_weight + 1.0);
            if score > best_score && !self.is_refuted(edge) {
                best = Some(index);
                best_score = score;
            }
            // The rest are untried too, and less likely.
            if edge.tries() == 0 {
                break;
            }
            explored += edge.prior;
        }
        best
    }

    /// Ends a playout through an edge. `value` is the move's, and rests on `visits` visits.
    #[inline(always)]
    pub fn update(&mut self, index: usize, value: Value, visits: u32, tuning: &Tuning) {
        let edge = &mut self.edges[index];
        edge.pending -= 1;
        edge.visits += 1;
        let mut forecast = value.forecast;
        if visits < edge.visits / 2 {
            // The node below was freed and is growing again, so the edge knows more.
            let known = edge.value.forecast;
            forecast.win = known.win + (forecast.win - known.win) / edge.visits as f32;
            forecast.margin = known.margin + (forecast.margin - known.margin) / edge.visits as f32;
        }
        edge.value = Value { forecast, ..value }.within(edge.value.bounds.and(value.bounds));
        self.value.bounds.least = self.value.bounds.least.max(edge.value.bounds.least);
        self.visits += 1;
        self.revalue(tuning);
    }

    #[inline(always)]
    fn revalue(&mut self, tuning: &Tuning) {
        let Value { forecast: own, visit_weight, .. } = self.own_value;
        let mut sum = Forecast { win: own.win * visit_weight, margin: own.margin * visit_weight };
        let mut counted_weight = visit_weight;
        let mut whole_weight = visit_weight;
        let mut most = i16::MIN;
        let utility = self.value.utility(tuning);
        for edge in &self.edges {
            most = most.max(edge.value.bounds.most);
            if edge.tries() == 0 {
                break;
            }
            let weight = edge.weight();
            whole_weight += weight;
            if !self.is_refuted(edge) {
                // A move that is surely worse than the mean was only visited to make sure.
                let certainty = (utility - edge.value.utility(tuning)).max(0.0) * weight.sqrt();
                let weight = weight / (1.0 + from_thousandths(tuning.noise_pruning) * certainty);
                sum.win += weight * edge.value.forecast.win;
                sum.margin += weight * edge.value.forecast.margin;
                counted_weight += weight;
            }
        }
        let mut bounds = self.value.bounds;
        if self.complete && !self.restricted {
            bounds.most = bounds.most.min(most);
        }
        let mean = Forecast { win: sum.win / counted_weight, margin: sum.margin / counted_weight };
        self.value = Value::estimated(mean, whole_weight / self.visits as f32).within(bounds);
    }

    /// Takes the solver's word that `best` is a best move. No playout may be under way.
    pub fn set_solved(&mut self, best: Move, lead: i32) {
        let Some(index) = self.edges.iter().position(|edge| edge.played == best) else { return };
        let mut edge = self.edges.remove(index);
        self.visits += u32::from(edge.visits == 0);
        edge.visits = edge.visits.max(1);
        edge.value = Value::exact(lead);
        self.edges.insert(0, edge);
        self.value = edge.value;
    }

    /// Among edges in order of weight, the one whose utility has the best lower confidence bound.
    /// A move that the search has found late has had no time to gather the most visits.
    fn surest(&self, edges: &[Edge], tuning: &Tuning) -> Option<usize> {
        let least = LEAST_SHARE * edges.first().filter(|_| tuning.caution > 0)?.weight();
        let bound = |edge: &Edge| {
            edge.value.utility(tuning) - from_thousandths(tuning.caution) / edge.weight().sqrt()
        };
        let rivals =
            edges.iter().take_while(|edge| edge.weight() >= least && !self.is_refuted(edge));
        Some(rivals.map(bound).enumerate().min_by(|one, other| other.1.total_cmp(&one.1))?.0)
    }

    /// The edges that have a value, best first: by weight, unless a value or a proof knows better.
    pub fn ranked(&self, tuning: &Tuning) -> Vec<Edge> {
        let mut edges: Vec<_> = self.edges.iter().filter(|edge| edge.visits > 0).copied().collect();
        let bounds = self.value.bounds;
        // No move is believed to be better than its position is proved to be.
        let ceiling = Bounds { most: bounds.most, ..Bounds::NONE };
        for edge in &mut edges {
            edge.value.forecast = edge.value.within(ceiling).forecast;
        }
        edges.sort_by(|one, other| {
            (self.is_refuted(one).cmp(&self.is_refuted(other)))
                .then(other.weight().total_cmp(&one.weight()))
                .then(other.value.utility(tuning).total_cmp(&one.value.utility(tuning)))
        });
        if let Some(surest) = self.surest(&edges, tuning) {
            edges[..=surest].rotate_right(1);
        }
        let safest = edges.iter().position(|edge| edge.value.bounds.least == bounds.least);
        if let Some(safest) = safest {
            let sure = Value::exact(bounds.least.into()).utility(tuning);
            let only_sure_win = bounds.least > 0 && edges[0].value.bounds.least <= 0;
            if only_sure_win || sure >= edges[0].value.utility(tuning) {
                edges[..=safest].rotate_right(1);
            }
        }
        edges
    }
}
