//! `railroad merge`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::ReportFormat;
use crate::referee::matches::merge;

/// Join the folders of a sharded match, and report the whole
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad merge runs/shard-* --out runs/all")]
pub struct Arguments {
    /// The shards' folders
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The folder of the whole match
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    format: ReportFormat,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    arguments.format.require_safe_page(Some(&arguments.out))?;
    let report = merge(&arguments.shards, &arguments.out, &arguments.format.options())?;
    let missing = report.missing;
    if missing > 0 {
        crate::cli::complain(format_args!(
            "{missing} games of the match are in none of these folders"
        ));
    }
    arguments.format.publish(&report, missing == 0)
}
