//! How one player's lines cut the board into regions.
//!
//! Lines run through cell centres, so a region is a set of grid crossings, and
//! a line that leaves a cell parts the two corners of that side:
//!
//! ```text
//!   o   |   o       the line to the north parts the two upper corners;
//!       +---        the line to the east parts the two on the right
//!   o       o
//! ```

use super::Direction::{self, East, North, South, West};
use super::size::Geometry;
use super::{Bitboard, Cell, Edges, Pattern, Position, Side, Slot};

/// The steps between crossings that no line blocks.
#[derive(Clone, Copy)]
pub(super) struct Fence {
    /// Crossings joined to the one west of them.
    open_west: Bitboard,
    /// Crossings joined to the one south of them.
    open_south: Bitboard,
}

impl Fence {
    #[inline(always)]
    pub fn of(position: &Position, side: Side) -> Fence {
        Fence::with(position, side, Bitboard::EMPTY)
    }

    /// With every line that tiles of the side on the cells of `added` could have.
    #[inline(always)]
    pub fn with(position: &Position, side: Side, added: Bitboard) -> Fence {
        let geometry = position.geometry();
        Fence {
            open_west: geometry.crossings
                & !geometry.rims[West as usize]
                & !position.lines_with(side, North, added),
            open_south: geometry.crossings
                & !geometry.rims[South as usize]
                & !position.lines_with(side, East, added),
        }
    }

    /// Adds the line that leaves `cell` in a direction, and gives the two
    /// crossings that it parts.
    #[inline(always)]
    fn add(&mut self, cell: Cell, direction: Direction) -> [Bitboard; 2] {
        let mut corner = Bitboard::of(cell);
        if matches!(direction, South | West) {
            corner = corner.shift(direction);
        }
        if matches!(direction, North | South) {
            self.open_west &= !corner;
            [corner, corner.shift(West)]
        } else {
            self.open_south &= !corner;
            [corner, corner.shift(South)]
        }
    }

    /// The crossings at most one step sideways and one step up or down away.
    #[inline(always)]
    fn grow(&self, from: Bitboard) -> Bitboard {
        let wide = from | (from & self.open_west).shift(West) | from.shift(East) & self.open_west;
        wide | (wide & self.open_south).shift(South) | wide.shift(North) & self.open_south
    }

    #[inline(always)]
    pub fn region(&self, seed: Bitboard) -> Bitboard {
        let mut region = seed;
        loop {
            let grown = self.grow(region);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// One of the two regions that the crossings lie in, or `None` if they
    /// share one. Both grow in turn, so the cost follows the smaller region, or
    /// the shortest way round, and not the size of the board.
    #[inline(always)]
    fn parted_region(&self, [mut one, mut other]: [Bitboard; 2]) -> Option<Bitboard> {
        loop {
            let grown = self.grow(one);
            if grown == one {
                return Some(one);
            }
            if grown.meets(other) {
                return None;
            }
            (one, other) = (other, grown);
        }
    }

    /// All territory, from nothing but the lines, and whether more than one
    /// region is left outside it.
    #[cold]
    pub fn survey(&self, geometry: &Geometry, edges: Edges) -> (Bitboard, bool) {
        let (mut unseen, mut territory, mut open_regions) =
            (geometry.crossings, Bitboard::EMPTY, 0);
        while !unseen.is_empty() {
            let region = self.region(unseen.lowest());
            unseen &= !region;
            if geometry.is_territory(region, edges) {
                territory |= region;
            } else {
                open_regions += 1;
            }
        }
        (territory, open_regions > 1)
    }

    /// The territory once a tile on `slot` adds its spine and the lines at
    /// `contacts`, given that all outside `territory` is a single region.
    /// `None` if that no longer holds, and only a survey can tell.
    #[inline(always)]
    pub fn extend(
        mut self,
        (geometry, edges): (&Geometry, Edges),
        mut territory: Bitboard,
        slot: Slot,
        contacts: Pattern,
    ) -> Option<Bitboard> {
        self.add(slot.anchor(), slot.spine());
        for (earlier_contacts, point) in contacts.points().enumerate() {
            let (cell, direction) = slot.point(point);
            let parted = self.add(cell, direction);
            // The first contact only hangs the tile on a line.
            if earlier_contacts == 0 || parted[0].meets(territory) {
                continue;
            }
            let Some(region) = self.parted_region(parted) else { continue };
            let rest = geometry.crossings & !territory & !region;
            match (geometry.is_territory(region, edges), geometry.is_territory(rest, edges)) {
                (true, true) => territory |= region | rest,
                (true, false) => territory |= region,
                (false, true) => territory |= rest,
                (false, false) => return None,
            }
        }
        Some(territory)
    }
}
