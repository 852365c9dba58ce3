//! Commands that make the bot move, and set its options.

use std::time::Duration;

use super::arguments::{Name, Text};
use super::{Command, Controller, FailureKind, Gtp, Reply, commands, done, joined};
use crate::game::{Move, Side};
use crate::record::GameResult;
use crate::session::{Limits, SearchRequest, Strength};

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

/// The request for a move, which `# interrupt` cuts short.
pub(super) fn move_request(side: Side, controller: &mut dyn Controller) -> SearchRequest<'_> {
    SearchRequest::from(side).watcher(|_| !controller.is_interrupted())
}

fn generate_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let request = move_request(gtp.side_or_turn(side), &mut gtp.controller);
    Ok(gtp.session.generate_move(request)?.to_string())
}

fn suggest_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let request = move_request(gtp.side_or_turn(side), &mut gtp.controller);
    Ok(gtp.session.search(request)?.chosen.unwrap_or(Move::Pass).to_string())
}

fn hint(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let request =
        move_request(gtp.side_or_turn(side), &mut gtp.controller).strength(Strength::Full);
    Ok(gtp.session.search(request)?.chosen.unwrap_or(Move::Pass).to_string())
}

fn solve(gtp: &mut Gtp, time: Option<Duration>) -> Reply {
    let time = time.unwrap_or(DEFAULT_SOLVE_TIME);
    let request = SearchRequest::for_proof().limits(Limits::time(time));
    let proof = gtp.session.search(request.watcher(|_| !gtp.controller.is_interrupted()))?;
    if !proof.evaluation.proved {
        return Err(if proof.elapsed < time {
            FailureKind::Interrupted.because("not solved yet")
        } else {
            FailureKind::OutOfTime
                .because(format_args!("not solved within {} s", time.as_secs_f64()))
        });
    }
    let result = GameResult::of_lead(proof.side, proof.evaluation.margin as i32);
    let line = joined(proof.moves.iter().flat_map(|best| &best.line), " ")?;
    Ok(format!("{result} {line}").trim_end().to_owned())
}

fn list_options(gtp: &mut Gtp, (): ()) -> Reply {
    joined(
        gtp.session.options().settings().map(|each| format!("{} {}", each.name, each.value)),
        "\n",
    )
}

pub(super) fn set_option(gtp: &mut Gtp, (Name(name), Text(value)): (Name, Text)) -> Reply {
    gtp.session.set_option(&name, &value)?;
    done()
}
