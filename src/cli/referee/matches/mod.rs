//! `railroad match`.

mod clocks;
mod config;
mod entrant;
mod flags;
#[cfg(feature = "bot")]
mod known_rating;
mod settings;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use config::Config;
use entrant::Entrant;
use flags::Flags;

use super::outputs::{OutputKind, files_of_engine, require_safe_output};
use crate::referee::client::{EngineCommand, TrafficLog};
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
  railroad match -e railroad -e 'python3 bot.py' --tc 10+0.1,60+1 --games 20 --json
  railroad match --config club.toml --out runs/club --html club.html")]
pub struct Arguments {
    /// An engine's command, split as a shell would; give two or more
    #[arg(short, long = "engine", value_name = "CMD", required_unless_present = "config")]
    engines: Vec<EngineCommand>,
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
    let Arguments { engines, names, config, replay, mut flags } = arguments;
    ensure!(names.len() <= engines.len(), "there are more names than engines");
    let mut entrants = Vec::new();
    if let Some(path) = &config {
        let file = Config::read(path)?;
        flags = flags.or(file.flags);
        entrants = file.entrants;
    }
    for (index, command) in engines.iter().enumerate() {
        entrants.push(Entrant::of_command(&command.text, names.get(index)));
    }
    ensure!(replay.is_empty() || flags.out.is_some(), "--replay needs --out");
    let settings = settings::settings(&flags, &entrants)?;
    require_safe_outputs(&flags, config.as_deref(), &entrants)?;

    let options = RunOptions { replay, ..run_options(&flags, config.is_some(), &entrants)? };
    let end = matches::run(&settings, &options)?;
    let status = flags.format.publish(&end.report, end.report.passes())?;
    let advice = if flags.out.is_some() { "; the same call plays the rest" } else { "" };
    ensure!(!end.was_interrupted || end.report.missing == 0, "interrupted{advice}");
    Ok(status)
}

fn require_safe_outputs(
    flags: &Flags,
    config: Option<&Path>,
    entrants: &[Entrant],
) -> anyhow::Result<()> {
    let mut taken: Vec<PathBuf> = config.into_iter().map(Path::to_owned).collect();
    taken.extend(flags.openings.clone());
    for command in entrants.iter().flat_map(Entrant::command) {
        taken.extend(files_of_engine(&command));
    }
    for (path, kind) in [(&flags.log, OutputKind::Log), (&flags.format.html, OutputKind::Page)] {
        if let Some(path) = path {
            require_safe_output(path, kind, &taken, flags.out.as_deref())?;
            taken.push(path.clone());
        }
    }
    Ok(())
}

fn run_options(
    flags: &Flags,
    has_config: bool,
    entrants: &[Entrant],
) -> anyhow::Result<RunOptions> {
    let mut options = RunOptions {
        commands: entrants.iter().map(Entrant::command).collect(),
        replay: Vec::new(),
        concurrency: flags.concurrency.unwrap_or(1).into(),
        out: flags.out.clone(),
        log: TrafficLog::default(),
        startup_timeout: flags.startup.duration(),
        time_margin: flags.time_margin.map(Duration::from_millis),
        strict: has_config || flags.sprt.is_some(),
        skip_broken: flags.skip_broken,
        report: flags.format.options(),
    };
    if let Some(path) = &flags.log {
        let cannot_write = || format!("cannot write {}", path.display());
        if let Some(out) = flags.out.as_ref().filter(|out| path.parent() == Some(out)) {
            std::fs::create_dir_all(out).with_context(cannot_write)?;
        }
        options.log = TrafficLog::append_to(path).with_context(cannot_write)?;
    }
    Ok(options)
}
