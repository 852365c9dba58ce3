//! The connection points on the board: one bitboard for each direction.

use std::array::from_fn;

use super::bitboard::STRIDE;
use super::{Bitboard, Direction, Placement, Slot};

/// Four bitboards stored word by word, so that one vector instruction works on
/// the same word of all four. The third word stays 0; it lets a shift cross a
/// word boundary without a branch.
///
/// ```text
///   bits   0..64    [north, east, south, west]
///   bits  64..128   [north, east, south, west]
///   padding         [0,     0,    0,     0   ]
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Points([[u64; 4]; 3]);

impl Points {
    /// The cells that have a point in this direction.
    #[inline(always)]
    pub fn towards(&self, direction: Direction) -> Bitboard {
        let lane = direction as usize;
        Bitboard(u128::from(self.0[0][lane]) | u128::from(self.0[1][lane]) << 64)
    }

    #[inline(always)]
    pub fn add(&mut self, placement: Placement) {
        let (word, shift) = split(placement.slot().anchor().bit());
        let halves = placement.slot().points_of(placement.pattern());
        let (low, high) = (self.0[word], self.0[word + 1]);
        self.0[word] = from_fn(|lane| low[lane] | halves[lane] << shift);
        self.0[word + 1] = from_fn(|lane| high[lane] | halves[lane] >> 1 >> (63 - shift));
    }

    pub fn clear(&mut self, cells: Bitboard) {
        for (lanes, cleared) in self.0.iter_mut().zip(cells.words()) {
            *lanes = lanes.map(|bits| bits & !cleared);
        }
    }

    /// The neighbours of a slot that point at it, as a [`Bitboard::window`] at its anchor.
    #[inline(always)]
    pub fn aimed_at(&self, slot: Slot) -> u64 {
        let (word, shift) = split(slot.anchor().bit().wrapping_sub(STRIDE));
        let mut window = 0;
        for (lane, neighbours) in slot.neighbours_by_aim().iter().enumerate() {
            let bits = self.0[word][lane] >> shift | self.0[word + 1][lane] << 1 << (63 - shift);
            window |= bits & neighbours;
        }
        window
    }
}

/// A bit's word, and its place in that word.
#[inline(always)]
fn split(bit: u32) -> (usize, u32) {
    (bit as usize >> 6 & 1, bit & 63)
}
