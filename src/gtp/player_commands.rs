//! Commands that get their moves from a function, in place of the bot.

use web_time::Instant;

use super::arguments::{Name, Text};
use super::{Command, Failure, Gtp, Reply, bot_commands, commands};
use crate::game::{Game, Move, Side};
use crate::notation::ParseError;

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => generate_move, "Chooses a move, and plays it.";
    "reg_genmove [PLAYER]" => suggest_move, "The move that genmove would choose; it is not played.";
    "set_option NAME VALUE" => set_option, "Sets movetime or lag, in milliseconds.";
};

fn generate_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let (side, started) = (gtp.side_or_turn(side), Instant::now());
    let chosen = choose(gtp, side)?;
    gtp.session.play(side, chosen)?;
    gtp.session.charge_clock(side, started.elapsed());
    Ok(chosen.to_string())
}

fn suggest_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let side = gtp.side_or_turn(side);
    Ok(choose(gtp, side)?.to_string())
}

fn choose(gtp: &mut Gtp, side: Side) -> Result<Move, Failure> {
    let mut game = gtp.session.game().clone();
    if game.position().is_over() {
        return Ok(Move::Pass);
    }
    let position = game.position_for(side)?;
    // The side moves after a forced pass, or opens although the other is said to be on turn.
    if side != game.position().turn() && game.play(!side, Move::Pass).is_err() {
        game = Game::from_position(position);
    }
    let chosen = match &mut gtp.player {
        Some(player) if !position.must_pass() => player(&game, gtp.session.time_for(&position))?,
        _ => Move::Pass,
    };
    position.check(chosen)?;
    Ok(chosen)
}

fn set_option(gtp: &mut Gtp, (Name(name), value): (Name, Text)) -> Reply {
    if name != "movetime" && name != "lag" {
        return Err(ParseError::not(&name, "an option: use movetime or lag").into());
    }
    bot_commands::set_option(gtp, (Name(name), value))
}
