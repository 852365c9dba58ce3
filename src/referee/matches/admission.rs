//! Trying each entry before the first game.

use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail};

use super::options::RunOptions;
use super::pool::Pool;
use super::settings::Settings;
use crate::game::{Game, Position};
use crate::referee::client::{Effect, EngineSetup, FaultKind, Launcher, RejectedOption};

/// An entry that can play.
pub struct Admitted {
    pub launcher: Launcher,
    pub rejected: Vec<String>,
}

/// Starts an engine, and has it set up a game from `start` with its options and limits.
pub fn admit(
    engine: usize,
    start: &Position,
    settings: &Settings,
    options: &RunOptions,
    pool: &Pool,
) -> anyhow::Result<Admitted> {
    let launcher = Launcher::probe(setup(engine, settings, options)?)?;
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
    let dropped: Vec<_> = rejected
        .iter()
        .filter(|one| one.effect == Effect::NotInForce)
        .map(RejectedOption::to_string)
        .collect();
    if strict && !dropped.is_empty() {
        bail!("{}", dropped.join("; "));
    }
    Ok(rejected.iter().map(RejectedOption::to_string).collect())
}

fn setup(engine: usize, settings: &Settings, options: &RunOptions) -> anyhow::Result<EngineSetup> {
    if let Some(flaw) = options.flaws.get(&engine) {
        bail!("{flaw}");
    }
    let entry = &settings.engines[engine];
    let command = entry.command.parse().map_err(|why| anyhow!("its command: {why}"))?;
    let mut setup = EngineSetup::new(command, Duration::from_millis(settings.timeout_ms));
    setup.protocol = entry.protocol;
    setup.options.clone_from(&entry.options);
    setup.limits = entry.limits;
    setup.startup_timeout = options.startup_timeout.unwrap_or(setup.startup_timeout);
    setup.log = options.log.named(&entry.name);
    if let Some(base) = options.engine_bases.get(&engine) {
        let folder = base.join(entry.dir.as_deref().unwrap_or(Path::new("")));
        // A path is from the engine's own folder, or else from the configuration file's.
        let program = Path::new(&setup.command.words[0]);
        if program.components().count() > 1
            && !folder.join(program).exists()
            && base.join(program).exists()
        {
            setup.command.words[0] = base.join(program).to_string_lossy().into_owned();
        }
        setup.folder = Some(folder);
    }
    Ok(setup)
}
