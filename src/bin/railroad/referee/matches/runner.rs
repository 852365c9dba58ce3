//! Playing a match.
//!
//! An engine loses only for what it did. On any other failure the match stops, and the game that it
//! struck is not stored.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, bail};

use super::Build;
use super::crew::{Crew, TICK};
use super::folder::shared::{self, SharedFolder};
use super::folder::{Folder, Reservation, forfeits, read_games, records};
use super::game::Arena;
use super::jobs::{Claim, Jobs, Turn};
use super::ledger::Ledger;
use super::options::RunOptions;
use super::progress::{Progress, say};
use super::report::{Report, headline};
use super::schedule::{Fixture, Schedule};
use super::settings::Settings;
use super::standings::Standings;
use super::summary::GameSummary;
use crate::game::Side;
use crate::referee::lock;

pub struct MatchEnd {
    pub report: Report,
    /// Whether Ctrl-C kept games from being played.
    pub was_interrupted: bool,
}

/// Plays the games that the folder, if there is one, does not hold yet.
pub fn run(wanted: &Settings, options: &RunOptions) -> anyhow::Result<MatchEnd> {
    wanted.validate()?;
    let out = options.out.as_deref();
    let reserve = |out| Reservation::new(out, wanted, &options.replay);
    let reservation = out.filter(|_| !options.is_shared).map(reserve).transpose()?;
    let settings = &match (&reservation, out) {
        (Some(reservation), _) => reservation.settings.clone(),
        (None, Some(out)) => shared::settings_for(out, wanted)?,
        (None, None) => wanted.clone(),
    };
    let mut ledger = Ledger::new(settings);
    let mut standings = Standings::new(settings, ledger.schedule.pairings());
    standings.prepare(&options.report)?;
    let concurrency = ledger.missing().clamp(1, options.concurrency as u64) as usize;
    for (number, entry) in (1..).zip(&settings.engines) {
        say(format_args!("engine {number}, {}: {}", entry.name, entry.conditions()));
    }
    let (arena, admissions) =
        Arena::open(settings, options, concurrency, ledger.schedule.pairings())?;
    let mut left_out = Vec::new();
    for (engine, admission) in admissions.into_iter().enumerate() {
        for rejected in admission.map_err(|note| left_out.push(note)).unwrap_or_default() {
            standings.note_rejected(engine, &rejected);
        }
    }
    let mut store = Store::open(reservation, &arena, &mut ledger, &mut standings)?;

    let schedule = Schedule::new(settings);
    let can_play: Vec<_> = arena.launchers.iter().map(Option::is_some).collect();
    let played = ledger.numbers();
    let is_due = |game: &Fixture| {
        game.seats.iter().all(|&seat| can_play[seat]) && !played.contains(&game.number)
    };
    let due = schedule.fixtures().filter(is_due);
    let queue = match &store {
        Store::Shared(folder) => {
            Queue::Shared(Jobs::new(folder.jobs_folder(), due.map(|game| game.number))?)
        }
        _ => Queue::Own(Box::new(due)),
    };
    store.learn_builds(&arena.lookout.builds())?;
    let progress = Progress::new(standings.games, standings.games + ledger.missing());
    let state =
        Mutex::new(State { queue, progress, ledger, standings, store, was_interrupted: false });
    let crew = Crew::new()?;
    let outcome = crew.run(
        concurrency,
        || play_games(&arena, &state, &crew),
        |is_interrupted| {
            let State { progress, standings, .. } = &mut *lock(&state);
            if is_interrupted {
                progress.freeze();
            }
            progress.update(
                standings.games,
                || Report::new(standings, 0).live_table(),
                || headline(standings),
            );
        },
    );

    let state = state.into_inner().unwrap_or_else(PoisonError::into_inner);
    let State { mut progress, ledger, standings, mut store, was_interrupted, .. } = state;
    if crew.is_interrupted() {
        progress.freeze();
    }
    progress.finish(standings.games, headline(&standings));
    let outcome = outcome.and(store.learn_builds(&arena.close()));
    if outcome.is_err() && out.is_some() {
        say("stopped: the finished games are kept, and the same call plays the rest");
    }
    outcome?;
    store.close(standings.games)?;
    let mut report = Report::conclude(standings, ledger.missing());
    report.notes.extend(left_out);
    if out.is_none() && report.has_faults() {
        say("note: with --out, each fault leaves the engine's standard error and its commands");
    }
    Ok(MatchEnd { report, was_interrupted })
}

/// Where the games go.
enum Store {
    Nowhere,
    Own(Box<Folder>),
    Shared(SharedFolder),
}

impl Store {
    /// Counts the games that the folder keeps.
    fn open(
        reservation: Option<Reservation>,
        arena: &Arena,
        ledger: &mut Ledger,
        standings: &mut Standings,
    ) -> anyhow::Result<Store> {
        let Some(out) = &arena.options.out else { return Ok(Store::Nowhere) };
        let mut count_games = || {
            read_games(out, arena.settings, ledger, |fixture, summary| {
                summary.opening.iter().for_each(|line| arena.openings.keep(fixture.round, line));
                standings.add(fixture.seats, fixture.round, &summary, Some(out));
                Ok(())
            })
        };
        let Some(reservation) = reservation else {
            let mut settings = arena.settings.clone();
            settings.learn_builds(&arena.lookout.builds());
            let folder = SharedFolder::join(out, &settings)?;
            count_games()?;
            return Ok(Store::Shared(folder));
        };
        if let Some(&broken) =
            reservation.replayed.iter().find(|&&one| arena.launchers[one].is_none())
        {
            bail!(
                "--replay: {} cannot play, so its games stay",
                arena.settings.engines[broken].name
            );
        }
        reservation.put_replayed_games_aside()?;
        Ok(Store::Own(Box::new(reservation.open(count_games()?)?)))
    }

    fn learn_builds(&mut self, builds: &[Build]) -> anyhow::Result<()> {
        match self {
            Store::Nowhere => Ok(()),
            Store::Own(folder) => folder.learn_builds(builds),
            Store::Shared(folder) => folder.learn_builds(builds),
        }
    }

    fn close(self, games: u64) -> anyhow::Result<()> {
        match self {
            Store::Nowhere => Ok(()),
            Store::Own(folder) => folder.close(games),
            Store::Shared(folder) => folder.leave(),
        }
    }
}

/// The games that are still to be played.
enum Queue<'a> {
    Own(Box<dyn Iterator<Item = Fixture> + Send + 'a>),
    Shared(Jobs<'a>),
}

enum Next {
    Play(Fixture, Option<Claim>),
    Wait,
    End,
}

/// What the threads of a match share.
struct State<'a> {
    queue: Queue<'a>,
    ledger: Ledger,
    standings: Standings,
    store: Store,
    progress: Progress,
    was_interrupted: bool,
}

impl State<'_> {
    /// Counts other referees' games on the way.
    fn next(&mut self, crew: &Crew, out: Option<&Path>) -> anyhow::Result<Next> {
        while !crew.has_failed() && !self.standings.is_decided() {
            let next = match &mut self.queue {
                Queue::Own(due) => {
                    due.next().map_or(Next::End, |fixture| Next::Play(fixture, None))
                }
                Queue::Shared(jobs) => match jobs.next()? {
                    Turn::Count(summary) => {
                        self.count(&summary, out)?;
                        continue;
                    }
                    Turn::Work(claim) => {
                        let fixture = self.ledger.schedule.fixture(claim.number);
                        Next::Play(fixture.context("this match has no such game")?, Some(claim))
                    }
                    Turn::Wait => Next::Wait,
                    Turn::End => Next::End,
                },
            };
            if matches!(next, Next::End) || !crew.is_interrupted() {
                return Ok(next);
            }
            self.was_interrupted = true;
            break;
        }
        Ok(Next::End)
    }

    fn count(&mut self, summary: &GameSummary, out: Option<&Path>) -> anyhow::Result<()> {
        if let Store::Own(folder) = &mut self.store {
            folder.add_result(summary)?;
        }
        let Some(fixture) = self.ledger.enter(summary)? else { return Ok(()) };
        let number = fixture.number;
        for side in Side::ALL {
            for rejected in &summary.rejected[side] {
                if self.standings.note_rejected(fixture.seats[side], rejected) {
                    let name = summary.names()[side];
                    self.progress.say(format_args!("warning: game {number}: {name}: {rejected}"));
                }
            }
        }
        if let Some((side, forfeit)) = summary.forfeiter() {
            let name = summary.names()[side];
            self.progress.say(format_args!("game {number}: {name} forfeits: {forfeit}"));
        }
        self.standings.add(fixture.seats, fixture.round, summary, out);
        Ok(())
    }
}

fn play_games(arena: &Arena, state: &Mutex<State>, crew: &Crew) -> anyhow::Result<()> {
    let out = arena.options.out.as_deref();
    loop {
        let next = lock(state).next(crew, out)?;
        let (fixture, claim) = match next {
            Next::Play(fixture, claim) => (fixture, claim),
            Next::Wait => {
                std::thread::sleep(TICK);
                continue;
            }
            Next::End => return Ok(()),
        };
        let played = arena.play(fixture, &[], |line| lock(state).progress.say(line))?;
        let mut summary = played.summary(&arena.openings);
        // What stopped the match may also have caused this fault.
        if summary.has_fault() && crew.has_failed() {
            return Ok(());
        }
        if fixture.seats.map(|engine| arena.lookout.after_game(engine)).contains(&true) {
            lock(state).store.learn_builds(&arena.lookout.builds())?;
        }
        summary.record = arena.options.needs_records().then(|| played.record().to_string());
        if let (Some(out), Some(record)) = (out, &summary.record) {
            if let Some(traces) = &played.traces {
                forfeits::write(out, fixture.number, traces)?;
            }
            // Before the record, or whoever took the game over after a kill would find that in the way.
            claim.map(|claim| claim.finish(&summary)).transpose()?;
            records::write(out, fixture.number, record.as_bytes())?;
        }
        let mut state = lock(state);
        // Under the same lock, so that another game's follow-on error cannot hide the cause.
        if let Err(failure) = state.count(&summary, out) {
            crew.fail(failure);
            return Ok(());
        }
    }
}
