//! Games of the network against itself, and the lessons drawn from them.
//!
//! Each move is chosen as in Gumbel AlphaZero (Danihelka et al., 2022): a few
//! moves are drawn from the policy and halved round by round. That improves the
//! policy with far fewer playouts than there are legal moves.

use crate::bot::eval::{Evaluator, Forecast, Network};
use crate::bot::search::node::Node;
use crate::bot::search::tree::Tree;
use crate::bot::search::worker::Worker;
use crate::cpu::Cpu;
use crate::game::{Connect, Edges, Move, Position, Rules, Side, Size, Tile, TileSet};
use crate::rng::Rng;

/// The moves drawn for each position.
pub const CANDIDATES: usize = 16;
/// How many units of log probability a unit of utility is worth.
const UTILITY_WEIGHT: f32 = 14.0;
/// Below 1, so that old opinions fade and the policy stays broad.
const PRIOR_WEIGHT: f32 = 0.85;
/// The weight of later results against a position's own search, as in TD(lambda).
const LAMBDA: f32 = 0.7;
/// The share of moves played at random, so that the value also knows bad positions.
const DETOUR_RATE: f32 = 0.04;

/// One move of a game, and what the search made of the position before it.
#[derive(Clone)]
pub struct Step {
    pub played: Move,
    /// What the value should have been.
    pub forecast: Forecast,
    /// What the policy should have given these moves; all others share the rest.
    pub policy: Vec<(Move, f32)>,
}

/// The first position of the game with this seed: mostly the standard one.
pub fn start(rng: &mut Rng) -> Position {
    let mut rules = Rules::default();
    if rng.below(8) == 0 {
        let mut length = || Size::MAX - rng.below(8).min(rng.below(8)) as u8;
        rules.size = Size::new(length(), length()).unwrap_or_default();
        rules.connect = if rng.below(4) == 0 { Connect::Own } else { Connect::Any };
        rules.edges = if rng.below(4) == 0 { Edges::Adjacent } else { Edges::Any };
        if rng.below(3) == 0 {
            let count = 4 + rng.below(36);
            let tiles =
                (0..count).filter_map(|_| Tile::all().nth(rng.below(Tile::COUNT as u32) as usize));
            let tiles = TileSet::new(tiles).expect("under 50 tiles");
            for side in Side::ALL {
                rules.set_tiles(side, tiles).expect("at least 4 tiles");
            }
        }
    }
    Position::new(&rules, Side::Rail)
}

pub fn play(cpu: impl Cpu, network: &Network<i16>, seed: u64, playouts: u32) -> Vec<Step> {
    let mut rng = Rng::new(seed);
    let mut position = start(&mut rng);
    let tree = Tree::new(&position, 64 << 20);
    let mut searcher =
        Searcher { worker: Worker::new(&tree, network, seed), evaluator: Evaluator::new(network) };
    let random_opening = rng.below(6).saturating_sub(1) as usize;
    let (mut steps, mut detours) = (Vec::new(), Vec::new());
    while !position.is_over() {
        let mut step = searcher.search(cpu, &position, playouts, &mut rng);
        let detour = steps.len() < random_opening || rng.fraction() < DETOUR_RATE;
        if detour && steps.len() >= random_opening && rng.below(4) > 0 {
            step.played = step.policy[rng.below(step.policy.len() as u32) as usize].0;
        } else if detour {
            step.played = position.random_placement(&mut rng).map_or(Move::Pass, Move::Place);
        }
        position.play_unchecked(step.played);
        steps.push(step);
        detours.push(detour);
    }
    let mut later = Forecast::exact(position.lead(position.turn()));
    for (step, detour) in steps.iter_mut().zip(detours).rev() {
        // What follows a detour says nothing of the position before it.
        let share = if detour { 0.0 } else { LAMBDA };
        step.forecast.win += share * (-later.win - step.forecast.win);
        step.forecast.margin += share * (-later.margin - step.forecast.margin);
        later = step.forecast;
    }
    steps
}

struct Searcher<'a> {
    worker: Worker<'a>,
    evaluator: Evaluator<'a>,
}

struct Candidate<'a> {
    node: &'a Node,
    score: f32,
    noisy_score: f32,
}

impl Searcher<'_> {
    fn search(&mut self, cpu: impl Cpu, position: &Position, playouts: u32, rng: &mut Rng) -> Step {
        let scored = self.evaluator.score_moves(cpu, position);
        let best = scored.best_score();
        let mut drawn: Vec<_> = (scored.iter())
            .map(|(candidate, score)| {
                let score = (score - best) * PRIOR_WEIGHT;
                (candidate, score, score - (-rng.fraction().max(1e-9).ln()).ln())
            })
            .collect();
        let count = CANDIDATES.min(drawn.len());
        drawn.select_nth_unstable_by(count - 1, |one, other| other.2.total_cmp(&one.2));
        let undrawn_weight: f32 = drawn[count..].iter().map(|entry| entry.1.exp()).sum();
        let mut candidates: Vec<_> = (self.worker.loose_nodes(count).iter().zip(drawn))
            .map(|(node, (candidate, score, noisy_score))| {
                node.reset(candidate, 0.0);
                Candidate { node, score, noisy_score }
            })
            .collect();

        let utility = |candidate: &Candidate| candidate.node.forecast().utility();
        let mut left = count;
        loop {
            for candidate in &candidates[..left] {
                let next = position.after(candidate.node.played());
                for _ in 0..(playouts / CANDIDATES.ilog2() / left as u32).max(1) {
                    self.worker.playout(cpu, candidate.node, &next);
                }
            }
            // The noise chooses who is tried; it counts for less in who goes on.
            let merit =
                |c: &Candidate| (c.score + c.noisy_score) / 2.0 + 2.0 * UTILITY_WEIGHT * utility(c);
            candidates[..left].sort_by(|one, other| merit(other).total_cmp(&merit(one)));
            left /= 2;
            if left < 2 {
                break;
            }
        }

        // Moves that were not drawn are taken to be as good as the policy's average.
        let drawn_weight: f32 = candidates.iter().map(|c| c.score.exp()).sum();
        let mean =
            candidates.iter().map(|c| c.score.exp() * utility(c)).sum::<f32>() / drawn_weight;
        let improved =
            |c: &Candidate| (c.score + UTILITY_WEIGHT * (utility(c) - mean)).min(60.0).exp();
        let total = candidates.iter().map(improved).sum::<f32>() + undrawn_weight;
        Step {
            played: candidates[0].node.played(),
            forecast: candidates[0].node.forecast(),
            policy: candidates.iter().map(|c| (c.node.played(), improved(c) / total)).collect(),
        }
    }
}
