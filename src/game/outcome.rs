use std::cmp::Ordering;
use std::fmt;

use super::{Move, Side};

/// What a player does on their turn. As text it is the move, or `resign`.
///
/// ```
/// use railroad_engine::game::{Decision, Move};
///
/// assert_eq!(Decision::Play(Move::Pass).to_string(), "pass");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// They make this move.
    Play(Move),
    /// They give up.
    Resign,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Decision::Play(played) => played.fmt(f),
            Decision::Resign => f.write_str("resign"),
        }
    }
}

/// How a finished game ended.
///
/// ```
/// # use railroad_engine::game::*;
/// let end = "rr1 turn=rail rail_board=a1w-b1e rail_hand= road_hand= road_lost=12";
/// let end: Position = end.parse().unwrap();
/// assert_eq!(end.outcome(), Some(Outcome::Win(Side::Rail)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has the lower penalty.
    Win(Side),
    /// The penalties are equal.
    Draw,
}

impl Outcome {
    pub(crate) fn from_rail_lead(lead: i32) -> Outcome {
        match lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::Rail),
            Ordering::Less => Outcome::Win(Side::Road),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

/// The winner's name, or `draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Win(side) => side.fmt(f),
            Outcome::Draw => f.pad("draw"),
        }
    }
}
