//! How to stop a player who copies every move. docs/copying.md tells why these are the only ways.
//!
//! The centre of an odd board is near enough for the search. Two lines across an even board are not:
//! they take ten tiles or more, and none but the last gains anything. So a beam search that expects
//! each move to be copied looks for a *plan*. A plan is as good as the worst of its positions, since
//! the opponent may stop copying at any of them.

mod beam;
mod crossing;

use std::collections::HashMap;

use beam::Beam;
use crossing::Lines;

use super::search::{Budget, Focus, Restriction, RestrictionKind, Searcher};
use crate::game::{Connect, Edges, Move, Position, Side};
use crate::rng::Rng;

/// A plan with this utility, which is a chance of 75%, needs no better.
const GOOD_ENOUGH: f32 = 0.5;
/// The width of each beam in turn. Narrow ones find some plan soon, and wide ones a good one.
const WIDTHS: [usize; 12] = [2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 64];
/// Lines that so many draws do not find are taken not to exist.
const DRAWS_AT_START: u32 = 30;
/// For each position of a plan that looks like the best, since the network alone overlooks tactics.
const PLAYOUTS_TO_CHECK: u64 = 24;
const MOST_VALUES: usize = 100_000;

/// What it takes to break the symmetry under a game's rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    /// A tile on the centre, which is its own image. The board has an odd side.
    Centre,
    /// Two lines across the board.
    Crossing,
    /// Nothing does.
    None,
}

impl Breach {
    #[inline(always)]
    pub fn of(position: &Position) -> Breach {
        if position.size().width() % 2 == 1 || position.size().height() % 2 == 1 {
            Breach::Centre
        } else if position.edges() == Edges::Any && position.connect() == Connect::Any {
            Breach::Crossing
        } else {
            Breach::None
        }
    }
}

/// Whether the opponent of the side to move has copied all moves, and there were any.
pub fn is_copied(position: &Position) -> bool {
    position.has_opened(Side::Rail) && position.is_symmetric()
}

/// About how many tiles the side to move in a symmetric position needs to end the copying, if it
/// still can. The centre of a board always counts as near.
pub fn tiles_to_break(position: &Position, rng: &mut Rng) -> Option<usize> {
    match Breach::of(position) {
        Breach::Centre => Some(1),
        Breach::Crossing => Some(Lines::shortest(position, DRAWS_AT_START, rng)?.tiles_lacking()),
        Breach::None => None,
    }
}

/// A move of a plan.
#[derive(Clone, Copy)]
struct Step {
    /// The key of the position before it.
    key: u64,
    played: Move,
    /// The planner's, if the opponent does not copy the move.
    utility: f32,
}

fn worth(steps: &[Step]) -> f32 {
    steps.iter().map(|step| step.utility).fold(GOOD_ENOUGH, f32::min)
}

/// What a plan says to do now.
#[derive(Clone, Copy)]
pub struct Advice {
    pub played: Move,
    /// The utility of this move if it is not copied,
    pub utility: f32,
    /// and the least of all the plan's moves.
    #[cfg_attr(not(feature = "train"), expect(dead_code, reason = "self-play reads it"))]
    pub worth: f32,
}

/// It keeps its best plan, and what it has judged, from move to move.
#[derive(Default)]
pub struct Planner {
    /// Empty if there is none.
    plan: Vec<Step>,
    /// Each step's utility by the key of the position after it, and whether a search has checked it.
    values: HashMap<u64, (f32, bool)>,
}

impl Planner {
    /// Looks for a better plan while `go_on` agrees, which gets the positions judged so far.
    pub fn advise(
        &mut self,
        position: &Position,
        searcher: &mut Searcher,
        rng: &mut Rng,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Advice> {
        if Breach::of(position) != Breach::Crossing {
            return None;
        }
        let played = self.plan.iter().take_while(|step| step.key != position.key()).count();
        self.plan.drain(..played);
        if self.values.len() > MOST_VALUES {
            self.values.clear();
        }
        let mut judged = 0;
        for width in WIDTHS {
            let to_beat = if self.plan.is_empty() { f32::MIN } else { worth(&self.plan) };
            if to_beat >= GOOD_ENOUGH || !go_on(judged) {
                break;
            }
            let Some(lines) = Lines::shortest(position, DRAWS_AT_START, rng) else { break };
            let evaluator = searcher.evaluator();
            let mut beam =
                Beam { evaluator, values: &mut self.values, rng, to_beat, judged: &mut judged };
            let Some(mut plan) = beam.search(position, lines, width, go_on) else { continue };
            judged += self.check(&mut plan, position, searcher);
            if worth(&plan) > to_beat {
                self.plan = plan;
            }
        }
        let &Step { played, utility, .. } = self.plan.first()?;
        Some(Advice { played, utility, worth: worth(&self.plan) })
    }

    /// Searches for the opponent's best way to stop copying at each step. Gives the playouts.
    fn check(&mut self, plan: &mut [Step], start: &Position, searcher: &mut Searcher) -> u64 {
        let (mut position, mut playouts) = (*start, 0);
        for step in plan {
            position.play_unchecked(step.played);
            let Some(image) = position.copying_move() else { break };
            let (utility, is_checked) = self.values.entry(position.key()).or_default();
            if !std::mem::replace(is_checked, true) {
                let (kind, side) = (RestrictionKind::Avoid, position.turn());
                let restrictions = vec![Restriction { kind, side, moves: vec![image], plies: 1 }];
                searcher.set_root(&position, &Focus { restrictions, ..Focus::default() }, None);
                let budget = Budget { playouts: PLAYOUTS_TO_CHECK, deadline: None, threads: 1 };
                playouts += searcher.run(budget, &mut |_, _| true);
                // With no move but the image, the opponent cannot stop.
                let reply = searcher.report().moves(1).pop();
                *utility = reply.map_or(1.0, |reply| -reply.evaluation.utility());
            }
            step.utility = *utility;
            position.play_unchecked(image);
        }
        playouts
    }
}
