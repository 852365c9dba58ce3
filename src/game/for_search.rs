//! What only a search needs of the game's types: hashes, move codes, and quick
//! questions about the board.

use std::num::NonZeroU16;
use std::ops::{Index, IndexMut};

use super::Direction::{self, East, North};
use super::{Bitboard, Cell, Move, Pattern, Placement, Position, Side, Slot, TileSet};
use crate::rng::mix;

/// A value for each bit of a bitboard, so also for the places beyond the rim.
#[derive(Clone)]
pub(crate) struct PerCell<T>(pub [T; 128]);

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.bit() as usize]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.bit() as usize]
    }
}

impl Bitboard {
    /// The members that have a neighbour in the set, so that a tile can cover them.
    #[inline(always)]
    pub fn pairable(self) -> Bitboard {
        let [north, east, south, west] = Direction::ALL;
        self & (self.shift(north) | self.shift(east) | self.shift(south) | self.shift(west))
    }
}

impl Move {
    /// The 16 bits of the move.
    #[inline(always)]
    pub(crate) const fn code(self) -> u16 {
        match self {
            Move::Place(placement) => placement.0.get(),
            Move::Pass => 0,
        }
    }

    /// The move that has this [`Move::code`].
    #[inline(always)]
    pub(crate) const fn from_code(code: u16) -> Move {
        match NonZeroU16::new(code) {
            Some(bits) => Move::Place(Placement(bits)),
            None => Move::Pass,
        }
    }
}

impl TileSet {
    /// Folds the set into a hash.
    #[inline(always)]
    fn mix_into(&self, key: u64) -> u64 {
        let (words, rest) = self.copies.as_chunks::<8>();
        let last = rest.iter().fold(0, |word, &copies| word << 8 | u64::from(copies));
        words.iter().map(|&word| u64::from_le_bytes(word)).fold(mix(key, last), mix)
    }
}

impl Position {
    #[inline(always)]
    pub(crate) fn has_opened(&self, side: Side) -> bool {
        self.opened[side]
    }

    /// The value of the tiles that lie on these cells.
    #[inline(always)]
    pub(crate) fn value_on(&self, cells: Bitboard) -> u32 {
        let [north, east, south, west] = Direction::ALL;
        let count = |direction| (self.points(direction) & cells).count();
        count(north) + count(east) + count(south) + count(west)
    }

    /// A hash of all that bears on the moves to come, but not of the score.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let flags =
            self.turn() as u64 | u64::from(self.opened[0]) << 1 | u64::from(self.opened[1]) << 2;
        let mut key = flags;
        for board in Side::ALL
            .map(|side| self.covered(side))
            .into_iter()
            .chain([East, North].map(|way| self.spines(way)))
        {
            key = board.words().into_iter().fold(key, mix);
        }
        for direction in Direction::ALL {
            key = self.points(direction).words().into_iter().fold(key, mix);
        }
        self.hands[1].mix_into(self.hands[0].mix_into(key))
    }

    /// The places on a slot where a point would face a point.
    #[inline(always)]
    pub(crate) fn facing_points(&self, slot: Slot) -> Pattern {
        slot.points_facing(self.pointing_window(slot))
    }

    /// The places on a slot where a point would become one of the side's lines.
    #[inline(always)]
    pub(crate) fn contacts(&self, side: Side, slot: Slot) -> Pattern {
        slot.points_facing(self.contact_window(side, slot, self.pointing_window(slot)))
    }
}
