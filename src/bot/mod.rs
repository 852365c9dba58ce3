//! The bot: it chooses moves and judges positions. It does no input or output.

mod analysis;
mod breaking;
mod copying;
mod eval;
mod intuition;
mod level;
mod opening;
mod options;
mod proving;
mod raw;
mod request;
mod search;
mod settings;
mod solver;
mod symmetries;
mod time;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
mod watch;

use std::time::Duration;

pub use analysis::{Analysis, Evaluation, MoveAnalysis};
pub(crate) use eval::Meter;
pub use eval::{Plan, Weights, WeightsError, plans};
use level::Method;
pub use level::{Level, Strength};
pub use options::Options;
pub use raw::{Policy, RawEvaluation};
use request::Goal;
pub use request::{Extra, Limits, SearchRequest};
use search::{Budget, Report, Searcher};
pub use search::{Focus, Restriction, RestrictionKind};
pub use settings::{OptionError, Setting};
use solver::Solution;
pub(crate) use solver::best_packing;
pub(crate) use symmetries::Symmetries;
pub use watch::Search;
use watch::Timer;

use crate::game::{Clock, Position};
use crate::rng::{Rng, mix};

/// The time for a search that nothing else limits.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The quarters of a task's limits.
const WHOLE: u32 = 4;

pub struct Bot {
    pub options: Options,
    /// Gives each game its salt.
    rng: Rng,
    salt: u64,
    /// The moves that it has made in this game. Its random choices follow from this, the salt and
    /// the position, so no other search bears on them.
    pub moves_made: u64,
    /// Made when first needed, and kept from move to move.
    searcher: Option<Searcher>,
}

/// A request, with all that it left open filled in.
struct Task<'a> {
    goal: Goal,
    limits: Limits,
    focus: Focus,
    threads: usize,
    plays_a_level: bool,
    timer: Timer<'a>,
    rng: Rng,
    /// Those of all its searches so far.
    playouts: u64,
}

impl Bot {
    pub fn new(options: Options, seed: Option<u64>) -> Bot {
        let mut rng = Rng::seeded_or_fresh(seed);
        Bot { options, salt: rng.next_u64(), rng, moves_made: 0, searcher: None }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
        self.salt = self.rng.next_u64();
        self.moves_made = 0;
        self.start_game();
    }

    pub fn start_game(&mut self) {
        // An unused salt stays, so that a seed plays alike however its game was set up.
        if std::mem::take(&mut self.moves_made) > 0 {
            self.salt = self.rng.next_u64();
        }
        self.forget();
    }

    /// Drops what earlier searches found.
    fn forget(&mut self) {
        if let Some(searcher) = &mut self.searcher {
            searcher.clear(self.salt);
        }
    }

    /// The searcher for the present options.
    fn searcher(&mut self, plays_a_level: bool) -> &mut Searcher {
        let settings = self.options.search_settings(plays_a_level);
        self.searcher.take_if(|searcher| *searcher.settings() != settings);
        self.searcher.get_or_insert_with(|| Searcher::new(settings, self.salt))
    }

    /// That of the calling thread.
    pub fn meter(&mut self) -> &mut Meter {
        &mut self.searcher(false).evaluator().meter
    }

    /// `clock` is that of the side to move.
    pub fn usual_time(&self, position: &Position, clock: &Clock) -> Option<Duration> {
        let share = time::allowance(clock, position, self.options.lag).map(|share| share.usual);
        share.into_iter().chain(self.options.move_time).min()
    }

    /// `clock` is that of the side to move.
    pub fn search(
        &mut self,
        position: &Position,
        clock: &Clock,
        request: SearchRequest,
    ) -> Analysis {
        let SearchRequest { goal, limits, focus, extras, strength, watcher, .. } = request;
        let strength = strength.unwrap_or(self.options.strength());
        let is_usual = limits == Limits::default();
        let mut task = Task {
            goal,
            limits: if is_usual { self.options.stated_limits() } else { limits },
            focus,
            threads: self.options.threads,
            plays_a_level: goal == Goal::Move && strength != Strength::Full,
            timer: Timer::new(watcher),
            rng: Rng::new(mix(mix(self.salt, self.moves_made), position.key())),
            playouts: 0,
        };
        let usual_method = strength.method(&self.options.weights, task.limits.playouts.is_some());
        let mut method = usual_method.filter(|_| goal == Goal::Move);
        if goal == Goal::Move {
            task.keep_to(time::allowance(clock, position, self.options.lag));
        }
        // An effort that was set by number replaces all of the level's.
        if let Some(Method::Search { playouts, lapses }) = usual_method
            && task.limits.playouts.is_none()
            && (goal == Goal::Move || is_usual)
        {
            task.limits.playouts = Some(playouts);
            task.threads = 1;
            if goal == Goal::Move && task.rng.fraction() < lapses {
                method = Some(Method::Intuition(level::POLICY_ALONE));
            }
        }
        if task.limits == Limits::default() {
            task.limits = Limits::time(DEFAULT_TIME);
        }
        if let Some(image) = self.copy(position, &mut task) {
            return image;
        }
        match method {
            _ if goal == Goal::Proof => self.prove(position, task),
            None if goal == Goal::Analysis => {
                let analysis = self.explore(position, task);
                self.add_extras(analysis, position, &extras)
            }
            None => self.explore(position, task),
            Some(method) => self.choose_by(method, position, task),
        }
    }

    pub fn raw_evaluation(&mut self, position: &Position) -> RawEvaluation {
        RawEvaluation::of(position, self.searcher(false).evaluator())
    }

    /// For the analysis that has just been made.
    fn add_extras(
        &mut self,
        mut analysis: Analysis,
        position: &Position,
        extras: &[Extra],
    ) -> Analysis {
        if extras.contains(&Extra::Ownership) {
            let best = analysis.moves.first().filter(|_| analysis.evaluation.proved);
            let line = best.map(|best| &best.line[..]);
            analysis.ownership = Some(self.searcher(false).ownership(line, analysis.playouts));
        }
        if extras.contains(&Extra::Policy) {
            analysis.policy = Some(self.raw_evaluation(position).policy);
        }
        if extras.contains(&Extra::Value) {
            analysis.value = Some(self.raw_evaluation(position).evaluation);
        }
        analysis
    }

    fn choose_by(&mut self, method: Method, position: &Position, mut task: Task) -> Analysis {
        let rng = &mut task.rng;
        if method == Method::Random && task.focus.restrictions.is_empty() && !position.is_over() {
            // Fast matches would else spend a third of their time on listing moves.
            return Analysis::unsearched(position.turn(), Some(position.random_move(rng)));
        }
        let moves = task.focus.permitted_moves(position);
        let chosen = match method {
            Method::Search { .. } => {
                // Visits of earlier searches, or those that a focus forces, would add strength.
                self.forget();
                task.focus.min_moves = 0;
                return self.explore(position, task);
            }
            _ if moves.len() <= 1 => moves.first().copied(),
            Method::Random => Some(moves[rng.below(moves.len() as u32) as usize]),
            Method::Greedy => intuition::greedy(position, &moves, rng),
            Method::Intuition(way) => {
                way.choose(position, moves, self.searcher(true).evaluator(), rng)
            }
        };
        Analysis::unsearched(position.turn(), chosen)
    }

    /// The moves that [`Focus::min_moves`] asks for get their values whatever the limits, unless
    /// the watcher says no.
    fn explore(&mut self, position: &Position, mut task: Task) -> Analysis {
        let side = position.turn();
        let is_for_move = task.goal == Goal::Move;
        if is_for_move && position.must_pass() {
            return Analysis::unsearched(side, position.legal_moves().next());
        }
        // The solver knows no restrictions.
        let is_free = task.focus.restrictions.is_empty();
        let proof = if is_free { self.try_solver(position, &mut task) } else { Err(None) };
        let (solution, sure) = (proof.clone().ok(), proof.err().flatten());
        if let Some(solution) = solution.clone().filter(|_| is_for_move) {
            return Analysis::of_solution(side, solution);
        }
        let chooses_freely = is_for_move && is_free;
        let plan = chooses_freely.then(|| self.focus_for_symmetry(position, &mut task)).flatten();
        let has_time_for_variety = !task.plays_a_level && opening::is_early(position);
        let tries_sideline = chooses_freely && plan.is_none() && has_time_for_variety;
        let sideline = tries_sideline.then(|| self.sideline(position, &mut task)).flatten();
        let focus = plan.unwrap_or_else(|| task.focus.clone());
        let report = self.grow(position, &focus, solution, &mut task, WHOLE);
        let analysis = if chooses_freely && opening::is_opening(position) {
            let varied = opening::vary(position, &report, sideline, &mut task.rng);
            report.analysis_of(Vec::from_iter(varied))
        } else if is_for_move {
            report.analysis_for_move()
        } else {
            report.analysis()
        };
        let analysis = match sure {
            Some(sure) if is_for_move && !task.plays_a_level && sure.is_as_good_as(&analysis) => {
                Analysis::of_sure_move(side, sure)
            }
            _ => analysis,
        };
        let chosen = analysis.chosen.or_else(|| focus.permitted_moves(position).first().copied());
        Analysis { playouts: task.playouts, chosen, ..analysis }
    }

    /// Searches until the task has used so many quarters of its limits.
    fn grow(
        &mut self,
        position: &Position,
        focus: &Focus,
        solution: Option<Solution>,
        task: &mut Task,
        quarters: u32,
    ) -> Report<'_> {
        let Limits { time, playouts: most } = task.limits_up_to(quarters);
        let wants_one = task.goal == Goal::Move || focus.max_moves.is_some_and(|count| count <= 1);
        let searcher = self.searcher(task.plays_a_level);
        searcher.set_root(position, focus, solution);
        let (timer, earlier) = (&mut task.timer, task.playouts);
        let forced = searcher
            .visit_min_moves(&mut |report, done| timer.go_on(None, Some(report), earlier + done));
        task.playouts += forced;
        let budget = Budget {
            playouts: most.unwrap_or(u64::MAX).saturating_sub(task.playouts),
            deadline: time.and_then(|time| timer.started.checked_add(time)),
            threads: task.threads,
        };
        if forced == 0 || budget.playouts > 0 {
            task.playouts += searcher.run(budget, &mut |report, done| {
                timer.go_on(time, Some(report), earlier + forced + done)
                    && !(wants_one && done.is_multiple_of(16) && report.proved().is_some())
            });
        }
        searcher.report()
    }
}

impl Task<'_> {
    fn keep_to(&mut self, share_of_clock: Option<time::Allowance>) {
        let Some(share) = share_of_clock else { return };
        let most = self.limits.time.map_or(share.most, |time| time.min(share.most));
        self.limits.time = Some(most);
        self.timer.usual_time = (share.usual < most).then_some(share.usual);
    }

    fn limits_up_to(&self, quarters: u32) -> Limits {
        if quarters == WHOLE {
            return self.limits;
        }
        Limits {
            time: self.timer.usual_time.or(self.limits.time).map(|time| time / WHOLE * quarters),
            playouts: self.limits.playouts.map(|all| all / u64::from(WHOLE) * u64::from(quarters)),
        }
    }
}
