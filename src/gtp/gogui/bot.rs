//! The bot's clicks, and the entries of GoGui's Analyze menu that need the bot.

use super::graphics::{Graphics, point};
use super::{click, click_text, require_turn, stage};
use crate::game::{Cell, Move, Placement, Side};
use crate::gtp::analysis_commands::search;
use crate::gtp::arguments::{Name, Text};
use crate::gtp::bot_commands::{move_request, set_option};
use crate::gtp::search_words::SearchWords;
use crate::gtp::{Command, Gtp, Reply, commands, joined};
use crate::record::GameResult;
use crate::session::{Decision, Extra};

const BEST_MOVE_COLOUR: &str = "#ff30c0";

pub const MENU: &str = "\
gfx/Best Move/gogui-best_move
gfx/Ownership/gogui-ownership
string/Evaluation/evaluate
string/Solve the Ending/solve
param/Bot Options/gogui-options";

pub const COMMANDS: &[Command] = commands! {
    "genmove PLAYER" => generate_click, "The bot's next click, which is also played.";
    "reg_genmove PLAYER" => suggest_click, "The bot's next click; it is not played.";
    "gogui-best_move" => best_move, "Draws the best move, with its win rate and margin.";
    "gogui-ownership" => ownership, "Shades each cell by who will hold it at the end.";
    "gogui-options [NAME VALUE]" => options, "Lists the bot's options, or sets one, for GoGui's dialog.";
};

/// The bot thinks, and its clock runs, only for the first click of a placement.
fn generate_click(gtp: &mut Gtp, side: Side) -> Reply {
    require_turn(gtp, side)?;
    let wish = match planned(gtp) {
        Some(placement) => Move::Place(placement),
        None => {
            let analysis = gtp.session.search(move_request(side, &mut gtp.controller))?;
            match gtp.session.decide(&analysis) {
                Decision::Play(chosen) => chosen,
                Decision::Resign => {
                    if gtp.session.result() == GameResult::Open {
                        gtp.session.resign(side)?;
                    }
                    gtp.clicks.revision = gtp.session.revision();
                    return Ok(Decision::Resign.to_string());
                }
            }
        }
    };
    let chosen = click_towards(gtp, wish);
    click(gtp, side, chosen)?;
    Ok(click_text(chosen))
}

fn suggest_click(gtp: &mut Gtp, side: Side) -> Reply {
    require_turn(gtp, side)?;
    let wish = match planned(gtp) {
        Some(placement) => Move::Place(placement),
        None => gtp
            .session
            .search(move_request(side, &mut gtp.controller))?
            .chosen
            .unwrap_or(Move::Pass),
    };
    Ok(click_text(click_towards(gtp, wish)))
}

/// The placement that the bot has begun to click in.
fn planned(gtp: &Gtp) -> Option<Placement> {
    let (position, placement) = gtp.clicks.plan?;
    (position == *gtp.session.position() && !gtp.clicks.pending.is_empty()).then_some(placement)
}

/// The next click towards a move, which becomes the plan; `None` for a pass. Clicks
/// that a person has made stand, and then the bot takes the most points that they allow.
fn click_towards(gtp: &mut Gtp, wish: Move) -> Option<Cell> {
    let stage = stage(gtp);
    let position = *gtp.session.position();
    let side = position.turn();
    let is_possible = |goal: &Placement| stage.click_towards(*goal).is_some();
    let goal = wish.placement().filter(is_possible).or_else(|| {
        let lead_after = |&goal: &Placement| {
            let mut after = position;
            after.play(Move::Place(goal)).ok().map(|()| after.lead(side))
        };
        position
            .legal_moves()
            .filter_map(Move::placement)
            .filter(is_possible)
            .max_by_key(lead_after)
    });
    gtp.clicks.plan = goal.map(|goal| (position, goal));
    stage.click_towards(goal?)
}

fn best_move(gtp: &mut Gtp, (): ()) -> Reply {
    let analysis = search(gtp, &SearchWords::default())?;
    let Some(best) = analysis.moves.first() else { return Ok("TEXT game over".into()) };
    let mut graphics = Graphics::of_board(gtp.session.game());
    if let Move::Place(tile) = best.played {
        graphics.tile(analysis.side, tile, BEST_MOVE_COLOUR);
    }
    graphics.status(&format!("{} {}: {}", analysis.side, best.played, best.evaluation));
    Ok(graphics.into_text())
}

fn ownership(gtp: &mut Gtp, (): ()) -> Reply {
    let mut words = SearchWords::default();
    words.extras.push(Extra::Ownership);
    let analysis = search(gtp, &words)?;
    let for_black = if analysis.side == Side::Rail { 1.0 } else { -1.0 };
    let shades = analysis
        .ownership
        .into_iter()
        .flatten()
        .map(|(cell, share)| format!("{} {:.2}", point(cell), for_black * share + 0.0));
    Ok(format!(
        "INFLUENCE {}\nTEXT {}: {}",
        joined(shades, " ")?,
        analysis.side,
        analysis.evaluation
    ))
}

fn options(gtp: &mut Gtp, setting: Option<(Name, Text)>) -> Reply {
    if let Some(setting) = setting {
        return set_option(gtp, setting);
    }
    let settings = gtp.session.options().settings();
    joined(settings.map(|each| format!("[string] {} {}", each.name, each.value)), "\n")
}
