//! Who will hold each cell at the end.
//!
//! The network learns only who will cover the empty cells, and nothing of captures or of territory
//! that stays empty. So sample games are played out: along the search's visits while there are any,
//! then by the policy, and a sealed ending by the solver.

use std::collections::BTreeMap;

use super::Searcher;
use super::node::{Edge, Node};
use crate::bot::solver::sealed;
use crate::game::{Cell, Move, Position};
use crate::rng::Rng;

/// A sample costs about as much as this many playouts, so ownership doubles a search at most.
const PLAYOUTS_PER_SAMPLE: u64 = 32;
const FEWEST_SAMPLES: u64 = 16;
const MOST_SAMPLES: u64 = 256;
/// The policy alone plays best when it nearly always takes one of its first choices.
const SHARPNESS: f32 = 2.0;

impl Searcher {
    /// For each cell of the root, from -1 to 1 for the side to move. `best_line` is proved.
    pub fn ownership(&mut self, best_line: Option<&[Move]>, playouts: u64) -> BTreeMap<Cell, f32> {
        let root = self.scope.root;
        let mut rng = Rng::new(root.key());
        let samples = match best_line {
            Some(_) => 1,
            None => (playouts / PLAYOUTS_PER_SAMPLE).clamp(FEWEST_SAMPLES, MOST_SAMPLES),
        };
        let ends = Vec::from_iter(
            (0..samples).map(|_| self.play_out(best_line.unwrap_or_default(), &mut rng)),
        );
        let holders =
            |cell, side| ends.iter().filter(|end| end.held(side).contains(cell)).count() as f32;
        let share =
            |cell| (holders(cell, root.turn()) - holders(cell, !root.turn())) / samples as f32;
        root.size().cells().map(|cell| (cell, share(cell))).collect()
    }

    fn play_out(&mut self, start: &[Move], rng: &mut Rng) -> Position {
        let mut position =
            start.iter().fold(self.scope.root, |position, &next| position.after(next));
        for ply in start.len().. {
            if let Some(solution) =
                sealed::solve_quickly(&position).filter(|_| !self.scope.is_restricted(ply))
            {
                return solution
                    .line
                    .into_iter()
                    .fold(position, |position, next| position.after(next));
            }
            let visited =
                self.graph.with_node(self.scope.key(&position, ply), |node| draw_visit(node, rng));
            let by_policy = || self.evaluator().score_moves(&position).draw(SHARPNESS, rng);
            let Some(next) = visited.flatten().or_else(by_policy) else { break };
            position.play_unchecked(next);
        }
        position
    }
}

/// A move, as likely as its share of the visits.
fn draw_visit(node: &Node, rng: &mut Rng) -> Option<Move> {
    let visits: u32 = node.edges.iter().map(|edge| edge.visits).sum();
    let mut left = (visits > 0).then(|| rng.below(visits))?;
    let is_drawn = |edge: &&Edge| left.checked_sub(edge.visits).map(|rest| left = rest).is_none();
    node.edges.iter().find(is_drawn).map(|edge| edge.played)
}
