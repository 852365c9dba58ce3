//! Commands that get their moves from a function, in place of the bot.

use web_time::Instant;

use super::arguments::{Name, Text};
use super::player::{Choice, OF_TIME, Player, Question};
use super::{Command, Failure, Gtp, Reply, bot_commands, commands, done, joined};
use crate::game::{Game, Move, Side};
use crate::notation::ParseError;

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => generate_move, "Chooses a move, and plays it.";
    "reg_genmove [PLAYER]" => suggest_move, "The move that genmove would choose; it is not played.";
    "last_evaluation" => last_evaluation, "What the player thought of the move that it has just made, if it said so.";
    "options" => list_options, "The options and their values, one a line.";
    "set_option NAME VALUE" => set_option, "Sets one of the player's options, or movetime or lag in milliseconds.";
};

fn player(gtp: &mut Gtp) -> &mut Player {
    gtp.player.as_mut().expect("an engine with these commands has one")
}

fn generate_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let (side, started) = (gtp.side_or_turn(side), Instant::now());
    let choice = choose(gtp, side)?;
    gtp.session.play(side, choice.played)?;
    gtp.session.charge_clock(side, choice.earlier_time + started.elapsed());
    player(gtp).last = Some((choice, gtp.session.revision()));
    Ok(choice.played.to_string())
}

fn suggest_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let side = gtp.side_or_turn(side);
    Ok(choose(gtp, side)?.played.to_string())
}

fn choose(gtp: &mut Gtp, side: Side) -> Result<Choice, Failure> {
    let mut game = gtp.session.game().clone();
    if game.position().is_over() {
        return Ok(Move::Pass.into());
    }
    let position = game.position_for(side)?;
    if position.must_pass() {
        return Ok(Move::Pass.into());
    }
    // The side moves after a forced pass, or opens although the other is said to be on turn.
    if side != game.position().turn() && game.play(!side, Move::Pass).is_err() {
        game = Game::from_position(position);
    }
    let (time, seed) = (gtp.session.time_for(&position), gtp.session.use_seed());
    let Player { choose, options, .. } = player(gtp);
    let choice = choose(Question { game, time, seed, options: options.clone() })?;
    position.check(choice.played)?;
    Ok(choice)
}

fn last_evaluation(gtp: &mut Gtp, (): ()) -> Reply {
    let revision = gtp.session.revision();
    let Some((choice, _)) = player(gtp).last.filter(|last| last.1 == revision) else {
        return done();
    };
    let win_rate = choice.win_rate.map(|chance| format!(" winrate {:.0}", chance * 1e4));
    let margin = choice.margin.map(|points| format!(" margin {points:.1}"));
    let figures = String::from_iter(win_rate.into_iter().chain(margin));
    if figures.is_empty() { done() } else { Ok(format!("info move {}{figures}", choice.played)) }
}

fn list_options(gtp: &mut Gtp, (): ()) -> Reply {
    let of_time = gtp.session.options().settings().filter(|each| OF_TIME.contains(&each.name));
    let mut lines = Vec::from_iter(of_time.map(|each| format!("{} {}", each.name, each.value)));
    lines.extend(player(gtp).options.iter().map(|own| format!("{} {}", own.name(), own.value())));
    joined(lines, "\n")
}

fn set_option(gtp: &mut Gtp, (Name(name), value): (Name, Text)) -> Reply {
    if OF_TIME.contains(&&*name) {
        return bot_commands::set_option(gtp, (Name(name), value));
    }
    let options = &mut player(gtp).options;
    if let Some(option) = options.iter_mut().find(|own| own.name().eq_ignore_ascii_case(&name)) {
        option.set(&value.0)?;
        return done();
    }
    let names = Vec::from_iter(options.iter().map(|own| own.name()).chain(OF_TIME)).join(", ");
    Err(ParseError::not(&name, format_args!("an option: use {names}")).into())
}
