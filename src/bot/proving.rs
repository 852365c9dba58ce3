//! When the bot asks the solver, and what it makes of the answer.

use std::time::Duration;

use super::eval::Forecast;
use super::request::Goal;
use super::solver::{self, Proof, Solution, SureMove};
use super::{Analysis, Bot, Limits, Task, search};
use crate::game::Position;

/// What the solver does in half the time of one playout, and in half a second. These only
/// decide whether it is tried, and how long under a fixed effort.
const SOLVER_NODES_PER_PLAYOUT: u64 = 16;
const SOLVER_NODES_PER_SECOND: f64 = 700_000.0;
/// The levels were set with this, and keep their strength.
const SOLVER_NODES_PER_PLAYOUT_OF_A_LEVEL: u64 = 4;
/// What the solver gets before an analysis that has no limit.
const SOLVER_TIME_WITHOUT_LIMITS: Duration = Duration::from_millis(200);
/// The utility that another move must promise beyond a sure result, as the search may be wrong.
pub const LEAST_GAIN: f32 = 0.1;

impl Bot {
    pub(super) fn prove(&mut self, position: &Position, mut task: Task) -> Analysis {
        // The solver gets the search's memory.
        self.searcher = None;
        let is_whole = |solution: &Solution| {
            solution.line.iter().fold(*position, |position, &next| position.after(next)).is_over()
        };
        match self.run_solver(position, task.limits.time, &mut task).ok().filter(is_whole) {
            Some(solution) => Analysis::of_solution(position.turn(), solution),
            None => Analysis::unsearched(position.turn(), None),
        }
    }

    /// Gives the solver the first half of the limits, if it is likely to finish.
    pub(super) fn try_solver(&self, position: &Position, task: &mut Task) -> Proof {
        let is_infinite = task.limits == Limits::infinite();
        let time = if is_infinite { Some(SOLVER_TIME_WITHOUT_LIMITS) } else { task.limits.time };
        let time = task.timer.usual_time.or(time);
        let in_time = time.map_or(f64::MAX, |time| time.as_secs_f64() * SOLVER_NODES_PER_SECOND);
        if solver::estimated_nodes(position) > in_time.min(task.solver_nodes() as f64) {
            return Err(None);
        }
        self.run_solver(position, time.map(|time| time / 2), task)
    }

    fn run_solver(&self, position: &Position, time: Option<Duration>, task: &mut Task) -> Proof {
        let most_nodes = task.solver_nodes();
        let means = solver::Means {
            weights: &self.options.weights,
            table_bytes: match task.goal {
                // The rest is for the table's old self while it grows.
                Goal::Proof => (self.options.memory_mib << 20) / 2,
                _ => self.options.solver_bytes(),
            },
            threads: search::affordable_threads(task.threads),
        };
        let mut go_on = |nodes| nodes < most_nodes && task.timer.go_on(time, None, 0);
        solver::solve(position, means, &mut go_on)
    }
}

impl Task<'_> {
    fn solver_nodes(&self) -> u64 {
        let each = if self.plays_a_level {
            SOLVER_NODES_PER_PLAYOUT_OF_A_LEVEL
        } else {
            SOLVER_NODES_PER_PLAYOUT
        };
        self.limits.playouts.unwrap_or(u64::MAX).saturating_mul(each)
    }
}

impl SureMove {
    /// Whether the search's move is neither proved to be better, nor promises clearly more.
    pub(super) fn is_as_good_as(self, searched: &Analysis) -> bool {
        let Some(other) = searched.moves.first().map(|best| best.evaluation) else { return true };
        let gain = other.utility() - Forecast::exact(self.lead).utility();
        let gains_a_point = gain > 0.0 && other.margin >= (self.lead + 1) as f32;
        gain < LEAST_GAIN && !gains_a_point
    }
}
