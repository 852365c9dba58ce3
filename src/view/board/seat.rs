//! Who plays a side, and how a record remembers it.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::game::Side;
use crate::notation::{ParseError, same_schema};
use crate::record::Record;
use crate::session::{Level, Strength};

/// The root's properties for rail's seat and road's.
const SEATS: [&str; 2] = ["SB", "SW"];

/// The oldest saved games have no seats, and one of these names for the bot: `Level 3: beginner`.
const OLD_LEVEL_NAMES: [&str; 9] =
    ["random", "greedy", "beginner", "casual", "keen", "club", "strong", "expert", "master"];

/// As text: `person`, `level 3`, `elo 1200`, `strongest` or `guest`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(try_from = "String")]
pub enum Seat {
    Person,
    Bot(Strength),
    /// Whichever engine `-e` names; a record never names a command.
    Guest,
}

same_schema!(Seat => String);

impl Seat {
    /// A person, unless the record says otherwise.
    pub fn of(record: &Record, side: Side) -> Seat {
        let stated = record.property(0, SEATS[side]).and_then(|text| text.parse().ok());
        let is_named = |(number, word): &(u8, &str)| {
            record.player(side) == Some(&format!("Level {number}: {word}"))
        };
        // In a match's record it is an engine that someone has named so.
        let is_timed = |moves| record.property(moves, "MT").is_some();
        let is_own = || !(1..=record.game().move_count()).any(is_timed);
        let named =
            || Level::new((1..).zip(OLD_LEVEL_NAMES).find(is_named).filter(|_| is_own())?.0);
        stated.or_else(|| named().map(Strength::Level).map(Seat::Bot)).unwrap_or(Seat::Person)
    }

    pub fn note_in(self, record: &mut Record, side: Side) {
        record.set_property(0, SEATS[side], &self.to_string());
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Seat, ParseError> {
        let lower_case = text.to_ascii_lowercase();
        let seat = match lower_case.split_whitespace().collect::<Vec<_>>()[..] {
            ["person"] => Some(Seat::Person),
            ["guest"] => Some(Seat::Guest),
            ["strongest"] => Some(Seat::Bot(Strength::Full)),
            ["level", number] => {
                number.parse().ok().and_then(Level::new).map(Strength::Level).map(Seat::Bot)
            }
            ["elo", number] => number.parse().ok().map(Strength::Elo).map(Seat::Bot),
            _ => None,
        };
        let wanted = "a seat: use person, level 1 to 9, elo N, strongest or guest";
        seat.ok_or_else(|| ParseError::not(text, wanted))
    }
}

impl TryFrom<String> for Seat {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Seat, ParseError> {
        text.parse()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Person => f.write_str("person"),
            Seat::Bot(Strength::Level(level)) => write!(f, "level {}", level.number()),
            Seat::Bot(Strength::Elo(elo)) => write!(f, "elo {elo}"),
            Seat::Bot(Strength::Full) => f.write_str("strongest"),
            Seat::Guest => f.write_str("guest"),
        }
    }
}
