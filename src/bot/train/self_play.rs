//! Games of the network against itself, and the examples drawn from them.
//!
//! Each move is chosen as in Gumbel AlphaZero (Danihelka et al., 2022): a few
//! moves are drawn from the policy and halved round by round. That improves the
//! policy with far fewer playouts than there are legal moves.
//!
//! Left alone, most games are decided early, and teach little from then on. So openings are
//! even, a side that is far ahead often gives its lead away or gets a penalty for it, and decided
//! positions are hurried.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::example::{Example, Examples, NAMED_MOVES, Record};
use crate::bot::eval::{Forecast, Weights};
use crate::bot::search::{Focus, Restriction, RestrictionKind, Searcher, Settings, Tuning};
use crate::bot::solver::sealed;
use crate::game::{Connect, Edges, Move, Position, Rules, Side, Size, Tile, TileSet};
use crate::rng::{Rng, mix};

/// How many units of log probability a unit of utility is worth.
const UTILITY_WEIGHT: f32 = 14.0;
/// Below 1, so that old opinions fade and the policy stays broad.
const PRIOR_WEIGHT: f32 = 0.85;
/// The weight of later results against a position's own search, as in TD(lambda).
const LAMBDA: f32 = 0.7;
/// The share of moves played at random, so that the value also knows bad positions.
const DETOUR_RATE: f32 = 0.04;
/// A search never asks the network about a sealed ending, but the weak levels do.
const SEALED_SHARE_KEPT: f32 = 1.0 / 6.0;
/// A random move of the opening is the most even of so many.
const OPENING_TRIES: usize = 6;
/// From this value on, this share of a side's moves are those that make the game most even.
const FAR_AHEAD: f32 = 0.6;
const CONCESSION_RATE: f32 = 0.4;
/// The share of the games in which a starting penalty takes the place of such a move.
const PENALISED_SHARE: f32 = 0.5;
/// Of the positions that the network takes to be this sure, only a share become examples.
const DECIDED: f32 = 0.9;
const DECIDED_SHARE_KEPT: f32 = 0.3;
/// The search in the others.
const HURRIED: Effort = Effort { candidates: 4, playouts: 8 };
const GRAPH_BYTES: usize = 16 << 20;

pub struct SelfPlay<'a> {
    pub weights: &'a Weights,
    /// For each move.
    pub playouts: u32,
    pub threads: usize,
    pub seed: u64,
}

impl SelfPlay<'_> {
    /// Plays the games with these numbers. A game depends on its number and not on the others.
    pub fn play(&self, games: &[u32]) -> Examples {
        let next = AtomicUsize::new(0);
        let play_some = || {
            let weights = self.weights.clone();
            let settings = Settings { weights, tuning: Tuning::DEFAULT, bytes: GRAPH_BYTES };
            let mut searcher = Searcher::new(settings, 0);
            let mut played = Vec::new();
            while let Some(&game) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
                // Mixed twice, or neighbouring seeds would play the same games in another order.
                let seed = mix(mix(0, self.seed), game.into());
                played.push((game, self.play_game(&mut searcher, seed)));
            }
            played
        };
        let mut played: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads).map(|_| scope.spawn(play_some)).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("no panic")).collect()
        });
        played.sort_by_key(|(game, _)| *game);
        Examples::new(&played.into_iter().flat_map(|(_, records)| records).collect::<Vec<_>>())
    }

    fn play_game(&self, searcher: &mut Searcher, seed: u64) -> Vec<Record> {
        let mut rng = Rng::new(seed);
        let mut position = start(&mut rng);
        searcher.clear(seed);
        let random_opening = rng.below(5) as usize;
        let is_penalised = rng.fraction() < PENALISED_SHARE;
        let mut steps: Vec<Step> = Vec::new();
        while !position.is_over() {
            if is_penalised
                && penalise_leader(searcher, &mut position, &mut rng)
                && let Some(last) = steps.last_mut()
            {
                last.trust_in_sequel = 0.0;
            }
            let manner = Manner { in_opening: steps.len() < random_opening, is_penalised };
            let (step, played) = self.play_move(searcher, &position, manner, &mut rng);
            position.play_unchecked(played);
            steps.push(step);
        }
        records(steps, &position)
    }

    fn play_move(
        &self,
        searcher: &mut Searcher,
        position: &Position,
        Manner { in_opening, is_penalised }: Manner,
        rng: &mut Rng,
    ) -> (Step, Move) {
        if let Some(solution) = sealed::solve_quickly(position) {
            let step = Step {
                position: *position,
                forecast: Forecast::exact(solution.lead),
                policy: vec![(solution.line[0], 1.0)],
                trust_in_sequel: 0.0,
                is_example: rng.fraction() < SEALED_SHARE_KEPT,
            };
            return (step, solution.line[0]);
        }
        // Choosing examples by the search's result would bias what the value learns.
        let unsearched = searcher.evaluator().forecast(position).win;
        let is_example = unsearched.abs() < DECIDED || rng.fraction() < DECIDED_SHARE_KEPT;
        let concedes = !is_penalised && unsearched > FAR_AHEAD && rng.fraction() < CONCESSION_RATE;
        let full = Effort { candidates: NAMED_MOVES, playouts: self.playouts };
        let effort = if is_example || concedes { full } else { HURRIED };
        let (candidates, undrawn_weight) = search(searcher, position, effort, rng);
        let best = &candidates[0];

        let played = if in_opening {
            even_random_move(searcher, position, rng)
        } else if concedes {
            most_even(candidates.iter().map(|candidate| (candidate.played, candidate.forecast)))
        } else if rng.fraction() >= DETOUR_RATE {
            best.played
        } else if rng.below(4) == 0 {
            position.random_move(rng)
        } else {
            candidates[rng.below(candidates.len() as u32) as usize].played
        };
        let step = Step {
            position: *position,
            forecast: best.forecast,
            policy: improved_policy(&candidates, undrawn_weight),
            // What follows another move says nothing of the position before it.
            trust_in_sequel: if played == best.played { LAMBDA } else { 0.0 },
            is_example,
        };
        (step, played)
    }
}

#[derive(Clone, Copy)]
struct Manner {
    in_opening: bool,
    is_penalised: bool,
}

/// Now and then takes about its margin from a side that is far ahead, and says whether it did.
fn penalise_leader(searcher: &mut Searcher, position: &mut Position, rng: &mut Rng) -> bool {
    let Forecast { win, margin } = searcher.evaluator().forecast(position);
    if win.abs() <= FAR_AHEAD || rng.fraction() >= CONCESSION_RATE {
        return false;
    }
    let leader = if win > 0.0 { position.turn() } else { !position.turn() };
    position.penalise(leader, (margin.abs() + 2.0 * rng.fraction() - 0.5) as u32);
    true
}

fn even_random_move(searcher: &mut Searcher, position: &Position, rng: &mut Rng) -> Move {
    most_even((0..OPENING_TRIES).map(|_| {
        let next = position.random_move(rng);
        (next, searcher.evaluator().forecast(&position.after(next)))
    }))
}

fn most_even(moves: impl Iterator<Item = (Move, Forecast)>) -> Move {
    let imbalance = |(_, forecast): &(Move, Forecast)| forecast.utility().abs();
    let found = moves.min_by(|one, other| imbalance(one).total_cmp(&imbalance(other)));
    found.expect("at least one move").0
}

/// What the search made of one position of a game.
struct Step {
    position: Position,
    forecast: Forecast,
    /// The best move first.
    policy: Vec<(Move, f32)>,
    /// The weight of the next position's value in this one's.
    trust_in_sequel: f32,
    is_example: bool,
}

fn records(mut steps: Vec<Step>, end: &Position) -> Vec<Record> {
    let mut later = Forecast::exact(end.lead(end.turn()));
    for Step { forecast, trust_in_sequel, .. } in steps.iter_mut().rev() {
        forecast.win += *trust_in_sequel * (-later.win - forecast.win);
        forecast.margin += *trust_in_sequel * (-later.margin - forecast.margin);
        later = *forecast;
    }
    let record = |Step { position, forecast, policy, .. }| {
        let placed = |&(next, probability): &(Move, f32)| Some((next.placement()?, probability));
        let policy = policy.iter().map(placed).collect::<Option<_>>()?;
        let final_cells = [end.covered(position.turn()), end.covered(!position.turn())];
        Some(Example { position, forecast, policy, final_cells }.to_record())
    };
    steps.into_iter().filter(|step| step.is_example).filter_map(record).collect()
}

/// The first position of the game with this seed: mostly the standard one.
fn start(rng: &mut Rng) -> Position {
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

struct Candidate {
    played: Move,
    /// Its log probability, up to a constant.
    score: f32,
    noisy_score: f32,
    forecast: Forecast,
}

#[derive(Clone, Copy)]
struct Effort {
    /// A power of two.
    candidates: usize,
    playouts: u32,
}

/// The moves that were tried, the best first, and the weight of all others in the policy.
fn search(
    searcher: &mut Searcher,
    position: &Position,
    effort: Effort,
    rng: &mut Rng,
) -> (Vec<Candidate>, f32) {
    let (mut candidates, undrawn_weight) =
        draw_candidates(searcher, position, effort.candidates, rng);
    let moves = candidates.iter().map(|candidate| candidate.played).collect();
    let only_these =
        Restriction { kind: RestrictionKind::Allow, side: position.turn(), moves, plies: 1 };
    searcher.set_root(
        position,
        &Focus { restrictions: vec![only_these], min_moves: NAMED_MOVES, max_moves: None },
        None,
    );

    let mut left = candidates.len();
    loop {
        let share = (effort.playouts / effort.candidates.ilog2() / left as u32).max(1);
        for candidate in &mut candidates[..left] {
            candidate.forecast = searcher.probe(candidate.played, share);
        }
        // The noise chooses who is tried; it counts for less in who goes on.
        let merit = |candidate: &Candidate| {
            let prior = (candidate.score + candidate.noisy_score) / 2.0;
            prior + 2.0 * UTILITY_WEIGHT * candidate.forecast.utility()
        };
        candidates[..left].sort_by(|one, other| merit(other).total_cmp(&merit(one)));
        left /= 2;
        if left < 2 {
            break;
        }
    }
    (candidates, undrawn_weight)
}

/// Draws moves from the policy without putting them back. Also gives the weight of the rest.
fn draw_candidates(
    searcher: &mut Searcher,
    position: &Position,
    count: usize,
    rng: &mut Rng,
) -> (Vec<Candidate>, f32) {
    let scored = searcher.evaluator().score_moves(position);
    let best = scored.best_score();
    let candidate = |(played, score): (Move, f32)| {
        let score = (score - best) * PRIOR_WEIGHT;
        let gumbel_noise = -(-rng.fraction().max(1e-9).ln()).ln();
        Candidate {
            played,
            score,
            noisy_score: score + gumbel_noise,
            forecast: Forecast::default(),
        }
    };
    let mut drawn: Vec<_> = scored.iter().map(candidate).collect();
    let count = count.min(drawn.len());
    drawn.select_nth_unstable_by(count - 1, |one, other| {
        other.noisy_score.total_cmp(&one.noisy_score)
    });
    let undrawn_weight = drawn.drain(count..).map(|candidate| candidate.score.exp()).sum();
    (drawn, undrawn_weight)
}

/// Moves that were not drawn are taken to be as good as the policy's average.
fn improved_policy(candidates: &[Candidate], undrawn_weight: f32) -> Vec<(Move, f32)> {
    let mut drawn_weight = 0.0;
    let mut utility_sum = 0.0;
    for candidate in candidates {
        drawn_weight += candidate.score.exp();
        utility_sum += candidate.score.exp() * candidate.forecast.utility();
    }
    let improved = |candidate: &Candidate| {
        let advantage = candidate.forecast.utility() - utility_sum / drawn_weight;
        (candidate.score + UTILITY_WEIGHT * advantage).min(60.0).exp()
    };
    let total = candidates.iter().map(improved).sum::<f32>() + undrawn_weight;
    candidates.iter().map(|candidate| (candidate.played, improved(candidate) / total)).collect()
}
