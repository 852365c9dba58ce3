//! Learned judgement: what the bot thinks of a position before it searches.

pub(super) mod features;
pub(super) mod globals;
pub(super) mod layers;
pub(super) mod math;
mod meter;
pub(super) mod network;
mod plans;
pub(super) mod policy;
mod routes;
pub(super) mod shape;
mod tally;
#[cfg(test)]
mod tests;
mod threats;
pub(super) mod trunk;
pub(super) mod value;
mod weights;

use features::Features;
pub use meter::Meter;
use network::Network;
pub use plans::{Plan, plans};
use policy::{MOST_SLOTS, PolicyHead};
use trunk::Trunk;
pub use value::Forecast;
use value::ValueHead;
pub use weights::{Weights, WeightsError};

use crate::cpu::{Cpu, with_dot_products, with_widest_cpu};
use crate::game::{Move, Position, Size};
use crate::rng::Rng;

/// Every pattern on every slot of the largest board.
pub const MOST_MOVES: usize = MOST_SLOTS * 63;
/// A forecast with this uncertainty counts as one visit,
const USUAL_UNCERTAINTY: f32 = 0.17;
/// and one with none as a few, since this is added to each.
const LEAST_UNCERTAINTY: f32 = 0.07;

/// A network with the working memory of one thread.
pub struct Evaluator {
    weights: Weights,
    /// Whether it tells the network of copying.
    sees_symmetry: bool,
    /// The position that the features, the trunk and the value are of.
    position: Option<Position>,
    features: Box<Features>,
    trunk: Trunk<i16>,
    value: ValueHead<i16>,
    policy: PolicyHead<i16>,
    moves: Vec<Move>,
    scores: Vec<f32>,
    pub meter: Meter,
}

impl Evaluator {
    pub fn new(weights: &Weights) -> Evaluator {
        let network = weights.network();
        Evaluator {
            weights: weights.clone(),
            sees_symmetry: weights.sees_symmetry(),
            position: None,
            features: Box::new(Features::new(Size::default())),
            trunk: Trunk::new(network),
            value: ValueHead::new(network),
            policy: PolicyHead::new(network),
            moves: vec![Move::Pass; MOST_MOVES],
            scores: vec![0.0; MOST_MOVES],
            meter: Meter::default(),
        }
    }

    /// The forecast for the side to move; exact once the game is over.
    #[inline(always)]
    pub fn forecast(&mut self, position: &Position) -> Forecast {
        if position.can_place(position.turn()) {
            self.judge(position)
        } else if position.can_place(!position.turn()) {
            -self.judge(&position.after(Move::Pass))
        } else {
            Forecast::exact(position.lead(position.turn()))
        }
    }

    /// The forecast if the side to move will not copy.
    pub fn forecast_without_copying(&mut self, position: &Position) -> Forecast {
        let saw_symmetry = std::mem::replace(&mut self.sees_symmetry, false);
        self.position = None;
        let forecast = self.forecast(position);
        (self.sees_symmetry, self.position) = (saw_symmetry, None);
        forecast
    }

    /// How many visits the last forecast counts as.
    #[inline(always)]
    pub fn visit_weight(&self) -> f32 {
        self.visit_weight_at(math::exp(self.value.log_uncertainty()))
    }

    #[inline(always)]
    pub fn visit_weight_at(&self, uncertainty: f32) -> f32 {
        if self.weights.network().shape.uncertainty {
            (USUAL_UNCERTAINTY + LEAST_UNCERTAINTY) / (uncertainty + LEAST_UNCERTAINTY)
        } else {
            1.0
        }
    }

    fn judge(&mut self, position: &Position) -> Forecast {
        self.study(position);
        self.value.forecast(self.features.globals.projected_lead)
    }

    /// Costs nothing if the position is the last one again.
    fn study(&mut self, position: &Position) {
        if self.position.as_ref() == Some(position) {
            return;
        }
        self.position = Some(*position);
        let network = self.weights.network();
        with_widest_cpu!(|cpu| self.features.extract(cpu, position, self.sees_symmetry));
        with_dot_products!(|cpu| {
            let started = self.meter.start();
            self.trunk.run(cpu, network, &self.features);
            self.value.run(cpu, network, &self.trunk.summary);
            let products =
                || trunk::products(network, &self.features) + ValueHead::products(network);
            self.meter.stop(started, products);
        });
    }

    /// Each legal move and its log probability, up to a constant. Those of a slot lie together.
    pub fn score_moves(&mut self, position: &Position) -> ScoredMoves<'_> {
        let count = if position.can_place(position.turn()) {
            self.study(position);
            with_dot_products!(|cpu| self.score_placements(cpu, position))
        } else {
            self.moves[0] = Move::Pass;
            self.scores[0] = 0.0;
            usize::from(position.must_pass())
        };
        ScoredMoves { moves: &mut self.moves[..count], scores: &mut self.scores[..count] }
    }

    #[inline(always)]
    fn score_placements(&mut self, cpu: impl Cpu, position: &Position) -> usize {
        let network: &Network<i16> = self.weights.network();
        self.policy.list_slots(position, &self.features);
        let started = self.meter.start();
        self.policy.run(cpu, network, &self.trunk);
        self.meter.stop(started, || self.policy.products(network));
        let moves = &mut self.moves[..MOST_MOVES];
        let scores = &mut self.scores[..MOST_MOVES];
        let mut count = 0;
        self.policy.score_moves(&self.features, &self.value, |placement, score| {
            moves[count] = Move::Place(placement);
            scores[count] = score;
            count += 1;
        });
        count
    }
}

/// Moves and their scores lie apart, so that vector instructions can work on the scores.
pub struct ScoredMoves<'a> {
    pub moves: &'a mut [Move],
    pub scores: &'a mut [f32],
}

impl ScoredMoves<'_> {
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (Move, f32)> {
        self.moves.iter().copied().zip(self.scores.iter().copied())
    }

    /// The likeliest first.
    pub fn ranked(&self) -> Vec<(Move, f32)> {
        let mut ranked = Vec::from_iter(self.iter());
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
    }

    /// A move drawn with its probability, raised to this power.
    pub fn draw(&self, sharpness: f32, rng: &mut Rng) -> Option<Move> {
        let best = self.best_score();
        let weight = |score: f32| math::exp((score - best) * sharpness);
        let mut left = rng.fraction() * self.iter().map(|entry| weight(entry.1)).sum::<f32>();
        let drawn = self.iter().find(|entry| {
            left -= weight(entry.1);
            left <= 0.0
        });
        drawn.or(self.iter().last()).map(|entry| entry.0)
    }

    pub fn retain(&mut self, keep: impl Fn(Move) -> bool) {
        let mut count = 0;
        for index in 0..self.moves.len() {
            if keep(self.moves[index]) {
                self.moves[count] = self.moves[index];
                self.scores[count] = self.scores[index];
                count += 1;
            }
        }
        self.moves = &mut std::mem::take(&mut self.moves)[..count];
        self.scores = &mut std::mem::take(&mut self.scores)[..count];
    }

    #[inline(always)]
    pub fn best_score(&self) -> f32 {
        let better = |best, score| if score > best { score } else { best };
        math::fold_lanes(self.scores, f32::MIN, better)
    }
}
