//! Commands that make the bot move, and set its options.

use std::time::Duration;

use super::arguments::{Name, Text};
use super::{Command, Failure, Gtp, Reply, commands, done, joined};
use crate::game::Side;
use crate::notation::ParseError;
use crate::protocol::options::{EngineOption, OPTIONS};

const DEFAULT_SOLVE_TIME: Duration = Duration::from_secs(10);

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => generate_move, "Lets the bot choose a move, and plays it.";
    "reg_genmove [PLAYER]" => suggest_move, "The move that genmove would choose; it is not played.";
    "hint [PLAYER]" => hint, "A good move, at full strength whatever the level; it is not played.";
    "solve [SECONDS]" => solve, "The result of perfect play, and its line. The default is 10 seconds.";
    "options" => list_options, "The bot's options and their values, one a line.";
    "set_option NAME VALUE" => set_option, "Sets one of the bot's options.";
    "gogui-interrupt" => |_, ()| done(), "Says, by being listed, that the line '# interrupt' stops a search.";
};

fn generate_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let side = gtp.side_or_turn(side);
    let decision = gtp.session.generate_move_while(side, |_| !gtp.console.is_interrupted())?;
    Ok(decision.to_string())
}

fn suggest_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let side = gtp.side_or_turn(side);
    Ok(gtp.session.suggest_move(side, |_| !gtp.console.is_interrupted())?.to_string())
}

fn hint(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let side = gtp.side_or_turn(side);
    Ok(gtp.session.hint(side, |_| !gtp.console.is_interrupted())?.to_string())
}

fn solve(gtp: &mut Gtp, time: Option<Duration>) -> Reply {
    let time = time.unwrap_or(DEFAULT_SOLVE_TIME);
    let solution = gtp.session.solve(time, |_| !gtp.console.is_interrupted());
    let solution = solution.map_err(Failure::Unsolved)?;
    Ok(format!("{} {}", solution.result, joined(solution.line, " ")?).trim_end().to_owned())
}

fn list_options(gtp: &mut Gtp, (): ()) -> Reply {
    let options = gtp.session.options();
    joined(OPTIONS.iter().map(|option| format!("{} {}", option.name, option.value(options))), "\n")
}

pub(super) fn set_option(gtp: &mut Gtp, (Name(name), Text(value)): (Name, Text)) -> Reply {
    let mut options = gtp.session.options().clone();
    EngineOption::named(&name)?
        .set(&mut options, &value)
        .map_err(|why| ParseError::new(format_args!("{name}: {why}")))?;
    gtp.session.set_options(options).map_err(Failure::BadOption)?;
    done()
}
