//! Sets of cells, and of grid crossings, in 128 bits.
//!
//! Crossing (x, y) is bit `11 y + x`, and a cell shares the bit of its
//! north-east corner:
//!
//! ```text
//!   22 ---- 23 ---- 24
//!    |  a2   |  b2   |
//!   11 ---- 12 ---- 13      a1 is bit 12, b1 bit 13, a2 bit 23
//!    |  a1   |  b1   |
//!    0 ----- 1 ----- 2
//! ```
//!
//! So column 0 and row 0 hold no cells, and a step off the board never wraps
//! round onto it.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Cell, Direction, Size};

/// Bits to a row: the crossings across the widest board.
pub(super) const STRIDE: u32 = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(pub u128);

impl Bitboard {
    pub const EMPTY: Bitboard = Bitboard(0);

    #[inline(always)]
    pub const fn of(cell: Cell) -> Bitboard {
        // A load is cheaper than a 128-bit shift.
        static SINGLE_BITS: [u128; 128] = {
            let (mut table, mut bit) = ([0; 128], 0);
            while bit < 128 {
                table[bit] = 1 << bit;
                bit += 1;
            }
            table
        };
        Bitboard(SINGLE_BITS[cell.bit() as usize])
    }

    /// The crossings from (`left`, `bottom`) to (`right`, `top`), all included.
    pub const fn rectangle(left: u8, bottom: u8, right: u8, top: u8) -> Bitboard {
        let row = (1u128 << (right + 1)) - (1 << left);
        let (mut bits, mut y) = (0, bottom as u32);
        while y <= top as u32 {
            bits |= row << (y * STRIDE);
            y += 1;
        }
        Bitboard(bits)
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn meets(self, other: Bitboard) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub const fn contains(self, cell: Cell) -> bool {
        self.meets(Bitboard::of(cell))
    }

    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The lowest member alone.
    #[inline(always)]
    pub const fn lowest(self) -> Bitboard {
        Bitboard(self.0 & self.0.wrapping_neg())
    }

    /// Every member moved one step.
    #[inline(always)]
    pub const fn shift(self, direction: Direction) -> Bitboard {
        Bitboard(match direction {
            Direction::North => self.0 << STRIDE,
            Direction::East => self.0 << 1,
            Direction::South => self.0 >> STRIDE,
            Direction::West => self.0 >> 1,
        })
    }

    /// The images of a board's cells under a half turn, which puts their bits in reverse order.
    #[inline(always)]
    pub const fn half_turned(self, size: Size) -> Bitboard {
        let sum_of_bits = STRIDE * (size.height() as u32 + 1) + size.width() as u32 + 1;
        Bitboard(self.0.reverse_bits().rotate_left(sum_of_bits + 1))
    }

    /// The 64 bits that start one row below `cell`. They hold a whole tile at
    /// that cell and its six neighbours, so one word answers for all of them.
    #[inline(always)]
    pub const fn window(self, cell: Cell) -> u64 {
        (self.0 >> (cell.bit().wrapping_sub(STRIDE) & 127)) as u64
    }

    #[inline(always)]
    pub const fn words(self) -> [u64; 2] {
        [self.0 as u64, (self.0 >> 64) as u64]
    }

    /// The members, row by row from the bottom.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let cell = (bits != 0).then(|| Cell::from_bit(bits.trailing_zeros()));
            bits &= bits.wrapping_sub(1);
            cell
        })
    }
}

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        position
    })
}

macro_rules! set_operator {
    ($Trait:ident $method:ident, $AssignTrait:ident $assign:ident) => {
        impl $Trait for Bitboard {
            type Output = Bitboard;

            #[inline(always)]
            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$method(other.0))
            }
        }

        impl $AssignTrait for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Bitboard) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline(always)]
    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}
