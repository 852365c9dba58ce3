//! `railroad tune`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use clap::{Args, CommandFactory};

use super::conditions::Conditions;
use super::engines::Engines;
use super::{require_finished, require_safe_outputs, run_options, settings};
use crate::cli::files::write_file;
use crate::cli::referee::Output;
use crate::referee::client::Protocol;
use crate::referee::matches::RunOptions;
use crate::referee::matches::tuning::{self, Parameter, Tuning, TuningReport};
use crate::text::quoted;

/// The page that a tuning leaves in its folder.
const PAGE: &str = "report.html";

/// Tune an engine's options, by games against itself
///
/// It plays pairs of games between slightly different values, and moves towards
/// those that win (SPSA). Several processes may be given the same call and folder.
#[derive(clap::Args)]
#[command(after_help = "Example:
  railroad tune -e ./bot --parameter depth=2,1,6 --parameter risk=0.5,0,1 --movetime 20 --games 3000 --out runs/tune")]
pub struct Arguments {
    #[command(flatten)]
    engine: Engines,
    /// An option to tune, with its present value and its range; it is a whole number if all three are
    #[arg(long = "parameter", value_name = "NAME=START,MIN,MAX", required = true)]
    parameters: Vec<Parameter>,
    /// The games in all; a few thousand suit a few parameters
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[command(flatten)]
    conditions: Conditions,
    /// Keep the results and a page of plots here; the same call resumes, and may add games
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write the page of plots here [default: report.html in the folder]
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let Arguments { engine: Engines(entrants), parameters, games, conditions, out, json, html } =
        arguments;
    let [entrant] = &entrants[..] else { bail!("give one engine with -e") };
    let mut engine_flags = vec!["-e".to_owned(), entrant.entry.command.clone()];
    if entrant.entry.protocol == Protocol::Ugi {
        engine_flags.extend(["--protocol", "ugi"].map(String::from));
    }
    for (name, value) in &entrant.entry.options {
        engine_flags.extend(["--option".to_owned(), format!("{name}={value}")]);
    }
    // One copy is tried with each end of the ranges, so that a value that it refuses shows at once.
    let mut copies = [entrant.clone(), entrant.clone()];
    for Parameter { name, min, max, .. } in &parameters {
        let is_given = copies[0].entry.options.keys().any(|own| own.eq_ignore_ascii_case(name));
        ensure!(!is_given, "{} is given twice", quoted(name));
        for (copy, value) in copies.iter_mut().zip([min, max]) {
            copy.entry.options.insert(name.clone(), value.to_string());
        }
    }
    copies
        .iter_mut()
        .zip(["one copy", "the other copy"])
        .for_each(|(copy, name)| copy.entry.name = name.into());
    let settings = settings::plain_settings(&conditions, &copies, games)?;
    let [one, other] = [0, 1].map(|copy| settings.engines[copy].limits);
    ensure!(one == other, "both sides of a tuning have the same limits: give one value for each");
    for (name, is_limited) in
        [("movetime", one.movetime_ms.is_some()), ("playouts", one.playouts.is_some())]
    {
        let is_tuned = parameters.iter().any(|parameter| parameter.name.eq_ignore_ascii_case(name));
        ensure!(!(is_tuned && is_limited), "--{name} would override the parameter of that name");
    }

    let out = out.as_deref();
    let page = html.or(out.map(|out| out.join(PAGE)));
    require_safe_outputs(&conditions, page.as_deref(), out, None, &copies)?;
    let options = RunOptions { is_shared: true, ..run_options(&conditions, out, &copies)? };
    let tuning = Tuning { parameters, settings, engine_flags, match_flags: flags_for_test()? };
    let (report, was_interrupted) = tuning::run(&tuning, out, &options)?;
    let status = publish(&report, json, page.as_deref())?;
    require_finished(was_interrupted && report.missing > 0, out)?;
    Ok(status)
}

/// The conditions as they were typed, but for those that a test must not share with its tuning.
fn flags_for_test() -> anyhow::Result<Vec<String>> {
    let call = crate::cli::Cli::command().try_get_matches()?;
    let (_, given) = call.subcommand().context("no subcommand")?;
    let mut words = Vec::new();
    for flag in Conditions::augment_args(clap::Command::new("")).get_arguments() {
        let (id, name) = (flag.get_id().as_str(), flag.get_long().unwrap_or_default());
        if ["seed", "log"].contains(&name)
            || given.value_source(id) != Some(clap::parser::ValueSource::CommandLine)
        {
            continue;
        }
        for value in given.get_raw(id).into_iter().flatten() {
            words.push(format!("--{name}"));
            words.extend(
                flag.get_action().takes_values().then(|| value.to_string_lossy().into_owned()),
            );
        }
    }
    Ok(words)
}

pub fn publish(report: &TuningReport, json: bool, page: Option<&Path>) -> anyhow::Result<ExitCode> {
    let mut output = Output::default();
    output.line(if json { serde_json::to_string(report)? } else { report.to_string() });
    page.map(|path| write_file(path, report.html())).transpose()?;
    output.conclude(true)
}
