//! Commands that make the bot think, and set its clock.

use std::time::{Duration, Instant};

use super::arguments::{Argument, Decimal, word_argument};
use super::{Command, Failure, Gtp, Reply, commands, done};
use crate::bot::{Clock, TimeControl};
use crate::game::{IllegalMove, Move, Side};

pub(super) const COMMANDS: &[Command] = commands! {
    "genmove [PLAYER]" => generate_move, "Lets the bot choose a move, and plays it.";
    "reg_genmove [PLAYER]" => suggest_move, "The move that genmove would choose; it is not played.";
    "hint [PLAYER]" => suggest_move, "The same as reg_genmove.";
    "time_settings MAIN PERIOD MOVES" => time_settings, "Sets both clocks: main time, then periods of so many moves, in seconds.";
    "time_left PLAYER SECONDS MOVES" => time_left, "Corrects a clock; MOVES is 0 in main time.";
};

word_argument!(Duration, "a time", |text| {
    let Decimal(seconds) = Decimal::parse_all(text)?;
    // An overdrawn clock is an empty one, and a year is as good as for ever.
    Ok(Duration::from_secs_f64(seconds.clamp(0.0, 365.0 * 86400.0)))
});

fn choose(gtp: &mut Gtp, side: Side) -> Result<Move, Failure> {
    match gtp.session.game().position_for(side) {
        Ok(position) => Ok(gtp.session.bot.choose(&position, &gtp.session.clocks[side])),
        Err(IllegalMove::GameOver) => Ok(Move::Pass),
        Err(why) => Err(why.into()),
    }
}

fn generate_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let (side, started) = (side.unwrap_or(gtp.session.position().turn()), Instant::now());
    let chosen = choose(gtp, side)?;
    gtp.session.play(side, chosen)?;
    gtp.session.clocks[side].spend(started.elapsed());
    Ok(chosen.to_string())
}

fn suggest_move(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    Ok(choose(gtp, side.unwrap_or(gtp.session.position().turn()))?.to_string())
}

fn time_settings(gtp: &mut Gtp, (main, period, moves): (Duration, Duration, u32)) -> Reply {
    gtp.session.clocks = [Clock::new(TimeControl::canadian(main, period, moves)); 2];
    done()
}

fn time_left(gtp: &mut Gtp, (side, time, moves): (Side, Duration, u32)) -> Reply {
    gtp.session.clocks[side].correct(time, moves);
    done()
}
