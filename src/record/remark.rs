//! Reading what a review has written on a move.

use nom::Parser;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::u32;
use nom::number::complete::float;

use crate::notation::{Parsed, WrittenMove, whole};

/// The property for the better move and the line that follows it, split by spaces.
pub const BETTER_LINE: &str = "RL";

/// The line of a comment in which a review compares a move with a better one.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the board shows the parts"))]
pub struct Remark<'a> {
    pub better_move: &'a str,
    /// For the player, after the better move.
    pub best: Chances,
    /// For the player, after the move played.
    pub actual: Chances,
}

#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the board shows the parts"))]
pub struct Chances {
    pub percent: u32,
    pub margin: f32,
}

impl Remark<'_> {
    /// `None` unless the line is just as a review writes it. One that a person has
    /// changed is theirs.
    pub fn read(line: &str) -> Option<Remark<'_>> {
        let actual = (written_move, tag(" leaves "), chances);
        let best = (tag("; better is "), written_move, tag(", with "), chances);
        let ((_, _, actual), (_, better_move, _, best)) = whole((actual, best), line).ok()?;
        Some(Remark { better_move, best, actual })
    }
}

fn written_move(text: &str) -> Parsed<'_, &str> {
    let word = take_till1(|c| c == ' ' || c == ',');
    word.map_res(|word: &str| word.parse::<WrittenMove>().map(|_| word)).parse(text)
}

fn chances(text: &str) -> Parsed<'_, Chances> {
    let figures = (u32, tag("% to win and a margin of "), float);
    figures.map(|(percent, _, margin)| Chances { percent, margin }).parse(text)
}
