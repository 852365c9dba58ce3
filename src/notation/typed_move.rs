//! Moves as people type them: in full, or by a tile's name, its cells and its turn.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::is_a;
use nom::character::complete::digit1;
use nom::combinator::{cut, opt};
use nom::sequence::preceded;

use super::moves::{coordinates, pattern};
use super::{ParseError, WrittenMove};
use crate::game::{
    Coordinates, Direction, Game, IllegalMove, Move, Pattern, Placement, Side, Slot,
};
use crate::grammar::{whole, word};

/// `[PLAYER] MOVE`, as `play` takes it.
///
/// ```
/// use railroad_engine::game::{Game, Side};
/// use railroad_engine::notation::PlayerMove;
///
/// let typed: PlayerMove = "road 36 a1 b1".parse()?;
/// let game = Game::new(&Default::default(), None);
/// assert_eq!(typed.resolve(&game)?, (Side::Road, "a1w-b1e".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PlayerMove {
    side: Option<Side>,
    typed: TypedMove,
}

enum TypedMove {
    InFull(WrittenMove),
    ByTile(ByTile),
}

/// Such as `236 c3 d3`, `236@c3-d3` or `236 c3 90`.
struct ByTile {
    /// The points as they were typed, which is the tile before any turn.
    pattern: Pattern,
    cell: Coordinates,
    other_cell: Option<Coordinates>,
    /// Clockwise, from 0 to 3.
    quarter_turns: Option<u8>,
}

/// Why a typed move is not one legal move.
///
/// ```
/// # use railroad_engine::{game::*, notation::*};
/// let typed: PlayerMove = "13 a1 b1".parse().unwrap();
/// let game = Game::new(&Rules::default(), None);
/// assert!(matches!(typed.resolve(&game), Err(Unresolved::Ambiguous(_))));
/// ```
#[derive(Debug)]
pub enum Unresolved {
    /// It breaks a rule.
    Illegal(IllegalMove),
    /// The turn lays the tile across the two cells that were named.
    WrongTurn,
    /// It may mean any of these.
    Ambiguous(Vec<Move>),
}

impl PlayerMove {
    /// The player, who is the side to move unless named, and the one move that this can mean. It
    /// is legal, but for a pass or a move in full, which the caller's own check judges.
    pub fn resolve(&self, game: &Game) -> Result<(Side, Move), Unresolved> {
        let side = self.side.unwrap_or(game.position().turn());
        match &self.typed {
            TypedMove::InFull(written) => Ok((side, written.on_board(game.position().size())?)),
            TypedMove::ByTile(by_tile) => Ok((side, by_tile.resolve(game, side)?)),
        }
    }

    /// The same, for a move that must be that of the side to move.
    pub fn of_side_to_move(&self, game: &Game) -> Result<Move, Unresolved> {
        let (turn, (side, played)) = (game.position().turn(), self.resolve(game)?);
        if side == turn { Ok(played) } else { Err(IllegalMove::OutOfTurn(turn).into()) }
    }

    /// Whether its player may make it now. It fails only if it is ambiguous.
    pub fn is_legal(&self, game: &Game) -> Result<bool, Unresolved> {
        match self.resolve(game) {
            Ok((side, played)) => {
                Ok(game.position_for(side).and_then(|now| now.check(played)).is_ok())
            }
            Err(ambiguous @ Unresolved::Ambiguous(_)) => Err(ambiguous),
            Err(_) => Ok(false),
        }
    }
}

impl ByTile {
    fn resolve(&self, game: &Game, side: Side) -> Result<Move, Unresolved> {
        let position = game.position_for(side)?;
        let readings = self.readings(game)?;
        let mut legal = readings.clone();
        legal.retain(|&reading| position.check(reading).is_ok());
        match legal[..] {
            [only] => Ok(only),
            [] => {
                // A reading that only fails to connect is the likeliest to have been meant.
                let refusals = readings.iter().filter_map(|&each| position.check(each).err());
                let best = refusals.min_by_key(|why| !matches!(why, IllegalMove::NoConnection(..)));
                Err(best.map_or(Unresolved::WrongTurn, Unresolved::Illegal))
            }
            _ => Err(Unresolved::Ambiguous(legal)),
        }
    }

    /// Each placement on the board that fits the description, legal or not.
    fn readings(&self, game: &Game) -> Result<Vec<Move>, IllegalMove> {
        let size = game.position().size();
        let cell = self.cell.on_board(size)?;
        let mut others: Vec<_> = Direction::ALL
            .into_iter()
            .filter_map(|direction| cell.neighbour(direction))
            .filter(|&other| size.contains(other))
            .collect();
        if let Some(named) = self.other_cell {
            let named = named.on_board(size)?;
            if !others.contains(&named) {
                return Err(IllegalMove::NotNeighbours(cell.min(named), cell.max(named)));
            }
            others = vec![named];
        }
        let mut readings = Vec::new();
        for other in others {
            let slot = Slot::new(cell.min(other), cell.row() != other.row());
            for turns in (0..4).filter(|&turns| self.quarter_turns.is_none_or(|own| own == turns)) {
                let reading = Placement::turned(slot, self.pattern, turns).map(Move::Place);
                readings.extend(reading.filter(|reading| !readings.contains(reading)));
            }
        }
        Ok(readings)
    }
}

impl FromStr for PlayerMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<PlayerMove, ParseError> {
        // Searches give this form, and trying the others first would cost more than the move.
        if let Some(written) = WrittenMove::read(text) {
            return Ok(PlayerMove { side: None, typed: TypedMove::InFull(written) });
        }
        let (rest, first) = word(text).unwrap_or_default();
        let is_alone = rest.trim().is_empty();
        let (side, text) = match first.parse() {
            Ok(side) => (Some(side), rest),
            Err(_) if is_alone || starts_with_tile(first) => (None, text),
            Err(why) => return Err(why),
        };
        Ok(PlayerMove { side, typed: text.parse()? })
    }
}

impl FromStr for TypedMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<TypedMove, ParseError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(ParseError::new("the move is missing"));
        }
        if starts_with_tile(text) {
            return text.parse().map(TypedMove::ByTile);
        }
        whole(cut(word.map_res(str::parse)), text).map(TypedMove::InFull)
    }
}

fn starts_with_tile(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

impl FromStr for ByTile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<ByTile, ParseError> {
        let gap = || is_a(" @-/");
        let cell = || preceded(gap(), coordinates);
        let form = (digit1, cell(), opt(cell()), opt(preceded(gap(), digit1)));
        let (tile, cell, other_cell, turn) = whole(form, text).map_err(|_| {
            ParseError::not(
                text,
                "a move like 236 c3 d3: a tile, one or two cells, and maybe a turn",
            )
        })?;
        let quarter_turns = turn.map(quarter_turns).transpose()?;
        Ok(ByTile { pattern: pattern(tile)?, cell, other_cell, quarter_turns })
    }
}

fn quarter_turns(text: &str) -> Result<u8, ParseError> {
    match text {
        "0" => Ok(0),
        "1" | "90" => Ok(1),
        "2" | "180" => Ok(2),
        "3" | "270" => Ok(3),
        _ => Err(ParseError::not(text, "a turn: use 0 to 3 clockwise quarters, or 90, 180, 270")),
    }
}

impl From<IllegalMove> for Unresolved {
    fn from(why: IllegalMove) -> Unresolved {
        Unresolved::Illegal(why)
    }
}

impl fmt::Display for Unresolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unresolved::Illegal(why) => why.fmt(f),
            Unresolved::WrongTurn => {
                write!(f, "with that turn the tile does not lie along its cells")
            }
            Unresolved::Ambiguous(readings) => {
                write!(f, "it may mean")?;
                readings.iter().try_for_each(|reading| write!(f, " {reading}"))
            }
        }
    }
}

impl std::error::Error for Unresolved {}
