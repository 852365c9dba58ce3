//! Counting, for all cells at once, how many bitboards hold each.

use crate::game::{Bitboard, Cell, PerCell};

/// A small count for every cell. Each is a byte, so one addition serves eight cells.
#[derive(Clone)]
pub struct Tally(pub PerCell<u8>);

/// Each bit of a byte as a byte of its own: `0b101` gives `0x01_00_01`.
static SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

impl Tally {
    pub const ZERO: Tally = Tally(PerCell([0; 128]));

    #[inline(always)]
    pub fn of<const N: usize>(boards: [Bitboard; N]) -> Tally {
        let mut counts = [0; 128];
        for (index, eight) in counts.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sum = 0;
            for board in &boards {
                sum += SPREAD[usize::from(board.0.to_le_bytes()[index])];
            }
            *eight = sum.to_le_bytes();
        }
        Tally(PerCell(counts))
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> usize {
        usize::from(self.0[cell])
    }
}
