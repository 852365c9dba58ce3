//! `railroad completions` and `railroad man`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  railroad completions bash > ~/.local/share/bash-completion/completions/railroad"
)]
pub struct Completions {
    shell: clap_complete::Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad man match | man -l -")]
pub struct Man {
    /// Print this subcommand's page
    subcommand: Option<String>,
}

pub fn completions(Completions { shell }: Completions) -> anyhow::Result<ExitCode> {
    // Into memory first: the generator panics if its output is closed.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::Cli::command(), "railroad", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

pub fn man(Man { subcommand }: Man) -> anyhow::Result<ExitCode> {
    let mut command = super::Cli::command();
    command.build();
    if let Some(name) = subcommand {
        command = command
            .find_subcommand(&name)
            .ok_or_else(|| anyhow::anyhow!("there is no subcommand '{name}'"))?
            .clone();
    }
    clap_mangen::Man::new(command).render(&mut io::stdout())?;
    Ok(ExitCode::SUCCESS)
}
