//! The places where a tile can lie. An upright tile is a flat one turned a
//! quarter anticlockwise, so one numbering of the points serves both:
//!
//! ```text
//!                         3
//!       1   2           +---+
//!     +---+---+       2 |   | 4
//!   6 | *     | 3       +   +        * the anchor
//!     +---+---+       1 | * | 5
//!       5   4           +---+
//!                         6
//! ```

use super::Direction::{self, East, North, South, West};
use super::bitboard::{STRIDE, set_bits};
use super::{Bitboard, Cell, Pattern};
use crate::cpu::Cpu;

/// Two neighbouring cells: the anchor's bit, plus 128 if the other is above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u8);

impl Slot {
    pub const fn new(anchor: Cell, upright: bool) -> Slot {
        Slot(anchor.bit() as u8 | (upright as u8) << 7)
    }

    #[inline(always)]
    pub const fn from_index(index: u8) -> Slot {
        Slot(index)
    }

    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The left or lower cell.
    #[inline(always)]
    pub const fn anchor(self) -> Cell {
        Cell::from_bit(self.0 as u32 & 127)
    }

    #[inline(always)]
    pub const fn is_upright(self) -> bool {
        self.0 >= 128
    }

    /// The direction from the anchor to the other cell.
    #[inline(always)]
    pub const fn spine(self) -> Direction {
        if self.is_upright() { North } else { East }
    }

    #[inline(always)]
    pub const fn cells(self) -> [Cell; 2] {
        let anchor = self.anchor();
        [anchor, Cell::from_bit(anchor.bit() + self.spine().offset() as u32)]
    }

    #[inline(always)]
    pub fn bitboard(self) -> Bitboard {
        SLOT_CELLS[usize::from(self.0)]
    }

    /// The half (0 is the anchor) and the direction of a point, counted from 0.
    #[inline(always)]
    pub const fn point_of_half(self, point: usize) -> (usize, Direction) {
        POINTS[self.is_upright() as usize][point]
    }

    /// The cell and the direction of a point, counted from 0.
    #[inline(always)]
    pub const fn point(self, point: usize) -> (Cell, Direction) {
        let (half, direction) = self.point_of_half(point);
        (self.cells()[half], direction)
    }

    #[inline(always)]
    fn layout(self) -> &'static Layout {
        &LAYOUTS[usize::from(self.is_upright())]
    }

    /// The cells that a pattern's points face, as a window at the anchor.
    #[inline(always)]
    pub(super) fn faced_by(self, pattern: Pattern) -> u64 {
        self.layout().faced[pattern.index()]
    }

    /// The neighbours as windows at the anchor, by their direction towards the slot.
    #[inline(always)]
    pub(super) fn neighbours_by_aim(self) -> &'static [u64; 4] {
        &self.layout().neighbours
    }

    /// The halves that have a point in each direction, in bits from the anchor.
    #[inline(always)]
    pub(super) fn points_of(self, pattern: Pattern) -> &'static [u64; 4] {
        &self.layout().points[pattern.index()]
    }

    /// The points that face a cell of a window at the anchor.
    #[inline(always)]
    pub(super) fn points_facing(self, window: u64) -> Pattern {
        let mut bits = 0;
        for (point, faced) in self.layout().faced_bit.iter().enumerate() {
            bits |= ((window >> faced) as u8 & 1) << point;
        }
        Pattern::new(bits)
    }
}

/// A set of slots: the anchors of the flat ones, then of the upright ones.
#[derive(Clone, Copy)]
pub(crate) struct Slots(pub(super) [u64; 4]);

impl Slots {
    /// The slots with both cells in `free` and at least one in `wanted`.
    #[inline(always)]
    pub fn within(free: Bitboard, wanted: Bitboard) -> Slots {
        let flat = (free & free.shift(West) & (wanted | wanted.shift(West))).words();
        let upright = (free & free.shift(South) & (wanted | wanted.shift(South))).words();
        Slots([flat[0], flat[1], upright[0], upright[1]])
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Slot> {
        (0..4).flat_map(move |word| {
            set_bits(self.0[word]).map(move |bit| Slot((64 * word as u32 + bit) as u8))
        })
    }

    /// The number of slots before each word; the last entry counts them all.
    #[inline(always)]
    pub fn running_counts(&self) -> [u32; 5] {
        let mut counts = [0; 5];
        for word in 0..4 {
            counts[word + 1] = counts[word] + self.0[word].count_ones();
        }
        counts
    }

    /// The slot that has `rank` slots before it, found without a loop.
    #[inline(always)]
    pub fn nth(&self, cpu: impl Cpu, counts: &[u32; 5], rank: u32) -> Slot {
        let word = usize::from(rank >= counts[1])
            + usize::from(rank >= counts[2])
            + usize::from(rank >= counts[3]);
        Slot((64 * word as u32 + cpu.select(self.0[word], rank - counts[word])) as u8)
    }
}

const POINTS: [[(usize, Direction); 6]; 2] = [
    [(0, North), (1, North), (1, East), (1, South), (0, South), (0, West)],
    [(0, West), (1, West), (1, North), (1, East), (0, East), (0, South)],
];

/// What the accessors of [`Slot`] look up, for flat or for upright slots.
#[repr(align(4096))] // A power-of-two size makes the look-up a shift.
struct Layout {
    faced: [u64; 64],
    points: [[u64; 4]; 64],
    neighbours: [u64; 4],
    faced_bit: [u32; 6],
}

impl Layout {
    const fn new(upright: bool) -> Layout {
        let mut layout =
            Layout { faced: [0; 64], points: [[0; 4]; 64], neighbours: [0; 4], faced_bit: [0; 6] };
        let mut point = 0;
        while point < 6 {
            let (half, direction) = POINTS[upright as usize][point];
            let from_anchor = half as i32 * if upright { North } else { East }.offset();
            let faced = (STRIDE as i32 + from_anchor + direction.offset()) as u32;
            layout.faced_bit[point] = faced;
            layout.neighbours[direction.opposite() as usize] |= 1 << faced;
            let mut pattern = 0;
            while pattern < 64 {
                if pattern >> point & 1 != 0 {
                    layout.faced[pattern] |= 1 << faced;
                    layout.points[pattern][direction as usize] |= 1 << from_anchor;
                }
                pattern += 1;
            }
            point += 1;
        }
        layout
    }
}

static LAYOUTS: [Layout; 2] = [Layout::new(false), Layout::new(true)];

static SLOT_CELLS: [Bitboard; 256] = {
    let mut table = [Bitboard::EMPTY; 256];
    let mut index = 0;
    while index < 256 {
        let [anchor, other] = Slot(index as u8).cells();
        table[index] = Bitboard(Bitboard::of(anchor).0 | Bitboard::of(other).0);
        index += 1;
    }
    table
};
