//! Monte Carlo graph search guided by the network, on one thread or several.

mod focus;
mod graph;
mod history;
mod memory;
mod node;
mod ownership;
mod ranking;
mod report;
#[cfg(test)]
mod tests;
mod tuning;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use web_time::Instant;

use focus::Scope;
pub use focus::{Focus, Restriction, RestrictionKind};
use graph::Graph;
pub use memory::affordable_threads;
use node::Node;
pub use report::Report;
pub use tuning::Tuning;
use worker::{Search, Worker};

use super::Symmetries;
use super::breaking::{Advice, Planner};
use super::eval::{Evaluator, MOST_MOVES, Weights};
use super::solver::Solution;
use crate::game::{Position, Rules, Side};
use crate::rng::Rng;

/// Short of what a node can count, with room for playouts under way.
const MOST_VISITS: u32 = 4_000_000_000;

/// What a [`Searcher`] is made for. Its graph is of no use under other settings.
#[derive(Clone, PartialEq)]
pub struct Settings {
    pub weights: Weights,
    pub tuning: Tuning,
    pub bytes: usize,
}

/// When [`Searcher::run`] ends at the latest.
#[derive(Clone, Copy)]
pub struct Budget {
    pub playouts: u64,
    pub deadline: Option<Instant>,
    pub threads: usize,
}

/// A graph that is kept from search to search, and the workers that grow it.
pub struct Searcher {
    settings: Settings,
    graph: Graph,
    scope: Scope,
    salt: u64,
    /// The first is the calling thread's.
    workers: Vec<Worker>,
    /// The solver's line from the root, if it has one.
    solution: Option<Solution>,
    planner: Planner,
}

impl Searcher {
    /// `salt` tilts the priors a little, so that each seed plays its own games.
    pub fn new(settings: Settings, salt: u64) -> Searcher {
        Searcher {
            graph: Graph::new(memory::affordable_bytes(settings.bytes)),
            scope: Scope::new(&Position::new(&Rules::default(), Side::Rail), &Focus::default()),
            salt,
            workers: vec![Worker::new(&settings.weights)],
            solution: None,
            planner: Planner::default(),
            settings,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn evaluator(&mut self) -> &mut Evaluator {
        &mut self.workers[0].evaluator
    }

    /// Forgets all that earlier searches found.
    pub fn clear(&mut self, salt: u64) {
        self.graph.clear();
        self.workers.iter_mut().for_each(|worker| worker.history.clear());
        self.planner = Planner::default();
        self.salt = salt;
    }

    /// See [`Planner::advise`]. It changes the root.
    pub fn advise(
        &mut self,
        position: &Position,
        rng: &mut Rng,
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Advice> {
        let mut planner = std::mem::take(&mut self.planner);
        let advice = planner.advise(position, self, rng, go_on);
        self.planner = planner;
        advice
    }

    /// Makes `position` the root. What is known of it and of all after it stays. A solution
    /// is the result of perfect play from a root without restrictions.
    pub fn set_root(&mut self, position: &Position, focus: &Focus, solution: Option<Solution>) {
        self.graph.start_search();
        self.workers.iter_mut().for_each(|worker| worker.history.fade());
        self.scope = Scope::new(position, focus);
        self.solution = None;
        let (search, workers) = self.split();
        if position.is_over() {
            return;
        }
        workers[0].expand_root(search, focus.min_moves);
        if let Some(mut solution) = solution {
            let symmetries = Symmetries::of(position);
            let symmetry = symmetries.to_first_image(solution.line[0]);
            solution.line.iter_mut().for_each(|next| *next = symmetries.image(symmetry, *next));
            workers[0].expand_root(search, MOST_MOVES);
            search.with_root(|root| root.set_solved(solution.line[0], solution.lead));
            self.solution = Some(solution);
        }
    }

    fn split(&mut self) -> (Search<'_>, &mut Vec<Worker>) {
        let Searcher { graph, scope, settings, salt, workers, .. } = self;
        (Search { graph, scope, tuning: &settings.tuning, salt: *salt }, workers)
    }

    pub fn report(&self) -> Report<'_> {
        let Searcher { graph, scope, settings, salt, solution, .. } = self;
        let search = Search { graph, scope, tuning: &settings.tuning, salt: *salt };
        Report { search, solution: solution.as_ref() }
    }

    /// Gives a value to as many of the root's moves as the focus asks for, for as long as
    /// `go_on` agrees. That gets the playouts so far, and so does the caller.
    pub fn visit_min_moves(&mut self, go_on: &mut dyn FnMut(Report, u64) -> bool) -> u64 {
        let mut playouts = 0;
        for index in 0..self.scope.min_moves {
            let (search, workers) = self.split();
            let visits = |root: &mut Node| root.edges.get(index).map(|edge| edge.visits);
            match search.with_root(visits).flatten() {
                None => break,
                Some(0) => workers[0].playout_through(search, index),
                Some(_) => continue,
            }
            playouts += 1;
            if !go_on(self.report(), playouts) {
                break;
            }
        }
        playouts
    }

    /// Spends playouts on one of the root's moves, and gives its forecast.
    #[cfg(feature = "train")]
    pub fn probe(&mut self, next: crate::game::Move, playouts: u32) -> super::eval::Forecast {
        let (search, workers) = self.split();
        let find = |root: &mut Node| root.edges.iter().position(|edge| edge.played == next);
        let index = search.with_root(find).flatten().expect("a move that the root was given");
        (0..playouts).for_each(|_| workers[0].playout_through(search, index));
        search.with_root(|root| root.edges[index].value.forecast).unwrap_or_default()
    }

    /// Adds playouts until the budget is spent or `go_on` says no, and gives their number.
    /// `go_on` is asked after each playout of the calling thread, which makes at least one.
    pub fn run(&mut self, budget: Budget, go_on: &mut dyn FnMut(Report, u64) -> bool) -> u64 {
        let threads = memory::affordable_threads(budget.threads);
        while self.workers.len() < threads {
            self.workers.push(Worker::new(&self.settings.weights));
        }
        let Searcher { graph, scope, settings, salt, workers, solution, .. } = self;
        let search = Search { graph, scope, tuning: &settings.tuning, salt: *salt };
        let report = Report { search, solution: solution.as_ref() };
        let Some(visits) = search.with_root(|root| root.visits) else { return 0 };
        let tickets = Tickets {
            most: budget.playouts.max(1).min(MOST_VISITS.saturating_sub(visits).into()),
            deadline: budget.deadline,
            taken: AtomicU64::new(0),
            withdrawn: AtomicBool::new(false),
        };
        let (own, helpers) = workers[..threads].split_first_mut().expect("at least one thread");
        let mut has_ticket = tickets.take();
        thread::scope(|scope| {
            for helper in helpers.iter_mut().take_while(|_| tickets.are_left()) {
                let help = || {
                    while tickets.are_left() && tickets.take() {
                        helper.playout(search);
                    }
                };
                if let Err(error) = thread::Builder::new().spawn_scoped(scope, help) {
                    log::warn!("searching with fewer threads: {error}");
                    break;
                }
            }
            while has_ticket {
                own.playout(search);
                has_ticket = go_on(report, tickets.used()) && tickets.take();
            }
            tickets.withdrawn.store(true, Relaxed);
        });
        tickets.used()
    }
}

/// One for each playout of a search.
struct Tickets {
    most: u64,
    /// Helpers watch it too, since with more threads than cores the calling thread may wait long.
    deadline: Option<Instant>,
    taken: AtomicU64,
    withdrawn: AtomicBool,
}

impl Tickets {
    fn are_left(&self) -> bool {
        !self.withdrawn.load(Relaxed)
            && self.used() < self.most
            && self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    fn take(&self) -> bool {
        self.taken.fetch_add(1, Relaxed) < self.most
    }

    fn used(&self) -> u64 {
        self.taken.load(Relaxed).min(self.most)
    }
}
