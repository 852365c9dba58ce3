//! What a search has found, read from its graph. Other threads may still be adding to that.

use super::node::{Edge, Value};
use super::worker::Search;
use crate::bot::eval::Forecast;
use crate::bot::solver::{Solution, sealed};
use crate::bot::{Analysis, Evaluation, MoveAnalysis};
use crate::game::{Move, Position, Side};

#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub(super) search: Search<'a>,
    pub(super) solution: Option<&'a Solution>,
}

impl Report<'_> {
    /// A proved move gives way here to those that look better, though it may be the safer to play.
    pub fn analysis(&self) -> Analysis {
        let mut ranked = self.ranked();
        let utility = |edge: &Edge| edge.value.utility(self.search.tuning);
        if let Some(&first) = ranked.first().filter(|first| first.value.bounds.exact().is_some()) {
            ranked.sort_by_key(|other| utility(other) <= utility(&first));
        }
        self.analysis_of(self.describe(ranked, self.search.scope.max_moves))
    }

    pub fn analysis_for_move(&self) -> Analysis {
        self.analysis_of(self.moves(self.search.scope.max_moves))
    }

    /// The analysis that calls the first of these moves the best.
    pub fn analysis_of(&self, mut moves: Vec<MoveAnalysis>) -> Analysis {
        let root = &self.search.scope.root;
        let mut evaluation = Evaluation::of(self.forecast().unwrap_or_default(), self.proved());
        if let Some(MoveAnalysis { evaluation: best, .. }) = moves.first_mut() {
            let ceiling = self.search.with_root(|root| root.ceiling()).unwrap_or(i16::MAX);
            best.proved &= best.margin >= ceiling.into();
            if !evaluation.proved {
                evaluation = Evaluation { proved: false, ..*best };
            }
        }
        // What holds only while moves are forbidden is not the result of perfect play.
        evaluation.proved &= !self.search.scope.is_restricted(0) || root.is_over();
        let mut analysis = Analysis::new(root.turn(), evaluation, moves);
        analysis.chosen = analysis.chosen.or_else(|| Some(self.ranked().first()?.played));
        analysis
    }

    /// The best `count` moves at the root, the one to play first, each with its own proof.
    pub fn moves(&self, count: usize) -> Vec<MoveAnalysis> {
        self.describe(self.ranked(), count)
    }

    fn describe(&self, ranked: Vec<Edge>, count: usize) -> Vec<MoveAnalysis> {
        let possible = PossibleMargins::of(&self.search.scope.root);
        let describe = |Edge { played, visits, prior, value, .. }| {
            let mut evaluation =
                Evaluation::of(possible.limit(value.forecast), value.bounds.exact());
            evaluation.proved &= !self.search.scope.is_restricted(1);
            MoveAnalysis { played, evaluation, visits, prior, line: self.line(played) }
        };
        ranked.into_iter().take(count).map(describe).collect()
    }

    /// The forecast of the best move, or the network's own if no move has one.
    fn forecast(&self) -> Option<Forecast> {
        let value = self.ranked().first().map(|best| best.value).or_else(|| self.root_value())?;
        Some(PossibleMargins::of(&self.search.scope.root).limit(value.forecast))
    }

    /// The final lead of the side to move under perfect play, if that is known for sure.
    pub fn proved(&self) -> Option<i32> {
        self.root_value()?.bounds.exact()
    }

    /// The share of the visits that went to the cells of the best move, whatever the tile.
    pub fn agreement(&self) -> f32 {
        let ranked = self.ranked();
        let slot = |edge: &Edge| edge.played.placement().map(|tile| tile.slot());
        let all: f32 = ranked.iter().map(|edge| edge.visits as f32).sum();
        let agreeing = ranked.iter().filter(|edge| slot(edge) == slot(&ranked[0]));
        agreeing.map(|edge| edge.visits as f32).sum::<f32>() / all.max(1.0)
    }

    fn root_value(&self) -> Option<Value> {
        let root = &self.search.scope.root;
        if root.is_over() {
            return Some(Value::exact(root.lead(root.turn())));
        }
        self.search.with_root(|root| root.value)
    }

    fn ranked(&self) -> Vec<Edge> {
        self.search.with_root(|root| root.ranked(self.search.tuning)).unwrap_or_default()
    }

    fn line(&self, first: Move) -> Vec<Move> {
        if let Some(solution) = self.solution.filter(|solution| solution.line[0] == first) {
            return solution.line.clone();
        }
        let Search { graph, scope, tuning, .. } = self.search;
        let mut line = vec![first];
        let mut position = scope.root.after(first);
        loop {
            if !scope.is_restricted(line.len())
                && let Some(solution) = sealed::solve_quickly(&position)
            {
                line.extend(solution.line);
                return line;
            }
            let key = scope.key(&position, line.len());
            let ranked = graph.with_node(key, |node| node.ranked(tuning)).unwrap_or_default();
            let Some(best) = ranked.first() else { return line };
            line.push(best.played);
            position.play_unchecked(best.played);
        }
    }
}

/// The network's margin is not bounded, but no lead is larger than the loser's penalty at the start.
struct PossibleMargins {
    least: f32,
    most: f32,
}

impl PossibleMargins {
    fn of(position: &Position) -> PossibleMargins {
        let rules = position.rules();
        let largest_lead = |side: Side| {
            let worst = rules.tiles(!side).value() + rules.starting_penalty(!side);
            worst as f32 - rules.starting_penalty(side) as f32
        };
        PossibleMargins {
            least: -largest_lead(!position.turn()),
            most: largest_lead(position.turn()),
        }
    }

    fn limit(&self, forecast: Forecast) -> Forecast {
        Forecast { margin: forecast.margin.clamp(self.least, self.most), ..forecast }
    }
}
