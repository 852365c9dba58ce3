//! What only a search needs of the game's types: hashes, move codes, and quick
//! questions about the board.

use std::num::NonZeroU16;
use std::ops::{Index, IndexMut};

use super::Direction::{self, East, North, South};
use super::fence::Fence;
use super::{
    Bitboard, Cell, Connect, Move, Pattern, Placement, Position, Side, Slot, Slots, TileSet,
};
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
    /// The places one step from a member.
    #[inline(always)]
    pub fn neighbours(self) -> Bitboard {
        let [north, east, south, west] = Direction::ALL;
        self.shift(north) | self.shift(east) | self.shift(south) | self.shift(west)
    }

    /// The members that have a neighbour in the set, so that a tile can cover them.
    #[inline(always)]
    pub fn pairable(self) -> Bitboard {
        self & self.neighbours()
    }

    /// The members that steps within the set join to one of `seeds`.
    #[inline(always)]
    pub fn joined_to(self, seeds: Bitboard) -> Bitboard {
        let mut joined = seeds & self;
        loop {
            let grown = joined | joined.neighbours() & self;
            if grown == joined {
                return joined;
            }
            joined = grown;
        }
    }

    /// The parts of the set that no step joins.
    #[inline(always)]
    pub fn components(mut self) -> impl Iterator<Item = Bitboard> {
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let component = self.joined_to(self.lowest());
                self ^= component;
                (!component.is_empty()).then_some(component)
            },
        )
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

impl Slot {
    /// The slot of a cell and its neighbour in this direction.
    #[inline(always)]
    pub fn towards(cell: Cell, direction: Direction) -> Slot {
        let anchor = if matches!(direction, North | East) { cell } else { cell.step(direction) };
        Slot::new(anchor, matches!(direction, North | South))
    }

    /// The point that leaves `cell` in this direction, as a pattern's bit; 0 if there is none.
    #[inline(always)]
    pub fn point_bit(self, cell: Cell, direction: Direction) -> u8 {
        (0..6).map(|point| u8::from(self.point(point) == (cell, direction)) << point).sum()
    }
}

impl Slots {
    #[inline(always)]
    pub fn and(self, other: Slots) -> Slots {
        Slots(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    pub fn or(self, other: Slots) -> Slots {
        Slots(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl TileSet {
    /// How many tiles are worth more than 0 points, more than 1, and so on up to 5.
    #[inline(always)]
    pub(crate) fn counts_above_each_value(&self) -> [u32; 6] {
        // Tiles sort by value, and each value starts at one of these.
        const FIRST_OF_VALUE: [usize; 7] = [0, 3, 12, 22, 31, 34, 35];
        let mut counts = [0; 6];
        let mut count = 0;
        for value in (0..6).rev() {
            count +=
                self.copies[FIRST_OF_VALUE[value]..FIRST_OF_VALUE[value + 1]].iter().sum::<u8>();
            counts[value] = count.into();
        }
        debug_assert_eq!(counts.iter().sum::<u32>(), self.value());
        counts
    }

    /// The value of its `count` best tiles.
    #[inline(always)]
    pub(crate) fn value_of_best(&self, count: u32) -> u32 {
        self.counts_above_each_value().into_iter().map(|above| above.min(count)).sum()
    }

    /// Folds the set into a hash.
    #[inline(always)]
    pub(crate) fn mix_into(&self, key: u64) -> u64 {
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

    /// The empty cells outside both territories.
    #[inline(always)]
    pub(crate) fn shared_cells(&self) -> Bitboard {
        self.free_cells(Side::Rail) & self.free_cells(Side::Road)
    }

    /// The empty cells that a tile may still cover, unless one is captured.
    #[inline(always)]
    pub(crate) fn live_cells(&self) -> Bitboard {
        let open = self.empty().pairable();
        if self.opened == [true; 2] {
            open.joined_to(self.faced_from(!Bitboard::EMPTY))
        } else {
            open
        }
    }

    /// The cells that a side's next tile may connect on.
    #[inline(always)]
    pub(crate) fn socket_cells(&self, side: Side) -> Bitboard {
        match (self.opened[side], self.connect()) {
            (false, _) => self.empty(),
            (true, Connect::Any) => self.faced_from(!Bitboard::EMPTY),
            (true, Connect::Own) => self.faced_from(self.covered(side)),
        }
    }

    /// Whether neither side can place a tile outside its own territory.
    #[inline(always)]
    pub(crate) fn is_sealed(&self) -> bool {
        for side in Side::ALL {
            for slot in Slots::within(self.shared_cells(), self.socket_cells(side)).iter() {
                if !self.fitting(side, slot).is_empty() {
                    return false;
                }
            }
        }
        true
    }

    /// Whether the side would capture a tile if it could draw any lines on these empty cells.
    #[inline(always)]
    pub(crate) fn could_capture(&self, side: Side, cells: Bitboard) -> bool {
        let fence = Fence::with(self, side, cells);
        let mut victims = self.covered(!side);
        while !victims.is_empty() {
            let region = fence.region(victims.lowest());
            if self.geometry().is_territory(region, self.edges()) {
                return true;
            }
            victims &= !region;
        }
        false
    }

    /// The value of the tiles that lie on these cells.
    #[inline(always)]
    pub(crate) fn value_on(&self, cells: Bitboard) -> u32 {
        let [north, east, south, west] = Direction::ALL;
        let count = |direction| (self.points(direction) & cells).count();
        count(north) + count(east) + count(south) + count(west)
    }

    /// A hash of all that bears on the moves to come and on the result.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let [lead_low, lead_high] = (self.lead(Side::Rail) as i16).to_le_bytes();
        let header = u64::from_le_bytes([
            self.turn() as u8,
            u8::from(self.opened[0]) << 1 | u8::from(self.opened[1]),
            self.connect() as u8,
            self.edges() as u8,
            self.size().width(),
            self.size().height(),
            lead_low,
            lead_high,
        ]);
        // Four short chains, which the processor works on side by side.
        let chain = |start: u64, boards: [Bitboard; 4]| {
            boards.map(Bitboard::words).as_flattened().iter().copied().fold(start, mix)
        };
        let [rail, road] = Side::ALL.map(|side| self.covered(side));
        let chains = [
            chain(mix(0, header), [rail, road, self.spines(East), self.spines(North)]),
            chain(0, Direction::ALL.map(|direction| self.points(direction))),
            self.hands[0].mix_into(0),
            self.hands[1].mix_into(0),
        ];
        chains.into_iter().fold(0, mix)
    }

    /// The places on a slot where a point would become one of the side's lines.
    #[inline(always)]
    pub(crate) fn contacts(&self, side: Side, slot: Slot) -> Pattern {
        slot.points_facing(self.contact_window(side, slot, self.pointing_window(slot)))
    }
}
