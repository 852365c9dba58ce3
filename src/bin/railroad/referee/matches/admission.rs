//! Trying each entry before the first game.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};

use super::game::Arena;
use super::progress::{say, warn};
use super::schedule::Pairing;
use crate::game::{Game, Position};
use crate::referee::client::{Effect, EngineSetup, FaultKind, Launcher, RejectedOption};

/// An entry that can play.
pub struct Admitted {
    pub launcher: Launcher,
    pub rejected: Vec<String>,
}

/// Tries all entries, and tells of all that are broken. Each of those has a note for the report.
pub fn admit_all(
    arena: &Arena,
    concurrency: usize,
    pairings: &[Pairing],
) -> anyhow::Result<Vec<Result<Admitted, String>>> {
    let Arena { settings, options, .. } = arena;
    let start = arena.openings.most_demanding_start()?;
    let trials: Vec<_> = settings.engines.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let try_entries = || {
        loop {
            let engine = next.fetch_add(1, Ordering::Relaxed);
            let Some(trial) = trials.get(engine) else { break };
            trial.get_or_init(|| admit(engine, &start, arena));
        }
    };
    thread::scope(|scope| {
        for _ in 1..concurrency.min(trials.len()) {
            // Fewer threads only take longer.
            let _ = thread::Builder::new().spawn_scoped(scope, try_entries);
        }
        try_entries();
    });

    let mut outcomes = Vec::new();
    for (engine, trial) in trials.into_iter().filter_map(OnceLock::into_inner).enumerate() {
        let entry = format!("engine {}, {}", engine + 1, settings.engines[engine].name);
        for rejected in trial.iter().flat_map(|admitted| &admitted.rejected) {
            warn(format_args!("{entry}: {rejected}"));
        }
        outcomes.push(trial.map_err(|error| {
            let level = if options.skip_broken { "warning" } else { "error" };
            say(format_args!("{level}: {entry}: {error:#}"));
            format!("{entry}, was left out: {error:#}")
        }));
    }
    let broken = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    let count = format!("{broken} of {} engines cannot play", outcomes.len());
    let can_play = |pairing: &Pairing| pairing.iter().all(|&engine| outcomes[engine].is_ok());
    ensure!(pairings.iter().any(can_play), "{count}");
    ensure!(broken == 0 || options.skip_broken, "{count}; --skip-broken lets the rest play");
    Ok(outcomes)
}

/// Starts an engine, and has it set up a game from `start` with its options and limits.
fn admit(engine: usize, start: &Position, arena: &Arena) -> anyhow::Result<Admitted> {
    let Arena { options, pool, .. } = arena;
    let launcher = Launcher::probe(setup(engine, arena)?)?;
    let mut lease = pool.start(engine, &launcher)?;
    let rejected = match lease.client.start_game(&Game::from_position(*start), Some(0)) {
        Ok(rejected) => {
            pool.give_back(lease);
            describe_rejected(&rejected, options.strict)?
        }
        Err(fault) => {
            let is_engines_doing =
                !matches!(fault.kind, FaultKind::Ended(_) | FaultKind::System(_));
            // An engine need not know positions, so it must not lose games for that.
            if options.strict || !is_engines_doing || !start.is_start() {
                bail!("cannot start a game: {fault}");
            }
            vec![format!("cannot start a game: {fault}")]
        }
    };
    Ok(Admitted { launcher, rejected })
}

/// Fails if the match is strict, and an option or a limit is not in force.
pub fn describe_rejected(rejected: &[RejectedOption], strict: bool) -> anyhow::Result<Vec<String>> {
    let dropped = rejected.iter().filter(|one| one.effect == Effect::NotInForce);
    let dropped: Vec<_> = dropped.map(RejectedOption::to_string).collect();
    if strict && !dropped.is_empty() {
        bail!("{}", dropped.join("; "));
    }
    Ok(rejected.iter().map(RejectedOption::to_string).collect())
}

fn setup(engine: usize, Arena { settings, options, .. }: &Arena) -> anyhow::Result<EngineSetup> {
    let entry = &settings.engines[engine];
    let command = options.commands[engine].clone().map_err(|flaw| anyhow!(flaw))?;
    let mut setup = EngineSetup::new(command, Duration::from_millis(settings.timeout_ms));
    setup.protocol = entry.protocol;
    setup.options.clone_from(&entry.options);
    setup.limits = entry.limits;
    setup.startup_timeout = options.startup_timeout.unwrap_or(setup.startup_timeout);
    setup.log = options.log.named(&entry.name);
    Ok(setup)
}
