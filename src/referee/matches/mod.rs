//! Matches between engines.

mod folder;
mod game;
mod merge;
mod openings;
mod player;
mod progress;
mod report;
mod result;
mod settings;
mod standings;
mod stats;

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::anyhow;
use folder::Folder;
pub use merge::merge;
pub use openings::read_openings;
use player::Player;
use progress::Progress;
pub use report::Report;
use settings::Fixture;
pub use settings::{Contestant, Settings, Shard};
use standings::Standings;
pub use stats::{Sprt, Verdict};

use super::client::{EngineSetup, Launcher, TrafficLog};
use crate::rng::mix;

/// Plays the games that `out` does not hold yet, `concurrency` at a time.
pub fn run(
    settings: &Settings,
    concurrency: usize,
    out: Option<&Path>,
    log: &TrafficLog,
) -> anyhow::Result<Report> {
    let mut launchers = Vec::new();
    for engine in &settings.engines {
        let command = engine.command.parse().map_err(|why| anyhow!("{why}"))?;
        launchers.push(Launcher::probe(EngineSetup {
            limits: engine.limits,
            log: log.named(&engine.name),
            ..EngineSetup::new(command, Duration::from_millis(settings.timeout_ms))
        })?);
    }
    let (folder, standings) = match out {
        Some(path) => {
            Folder::open(path, settings).map(|(folder, standings)| (Some(folder), standings))?
        }
        None => (None, Standings::new(settings)),
    };
    let progress = Progress::new(standings.games, settings.fixtures().count() as u64);
    let desk = Mutex::new(Desk {
        fixtures: Box::new(settings.fixtures()),
        standings,
        progress,
        failure: None,
    });
    let desk_now = || desk.lock().unwrap_or_else(PoisonError::into_inner);
    let play_games = || {
        let seat = |(contestant, launcher)| Player::new(contestant, launcher);
        let mut players: Vec<_> = settings.engines.iter().zip(&launchers).map(seat).collect();
        for fixture in std::iter::from_fn(|| desk_now().next_fixture()) {
            let opening = openings::opening(settings, fixture.round)?;
            let seated = players.get_disjoint_mut(settings.seats(fixture))?;
            let (result, record) =
                game::play(fixture.number, opening, seated, mix(!settings.seed, fixture.number));
            folder
                .iter()
                .try_for_each(|folder| folder.save_record(result.game, &record.to_string()))?;
            let Desk { standings, progress, failure, .. } = &mut *desk_now();
            // After a failed write the results may end in half a line, which must stay the last.
            if failure.is_none() {
                *failure = folder.iter().try_for_each(|folder| folder.save_result(&result)).err();
                standings.add(settings, &result);
                progress.game_ended(&result, standings.games, || {
                    Report::new(settings, standings).headline()
                });
            }
        }
        anyhow::Ok(())
    };
    let fail = |error| {
        desk_now().failure.get_or_insert(error);
    };
    thread::scope(|scope| {
        for _ in 0..concurrency {
            if let Err(error) =
                thread::Builder::new().spawn_scoped(scope, || play_games().unwrap_or_else(fail))
            {
                return fail(
                    anyhow!(error).context("cannot start a thread for each concurrent game"),
                );
            }
        }
    });
    let Desk { standings, failure, .. } = desk.into_inner().unwrap_or_else(PoisonError::into_inner);
    failure.map_or_else(|| Ok(Report::new(settings, &standings)), Err)
}

/// What the threads of a match share.
struct Desk<'a> {
    fixtures: Box<dyn Iterator<Item = Fixture> + Send + 'a>,
    standings: Standings,
    progress: Progress,
    failure: Option<anyhow::Error>,
}

impl Desk<'_> {
    fn next_fixture(&mut self) -> Option<Fixture> {
        if self.failure.is_some() || self.standings.verdict != Verdict::Undecided {
            return None;
        }
        self.fixtures.find(|fixture| !self.standings.has(fixture.number))
    }
}
