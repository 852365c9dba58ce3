//! The bot: it chooses moves and judges positions. It does no input or output.

mod eval;
mod intuition;
mod level;
mod opening;
mod options;
mod search;
mod solver;
mod time;
#[cfg(feature = "train")]
pub mod train;
mod watch;

use std::time::Duration;

pub use eval::{Forecast, Weights, WeightsError};
use intuition::Intuition;
pub use level::LEVELS;
use level::Method;
pub use options::{Level, Limits, OptionError, Options};
pub(crate) use search::Tuning;
use search::{Budget, Report, Searcher};
pub use search::{Candidate, Focus, Restriction, RestrictionKind};
pub use solver::Solution;
use watch::Timer;
pub use watch::{Progress, Watcher};

use crate::game::{Move, Position};
use crate::rng::Rng;

/// What the solver does in the time of one playout, and in a second. These only
/// decide whether it is tried, and how long under a fixed effort.
const SOLVER_NODES_PER_PLAYOUT: u64 = 4;
const SOLVER_NODES_PER_SECOND: f64 = 400_000.0;
/// What the solver gets before an analysis that has no limit.
const SOLVER_TIME_WITHOUT_LIMITS: Duration = Duration::from_millis(200);

/// A chosen move, with the reasons if it came from a search.
pub struct Choice {
    pub played: Move,
    pub reasons: Option<Candidate>,
    pub playouts: u64,
}

impl From<Move> for Choice {
    fn from(played: Move) -> Choice {
        Choice { played, reasons: None, playouts: 0 }
    }
}

pub struct Bot {
    pub options: Options,
    rng: Rng,
    /// Made when first needed, and kept from move to move.
    searcher: Option<Searcher>,
    salt: u64,
}

impl Bot {
    pub fn new(options: Options, seed: Option<u64>) -> Bot {
        let mut rng = Rng::seeded_or_fresh(seed);
        Bot { options, salt: rng.next_u64(), rng, searcher: None }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
        self.forget();
    }

    /// Drops what earlier searches found, as for a new game.
    pub fn forget(&mut self) {
        self.salt = self.rng.next_u64();
        if let Some(searcher) = &mut self.searcher {
            searcher.clear(self.salt);
        }
    }

    /// The searcher for the present options, and the random numbers.
    fn searcher(&mut self) -> (&mut Searcher, &mut Rng) {
        let settings = self.options.search_settings();
        self.searcher.take_if(|searcher| *searcher.settings() != settings);
        (self.searcher.get_or_insert_with(|| Searcher::new(settings, self.salt)), &mut self.rng)
    }

    /// A move at the bot's strength; a pass when the side to move has no placement.
    pub fn choose(&mut self, position: &Position, limits: Limits, watcher: Watcher) -> Choice {
        match self.options.method() {
            _ if !position.can_place(position.turn()) => Move::Pass.into(),
            Some(Method::Random) => position.random_move(&mut self.rng).into(),
            Some(Method::Greedy) => intuition::greedy(position, &mut self.rng).into(),
            Some(Method::Intuition(intuition)) => self.choose_by(intuition, position),
            Some(Method::Search { lapses, .. }) if self.has_lapse(lapses) => {
                self.choose_by(level::POLICY_ALONE, position)
            }
            Some(Method::Search { .. }) | None => self.best_move(position, limits, watcher),
        }
    }

    /// An effort that was set by number replaces all of the level's.
    fn has_lapse(&mut self, share: f32) -> bool {
        share > 0.0 && self.options.playouts.is_none() && self.rng.fraction() < share
    }

    fn choose_by(&mut self, intuition: Intuition, position: &Position) -> Choice {
        let (searcher, rng) = self.searcher();
        intuition.choose(position, searcher.evaluator(), rng).into()
    }

    /// The best move that the limits allow, whatever the level. It stops early once
    /// the result is proved.
    pub fn best_move(&mut self, position: &Position, limits: Limits, watcher: Watcher) -> Choice {
        let mut timer = Timer::new(watcher);
        timer.usual_time = limits.usual_time;
        let has_limit = limits.time.is_some() || limits.playouts.is_some();
        let solution = self.try_solver(position, limits, &mut timer);
        if has_limit && let Some(exact) = solution.clone().and_then(Candidate::from_solution) {
            return Choice { played: exact.played, reasons: Some(exact), playouts: 0 };
        }
        let budget = self.budget(limits, &timer);
        let (searcher, rng) = self.searcher();
        searcher.set_root(position, &Focus::default());
        if let Some(solution) = solution {
            searcher.set_solution(solution);
        }
        let playouts = searcher.run(budget, &mut |report: Report, playouts| {
            timer.go_on(limits.time, Some(report), playouts)
                && !(has_limit && playouts.is_multiple_of(16) && report.proved().is_some())
        });
        let reasons = if opening::is_opening(position) {
            opening::vary(position, searcher.report().candidates(opening::CHOICES), rng)
        } else {
            searcher.report().candidates(1).pop()
        };
        let played =
            reasons.as_ref().map(|best| best.played).or_else(|| position.legal_moves().next());
        Choice { played: played.unwrap_or(Move::Pass), reasons, playouts }
    }

    /// Searches until a limit is reached or the watcher says no.
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        watcher: Watcher,
    ) -> Progress<'_> {
        self.analyze_focused(position, limits, &Focus::default(), watcher)
    }

    /// As [`Bot::analyze`]. The moves that [`Focus::min_moves`] asks for get their
    /// values whatever the limits, unless the watcher says no.
    pub fn analyze_focused(
        &mut self,
        position: &Position,
        limits: Limits,
        focus: &Focus,
        watcher: Watcher,
    ) -> Progress<'_> {
        let mut timer = Timer::new(watcher);
        // The solver knows no restrictions.
        let is_free = focus.restrictions.is_empty();
        let solution = is_free.then(|| self.try_solver(position, limits, &mut timer)).flatten();
        let mut budget = self.budget(limits, &timer);
        let (searcher, _) = self.searcher();
        searcher.set_root(position, focus);
        if let Some(solution) = solution {
            searcher.set_solution(solution);
        }
        let forced =
            searcher.visit_min_moves(&mut |report, done| timer.go_on(None, Some(report), done));
        budget.playouts = budget.playouts.saturating_sub(forced);
        let mut playouts = forced;
        if forced == 0 || budget.playouts > 0 {
            playouts += searcher.run(budget, &mut |report, done| {
                timer.go_on(limits.time, Some(report), forced + done)
            });
        }
        Progress { report: Some(searcher.report()), playouts, elapsed: timer.started.elapsed() }
    }

    /// The result of perfect play, or `None` if time ran out or the watcher said no.
    pub fn solve(&self, position: &Position, time: Duration, watcher: Watcher) -> Option<Solution> {
        let mut timer = Timer::new(watcher);
        let solution = self.run_solver(position, &mut |_| timer.go_on(Some(time), None, 0))?;
        let end = solution.line.iter().fold(*position, |position, &next| position.after(next));
        end.is_over().then_some(solution)
    }

    fn budget(&self, limits: Limits, timer: &Timer) -> Budget {
        Budget {
            playouts: limits.playouts.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| timer.started.checked_add(time)),
            threads: self.options.threads,
        }
    }

    /// Gives the solver the first half of the limits, if it is likely to finish.
    fn try_solver(
        &self,
        position: &Position,
        limits: Limits,
        timer: &mut Timer,
    ) -> Option<Solution> {
        let without_limits = limits.playouts.is_none().then_some(SOLVER_TIME_WITHOUT_LIMITS);
        let time = limits.usual_time.or(limits.time).or(without_limits);
        let most_nodes =
            limits.playouts.unwrap_or(u64::MAX).saturating_mul(SOLVER_NODES_PER_PLAYOUT);
        let in_time = time.map_or(f64::MAX, |time| time.as_secs_f64() * SOLVER_NODES_PER_SECOND);
        if solver::estimated_nodes(position) > in_time.min(most_nodes as f64) {
            return None;
        }
        let half = time.map(|time| time / 2);
        self.run_solver(position, &mut |nodes| nodes < most_nodes && timer.go_on(half, None, 0))
    }

    fn run_solver(
        &self,
        position: &Position,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Solution> {
        solver::solve(position, &self.options.weights, self.options.solver_bytes(), go_on)
    }
}
