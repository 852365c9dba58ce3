//! The clocks of a game between people, in SGF's own properties.

use schemars::JsonSchema;
use serde::Serialize;

use crate::game::{Side, TimeControl};
use crate::record::Record;

const MAIN_TIME: &str = "TM";
const OVERTIME: &str = "OT";
const FISCHER: &str = " fischer";
const TIME_LEFT: [&str; 2] = ["BL", "WL"];

/// A game's clocks, in seconds.
#[derive(Serialize, JsonSchema)]
pub(super) struct Clocks {
    main: f64,
    increment: f64,
    /// For each move of the main line, the seconds that it left its player.
    left: Vec<Option<f64>>,
}

impl Clocks {
    pub fn of(record: &Record) -> Option<Clocks> {
        let seconds =
            |text: &str| text.parse().ok().filter(|read| (0.0..f64::INFINITY).contains(read));
        let main = seconds(&record.property(0, MAIN_TIME)?).filter(|&main| main > 0.0)?;
        let increment = seconds(record.property(0, OVERTIME)?.strip_suffix(FISCHER)?)?;
        let left =
            |(number, side): (usize, Side)| seconds(&record.property(number, TIME_LEFT[side])?);
        let sides = record.game().turns().map(|turn| turn.side);
        Some(Clocks { main, increment, left: (1..).zip(sides).map(left).collect() })
    }
}

pub(super) fn note_control(record: &mut Record, control: TimeControl) {
    let [main, increment] =
        [control.main, control.increment].map(|time| time.as_millis() as f64 / 1000.0);
    record.set_property(0, MAIN_TIME, &main.to_string());
    record.set_property(0, OVERTIME, &format!("{increment}{FISCHER}"));
}

pub(super) fn note_time_left(record: &mut Record, number: usize, side: Side, seconds: f64) {
    record.set_property(number, TIME_LEFT[side], &((seconds * 10.0).round() / 10.0).to_string());
}
