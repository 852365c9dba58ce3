//! Learned judgement: what the bot thinks of a position before it searches.

pub(super) mod features;
pub(super) mod layers;
pub(super) mod network;
pub(super) mod policy;
mod routes;
mod tally;
mod threats;
pub(super) mod value;

use features::Features;
pub use network::Network;
pub use value::Forecast;

use crate::cpu::Cpu;
use crate::game::{Move, Position, Size};

/// Every pattern on every slot of the largest board.
pub const MOST_MOVES: usize = 180 * 63;

/// A network with the working memory of one thread.
pub struct Evaluator<'a> {
    network: &'a Network<i16>,
    features: Box<Features>,
    moves: Vec<Move>,
    scores: Vec<f32>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network<i16>) -> Evaluator<'a> {
        Evaluator {
            network,
            features: Box::new(Features::new(Size::default())),
            moves: vec![Move::Pass; MOST_MOVES],
            scores: vec![0.0; MOST_MOVES],
        }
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

    /// Each legal move and its log probability, up to a constant.
    pub fn score_moves(&mut self, cpu: impl Cpu, position: &Position) -> ScoredMoves<'_> {
        let Evaluator { network, features, moves, scores } = self;
        let count = if position.can_place(position.turn()) {
            features.extract(cpu, position);
            cpu.run(
                #[inline(always)]
                || {
                    let (moves, scores) = (&mut moves[..MOST_MOVES], &mut scores[..MOST_MOVES]);
                    let mut count = 0;
                    network.policy.score_moves(position, features, network.floor, |tile, score| {
                        (moves[count], scores[count]) = (Move::Place(tile), score);
                        count += 1;
                    });
                    count
                },
            )
        } else {
            (moves[0], scores[0]) = (Move::Pass, 0.0);
            usize::from(position.must_pass())
        };
        ScoredMoves { moves: &moves[..count], scores: &mut scores[..count] }
    }
}

/// Moves and their scores lie apart, so that vector instructions can work on the scores.
pub struct ScoredMoves<'a> {
    pub moves: &'a [Move],
    pub scores: &'a mut [f32],
}

impl ScoredMoves<'_> {
    pub fn iter(&self) -> impl Iterator<Item = (Move, f32)> {
        self.moves.iter().copied().zip(self.scores.iter().copied())
    }

    #[inline(always)]
    pub fn best_score(&self) -> f32 {
        layers::fold_lanes(
            self.scores,
            f32::MIN,
            |best, score| if score > best { score } else { best },
        )
    }
}
