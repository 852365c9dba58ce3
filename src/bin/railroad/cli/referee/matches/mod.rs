//! `railroad match`, and the tuning that is made of such games.

mod clocks;
mod conditions;
mod config;
mod engines;
mod entrant;
mod flags;
#[cfg(feature = "bot")]
mod known_rating;
mod settings;
pub mod tune;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use conditions::Conditions;
use config::Config;
use engines::Engines;
use entrant::Entrant;
use flags::Flags;

use super::outputs::{OutputKind, files_of_engine, require_safe_output};
use crate::referee::client::TrafficLog;
use crate::referee::matches::{self, RunOptions};

/// Referee a match between engines
///
/// Games come in pairs, with sides swapped on the same opening. --movetime,
/// --playouts and --tc take one value for all engines, or one for each.
/// A first Ctrl-C lets the games under way finish.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad match -e 'railroad --level 5' -e 'railroad --level 4' --games 200
  railroad match -e ./new -e ./old --movetime 50 --games 5000 --sprt 0,20 --out runs/new
  railroad match -e ./bot --option depth=3 -e ./bot --option depth=2 --games 200
  railroad match -e railroad -e 'python3 bot.py' --tc 10+0.1,60+1 --games 20 --json
  railroad match --config club.toml --out runs/club --html club.html")]
pub struct Arguments {
    #[command(flatten)]
    engines: Engines,
    /// The names of the engines given with -e, in order [default: what sets each one's command apart]
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// A TOML file with engines, and with flags as keys; the command line overrides it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Play this entry's stored games again, as after a change to it; the old ones are kept aside
    #[arg(long, value_name = "NAME")]
    replay: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let Arguments { engines: Engines(mut entrants), names, config, replay, mut flags } = arguments;
    ensure!(names.len() <= entrants.len(), "there are more names than engines");
    entrants.iter_mut().zip(names).for_each(|(entrant, name)| entrant.entry.name = name);
    if let Some(path) = &config {
        let file = Config::read(path)?;
        flags = flags.or(file.flags);
        entrants.splice(..0, file.entrants);
    }
    let out = flags.out.as_deref();
    ensure!(replay.is_empty() || out.is_some(), "--replay needs --out");
    ensure!(!flags.shared || out.is_some(), "--shared needs --out");
    ensure!(
        !flags.shared || (replay.is_empty() && flags.shard.is_none()),
        "--shared cannot be used with --replay or --shard"
    );
    ensure!(!out.is_some_and(matches::tuning::holds_tuning), "--out: that folder holds a tuning");
    let settings = settings::settings(&flags, &entrants)?;
    require_safe_outputs(
        &flags.conditions,
        flags.format.html.as_deref(),
        out,
        config.as_deref(),
        &entrants,
    )?;

    let options = RunOptions {
        replay,
        out: flags.out.clone(),
        is_shared: flags.shared,
        strict: config.is_some() || flags.sprt.is_some(),
        skip_broken: flags.skip_broken,
        report: flags.format.options(),
        ..run_options(&flags.conditions, out, &entrants)?
    };
    let end = matches::run(&settings, &options)?;
    let status = flags.format.publish(&end.report, end.report.passes())?;
    require_finished(end.was_interrupted && end.report.missing > 0, out)?;
    Ok(status)
}

fn require_finished(was_interrupted: bool, out: Option<&Path>) -> anyhow::Result<()> {
    let advice = if out.is_some() { "; the same call plays the rest" } else { "" };
    ensure!(!was_interrupted, "interrupted{advice}");
    Ok(())
}

fn require_safe_outputs(
    flags: &Conditions,
    page: Option<&Path>,
    out: Option<&Path>,
    config: Option<&Path>,
    entrants: &[Entrant],
) -> anyhow::Result<()> {
    let mut taken: Vec<PathBuf> = config.into_iter().map(Path::to_owned).collect();
    taken.extend(flags.openings.clone());
    for command in entrants.iter().flat_map(Entrant::command) {
        taken.extend(files_of_engine(&command));
    }
    for (path, kind) in [(flags.log.as_deref(), OutputKind::Log), (page, OutputKind::Page)] {
        if let Some(path) = path {
            require_safe_output(path, kind, &taken, out)?;
            taken.push(path.to_owned());
        }
    }
    Ok(())
}

/// Those of a strict match that stores nothing. The log may lie in the folder `out`.
fn run_options(
    flags: &Conditions,
    out: Option<&Path>,
    entrants: &[Entrant],
) -> anyhow::Result<RunOptions> {
    let mut log = TrafficLog::default();
    if let Some(path) = &flags.log {
        let cannot_write = || format!("cannot write {}", path.display());
        if let Some(out) = out.filter(|&out| path.parent() == Some(out)) {
            std::fs::create_dir_all(out).with_context(cannot_write)?;
        }
        log = TrafficLog::append_to(path).with_context(cannot_write)?;
    }
    Ok(RunOptions {
        commands: entrants.iter().map(Entrant::command).collect(),
        concurrency: flags.concurrency.unwrap_or(1).into(),
        out: None,
        is_shared: false,
        replay: Vec::new(),
        log,
        startup_timeout: flags.startup.duration(),
        time_margin: flags.time_margin.map(Duration::from_millis),
        strict: true,
        skip_broken: false,
        report: Default::default(),
    })
}
