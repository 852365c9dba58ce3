//! The commands of cargo features that this build lacks. Each says so.

use super::Command;

pub(super) const COMMANDS: &[Command] = &[
    #[cfg(not(feature = "bot"))]
    without_bot("genmove [PLAYER]"),
    #[cfg(not(feature = "bot"))]
    without_bot("reg_genmove [PLAYER]"),
    #[cfg(not(feature = "bot"))]
    without_bot("hint [PLAYER]"),
];

#[cfg(not(feature = "bot"))]
const fn without_bot(usage: &'static str) -> Command {
    let summary = "Fails: this build has no bot.";
    Command { usage, summary, run: |_, _| Err(super::Failure::NoBot) }
}
