//! The bot: it chooses moves and judges positions. It does no input or output.

mod eval;
mod level;
mod options;
mod search;
mod solver;
mod time;
#[cfg(feature = "train")]
pub mod train;

use std::time::{Duration, Instant};

pub use eval::Forecast;
pub use level::LEVELS;
use level::Method;
pub use options::{Level, Limits, OptionError, Options};
pub use search::Candidate;
use search::tree::Tree;
pub use solver::Solution;
use solver::Solver;

use crate::cpu::with_best_cpu;
use crate::game::{Move, Position};
use crate::rng::Rng;

/// How often a watcher is called, and so how soon it can stop a search.
const WATCH_INTERVAL: Duration = Duration::from_millis(1);
/// What the solver does in the time of one playout, and in a second. These only
/// decide whether it is tried, and how long under a fixed effort.
const SOLVER_NODES_PER_PLAYOUT: u64 = 4;
const SOLVER_NODES_PER_SECOND: f64 = 400_000.0;

/// Looks at a running search, and says whether it may go on.
pub type Watcher<'a> = &'a mut dyn FnMut(&Progress) -> bool;

/// A search under way, or just ended.
pub struct Progress<'a> {
    tree: Option<&'a Tree>,
    pub playouts: u64,
    pub elapsed: Duration,
}

impl Progress<'_> {
    /// The best `count` moves so far, best first.
    pub fn candidates(&self, count: usize) -> Vec<Candidate> {
        self.tree.map(|tree| search::candidates(tree, count)).unwrap_or_default()
    }
}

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
    /// Kept from move to move, with the memory limit that it was made for.
    tree: Option<(Tree, usize)>,
    /// Fixed while a tree lives, so that its nodes rank their moves the same way each time.
    salt: u64,
}

impl Bot {
    pub fn new(options: Options, seed: Option<u64>) -> Bot {
        let mut rng = Rng::seeded_or_fresh(seed);
        Bot { options, salt: rng.next_u64(), rng, tree: None }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
        self.forget();
    }

    /// Drops what earlier searches found, as for a new game.
    pub fn forget(&mut self) {
        self.salt = self.rng.next_u64();
        if let Some((tree, _)) = &mut self.tree {
            tree.clear();
        }
    }

    /// A move at the bot's level; a pass when the side to move has no placement.
    pub fn choose(&mut self, position: &Position, limits: Limits, watcher: Watcher) -> Choice {
        let rng = &mut self.rng;
        match self.options.level.map(Level::method) {
            _ if !position.can_place(position.turn()) => Move::Pass.into(),
            Some(Method::Random) => {
                position.random_placement(rng).map_or(Move::Pass, Move::Place).into()
            }
            Some(Method::Greedy) => level::greedy(position, rng).into(),
            Some(Method::Intuition { sharpness }) => {
                level::intuitive(position, sharpness, rng).into()
            }
            Some(Method::Search { .. }) | None => self.best_move(position, limits, watcher),
        }
    }

    /// The best move that the limits allow, whatever the level. The solver gets
    /// the first half of them if it is likely to finish.
    pub fn best_move(
        &mut self,
        position: &Position,
        mut limits: Limits,
        watcher: Watcher,
    ) -> Choice {
        let started = Instant::now();
        let most_nodes =
            limits.playouts.map(|playouts| playouts.saturating_mul(SOLVER_NODES_PER_PLAYOUT));
        let in_time = limits.time.map(|time| (time.as_secs_f64() * SOLVER_NODES_PER_SECOND) as u64);
        let affordable = [most_nodes, in_time].into_iter().flatten().min();
        if affordable.is_some_and(|nodes| solver::estimated_nodes(position) <= nodes as f64) {
            let half = limits.time.map(|time| time / 2);
            if let Some(Solution { lead, line }) =
                self.solve_within(position, half, most_nodes, watcher)
                && let Some(&played) = line.first()
            {
                let exact = Candidate {
                    played,
                    visits: 1,
                    prior: 1.0,
                    forecast: Forecast::exact(lead),
                    line,
                };
                return Choice { played, reasons: Some(exact), playouts: 0 };
            }
        }
        limits.time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        let progress = self.analyze(position, limits, watcher);
        let reasons = progress.candidates(1).pop();
        let played =
            reasons.as_ref().map(|best| best.played).or_else(|| position.legal_moves().next());
        Choice { played: played.unwrap_or(Move::Pass), reasons, playouts: progress.playouts }
    }

    /// Searches until a limit is reached or the watcher says no.
    pub fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        watcher: Watcher,
    ) -> Progress<'_> {
        let mut timer = Timer::new(limits.time, watcher);
        let bytes = self.options.tree_bytes();
        self.tree.take_if(|(_, made_for)| *made_for != bytes);
        let (tree, _) = self.tree.get_or_insert_with(|| (Tree::new(position, bytes), bytes));
        tree.move_root(position);
        let earlier = tree.root().visits();
        let playouts = |tree: &Tree| u64::from(tree.root().visits() - earlier);
        if !position.is_over() {
            let (crew, most) =
                ((self.options.threads, self.salt), limits.playouts.unwrap_or(u64::MAX));
            let mut go_on = |tree: &Tree| timer.go_on(Some(tree), || playouts(tree));
            with_best_cpu!(|cpu| search::grow(cpu, tree, crew, most, &mut go_on));
        }
        Progress { playouts: playouts(tree), elapsed: timer.started.elapsed(), tree: Some(tree) }
    }

    /// The result of perfect play, or `None` if time ran out or the watcher said no.
    pub fn solve(&self, position: &Position, time: Duration, watcher: Watcher) -> Option<Solution> {
        let solution = self.solve_within(position, Some(time), None, watcher)?;
        let end = solution.line.iter().fold(*position, |position, &next| position.after(next));
        end.is_over().then_some(solution)
    }

    fn solve_within(
        &self,
        position: &Position,
        time: Option<Duration>,
        most_nodes: Option<u64>,
        watcher: Watcher,
    ) -> Option<Solution> {
        let mut timer = Timer::new(time, watcher);
        let mut go_on =
            |nodes| most_nodes.is_none_or(|most| nodes < most) && timer.go_on(None, || 0);
        with_best_cpu!(
            |cpu| Solver::new(cpu, self.options.solver_bytes(), &mut go_on).solve(position)
        )
    }
}

/// Keeps a search to its time, and calls its watcher now and then.
struct Timer<'a> {
    started: Instant,
    allowed: Option<Duration>,
    next_watch: Duration,
    watcher: Watcher<'a>,
}

impl Timer<'_> {
    fn new(allowed: Option<Duration>, watcher: Watcher<'_>) -> Timer<'_> {
        Timer { started: Instant::now(), allowed, next_watch: WATCH_INTERVAL, watcher }
    }

    fn go_on(&mut self, tree: Option<&Tree>, playouts: impl Fn() -> u64) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_watch {
            self.next_watch = elapsed + WATCH_INTERVAL;
            if !(self.watcher)(&Progress { tree, playouts: playouts(), elapsed }) {
                return false;
            }
        }
        self.allowed.is_none_or(|allowed| elapsed < allowed)
    }
}
