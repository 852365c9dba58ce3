//! Games of the network, and the examples drawn from them.
//!
//! Left alone, most games are decided early, and teach little from then on. So openings are
//! even, a side that is far ahead often gives its lead away or gets a penalty for it, and decided
//! positions are hurried.

use super::example::{Example, NAMED_MOVES, Record};
use super::halving::{Effort, Halving};
use super::setting::{Opponent, Setting};
use crate::bot::SearchRequest;
use crate::bot::breaking::{self, Advice};
use crate::bot::eval::{Forecast, Weights};
use crate::bot::search::{Searcher, Settings, Tuning};
use crate::bot::solver::sealed;
use crate::game::{Clock, Move, Position};
use crate::rng::Rng;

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
/// Of the positions that the network takes to be this sure, only a share become examples.
const DECIDED: f32 = 0.9;
const DECIDED_SHARE_KEPT: f32 = 0.3;
/// The search in the others.
const HURRIED: Effort = Effort { candidates: 4, playouts: 8 };
const GRAPH_BYTES: usize = 16 << 20;

/// One thread's player.
pub struct SelfPlay<'a> {
    searcher: Searcher,
    /// Opponents for a share of the games.
    earlier: &'a [Weights],
    /// For each move.
    playouts: u32,
}

impl<'a> SelfPlay<'a> {
    pub fn new(weights: &Weights, earlier: &'a [Weights], playouts: u32) -> SelfPlay<'a> {
        let settings =
            Settings { weights: weights.clone(), tuning: Tuning::DEFAULT, bytes: GRAPH_BYTES };
        SelfPlay { searcher: Searcher::new(settings, 0), earlier, playouts }
    }

    /// A game depends on its seed, and not on earlier ones.
    pub fn play(&mut self, seed: u64) -> Vec<Record> {
        let mut rng = Rng::new(seed);
        let mut setting = Setting::draw(self.earlier, self.playouts, &mut rng);
        let mut position = setting.start;
        self.searcher.clear(seed);
        let mut steps: Vec<Step> = Vec::new();
        while !position.is_over() {
            if setting.is_penalised
                && !is_about_copying(&position)
                && penalise_leader(&mut self.searcher, &mut position, &mut rng)
                && let Some(last) = steps.last_mut()
            {
                last.sequel_weight = 0.0;
            }
            let (step, played) = self.play_move(&position, &mut setting, steps.len(), &mut rng);
            position.play_unchecked(played);
            steps.push(step);
        }
        records(steps, &position)
    }

    fn play_move(
        &mut self,
        position: &Position,
        setting: &mut Setting,
        moves_made: usize,
        rng: &mut Rng,
    ) -> (Step, Move) {
        if let Some(solution) = sealed::solve_quickly(position) {
            let step = Step {
                position: *position,
                forecast: Forecast::exact(solution.lead),
                policy: vec![(solution.line[0], 1.0)],
                sequel_weight: 0.0,
                is_copied_anyway: false,
                is_example: rng.fraction() < SEALED_SHARE_KEPT,
            };
            return (step, solution.line[0]);
        }
        let searcher = &mut self.searcher;
        // Choosing examples by the search's result would bias what the value learns.
        let unsearched = searcher.evaluator().forecast(position).win;
        let is_telling = if is_about_copying(position) {
            // Every game passes through such positions before its random moves end the symmetry.
            moves_made > setting.random_moves || setting.random_moves == 0
        } else {
            unsearched.abs() < DECIDED
        };
        let is_example = is_telling || rng.fraction() < DECIDED_SHARE_KEPT;
        let concedes = !setting.is_penalised
            && !is_about_copying(position)
            && unsearched > FAR_AHEAD
            && rng.fraction() < CONCESSION_RATE;
        let full = Effort { candidates: NAMED_MOVES, playouts: self.playouts };
        let effort = if is_example || concedes { full } else { HURRIED };
        let advice = advice(searcher, position, &mut setting.planning, rng);
        let planned = advice.filter(|advice| advice.worth > 0.0).map(|advice| advice.played);
        let halving = Halving::run(searcher, position, effort, planned, rng);
        let candidates = &halving.candidates;
        let best = &candidates[0];

        let played = if moves_made < setting.random_moves {
            even_random_move(searcher, position, rng)
        } else if let Some(own) = opponents_move(&mut setting.opponent, position, &halving) {
            own
        } else if let (Some(advice), Opponent::Copier { .. }) = (advice, &setting.opponent) {
            advice.played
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
            policy: halving.improved_policy(),
            // What follows another move says nothing of the position before it.
            sequel_weight: if played == best.played { LAMBDA } else { 0.0 },
            is_copied_anyway: played != best.played && Some(played) == position.copying_move(),
            is_example,
        };
        (step, played)
    }
}

/// Such a position is decided by the symmetry, which a penalty or a concession would spoil.
fn is_about_copying(position: &Position) -> bool {
    position.is_symmetric() || position.copying_move().is_some()
}

/// `planning` is the number of positions that the game may still judge for plans.
fn advice(
    searcher: &mut Searcher,
    position: &Position,
    planning: &mut u64,
    rng: &mut Rng,
) -> Option<Advice> {
    if !breaking::is_copied(position) {
        return None;
    }
    let (allowed, mut spent) = (*planning / 2, 0);
    let advice = searcher.advise(position, rng, &mut |judged| {
        spent = judged;
        judged < allowed
    });
    *planning = planning.saturating_sub(spent);
    advice
}

fn opponents_move(opponent: &mut Opponent, position: &Position, halving: &Halving) -> Option<Move> {
    match opponent {
        Opponent::Copier { tolerance } => {
            let image = position.copying_move()?;
            let copied = halving.candidates.iter().find(|candidate| candidate.played == image)?;
            let loss = halving.candidates[0].forecast.utility() - copied.forecast.utility();
            (loss <= *tolerance).then_some(image)
        }
        Opponent::Other { side, bot } if *side == position.turn() => {
            bot.search(position, &Clock::default(), SearchRequest::for_move()).chosen
        }
        Opponent::Other { .. } | Opponent::None => None,
    }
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
    sequel_weight: f32,
    /// Whether the image was played though the search liked another move. It may turn out better.
    is_copied_anyway: bool,
    is_example: bool,
}

fn records(mut steps: Vec<Step>, end: &Position) -> Vec<Record> {
    let mut later = Forecast::exact(end.lead(end.turn()));
    for Step { forecast, sequel_weight, is_copied_anyway, .. } in steps.iter_mut().rev() {
        if *is_copied_anyway && -later.win > forecast.win {
            *sequel_weight = LAMBDA;
        }
        forecast.win += *sequel_weight * (-later.win - forecast.win);
        forecast.margin += *sequel_weight * (-later.margin - forecast.margin);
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
