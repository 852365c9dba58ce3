//! What stands in for the bot's commands in a build without it.

use super::arguments::Decimal;
use super::{Command, Failure, Gtp, Reply, commands, done};
use crate::game::Side;

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => no_bot, "Fails: this build has no bot.";
    "reg_genmove [PLAYER]" => no_bot, "Fails: this build has no bot.";
    "hint [PLAYER]" => no_bot, "Fails: this build has no bot.";
    "time_settings MAIN PERIOD MOVES" => |_, _: (Decimal, Decimal, u32)| done(), "Has no effect without the bot.";
    "time_left PLAYER SECONDS MOVES" => |_, _: (Side, Decimal, u32)| done(), "Has no effect without the bot.";
};

fn no_bot(_: &mut Gtp, _: Option<Side>) -> Reply {
    Err(Failure::new("no bot", "this engine was built without the cargo feature 'bot'"))
}
