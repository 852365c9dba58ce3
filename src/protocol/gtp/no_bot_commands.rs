//! What stands in for the bot's commands in a build without it.

use super::{Command, Failure, Gtp, Reply, commands};
use crate::game::Side;

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => refuse, "Fails: this build has no bot.";
    "reg_genmove [PLAYER]" => refuse, "Fails: this build has no bot.";
    "hint [PLAYER]" => refuse, "Fails: this build has no bot.";
};

fn refuse(_: &mut Gtp, _: Option<Side>) -> Reply {
    Err(Failure::NoBot)
}
