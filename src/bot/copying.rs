//! The bot against a copier, and as one.

use super::eval::Forecast;
use super::proving::LEAST_GAIN;
use super::request::Goal;
use super::{Analysis, Bot, Focus, Task, breaking};
use crate::game::{Move, Position};

/// The positions that the planner may judge, for each playout that the search is given.
const JUDGED_PER_PLAYOUT: u64 = 3;
/// A plan's move that would leave less than this utility if it were not copied is a gamble.
const SOUND: f32 = -0.1;
/// An opponent who has copied so many tiles is likely enough to go on for a gamble to pay.
const TILES_BEFORE_GAMBLE: u32 = 4;
/// From so many tiles before the opponent can end the copying, the search decides when to stop.
const NEAR_BREAK: usize = 3;

impl Task<'_> {
    fn only(&self, position: &Position, next: Move) -> Focus {
        Focus { max_moves: self.focus.max_moves, ..Focus::only(position, vec![next]) }
    }
}

impl Bot {
    /// Leaves a search just one move, if the symmetry calls for one that it would not choose.
    pub(super) fn focus_for_symmetry(
        &mut self,
        position: &Position,
        task: &mut Task,
    ) -> Option<Focus> {
        self.plan_against_copier(position, task).or_else(|| self.keep_symmetry(position, task))
    }

    /// The next move of a plan, if the opponent has been copying and there is one. Looking for it
    /// takes up to three quarters of the task's time.
    fn plan_against_copier(&mut self, position: &Position, task: &mut Task) -> Option<Focus> {
        if !self.knows_copying(task) || !breaking::is_copied(position) {
            return None;
        }
        let time = task.limits_up_to(3).time;
        let most = task.limits.playouts.unwrap_or(u64::MAX).saturating_mul(JUDGED_PER_PLAYOUT);
        let mut go_on = |judged| judged < most && task.timer.go_on(time, None, 0);
        let advice = self.searcher(false).advise(position, &mut task.rng, &mut go_on)?;
        let tiles_copied = position.covered(position.turn()).count() / 2;
        let is_worthwhile = advice.utility >= SOUND || tiles_copied >= TILES_BEFORE_GAMBLE;
        is_worthwhile.then(|| task.only(position, advice.played))
    }

    /// The image of the last move, if it is safe for now and the search finds nothing better than
    /// the result of copying to the end. The network gives that less, since it expects an opponent who
    /// knows the way out, but until that is near it costs little to wait and see.
    fn keep_symmetry(&mut self, position: &Position, task: &mut Task) -> Option<Focus> {
        let image = position.copying_move().filter(|_| self.knows_copying(task))?;
        let after = position.after(image);
        if breaking::tiles_to_break(&after, &mut task.rng).is_some_and(|tiles| tiles <= NEAR_BREAK)
        {
            return None;
        }
        let found = self.grow(position, &Focus::default(), None, task, 3).analysis_for_move();
        let copied = Forecast::exact(after.lead(position.turn())).utility();
        (found.evaluation.utility() < copied + LEAST_GAIN && copied >= 0.0)
            .then(|| task.only(position, image))
    }

    fn knows_copying(&self, task: &Task) -> bool {
        !task.plays_a_level && self.options.weights.sees_symmetry()
    }

    /// The image of the last move, if [`super::Options::copy_percent`] calls for it. Judging that
    /// takes three quarters of the task's limits.
    pub(super) fn copy(&mut self, position: &Position, task: &mut Task) -> Option<Analysis> {
        let tolerance = self.options.copy_percent;
        if tolerance == 0 || task.goal != Goal::Move || !task.focus.restrictions.is_empty() {
            return None;
        }
        let image = position.copying_move()?;
        if tolerance == 100 {
            return Some(Analysis::unsearched(position.turn(), Some(image)));
        }
        let copied = self.grow(position, &task.only(position, image), None, task, 1);
        let copied = copied.analysis_for_move();
        let best = self.grow(position, &Focus::default(), None, task, 3).analysis_for_move();
        let loss = best.evaluation.win_rate - copied.evaluation.win_rate;
        (100.0 * loss <= tolerance.into()).then_some(Analysis { playouts: task.playouts, ..copied })
    }
}
