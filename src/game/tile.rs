//! Tiles, and the two ways in which each can lie along a given pair of cells.
//!
//! ```text
//!       1   2
//!     +---+---+
//!   6 |       | 3
//!     +---+---+
//!       5   4
//! ```

use std::fmt;

use super::bitboard::set_bits;
use crate::cpu::Cpu;

/// The points of a tile as it lies: bit `k - 1` stands for point `k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern(u8);

impl Pattern {
    #[inline(always)]
    pub const fn new(bits: u8) -> Pattern {
        Pattern(bits)
    }

    /// From 0 to 63. The mask spares bounds checks.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize & 63
    }

    /// The points, counted from 0.
    #[inline(always)]
    pub fn points(self) -> impl Iterator<Item = usize> {
        set_bits(self.index() as u64).map(|point| point as usize)
    }

    pub(super) const fn half_turn(self) -> Pattern {
        Pattern((self.0 << 3 | self.0 >> 3) & 63)
    }

    /// The tile of a pattern that has at least one point.
    #[inline(always)]
    pub const fn tile(self) -> Tile {
        TABLES.tile_of[self.index()]
    }
}

/// A set of patterns, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Patterns(pub u64);

impl Patterns {
    /// The patterns that share a point with `points`.
    #[inline(always)]
    pub fn touching(self, points: Pattern) -> Patterns {
        Patterns(self.0 & TABLES.touching[points.index()])
    }

    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn nth(self, cpu: impl Cpu, rank: u32) -> Pattern {
        Pattern(cpu.select(self.0, rank) as u8)
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Pattern> {
        set_bits(self.0).map(|bits| Pattern(bits as u8))
    }
}

/// A tile, whichever way it is turned. Tiles sort by value, then by name.
///
/// ```
/// use railroad_engine::game::Tile;
///
/// let tile: Tile = "64".parse()?;
/// assert_eq!(tile.to_string(), "13");
/// assert_eq!(tile.value(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// Of the 63 patterns, 7 are their own half turn and the rest form 28 pairs.
    pub(crate) const COUNT: usize = 35;

    /// Every tile of one to six points, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Tile> {
        (0..Tile::COUNT as u8).map(Tile)
    }

    /// The number of connection points.
    #[inline(always)]
    pub const fn value(self) -> u32 {
        TABLES.values[self.index()] as u32
    }

    /// Whether both halves have a point and they differ by at most one.
    pub(super) const fn is_standard(self) -> bool {
        const LEFT_HALF: u8 = 0b11_0001;
        let left = (self.pattern().0 & LEFT_HALF).count_ones();
        let right = self.value() - left;
        left > 0 && right > 0 && left.abs_diff(right) <= 1
    }

    /// Below [`Tile::COUNT`]. The mask spares bounds checks in the tables.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize & 63
    }

    /// The flat position that gives the tile its name.
    #[inline(always)]
    pub(crate) const fn pattern(self) -> Pattern {
        TABLES.named[self.index()]
    }

    /// Both flat positions; they are one for a symmetric tile.
    #[inline(always)]
    pub(crate) const fn patterns(self) -> Patterns {
        TABLES.turns[self.index()]
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |point: usize| char::from(b'1' + point as u8);
        f.pad(&self.pattern().points().map(digit).collect::<String>())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

struct Tables {
    tile_of: [Tile; 64],
    named: [Pattern; 64],
    values: [u16; 64],
    turns: [Patterns; 64],
    touching: [u64; 64],
}

static TABLES: Tables = {
    let mut tables = Tables {
        tile_of: [Tile(0); 64],
        named: [Pattern(0); 64],
        values: [0; 64],
        turns: [Patterns(0); 64],
        touching: [0; 64],
    };
    let (mut tiles, mut seen, mut step) = (0, 0u64, 0);
    while step < 6 * 64 {
        // Counting down with the bits reversed visits names in ascending order.
        let (value, rank) = (step / 64 + 1, 63 - (step % 64) as u8);
        let pattern = Pattern(rank.reverse_bits() >> 2);
        if pattern.0.count_ones() == value && seen >> pattern.0 & 1 == 0 {
            tables.tile_of[pattern.index()] = Tile(tiles as u8);
            tables.tile_of[pattern.half_turn().index()] = Tile(tiles as u8);
            tables.named[tiles] = pattern;
            tables.values[tiles] = value as u16;
            tables.turns[tiles] = Patterns(1 << pattern.0 | 1 << pattern.half_turn().0);
            seen |= tables.turns[tiles].0;
            tiles += 1;
        }
        step += 1;
    }
    let mut pair = 0;
    while pair < 64 * 64 {
        if (pair / 64) & (pair % 64) != 0 {
            tables.touching[pair / 64] |= 1 << (pair % 64);
        }
        pair += 1;
    }
    tables
};
