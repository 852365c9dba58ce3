//! The search of self-play, as in Gumbel AlphaZero (Danihelka et al., 2022): a few moves are drawn
//! from the policy and halved round by round. That improves the policy with far fewer playouts than
//! there are legal moves.

use crate::bot::breaking;
use crate::bot::eval::Forecast;
use crate::bot::search::{Focus, Searcher};
use crate::game::{Move, Position};
use crate::rng::Rng;

/// How many units of log probability a unit of utility is worth.
const UTILITY_WEIGHT: f32 = 14.0;
/// Below 1, so that old opinions fade and the policy stays broad.
const PRIOR_WEIGHT: f32 = 0.85;
/// A move that is tried whatever the policy says is at most this far below the likeliest.
const LEAST_SCORE_OF_GUEST: f32 = -2.0;
/// What a plan's move gains, for the chance that the opponent goes on copying.
const PLAN_UTILITY: f32 = 0.15;

pub struct Candidate {
    pub played: Move,
    pub forecast: Forecast,
    /// Its log probability, up to a constant.
    score: f32,
    noisy_score: f32,
    is_planned: bool,
}

impl Candidate {
    fn utility(&self) -> f32 {
        self.forecast.utility() + if self.is_planned { PLAN_UTILITY } else { 0.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Effort {
    /// A power of two.
    pub candidates: usize,
    pub playouts: u32,
}

/// What a search found.
pub struct Halving {
    /// The moves that were tried, the best first.
    pub candidates: Vec<Candidate>,
    /// The weight of all others in the policy.
    undrawn_weight: f32,
}

impl Halving {
    /// `planned` is the next move of a sound plan against a copier.
    pub fn run(
        searcher: &mut Searcher,
        position: &Position,
        effort: Effort,
        planned: Option<Move>,
        rng: &mut Rng,
    ) -> Halving {
        let mut all = draw_order(searcher, position, effort.candidates, rng);
        let count = effort.candidates.min(all.len());
        let guest = planned.or_else(|| position.copying_move());
        if let Some(index) = all.iter().position(|candidate| Some(candidate.played) == guest) {
            let guest = &mut all[index];
            guest.is_planned = planned.is_some();
            guest.score = guest.score.max(LEAST_SCORE_OF_GUEST);
            guest.noisy_score = guest.noisy_score.max(guest.score);
            all[..=index].rotate_right(1);
        }
        // The most that the mover can get, if nothing can stop the opponent's copying.
        let is_stuck = planned.is_none()
            && position.is_symmetric()
            && breaking::tiles_to_break(position, rng).is_none();
        let ceiling = is_stuck.then(|| Forecast::exact(position.lead(position.turn())));
        let undrawn_weight = all.drain(count..).map(|candidate| candidate.score.exp()).sum();
        let mut halving = Halving { candidates: all, undrawn_weight };
        halving.halve(searcher, position, effort, ceiling);
        halving
    }

    fn halve(
        &mut self,
        searcher: &mut Searcher,
        position: &Position,
        effort: Effort,
        ceiling: Option<Forecast>,
    ) {
        let moves = self.candidates.iter().map(|candidate| candidate.played).collect();
        let focus = Focus { min_moves: self.candidates.len(), ..Focus::only(position, moves) };
        searcher.set_root(position, &focus, None);
        let mut left = self.candidates.len();
        loop {
            let share = (effort.playouts / effort.candidates.ilog2() / left as u32).max(1);
            for candidate in &mut self.candidates[..left] {
                let found = searcher.probe(candidate.played, share);
                candidate.forecast = ceiling.filter(|most| most.win < found.win).unwrap_or(found);
            }
            // The noise chooses who is tried; it counts for less in who goes on.
            let merit = |candidate: &Candidate| {
                let prior = (candidate.score + candidate.noisy_score) / 2.0;
                prior + 2.0 * UTILITY_WEIGHT * candidate.utility()
            };
            self.candidates[..left].sort_by(|one, other| merit(other).total_cmp(&merit(one)));
            left /= 2;
            if left < 2 {
                break;
            }
        }
    }

    /// The best move first. Moves that were not drawn are taken to be as good as the policy's average.
    pub fn improved_policy(&self) -> Vec<(Move, f32)> {
        let mut drawn_weight = 0.0;
        let mut utility_sum = 0.0;
        for candidate in &self.candidates {
            drawn_weight += candidate.score.exp();
            utility_sum += candidate.score.exp() * candidate.utility();
        }
        let improved = |candidate: &Candidate| {
            let advantage = candidate.utility() - utility_sum / drawn_weight;
            (candidate.score + UTILITY_WEIGHT * advantage).min(60.0).exp()
        };
        let total = self.candidates.iter().map(improved).sum::<f32>() + self.undrawn_weight;
        self.candidates
            .iter()
            .map(|candidate| (candidate.played, improved(candidate) / total))
            .collect()
    }
}

/// All legal moves. The first `count` are drawn from the policy, without putting them back.
fn draw_order(
    searcher: &mut Searcher,
    position: &Position,
    count: usize,
    rng: &mut Rng,
) -> Vec<Candidate> {
    let scored = searcher.evaluator().score_moves(position);
    let best = scored.best_score();
    let candidate = |(played, score): (Move, f32)| {
        let score = (score - best) * PRIOR_WEIGHT;
        let gumbel_noise = -(-rng.fraction().max(1e-9).ln()).ln();
        let forecast = Forecast::default();
        Candidate { played, forecast, score, noisy_score: score + gumbel_noise, is_planned: false }
    };
    let mut all: Vec<_> = scored.iter().map(candidate).collect();
    let count = count.min(all.len());
    all.select_nth_unstable_by(count - 1, |one, other| {
        other.noisy_score.total_cmp(&one.noisy_score)
    });
    all
}
