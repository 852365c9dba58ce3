//! Players, cells, tiles and moves.

use std::str::FromStr;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while};
use nom::character::complete::{anychar, char, digit1};
use nom::combinator::value;
use nom::sequence::separated_pair;

use super::ParseError;
use crate::game::{
    Cell, Coordinates, Direction, Game, Half, IllegalLine, IllegalMove, Move, Pattern, Placement,
    Side, Size, Tile, TileSet,
};
use crate::grammar::{Parsed, whole};

/// `rail`, `black` or `b`; `road`, `white` or `w`; in any letter case.
impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Side, ParseError> {
        match text.to_ascii_lowercase().as_str() {
            "rail" | "black" | "b" => Ok(Side::Rail),
            "road" | "white" | "w" => Ok(Side::Road),
            _ => Err(ParseError::not(text, "a player: use rail or road")),
        }
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Cell, ParseError> {
        let written =
            whole(coordinates, text).map_err(|_| ParseError::not(text, "a cell, such as c3"))?;
        written.on_board(Size::default()).map_err(ParseError::new)
    }
}

/// The tile's points, in any order and in either flat position.
impl FromStr for Tile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Tile, ParseError> {
        pattern(text).map(Pattern::tile)
    }
}

/// The points of a flat tile, in any order.
pub(super) fn pattern(text: &str) -> Result<Pattern, ParseError> {
    let add_point = |bits: u8, digit: char| {
        let bit = 1 << digit.to_digit(7)?.checked_sub(1)?;
        (bits & bit == 0).then_some(bits | bit)
    };
    match text.chars().try_fold(0, add_point) {
        Some(bits @ 1..) => Ok(Pattern::new(bits)),
        _ => Err(ParseError::not(text, "a tile: use the digits 1 to 6, each at most once")),
    }
}

/// Tiles split by commas, or by spaces as [`TileSet`] writes them.
impl FromStr for TileSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TileSet, ParseError> {
        let names = text.split_whitespace().flat_map(|list| list.split(','));
        let tiles: Result<Vec<_>, _> = names.take(TileSet::MAX_LEN + 1).map(str::parse).collect();
        TileSet::new(tiles?).map_err(ParseError::new)
    }
}

/// A move that fits the largest board, its halves and directions in any order.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        text.parse::<WrittenMove>()?.on_board(Size::default()).map_err(ParseError::new)
    }
}

/// A move as someone wrote it: it may name any two cells and any points.
///
/// ```
/// use railroad_engine::game::Game;
/// use railroad_engine::notation::WrittenMove;
///
/// let written: WrittenMove = "e5w-f5e".parse()?;
/// let refusal = Game::new(&"size=5".parse()?, None).play_line(&[written]).unwrap_err();
/// assert_eq!(refusal.to_string(), "move 1: f5 is off the board (5x5)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove(Option<[(Coordinates, Points); 2]>);

/// For each of [`Direction::ALL`], whether a half has a point there.
type Points = [bool; 4];

impl WrittenMove {
    pub(crate) const PASS: WrittenMove = WrittenMove(None);

    pub(super) fn read(text: &str) -> Option<WrittenMove> {
        let half = || (coordinates, take_while(char::is_alphabetic).map_opt(points));
        let halves = separated_pair(half(), char('-'), half());
        let pass = value(WrittenMove::PASS, tag_no_case("pass"));
        whole(alt((halves.map(|both| WrittenMove(Some(both.into()))), pass)), text).ok()
    }

    /// The move, if it describes a tile on a board of this size.
    pub fn on_board(&self, size: Size) -> Result<Move, IllegalMove> {
        let Some([one, other]) = &self.0 else { return Ok(Move::Pass) };
        let half = |(cell, points): &(Coordinates, Points)| {
            let directions = Direction::ALL.into_iter().filter(|&way| points[way as usize]);
            Ok(Half::new(cell.on_board(size)?, directions))
        };
        Placement::new(half(one)?, half(other)?).map(Move::Place)
    }

    /// The move, if `side` may play it next in the game.
    pub fn judge(&self, game: &Game, side: Side) -> Result<Move, IllegalMove> {
        let played = self.on_board(game.position().size())?;
        game.position_for(side)?.check(played)?;
        Ok(played)
    }
}

impl Game {
    /// Plays a list of moves that names no players. Forced passes may be left out.
    pub fn play_line(&mut self, moves: &[WrittenMove]) -> Result<(), IllegalLine> {
        for (number, written) in (1..).zip(moves) {
            let position = self.position();
            let leaves_out_pass = *written != WrittenMove::PASS && position.must_pass();
            let side = if leaves_out_pass { !position.turn() } else { position.turn() };
            written
                .on_board(position.size())
                .and_then(|played| self.play(side, played))
                .map_err(|why| IllegalLine { number, why })?;
        }
        Ok(())
    }
}

impl FromStr for WrittenMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<WrittenMove, ParseError> {
        WrittenMove::read(text).ok_or_else(|| {
            let form =
                "two cells (no column i) and their points from n, e, s, w, each at most once";
            ParseError::not(text, format_args!("a move like c3w-d3ne: {form}"))
        })
    }
}

pub(super) fn coordinates(input: &str) -> Parsed<'_, Coordinates> {
    let column = anychar.map_opt(|letter| Coordinates::COLUMNS.find(letter.to_ascii_lowercase()));
    (column, digit1.map_opt(|digits: &str| digits.parse().ok()))
        .map(|(column, row_number)| Coordinates { column: column as u8, row_number })
        .parse(input)
}

fn points(letters: &str) -> Option<Points> {
    let is_named = |way: Direction| letters.chars().any(|c| c.eq_ignore_ascii_case(&way.letter()));
    let points = Direction::ALL.map(is_named);
    (points.iter().filter(|&&has| has).count() == letters.len()).then_some(points)
}
