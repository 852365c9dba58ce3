//! A game that is over, and its two stored forms: a record and a summary.

use std::time::{Duration, SystemTime};

use serde_json::json;

use super::openings::{Openings, opening_line};
use super::summary::{Forfeit, GameSummary, Reason, fingerprint};
use super::watchdog::Usage;
use crate::game::{Game, Side};
use crate::record::{GameResult, Record, WinBy};
use crate::referee::client::{Evaluation, Traces};

/// Our own SGF property: the seconds that a move took.
const MOVE_TIME: &str = "MT";
/// Ours too, on the root: the reason and the detail of a forfeit, as the results file has them.
const FORFEIT_REASON: &str = "FR";
const FORFEIT_DETAIL: &str = "FD";
/// SGF's time left after a move of each side.
const TIME_LEFT: [&str; 2] = ["BL", "WL"];
/// SGF's value of a position: rail's expected lead.
const MARGIN: &str = "V";
/// Rail's chance in percent, as the editor Sabaki has it.
const WIN_RATE: &str = "SBKV";

pub struct PlayedGame {
    pub number: u64,
    /// Rail first.
    pub names: [String; 2],
    pub game: Game,
    /// For each move after the opening, and for a last attempt that forfeited the game.
    pub reports: Vec<MoveReport>,
    pub opening_length: usize,
    pub forfeit: Option<(Side, Forfeit)>,
    pub rejected: [Vec<String>; 2],
    pub usage: [Option<Usage>; 2],
    /// Of the engine whose fault ended the game.
    pub traces: Option<Traces>,
}

/// How an engine came to a move.
pub struct MoveReport {
    pub side: Side,
    pub time: Duration,
    pub clock_left: Option<Duration>,
    pub evaluation: Evaluation,
}

impl PlayedGame {
    fn result(&self) -> GameResult {
        match &self.forfeit {
            Some((loser, forfeit)) => forfeit.result(*loser),
            None => GameResult::of_board(self.game.position()),
        }
    }

    pub fn summary(&self, openings: &Openings) -> GameSummary {
        let mut moves = [0; 2];
        let mut time = [Duration::ZERO; 2];
        for report in &self.reports {
            moves[report.side] += 1;
            time[report.side] += report.time;
        }
        let [rail, road] = self.names.clone();
        GameSummary {
            game: self.number,
            rail,
            road,
            result: self.result(),
            margin: self.game.position().lead(Side::Rail),
            forfeit: self.forfeit.clone().map(|(_, forfeit)| forfeit),
            moves,
            seconds: time.map(|time| time.as_micros() as f64 / 1e6),
            cpu_ms: self.usage.map(|usage| Some(usage?.cpu_time.as_millis() as u64)),
            peak_memory_kib: self.usage.map(|usage| Some(usage?.peak_bytes >> 10)),
            rejected: self.rejected.clone(),
            opening: openings.are_even().then(|| opening_line(&self.game, self.opening_length)),
            fingerprint: Some(fingerprint(&self.game)),
            record: None,
        }
    }

    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        for side in Side::ALL {
            record.set_player(side, &self.names[side]);
        }
        record.set_result(self.result());
        record.set_date(SystemTime::now());
        for (number, report) in (self.opening_length + 1..).zip(&self.reports) {
            for (name, value) in report.properties() {
                record.set_property(number, name, &value);
            }
        }
        if let Some((loser, forfeit)) = &self.forfeit {
            record.set_property(
                0,
                FORFEIT_REASON,
                json!(forfeit.reason).as_str().unwrap_or_default(),
            );
            record.set_property(0, FORFEIT_DETAIL, &forfeit.detail);
            record.add_comment(self.game.move_count(), &format!("{loser} forfeits: {forfeit}"));
        }
        record
    }

    /// Reads back a record that a referee wrote for this game. `None` if it is any other record.
    pub fn from_record(
        number: u64,
        names: [String; 2],
        opening: &Game,
        record: Record,
    ) -> Option<PlayedGame> {
        let game = record.game().clone();
        let opening_length = opening.move_count();
        let mut expected = Record::new(opening.clone());
        for side in Side::ALL {
            expected.set_player(side, &names[side]);
        }
        if Side::ALL.iter().any(|&side| record.player(side) != expected.player(side))
            || game.start() != opening.start()
            || !game.turns().take(opening_length).eq(opening.turns())
        {
            return None;
        }

        let forfeit = forfeit_in(&record);
        let mut reports = Vec::new();
        for (index, turn) in game.turns().enumerate().skip(opening_length) {
            let seconds = record.property(index + 1, MOVE_TIME);
            let time =
                seconds.and_then(|text| Duration::try_from_secs_f32(text.parse().ok()?).ok());
            reports.push(MoveReport {
                side: turn.side,
                time: time.filter(|time| time.as_secs() < u32::MAX.into()).unwrap_or_default(),
                clock_left: None,
                evaluation: Evaluation::default(),
            });
        }
        let (rejected, usage, traces) = Default::default();
        let played = PlayedGame {
            number,
            names,
            game,
            reports,
            opening_length,
            forfeit,
            rejected,
            usage,
            traces,
        };
        (played.result() == record.result() && played.result() != GameResult::Open)
            .then_some(played)
    }
}

/// The moves that a record of a match starts with, and that no engine took time for.
pub fn opening_in(record: &Record) -> String {
    let game = record.game();
    let is_untimed = |&number: &usize| record.property(number, MOVE_TIME).is_none();
    opening_line(game, (1..=game.move_count()).take_while(is_untimed).count())
}

/// The loser, and the forfeit. Older records state only the result, beside a comment for people.
fn forfeit_in(record: &Record) -> Option<(Side, Forfeit)> {
    let GameResult::Win(winner, how) = record.result() else { return None };
    let of_result = match how {
        WinBy::Resignation => Reason::Resignation,
        WinBy::Time => Reason::Clock,
        WinBy::Forfeit => Reason::Unstated,
        _ => return None,
    };
    let reason = serde_json::from_value(json!(record.property(0, FORFEIT_REASON)));
    let comment = || record.comment(record.game().move_count()).map(str::to_owned);
    let detail = record.property(0, FORFEIT_DETAIL).or_else(comment)?;
    Some((!winner, Forfeit::new(reason.unwrap_or(of_result), detail)))
}

impl MoveReport {
    fn properties(&self) -> Vec<(&'static str, String)> {
        let mut properties = vec![(MOVE_TIME, format!("{:.6}", self.time.as_secs_f64()))];
        if let Some(left) = self.clock_left {
            properties.push((TIME_LEFT[self.side], format!("{:.3}", left.as_secs_f64())));
        }
        let is_rail = self.side == Side::Rail;
        if let Some(margin) = self.evaluation.margin {
            let rails = if is_rail { margin } else { 0.0 - margin };
            properties.push((MARGIN, format!("{rails:.1}")));
        }
        if let Some(win_rate) = self.evaluation.win_rate.filter(|rate| (0.0..=1.0).contains(rate)) {
            let rails = if is_rail { win_rate } else { 1.0 - win_rate };
            properties.push((WIN_RATE, format!("{:.1}", 100.0 * rails)));
        }
        properties
    }
}
