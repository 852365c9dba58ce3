//! The entries of GoGui's Analyze menu that need the bot.

use super::graphics::Graphics;
use crate::game::{Move, Side};
use crate::protocol::gtp::analysis_commands::search;
use crate::protocol::gtp::arguments::{Name, Text};
use crate::protocol::gtp::bot_commands::set_option;
use crate::protocol::gtp::{Command, Failure, Gtp, Reply, commands, joined};
use crate::protocol::options::OPTIONS;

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
    let Some(best) = search(gtp, None).moves.into_iter().next() else {
        return Ok("TEXT game over".into());
    };
    let position = gtp.session.position();
    let mut graphics = Graphics::of_board(position);
    best.played
        .placement()
        .into_iter()
        .for_each(|tile| graphics.tile(position.turn(), tile, "#ff30c0"));
    graphics.0.push(format!("TEXT {} {}: {}", position.turn(), best.played, best.evaluation));
    joined(graphics.0, "\n")
}

fn options(gtp: &mut Gtp, setting: Option<(Name, Text)>) -> Reply {
    if let Some(setting) = setting {
        return set_option(gtp, setting);
    }
    let values = gtp.session.options();
    let lines =
        OPTIONS.iter().map(|option| format!("[string] {} {}", option.name, option.value(values)));
    joined(lines, "\n")
}

pub fn suggest_move(gtp: &mut Gtp, side: Side) -> Result<Move, Failure> {
    Ok(gtp.session.suggest_move(side, |_| !gtp.console.is_interrupted())?)
}
