//! The entries of GoGui's Analyze menu that need the bot.

use super::graphics::Graphics;
use crate::protocol::gtp::arguments::Name;
use crate::protocol::gtp::bot_commands::{best_moves, list_options, set_option};
use crate::protocol::gtp::{Command, Gtp, Reply, commands, joined};

pub const MENU: &str = "\
gfx/Best Move/gogui-best_move
string/Evaluation/evaluate
string/Solve the Ending/solve
param/Bot Options/gogui-options";

pub const COMMANDS: &[Command] = commands! {
    "gogui-best_move" => best_move, "Draws the best move, with its win rate and margin.";
    "gogui-options [NAME VALUE]" => options, "Lists the bot's options, or sets one, for GoGui's dialog.";
};

fn best_move(gtp: &mut Gtp, (): ()) -> Reply {
    let Some(best) = best_moves(gtp, None).into_iter().next() else {
        return Ok("TEXT game over".into());
    };
    let position = gtp.session.position();
    let mut graphics = Graphics::of_board(position);
    best.played
        .placement()
        .into_iter()
        .for_each(|tile| graphics.tile(position.turn(), tile, "#ff30c0"));
    graphics.0.push(format!("TEXT {} {}: {}", position.turn(), best.played, best.forecast));
    joined(graphics.0, "\n")
}

fn options(gtp: &mut Gtp, setting: Option<(Name, Name)>) -> Reply {
    match setting {
        Some(setting) => set_option(gtp, setting),
        None => joined(list_options(gtp, ())?.lines().map(|line| format!("[string] {line}")), "\n"),
    }
}
