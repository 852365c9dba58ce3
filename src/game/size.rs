use std::fmt;

use super::{Bitboard, Cell, Edges};

/// The board's width and height, each from 3 to 10.
///
/// ```
/// use railroad_engine::game::Size;
///
/// assert_eq!(Size::new(9, 5).unwrap().cells().count(), 45);
/// assert_eq!(Size::new(2, 5), None);
/// assert_eq!(Size::default().to_string(), "10x10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side.
    pub const MIN: u8 = 3;
    /// The longest side.
    pub const MAX: u8 = 10;

    /// `None` unless both sides are from [`Size::MIN`] to [`Size::MAX`].
    pub fn new(width: u8, height: u8) -> Option<Size> {
        let allowed = Size::MIN..=Size::MAX;
        (allowed.contains(&width) && allowed.contains(&height)).then_some(Size { width, height })
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Whether a board of this size has the cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// All cells, row by row from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.geometry().cells.cells()
    }

    pub(crate) fn geometry(self) -> &'static Geometry {
        &GEOMETRIES[usize::from(self.width - Size::MIN)][usize::from(self.height - Size::MIN)]
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: Size::MAX, height: Size::MAX }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The masks of one board size, shared by all its positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Geometry {
    pub size: Size,
    pub cells: Bitboard,
    pub crossings: Bitboard,
    /// The crossings on each side of the board, by direction.
    pub rims: [Bitboard; 4],
    crossing_count: u32,
}

impl Geometry {
    const fn new(width: u8, height: u8) -> Geometry {
        Geometry {
            size: Size { width, height },
            cells: Bitboard::rectangle(1, 1, width, height),
            crossings: Bitboard::rectangle(0, 0, width, height),
            rims: [
                Bitboard::rectangle(0, height, width, height),
                Bitboard::rectangle(width, 0, width, height),
                Bitboard::rectangle(0, 0, width, 0),
                Bitboard::rectangle(0, 0, 0, height),
            ],
            crossing_count: (width as u32 + 1) * (height as u32 + 1),
        }
    }

    /// Whether a region, given as its crossings, counts as territory.
    #[inline(always)]
    pub fn is_territory(&self, region: Bitboard, edges: Edges) -> bool {
        if edges == Edges::Any && 2 * region.count() < self.crossing_count {
            return true;
        }
        let [north, east, south, west] = self.rims;
        !(region.meets(north) && region.meets(south) || region.meets(east) && region.meets(west))
    }
}

const SIDE_LENGTHS: usize = (Size::MAX - Size::MIN + 1) as usize;

static GEOMETRIES: [[Geometry; SIDE_LENGTHS]; SIDE_LENGTHS] = {
    let mut table = [[Geometry::new(Size::MIN, Size::MIN); SIDE_LENGTHS]; SIDE_LENGTHS];
    let mut index = 0;
    while index < SIDE_LENGTHS * SIDE_LENGTHS {
        let (wider, higher) = (index / SIDE_LENGTHS, index % SIDE_LENGTHS);
        table[wider][higher] = Geometry::new(Size::MIN + wider as u8, Size::MIN + higher as u8);
        index += 1;
    }
    table
};
