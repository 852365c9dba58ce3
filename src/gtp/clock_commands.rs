//! Commands that set and read the clocks.

use std::time::Duration;

use super::{Command, Gtp, Reply, commands, done};
use crate::game::{Side, TimeControl};

pub(super) const COMMANDS: &[Command] = commands! {
    "time_settings MAIN PERIOD MOVES" => time_settings, "Sets both clocks: main time, then periods of so many moves, in seconds.";
    "time_increment MAIN INCREMENT" => time_increment, "Sets both clocks: main time, and a gain after each move, in seconds.";
    "time_left PLAYER SECONDS MOVES" => time_left, "Corrects a clock; MOVES is 0 in main time.";
    "clock [PLAYER]" => clock, "What is left on a clock, as time_left takes it, or none.";
};

fn time_settings(gtp: &mut Gtp, (main, period, moves): (Duration, Duration, u32)) -> Reply {
    gtp.session.set_time_control(TimeControl::canadian(main, period, moves));
    done()
}

fn time_increment(gtp: &mut Gtp, (main, increment): (Duration, Duration)) -> Reply {
    gtp.session.set_time_control(Some(TimeControl::fischer(main, increment)));
    done()
}

fn time_left(gtp: &mut Gtp, (side, time, moves): (Side, Duration, u32)) -> Reply {
    gtp.session.correct_clock(side, time, moves);
    done()
}

fn clock(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    let clock = gtp.session.clock(gtp.side_or_turn(side));
    Ok(match clock.left() {
        Some(left) => format!("{:.3} {}", left.as_secs_f64(), clock.moves_due()),
        None => "none".to_owned(),
    })
}
