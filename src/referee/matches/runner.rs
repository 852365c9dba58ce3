//! Playing a match.
//!
//! An engine loses only for what it did. On any other failure the match stops, and the game that it
//! struck is not stored.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};

use super::admission::admit_all;
use super::folder::{Folder, Reservation, forfeits, read_games, records};
use super::game::{Arena, Attempt};
use super::ledger::Ledger;
use super::openings::Openings;
use super::options::RunOptions;
use super::played::PlayedGame;
use super::pool::Pool;
use super::progress::{Progress, say};
use super::report::Report;
use super::schedule::{Fixture, Schedule};
use super::settings::Settings;
use super::standings::Standings;
use super::summary::GameSummary;
use crate::game::Side;
use crate::os;
use crate::referee::lock;

/// A game that stalls so often will not be played fairly on this machine.
const MOST_ATTEMPTS: usize = 10;
/// How soon a Ctrl-C is answered.
const TICK: Duration = Duration::from_millis(100);

pub struct MatchEnd {
    pub report: Report,
    /// Whether Ctrl-C kept games from being played.
    pub was_interrupted: bool,
}

/// Plays the games that the folder, if there is one, does not hold yet.
pub fn run(wanted: &Settings, options: &RunOptions) -> anyhow::Result<MatchEnd> {
    wanted.validate()?;
    let reserve = |out| Reservation::new(out, wanted, &options.replay);
    let reservation = options.out.as_deref().map(reserve).transpose()?;
    let settings = &reservation.as_ref().map_or(wanted, |folder| &folder.settings).clone();
    let mut ledger = Ledger::new(settings);
    let mut standings = Standings::new(settings, ledger.schedule.pairings());
    standings.prepare(&options.report)?;
    let concurrency = ledger.missing().clamp(1, options.concurrency as u64) as usize;
    let mut arena = Arena {
        settings,
        options,
        openings: Openings::new(settings)?,
        launchers: Vec::new(),
        pool: Pool::new(concurrency)?,
    };
    announce(settings);
    let mut left_out = Vec::new();
    for (engine, outcome) in
        admit_all(&arena, concurrency, ledger.schedule.pairings())?.into_iter().enumerate()
    {
        let admitted = outcome.map_err(|note| left_out.push(note)).ok();
        for rejected in admitted.iter().flat_map(|admitted| &admitted.rejected) {
            standings.note_rejected(engine, rejected);
        }
        arena.launchers.push(admitted.map(|admitted| admitted.launcher));
    }
    let folder = reservation
        .map(|folder| resume(folder, &arena, &mut ledger, &mut standings))
        .transpose()?;

    let missing = ledger.missing();
    let schedule = Schedule::new(settings);
    let can_play = |game: &Fixture| game.seats.iter().all(|&seat| arena.launchers[seat].is_some());
    let state = Mutex::new(State {
        queue: Box::new(schedule.fixtures().filter(can_play)),
        progress: Progress::new(standings.games, standings.games + missing),
        ledger,
        standings,
        folder,
        failure: None,
        was_interrupted: false,
    });
    let interrupt = os::catch_first_interrupt().context("cannot handle Ctrl-C")?;
    play_all(&arena, concurrency, &state, &interrupt);

    let state = state.into_inner().unwrap_or_else(PoisonError::into_inner);
    let State { mut progress, ledger, standings, folder, failure, was_interrupted, .. } = state;
    if interrupt.load(Ordering::SeqCst) {
        progress.freeze();
    }
    progress.finish(&standings);
    if let Some(failure) = failure {
        if folder.is_some() {
            say("stopped: the finished games are kept, and the same call plays the rest");
        }
        return Err(failure);
    }
    if let Some(folder) = folder {
        folder.close(standings.games)?;
    }
    let mut report = Report::conclude(standings, ledger.missing());
    report.notes.extend(left_out);
    if options.out.is_none() && report.has_faults() {
        say("note: with --out, each fault leaves the engine's standard error and its commands");
    }
    Ok(MatchEnd { report, was_interrupted })
}

fn announce(settings: &Settings) {
    for (number, entry) in (1..).zip(&settings.engines) {
        say(format_args!("engine {number}, {}: {}", entry.name, entry.conditions()));
    }
}

/// Opens the folder, and counts the games that it keeps.
fn resume(
    reservation: Reservation,
    arena: &Arena,
    ledger: &mut Ledger,
    standings: &mut Standings,
) -> anyhow::Result<Folder> {
    if let Some(&broken) = reservation.replayed.iter().find(|&&one| arena.launchers[one].is_none())
    {
        bail!("--replay: {} cannot play, so its games stay", arena.settings.engines[broken].name);
    }
    reservation.put_replayed_games_aside()?;
    let out = reservation.path().to_owned();
    let contents = read_games(&out, arena.settings, ledger, |fixture, summary| {
        if let Some(line) = &summary.opening {
            arena.openings.keep(fixture.round, line);
        }
        standings.add(fixture.seats, fixture.round, &summary, Some(&out));
        Ok(())
    })?;
    reservation.open(contents)
}

/// What the threads of a match share.
struct State<'a> {
    queue: Box<dyn Iterator<Item = Fixture> + Send + 'a>,
    ledger: Ledger,
    standings: Standings,
    folder: Option<Folder>,
    progress: Progress,
    /// The first, which stops the match.
    failure: Option<anyhow::Error>,
    was_interrupted: bool,
}

impl State<'_> {
    fn next_fixture(&mut self, interrupt: &AtomicBool) -> Option<Fixture> {
        if self.failure.is_some() || self.standings.is_decided() {
            return None;
        }
        let fixture = self.queue.find(|fixture| !self.ledger.has(fixture.number))?;
        self.was_interrupted = interrupt.load(Ordering::SeqCst);
        (!self.was_interrupted).then_some(fixture)
    }

    fn count(&mut self, fixture: Fixture, summary: &GameSummary) -> anyhow::Result<()> {
        if let Some(folder) = &mut self.folder {
            folder.add_result(summary)?;
        }
        self.ledger.enter(summary)?;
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
        self.standings.add(
            fixture.seats,
            fixture.round,
            summary,
            self.folder.as_ref().map(Folder::path),
        );
        Ok(())
    }
}

/// Runs the threads that play, and shows their progress until the last has ended.
fn play_all(arena: &Arena, concurrency: usize, state: &Mutex<State>, interrupt: &AtomicBool) {
    let fail = |failure| {
        lock(state).failure.get_or_insert(failure);
    };
    // Nothing is ever sent: the channel closes when no thread holds a sender.
    let (alive, ended) = channel::<()>();
    thread::scope(|scope| {
        for _ in 0..concurrency {
            let alive = alive.clone();
            let work = move || {
                play_games(arena, state, interrupt).unwrap_or_else(fail);
                drop(alive);
            };
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                fail(anyhow!(error).context("cannot start a thread for each concurrent game"));
                break;
            }
        }
        drop(alive);
        let mut has_answered = false;
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let State { progress, standings, .. } = &mut *lock(state);
            if !has_answered && interrupt.load(Ordering::SeqCst) {
                progress.freeze();
                say("finishing the games under way; Ctrl-C again drops them");
                has_answered = true;
            }
            progress.update(standings);
        }
    });
}

fn play_games(arena: &Arena, state: &Mutex<State>, interrupt: &AtomicBool) -> anyhow::Result<()> {
    loop {
        let Some(fixture) = lock(state).next_fixture(interrupt) else { return Ok(()) };
        let played = play_unstalled(arena, fixture, state)?;
        let mut summary = played.summary(&arena.openings);
        // What stopped the match may also have caused this fault.
        if summary.has_fault() && lock(state).failure.is_some() {
            return Ok(());
        }
        summary.record = arena.options.needs_records().then(|| played.record().to_string());
        if let (Some(out), Some(record)) = (&arena.options.out, &summary.record) {
            if let Some(traces) = &played.traces {
                forfeits::write(out, fixture.number, traces)?;
            }
            records::write(out, fixture.number, record.as_bytes())?;
        }
        let mut state = lock(state);
        // Under the same lock, so that another game's follow-on error cannot hide the cause.
        if let Err(failure) = state.count(fixture, &summary) {
            state.failure.get_or_insert(failure);
            return Ok(());
        }
    }
}

fn play_unstalled(
    arena: &Arena,
    fixture: Fixture,
    state: &Mutex<State>,
) -> anyhow::Result<PlayedGame> {
    let number = fixture.number;
    for _ in 0..MOST_ATTEMPTS {
        match arena.play(fixture)? {
            Attempt::Finished(played) => return Ok(*played),
            Attempt::Stalled(time) => lock(state).progress.say(format_args!(
                "game {number}: the referee stood still for {:.1} s, so it is played again",
                time.as_secs_f64()
            )),
        }
    }
    bail!("game {number} stalled {MOST_ATTEMPTS} times: the machine is too busy for this clock")
}
