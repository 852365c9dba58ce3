//! `railroad supervise`: not for users. The referee starts each engine through it.

use std::process::ExitCode;

use anyhow::Context;

#[derive(clap::Args)]
#[command(hide = true)]
pub struct Arguments {
    parent: i32,
    program: String,
    arguments: Vec<String>,
}

pub fn run(Arguments { parent, program, arguments }: Arguments) -> anyhow::Result<ExitCode> {
    let status = crate::os::supervise(parent, &program, &arguments)
        .with_context(|| format!("cannot run {program}"))?;
    // An `ExitCode` has eight bits, and a status on Windows has more.
    std::process::exit(status)
}
