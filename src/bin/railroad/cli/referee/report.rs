//! `railroad report`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::ReportFormat;
use crate::referee::matches::report;
use crate::referee::matches::tuning::{TuningReport, holds_tuning};

/// Report ratings and results from match folders, finished or running
///
/// It plays nothing and changes nothing. The folders may be shards of one
/// match, or several matches whose engines are then rated together.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad report runs/club --html club.html")]
pub struct Arguments {
    /// Folders that `railroad match --out` wrote, or one of `railroad tune`
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    format: ReportFormat,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    arguments.format.require_safe_page(None)?;
    if let [folder] = &arguments.folders[..]
        && holds_tuning(folder)
    {
        let ReportFormat { json, html, .. } = &arguments.format;
        return super::matches::tune::publish(
            &TuningReport::of_folder(folder)?,
            *json,
            html.as_deref(),
        );
    }
    arguments.format.publish(&report(&arguments.folders, &arguments.format.options())?, true)
}
