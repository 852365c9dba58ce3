//! A game that is over, and its two stored forms: a record and a summary.

use std::time::{Duration, SystemTime};

use super::summary::{Forfeit, GameSummary, fingerprint};
use crate::game::{Game, Side};
use crate::record::{GameResult, Record};
use crate::referee::client::Evaluation;

/// Our own SGF property: the seconds that a move took.
const MOVE_TIME: &str = "MT";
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

    pub fn summary(&self) -> GameSummary {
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
            result: self.result().to_string(),
            margin: self.game.position().lead(Side::Rail),
            forfeit: self.forfeit.clone().map(|(_, forfeit)| forfeit),
            moves,
            seconds: time.map(|time| time.as_micros() as f64 / 1e6),
            rejected: self.rejected.clone(),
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
            if let Some(node) = record.node_mut(number) {
                for (name, value) in report.properties() {
                    node.set(name, &value);
                }
            }
        }
        if let Some((loser, forfeit)) = &self.forfeit {
            record.add_comment(self.game.move_count(), &format!("{loser} forfeits: {forfeit}"));
        }
        record
    }

    /// Reads back a record that a referee wrote for this game. `None` if it is any other record.
    pub fn from_record(
        number: u64,
        names: [String; 2],
        opening: &Game,
        mut record: Record,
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

        let last_comment = record.comment(game.move_count()).unwrap_or_default();
        let forfeit = last_comment.lines().find_map(|line| {
            let (loser, forfeit) = line.split_once(" forfeits: ")?;
            Some((loser.parse().ok()?, Forfeit::read(forfeit)?))
        });
        let mut reports = Vec::new();
        for (index, turn) in game.turns().enumerate().skip(opening_length) {
            let seconds = record.node_mut(index + 1)?.get(MOVE_TIME).map(|time| time.line());
            let time =
                seconds.and_then(|text| Duration::try_from_secs_f32(text.parse().ok()?).ok());
            reports.push(MoveReport {
                side: turn.side,
                time: time.filter(|time| time.as_secs() < u32::MAX.into()).unwrap_or_default(),
                clock_left: None,
                evaluation: Evaluation::default(),
            });
        }
        let rejected = Default::default();
        let played = PlayedGame { number, names, game, reports, opening_length, forfeit, rejected };
        (played.result() == record.result() && played.result() != GameResult::Open)
            .then_some(played)
    }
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
