use std::fmt;

use super::{Cell, Connect, Direction, Placement, Side, Size, Tile};

/// The rule that a move breaks, and where.
///
/// ```
/// use railroad_engine::game::{Position, Rules, Side};
///
/// let mut position = Position::new(&Rules::default(), Side::Rail);
/// position.play("a1n-b1e".parse()?)?;
/// let refusal = position.play("b1s-c1n".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "b1 is already taken");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Neither player can place a tile any more.
    GameOver,
    /// A player resigned at a place in a record that has later moves.
    LaterMoves,
    /// It is the turn of the player named here.
    OutOfTurn(Side),
    /// The player passed, but could have made this placement.
    NeedlessPass(Side, Placement),
    /// A cell lies outside the board.
    OffBoard {
        /// The cell's name.
        cell: String,
        /// The board that lacks it.
        size: Size,
    },
    /// The two halves do not share a side.
    NotNeighbours(Cell, Cell),
    /// A point faces the tile's own other half.
    InwardPoint(Cell, Direction),
    /// Neither half has a point.
    NoPoints,
    /// The player does not hold the tile.
    NotInHand(Side, Tile),
    /// A tile already covers the cell.
    Taken(Cell),
    /// The cell lies in this player's territory.
    InTerritory(Cell, Side),
    /// No point of the placement faces a point that this player may connect to.
    NoConnection(Placement, Side, Connect),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use IllegalMove::*;
        match self {
            GameOver => write!(f, "the game is over"),
            LaterMoves => write!(f, "the line has later moves, so it cannot be resigned here"),
            OutOfTurn(side) => write!(f, "out of turn: it is {side}'s turn"),
            NeedlessPass(side, example) => {
                write!(f, "{side} may not pass with a placement left, such as {example}")
            }
            OffBoard { cell, size } => write!(f, "{cell} is off the board ({size})"),
            NotNeighbours(one, other) => write!(f, "{one} and {other} are not neighbours"),
            InwardPoint(cell, direction) => {
                write!(f, "the {direction} point of {cell} aims at the tile's own other half")
            }
            NoPoints => write!(f, "a tile without points is in no hand"),
            NotInHand(side, tile) => write!(f, "tile {tile} is not in {side}'s hand"),
            Taken(cell) => write!(f, "{cell} is already taken"),
            InTerritory(cell, side) => write!(f, "{cell} is in {side}'s territory"),
            NoConnection(placement, side, connect) => {
                write!(f, "no connection: no point of {placement} faces a point of ")?;
                match connect {
                    Connect::Any => write!(f, "a tile on the board"),
                    Connect::Own => write!(f, "one of {side}'s own tiles"),
                }
            }
        }
    }
}

impl std::error::Error for IllegalMove {}

/// The first illegal move of a list.
///
/// ```
/// # use railroad_engine::game::*;
/// let line = ["a3w-b3e".parse().unwrap(), "pass".parse().unwrap()];
/// assert_eq!(Game::new(&Rules::default(), None).play_line(&line).unwrap_err().number, 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalLine {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The rule that it breaks.
    pub why: IllegalMove,
}

impl fmt::Display for IllegalLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}: {}", self.number, self.why)
    }
}

impl std::error::Error for IllegalLine {}
