//! Commands that make the bot think, and set its options and clocks.

use std::time::{Duration, Instant};

use super::arguments::{Name, OptionalPlayer};
use super::{Command, Failure, Gtp, Reply, commands, done, joined};
use crate::bot::{Candidate, Limits, Progress};
use crate::game::{Clock, IllegalMove, Move, Side, TimeControl};
use crate::notation::{ParseError, lead_text};
use crate::protocol::options::{EngineOption, OPTIONS};

/// The moves that `analyze` and `evaluate` report.
pub(super) const REPORTED_MOVES: usize = 10;

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => generate_move, "Lets the bot choose a move, and plays it.";
    "reg_genmove [PLAYER]" => suggest_move, "The move that genmove would choose; it is not played.";
    "hint [PLAYER]" => hint, "A good move, at full strength whatever the level; it is not played.";
    "evaluate [PLAYOUTS]" => evaluate, "The best moves after a search, one a line.";
    "analyze [PLAYER] [CENTISECONDS]" => analyze, "Streams the best moves until the next command.";
    "lz-analyze [PLAYER] [CENTISECONDS]" => analyze, "The same as analyze.";
    "solve [SECONDS]" => solve, "The result of perfect play, and its line. The default is 10 seconds.";
    "options" => list_options, "The bot's options and their values, one a line.";
    "set_option NAME VALUE" => set_option, "Sets one of the bot's options.";
    "time_settings MAIN PERIOD MOVES" => time_settings, "Sets both clocks: main time, then periods of so many moves, in seconds.";
    "time_increment MAIN INCREMENT" => time_increment, "Sets both clocks: main time, and a gain after each move, in seconds.";
    "time_left PLAYER SECONDS MOVES" => time_left, "Corrects a clock; MOVES is 0 in main time.";
    "gogui-interrupt" => |_, ()| done(), "Says, by being listed, that the line '# interrupt' stops a search.";
};

/// The bot's move for a side, on that side's clock; a pass after the end.
pub(super) fn choose(gtp: &mut Gtp, side: Side) -> Result<Move, Failure> {
    let Gtp { session, console, .. } = gtp;
    let position = match session.game().position_for(side) {
        Err(IllegalMove::GameOver) => return Ok(Move::Pass),
        position => position?,
    };
    let limits = session.bot.options.limits(&position, &session.clocks[side]);
    Ok(session.bot.choose(&position, limits, &mut |_| !console.is_interrupted()).played)
}

fn generate_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let (side, started) = (side.unwrap_or(gtp.session.position().turn()), Instant::now());
    let chosen = choose(gtp, side)?;
    gtp.session.play(side, chosen)?;
    gtp.session.clocks[side].spend(started.elapsed());
    gtp.session.expect_reply(*gtp.session.position());
    Ok(chosen.to_string())
}

fn suggest_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    Ok(choose(gtp, side.unwrap_or(gtp.session.position().turn()))?.to_string())
}

fn hint(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let full_strength = gtp.session.bot.options.at_full_strength();
    let options = std::mem::replace(&mut gtp.session.bot.options, full_strength);
    let reply = suggest_move(gtp, side);
    gtp.session.bot.options = options;
    reply
}

/// A move as `lz-analyze` reports it, shares in ten-thousandths, with the margin added.
fn info((order, candidate): (usize, &Candidate)) -> String {
    let Candidate { played, visits, prior, forecast, line } = candidate;
    let (win_rate, prior) = (forecast.win_rate() * 1e4, prior * 1e4);
    let line: Vec<_> = line.iter().map(Move::to_string).collect();
    format!(
        "info move {played} visits {visits} winrate {win_rate:.0} margin {:.1} prior {prior:.0} order {order} pv {}",
        forecast.margin,
        line.join(" ")
    )
}

/// The best moves of the side to move, after `playouts` or else a move's usual effort.
pub(super) fn best_moves(gtp: &mut Gtp, playouts: Option<u32>) -> Vec<Candidate> {
    let Gtp { session, console, .. } = gtp;
    let position = *session.position();
    let usual = session.bot.options.limits(&position, &Clock::default());
    let limits = playouts.map_or(usual, |playouts| Limits::playouts(playouts.into()));
    session
        .bot
        .analyze(&position, limits, &mut |_| !console.is_interrupted())
        .candidates(REPORTED_MOVES)
}

fn evaluate(gtp: &mut Gtp, playouts: Option<u32>) -> Reply {
    joined(best_moves(gtp, playouts).iter().enumerate().map(info), "\n")
}

fn analyze(
    gtp: &mut Gtp,
    (OptionalPlayer(side), interval): (OptionalPlayer, Option<u32>),
) -> Reply {
    let position =
        gtp.session.game().position_for(side.unwrap_or(gtp.session.position().turn()))?;
    let interval = Duration::from_millis(10 * u64::from(interval.unwrap_or(100).max(1)));
    let report = |progress: &Progress| {
        let infos: Vec<_> =
            progress.candidates(REPORTED_MOVES).iter().enumerate().map(info).collect();
        infos.join(" ")
    };
    let mut open = gtp.begin_streaming().is_ok();
    let (Gtp { session, console, .. }, mut due) = (gtp, interval);
    let end = session.bot.analyze(&position, Limits::default(), &mut |progress| {
        if progress.elapsed >= due {
            due = progress.elapsed + interval;
            let line = report(progress);
            open &= line.is_empty() || console.send(&(line + "\n")).is_ok();
        }
        open && console.is_quiet()
    });
    Ok(report(&end))
}

fn solve(gtp: &mut Gtp, time: Option<Duration>) -> Reply {
    let (Gtp { session, console, .. }, time) = (gtp, time.unwrap_or(Duration::from_secs(10)));
    let position = session.position();
    let solution = (session.bot.solve(position, time, &mut |_| !console.is_interrupted()))
        .ok_or_else(|| match console.is_interrupted() {
            true => Failure::new("interrupted", "not solved yet"),
            false => Failure::new(
                "out of time",
                format_args!("not solved within {} s", time.as_secs_f64()),
            ),
        })?;
    let rail_lead = if position.turn() == Side::Rail { solution.lead } else { -solution.lead };
    joined([lead_text(rail_lead)].into_iter().chain(solution.line.iter().map(Move::to_string)), " ")
}

pub(super) fn list_options(gtp: &mut Gtp, (): ()) -> Reply {
    let settings = &gtp.session.bot.options;
    joined(OPTIONS.iter().map(|option| format!("{} {}", option.name, option.value(settings))), "\n")
}

pub(super) fn set_option(gtp: &mut Gtp, (Name(name), Name(value)): (Name, Name)) -> Reply {
    let refused = |why| ParseError::new(format_args!("{name}: {why}"));
    EngineOption::named(&name)?.set(&mut gtp.session.bot.options, &value).map_err(refused)?;
    done()
}

fn time_settings(gtp: &mut Gtp, (main, period, moves): (Duration, Duration, u32)) -> Reply {
    gtp.session.clocks = [Clock::new(TimeControl::canadian(main, period, moves)); 2];
    done()
}

fn time_increment(gtp: &mut Gtp, (main, increment): (Duration, Duration)) -> Reply {
    gtp.session.clocks = [Clock::new(Some(TimeControl::fischer(main, increment))); 2];
    done()
}

fn time_left(gtp: &mut Gtp, (side, time, moves): (Side, Duration, u32)) -> Reply {
    gtp.session.clocks[side].correct(time, moves);
    done()
}
