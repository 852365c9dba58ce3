//! The command tables, which give dispatch, `list_commands` and `help`.

use super::arguments::Argument;
use super::{Gtp, Reply};

pub struct Command {
    /// The name, then the arguments.
    pub usage: &'static str,
    pub summary: &'static str,
    pub run: fn(&mut Gtp, &str) -> Reply,
}

impl Command {
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// A table from rows of `"usage" => handler, "summary";`. The line is parsed
/// into the handler's argument type before the handler runs.
macro_rules! commands {
    ($($usage:literal => $handler:expr, $summary:literal;)*) => {
        &[$($crate::gtp::table::Command {
            usage: $usage,
            summary: $summary,
            run: |gtp, text| $crate::gtp::table::call(gtp, text, $handler),
        }),*]
    };
}
pub(super) use commands;

pub fn call<A: Argument>(gtp: &mut Gtp, text: &str, handler: fn(&mut Gtp, A) -> Reply) -> Reply {
    handler(gtp, A::parse_all(text)?)
}

#[cfg(feature = "bot")]
pub const BOT: &[&[Command]] = &[super::bot_commands::COMMANDS, super::analysis_commands::COMMANDS];

#[cfg(not(feature = "bot"))]
pub const BOT: &[&[Command]] = {
    fn fail(_: &mut Gtp, _: super::arguments::Text) -> Reply {
        Err(crate::view::Failure::no_bot())
    }
    &[commands! {
        "genmove [PLAYER]" => fail, "Fails: this build has no bot.";
        "reg_genmove [PLAYER]" => fail, "Fails likewise.";
        "hint [PLAYER]" => fail, "Fails likewise.";
    }]
};

/// The tables that every engine has, and those of what makes its moves.
pub fn with_player(player: &[&'static [Command]]) -> Vec<&'static [Command]> {
    let game = [
        super::game_commands::COMMANDS,
        super::record_commands::COMMANDS,
        super::query_commands::COMMANDS,
        super::json_commands::COMMANDS,
    ];
    [&game, player, &[super::clock_commands::COMMANDS, super::engine_commands::COMMANDS]].concat()
}
