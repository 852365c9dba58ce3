//! The clocks of a game between people, in SGF's own properties.

use serde::{Deserialize, Serialize};

use crate::game::Side;
use crate::record::Record;

const MAIN_TIME: &str = "TM";
const OVERTIME: &str = "OT";
const FISCHER: &str = " fischer";
const TIME_LEFT: [&str; 2] = ["BL", "WL"];

/// Both are seconds.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct TimeControl {
    main: u32,
    increment: u32,
}

#[derive(Serialize)]
pub(super) struct Clocks {
    #[serde(flatten)]
    control: TimeControl,
    /// For each move of the main line, the seconds that it left its player.
    left: Vec<Option<f64>>,
}

impl TimeControl {
    pub fn note_in(self, record: &mut Record) {
        record.set_property(0, MAIN_TIME, &self.main.to_string());
        record.set_property(0, OVERTIME, &format!("{}{FISCHER}", self.increment));
    }
}

impl Clocks {
    pub fn of(record: &Record) -> Option<Clocks> {
        let main = record.property(0, MAIN_TIME)?.parse().ok().filter(|&seconds| seconds > 0)?;
        let increment = record.property(0, OVERTIME)?.strip_suffix(FISCHER)?.parse().ok()?;
        let left =
            |(number, side): (usize, Side)| record.property(number, TIME_LEFT[side])?.parse().ok();
        let sides = record.game().turns().map(|turn| turn.side);
        let control = TimeControl { main, increment };
        Some(Clocks { control, left: (1..).zip(sides).map(left).collect() })
    }
}

pub(super) fn note_time_left(record: &mut Record, number: usize, side: Side, seconds: f64) {
    record.set_property(number, TIME_LEFT[side], &format!("{seconds:.1}"));
}
