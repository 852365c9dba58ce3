use std::fmt;
use std::num::NonZeroU16;

use super::{Cell, Direction, IllegalMove, Pattern, Slot, Tile};

/// One cell of a tile, with the directions of its connection points.
///
/// ```
/// # use railroad_engine::game::*;
/// assert_eq!(Half::new("c3".parse().unwrap(), [Direction::West]).to_string(), "c3w");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Half {
    cell: Cell,
    points: [bool; 4],
}

impl Half {
    /// A half on `cell` with a point in each of the directions.
    pub fn new(cell: Cell, directions: impl IntoIterator<Item = Direction>) -> Half {
        let mut points = [false; 4];
        directions.into_iter().for_each(|direction| points[direction as usize] = true);
        Half { cell, points }
    }

    /// The cell that the half covers.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// Whether the half has a point in that direction.
    pub const fn has_point(self, direction: Direction) -> bool {
        self.points[direction as usize]
    }

    /// The directions of its points, in the order north, east, south, west.
    pub fn points(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.has_point(direction))
    }
}

impl fmt::Display for Half {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cell)?;
        self.points().try_for_each(|direction| write!(f, "{}", direction.letter()))
    }
}

/// A tile lying on two cells. It is well formed; a position says if it is legal.
///
/// ```
/// use railroad_engine::game::{Cell, Direction::*, Half, Placement};
///
/// let (c3, d3) = (Cell::new(2, 2).unwrap(), Cell::new(3, 2).unwrap());
/// let placement = Placement::new(Half::new(d3, [East, North]), Half::new(c3, [West]))?;
/// assert_eq!(placement.to_string(), "c3w-d3ne");
/// assert_eq!(placement.tile().to_string(), "236");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement(pub(super) NonZeroU16);

impl Placement {
    /// Joins two halves, given in either order, into a tile.
    pub fn new(one: Half, other: Half) -> Result<Placement, IllegalMove> {
        let halves = if one.cell <= other.cell { [one, other] } else { [other, one] };
        let [anchor, second] = halves.map(Half::cell);
        let slot = Slot::new(anchor, anchor.row() != second.row());
        if anchor.neighbour(slot.spine()) != Some(second) {
            return Err(IllegalMove::NotNeighbours(anchor, second));
        }
        for (half, inward) in halves.into_iter().zip([slot.spine(), slot.spine().opposite()]) {
            if half.has_point(inward) {
                return Err(IllegalMove::InwardPoint(half.cell, inward));
            }
        }
        let bit = |point| {
            let (half, direction) = slot.point_of_half(point);
            u8::from(halves[half].has_point(direction)) << point
        };
        match (0..6).map(bit).sum() {
            0 => Err(IllegalMove::NoPoints),
            bits => Ok(Placement::at(slot, Pattern::new(bits))),
        }
    }

    #[inline(always)]
    pub(crate) fn at(slot: Slot, pattern: Pattern) -> Placement {
        // The top bit keeps the value from 0, which `Move` uses for a pass.
        const MARK: NonZeroU16 = NonZeroU16::new(1 << 15).unwrap();
        Placement(MARK | u16::from(slot.index()) | (pattern.index() as u16) << 8)
    }

    /// A flat tile after so many clockwise quarter turns, if it then lies along the slot.
    pub(crate) fn turned(slot: Slot, flat: Pattern, quarter_turns: u8) -> Option<Placement> {
        // On an upright slot a pattern is already turned a quarter anticlockwise.
        match (slot.is_upright(), quarter_turns) {
            (false, 0) | (true, 3) => Some(Placement::at(slot, flat)),
            (false, 2) | (true, 1) => Some(Placement::at(slot, flat.half_turn())),
            _ => None,
        }
    }

    /// How a tile lies at a1 after 0, 1, 2 and 3 clockwise quarter turns.
    pub fn shapes_of(tile: Tile) -> impl Iterator<Item = Placement> {
        (0..4).filter_map(move |turns| {
            Placement::turned(Slot::new(Cell::new(0, 0)?, turns % 2 == 1), tile.pattern(), turns)
        })
    }

    #[inline(always)]
    pub(crate) const fn slot(self) -> Slot {
        Slot::from_index(self.0.get() as u8)
    }

    #[inline(always)]
    pub(crate) const fn pattern(self) -> Pattern {
        Pattern::new((self.0.get() >> 8) as u8 & 63)
    }

    /// The tile that is placed.
    #[inline(always)]
    pub const fn tile(self) -> Tile {
        self.pattern().tile()
    }

    /// The two cells, the left or lower one first.
    pub const fn cells(self) -> [Cell; 2] {
        self.slot().cells()
    }

    /// The two halves, the left or lower one first.
    pub fn halves(self) -> [Half; 2] {
        let mut halves = self.cells().map(|cell| Half::new(cell, []));
        for point in self.pattern().points() {
            let (half, direction) = self.slot().point_of_half(point);
            halves[half].points[direction as usize] = true;
        }
        halves
    }
}

/// The canonical form, such as `c3w-d3ne`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [anchor, other] = self.halves();
        write!(f, "{anchor}-{other}")
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A placement or a pass, in 16 bits.
///
/// ```
/// use railroad_engine::game::Move;
///
/// assert_eq!("D3EN-c3w".parse::<Move>()?.to_string(), "c3w-d3ne");
/// assert_eq!("pass".parse::<Move>()?, Move::Pass);
/// assert_eq!(size_of::<Move>(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Lay a tile.
    Place(Placement),
    /// Give up the turn; legal only when no placement is.
    Pass,
}

impl Move {
    /// The placement, unless this is a pass.
    pub const fn placement(self) -> Option<Placement> {
        match self {
            Move::Place(placement) => Some(placement),
            Move::Pass => None,
        }
    }

    /// Whether it is a placement of this tile.
    pub fn lays(self, tile: Tile) -> bool {
        self.placement().is_some_and(|placement| placement.tile() == tile)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(placement) => placement.fmt(f),
            Move::Pass => f.write_str("pass"),
        }
    }
}
