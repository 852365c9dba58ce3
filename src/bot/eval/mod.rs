//! Learned judgement: what the bot thinks of a position before it searches.

pub(super) mod features;
pub(super) mod layers;
pub(super) mod network;
pub(super) mod policy;
mod routes;
mod threats;
pub(super) mod value;

use features::Features;
pub use network::Network;
pub use value::Forecast;

use crate::cpu::Cpu;
use crate::game::{Move, Position, Size};

/// A network with the working memory of one thread.
pub struct Evaluator<'a> {
    network: &'a Network<i16>,
    features: Box<Features>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network<i16>) -> Evaluator<'a> {
        Evaluator { network, features: Box::new(Features::new(Size::default())) }
    }

    /// The forecast for the side to move; exact once the game is over.
    #[inline(always)]
    pub fn forecast(&mut self, cpu: impl Cpu, position: &Position) -> Forecast {
        if position.can_place(position.turn()) {
            self.judge(cpu, position)
        } else if position.can_place(!position.turn()) {
            -self.judge(cpu, &position.after(Move::Pass))
        } else {
            Forecast::exact(position.lead(position.turn()))
        }
    }

    fn judge(&mut self, cpu: impl Cpu, position: &Position) -> Forecast {
        self.features.extract(cpu, position);
        let Network { value, floor, .. } = self.network;
        cpu.run(
            #[inline(always)]
            || value.forecast(&value.pass(position, &self.features, *floor), &self.features),
        )
    }

    /// Fills `scores` with each legal move and its log probability, up to a constant.
    pub fn score_moves(
        &mut self,
        cpu: impl Cpu,
        position: &Position,
        scores: &mut Vec<(Move, f32)>,
    ) {
        scores.clear();
        if !position.can_place(position.turn()) {
            return scores.extend(position.legal_moves().map(|pass| (pass, 0.0)));
        }
        self.features.extract(cpu, position);
        let Network { policy, floor, .. } = self.network;
        cpu.run(
            #[inline(always)]
            || {
                policy.score_moves(position, &self.features, *floor, |placement, score| {
                    scores.push((Move::Place(placement), score));
                })
            },
        );
    }
}
