//! What stands in for the bot's commands in a build without it.

use std::time::Duration;

use super::{Command, Failure, Gtp, Reply, commands, done};
use crate::game::{Move, Side};

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => refuse, "Fails: this build has no bot.";
    "reg_genmove [PLAYER]" => refuse, "Fails: this build has no bot.";
    "hint [PLAYER]" => refuse, "Fails: this build has no bot.";
    "time_settings MAIN PERIOD MOVES" => |_, _: (Duration, Duration, u32)| done(), "Has no effect without the bot.";
    "time_left PLAYER SECONDS MOVES" => |_, _: (Side, Duration, u32)| done(), "Has no effect without the bot.";
};

pub(super) fn choose(_: &mut Gtp, _: Side) -> Result<Move, Failure> {
    Err(Failure::no_bot())
}

fn refuse(_: &mut Gtp, _: Option<Side>) -> Reply {
    Err(Failure::no_bot())
}
