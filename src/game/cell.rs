use std::fmt;

use super::bitboard::STRIDE;
use super::{IllegalMove, Size};

/// A cell of the largest board. Cells sort row by row from the bottom.
///
/// ```
/// use railroad_engine::game::Cell;
///
/// assert_eq!(Cell::new(8, 2).unwrap().to_string(), "j3");
/// assert_eq!(Cell::new(10, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at a column and a row, both counted from 0 at the bottom left.
    pub const fn new(column: u8, row: u8) -> Option<Cell> {
        if column < Size::MAX && row < Size::MAX {
            Some(Cell((row + 1) * STRIDE as u8 + column + 1))
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.0 % STRIDE as u8 - 1
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.0 / STRIDE as u8 - 1
    }

    /// The next cell in a direction, if the largest board has one.
    pub fn neighbour(self, direction: Direction) -> Option<Cell> {
        let (right, up) = direction.step();
        Cell::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(up)?)
    }

    #[inline(always)]
    pub(crate) const fn from_bit(bit: u32) -> Cell {
        Cell(bit as u8)
    }

    /// The bit one step away. Off the board it is a bit that no cell has.
    #[inline(always)]
    pub(crate) const fn step(self, direction: Direction) -> Cell {
        Cell(self.0.wrapping_add_signed(direction.offset() as i8) & 127)
    }

    /// The cell's place in a bitboard. The mask spares bounds checks.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u32 {
        self.0 as u32 & 127
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Coordinates::from(*self).fmt(f)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A cell as someone wrote it, which may lie outside any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinates {
    /// An index into [`Coordinates::COLUMNS`].
    pub column: u8,
    /// The row as written: 1 is the bottom.
    pub row_number: u32,
}

impl Coordinates {
    /// GTP's column letters, which skip `i`.
    pub const COLUMNS: &str = "abcdefghjklmnopqrstuvwxyz";

    pub fn letter(column: u8) -> char {
        char::from(Coordinates::COLUMNS.as_bytes()[usize::from(column)])
    }

    pub fn on_board(self, size: Size) -> Result<Cell, IllegalMove> {
        u8::try_from(self.row_number)
            .ok()
            .and_then(|number| Cell::new(self.column, number.checked_sub(1)?))
            .filter(|&cell| size.contains(cell))
            .ok_or_else(|| IllegalMove::OffBoard { cell: self.to_string(), size })
    }
}

impl From<Cell> for Coordinates {
    fn from(cell: Cell) -> Coordinates {
        Coordinates { column: cell.column(), row_number: u32::from(cell.row()) + 1 }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Coordinates::letter(self.column), self.row_number)
    }
}

/// The side of a cell that a connection point lies on.
///
/// ```
/// # use railroad_engine::game::*;
/// assert_eq!(Direction::North.opposite(), Direction::South);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards higher rows.
    North,
    /// Towards later columns.
    East,
    /// Towards row 1.
    South,
    /// Towards column `a`.
    West,
}

impl Direction {
    /// The directions in the order in which moves list them.
    pub const ALL: [Direction; 4] =
        [Direction::North, Direction::East, Direction::South, Direction::West];

    /// The direction that faces this one.
    pub const fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn letter(self) -> char {
        ['n', 'e', 's', 'w'][self as usize]
    }

    /// One step, as columns to the right and rows up.
    pub(crate) const fn step(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// One step, as a distance in a bitboard.
    #[inline(always)]
    pub(crate) const fn offset(self) -> i32 {
        let (right, up) = self.step();
        right as i32 + up as i32 * STRIDE as i32
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["north", "east", "south", "west"][*self as usize])
    }
}
