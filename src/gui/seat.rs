//! Who plays a side, and how a record remembers it.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::game::Side;
use crate::notation::{ParseError, number};
use crate::record::Record;

/// The root's properties for rail's seat and road's.
const SEATS: [&str; 2] = ["SB", "SW"];

/// As text: `person`, `level 3`, `elo 1200`, `strongest` or `guest`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(try_from = "String")]
pub enum Seat {
    Person,
    Level(u8),
    Elo(u32),
    /// The bot at full strength.
    Strongest,
    /// Whichever engine `-e` names; a record never names a command.
    Guest,
}

impl Seat {
    /// A person, unless the record says otherwise.
    pub fn of(record: &Record, side: Side) -> Seat {
        let stated = record.root().get(SEATS[side]).map(|seat| seat.line());
        // The board of version 0.1.0 wrote only a name, such as `Level 3: beginner`.
        let named = record.player(side).and_then(|name| name.split_once(':'));
        let text = stated.as_deref().or(named.map(|(level, _)| level));
        text.and_then(|text| text.parse().ok()).unwrap_or(Seat::Person)
    }

    pub fn note_in(self, record: &mut Record, side: Side) {
        if let Some(root) = record.node_mut(0) {
            root.set(SEATS[side], &self.to_string());
        }
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Seat, ParseError> {
        let lower_case = text.to_ascii_lowercase();
        match lower_case.split_whitespace().collect::<Vec<_>>()[..] {
            ["person"] => Ok(Seat::Person),
            ["strongest"] => Ok(Seat::Strongest),
            ["guest"] => Ok(Seat::Guest),
            ["level", level] => Ok(Seat::Level(number(level, 1..=9)?)),
            ["elo", elo] => Ok(Seat::Elo(number(elo, 0..=u32::MAX)?)),
            _ => {
                Err(ParseError::not(text, "a seat: use person, level N, elo N, strongest or guest"))
            }
        }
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
            Seat::Level(level) => write!(f, "level {level}"),
            Seat::Elo(elo) => write!(f, "elo {elo}"),
            Seat::Strongest => f.write_str("strongest"),
            Seat::Guest => f.write_str("guest"),
        }
    }
}
