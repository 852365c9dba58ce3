//! The command line: one small file for each subcommand.

#[cfg(feature = "bot")]
mod analyze;
#[cfg(any(feature = "bot", feature = "referee"))]
mod batch;
mod bench;
mod bot_arguments;
mod engine;
mod files;
#[cfg(feature = "gui")]
mod gui;
#[cfg(feature = "manual")]
mod manual;
#[cfg(feature = "terminal")]
mod play;
#[cfg(any(feature = "bot", feature = "referee"))]
mod progress;
#[cfg(feature = "referee")]
mod referee;
mod render;
#[cfg(feature = "bot")]
mod review;
mod rules;
#[cfg(feature = "referee")]
mod sgf_to_tst;
#[cfg(feature = "train")]
mod training;
#[cfg(any(feature = "bot", feature = "referee"))]
mod workers;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use bot_arguments::BotArguments;
use clap::Parser;
use clap::error::{ContextKind, ErrorKind};
use files::{write_file, write_or_print};

use crate::text::printable;

/// The reference engine for the tile game Rail/Road.
///
/// Without a subcommand it reads commands from standard input, in the style of
/// GTP; the command `help` lists them. A first command of `ugi` switches to UGI.
#[derive(Parser)]
#[command(name = "railroad", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  railroad gui                           play in the browser
  railroad play --level 4                play in the terminal
  echo genmove | railroad --movetime 100
  railroad match -e 'railroad --level 5' -e 'railroad --level 4' --games 200")]
struct Cli {
    #[command(flatten)]
    engine: engine::Arguments,
    #[command(subcommand)]
    command: Option<Command>,
}

/// Declares subcommands, each with its arguments and the function that runs it.
/// A row marked `as flatten` stands for all the subcommands of another module.
macro_rules! subcommands {
    ($($(#[$condition:meta])? $name:ident($arguments:ty) $(as $how:ident)? => $run:path,)*) => {
        #[derive(clap::Subcommand)]
        #[allow(clippy::large_enum_variant, reason = "there is one value of it")]
        pub enum Command {
            $($(#[$condition])? $(#[command($how)])? $name($arguments),)*
        }

        impl Command {
            pub fn run(self) -> anyhow::Result<std::process::ExitCode> {
                match self {
                    $($(#[$condition])? Command::$name(arguments) => $run(arguments),)*
                }
            }
        }
    };
}
use subcommands;

subcommands! {
    #[cfg(feature = "gui")] Gui(gui::Arguments) => gui::run,
    #[cfg(feature = "terminal")] Play(play::Arguments) => play::run,
    #[cfg(feature = "referee")] Referee(referee::Command) as flatten => referee::Command::run,
    #[cfg(feature = "referee")] Sgf2tst(sgf_to_tst::Arguments) => sgf_to_tst::run,
    #[cfg(feature = "bot")] Review(review::Arguments) => review::run,
    #[cfg(feature = "bot")] Analyze(analyze::Arguments) => analyze::run,
    Render(render::Arguments) => render::run,
    Bench(bench::Arguments) => bench::run,
    #[cfg(feature = "train")] Training(training::Command) as flatten => training::Command::run,
    #[cfg(feature = "manual")] Completions(manual::Completions) => manual::completions,
    #[cfg(feature = "manual")] Man(manual::Man) => manual::man,
}

/// Each cargo feature, and the subcommands that a build lacks without it.
const FEATURES: [(&str, &[&str]); 6] = [
    ("bot", &["analyze", "review", "openings"]),
    ("gui", &["gui"]),
    ("manual", &["completions", "man"]),
    (
        "referee",
        &["match", "tune", "merge", "report", "openings", "regress", "sgf2tst", "new", "check"],
    ),
    ("terminal", &["play"]),
    ("train", &["train", "self-play", "fit", "round-weights", "anchor", "tactics"]),
];

/// The exit status of a wrong call, as clap also uses it, of an unreadable file,
/// and of a failure that is the program's own or the machine's.
const ERROR_STATUS: u8 = 2;

/// Runs the program.
pub fn main() -> ExitCode {
    env_logger::init();
    #[cfg(feature = "referee")]
    crate::os::survive_file_size_limit();
    let result =
        parse().and_then(|cli| cli.command.map_or_else(|| engine::run(cli.engine), Command::run));
    result.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(is_closed_output) {
            return ExitCode::SUCCESS;
        }
        complain(format_args!("{error:#}"));
        ExitCode::from(ERROR_STATUS)
    })
}

fn parse() -> anyhow::Result<Cli> {
    Cli::try_parse().map_err(|error| {
        let name = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
        let name = name.filter(|_| error.kind() == ErrorKind::InvalidSubcommand).unwrap_or_default();
        let needed = FEATURES.iter().filter(|(_, subcommands)| subcommands.contains(&&*name));
        match Vec::from_iter(needed.map(|(feature, _)| *feature)).join(",") {
            features if features.is_empty() => error.exit(),
            features => anyhow::anyhow!(
                "this build has no '{name}': it needs the cargo feature '{features}' (--features {features})"
            ),
        }
    })
}

fn is_closed_output(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn complain(message: impl Display) {
    // With standard error gone too, the exit status is all that is left.
    let _ = writeln!(io::stderr(), "error: {}", printable(&message.to_string()));
}

fn stdout_takes_colour() -> bool {
    let is_wanted = io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // A console shows the codes as text unless it is told otherwise, and an old one cannot be.
    #[cfg(windows)]
    let is_wanted = is_wanted && anstyle_query::windows::enable_ansi_colors() == Some(true);
    is_wanted
}
