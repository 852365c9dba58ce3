//! The commands of cargo features that this build lacks. Each says so.

use super::Command;

pub(super) const COMMANDS: &[Command] = &[
    #[cfg(not(feature = "bot"))]
    without_bot("genmove [PLAYER]"),
    #[cfg(not(feature = "bot"))]
    without_bot("reg_genmove [PLAYER]"),
    #[cfg(not(feature = "bot"))]
    without_bot("hint [PLAYER]"),
    #[cfg(not(feature = "json"))]
    without_json("state"),
    #[cfg(not(feature = "json"))]
    without_json("preview [PLAYER] MOVE"),
    #[cfg(not(feature = "json"))]
    without_json("tile_shapes [TILE]"),
    #[cfg(not(feature = "json"))]
    without_json("last_error"),
    #[cfg(all(feature = "bot", not(feature = "json")))]
    without_json("evaluate_position [PLAYOUTS] [FOCUS...]"),
];

#[cfg(not(feature = "bot"))]
const fn without_bot(usage: &'static str) -> Command {
    let summary = "Fails: this build has no bot.";
    Command { usage, summary, run: |_, _| Err(super::Failure::NoBot) }
}

#[cfg(not(feature = "json"))]
const fn without_json(usage: &'static str) -> Command {
    let summary = "Fails: this build has no JSON.";
    Command { usage, summary, run: |_, _| Err(super::Failure::NoJson) }
}
