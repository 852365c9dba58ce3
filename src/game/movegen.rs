//! Which moves are legal, and why the others are not.

use super::{
    Bitboard, Connect, Coordinates, Direction, IllegalMove, Move, Patterns, Placement, Position,
    Side, Slot, Slots,
};

impl Position {
    /// The moves of the side to move: its placements, a lone pass if it has
    /// none, or nothing once the game is over.
    ///
    /// ```
    /// use railroad_engine::game::{Position, Rules, Side};
    ///
    /// let position = Position::new(&Rules::default(), Side::Rail);
    /// assert_eq!(position.legal_moves().count(), 7740);
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let pass = self.must_pass().then_some(Move::Pass);
        self.legal_placements(self.turn()).map(Move::Place).chain(pass)
    }

    /// Whether neither player can place a tile.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        !self.can_place(self.turn()) && !self.can_place(!self.turn())
    }

    /// Whether the side to move has no placement, but the game goes on.
    pub fn must_pass(&self) -> bool {
        !self.can_place(self.turn()) && self.can_place(!self.turn())
    }

    /// Says which rule, if any, keeps the side to move from playing this move.
    pub fn check(&self, chosen: Move) -> Result<(), IllegalMove> {
        let side = self.turn();
        let verdict = match chosen {
            Move::Place(placement) => self.check_placement(side, placement),
            Move::Pass => match self.legal_placements(side).next() {
                Some(example) => Err(IllegalMove::NeedlessPass(side, example)),
                None => Ok(()),
            },
        };
        if self.is_over() { Err(IllegalMove::GameOver) } else { verdict }
    }

    fn check_placement(&self, side: Side, placement: Placement) -> Result<(), IllegalMove> {
        self.check_room(placement)?;
        if self.hand(side).copies(placement.tile()) == 0 {
            return Err(IllegalMove::NotInHand(side, placement.tile()));
        }
        let closed = self.enclosed(!side);
        if let Some(cell) = placement.cells().into_iter().find(|&cell| closed.contains(cell)) {
            return Err(IllegalMove::InTerritory(cell, !side));
        }
        if !self.connects(side, placement, self.pointing_window(placement.slot())) {
            return Err(IllegalMove::NoConnection(placement, side, self.connect()));
        }
        Ok(())
    }

    /// Checks that both cells are on the board and empty.
    pub(super) fn check_room(&self, placement: Placement) -> Result<(), IllegalMove> {
        placement.cells().into_iter().try_for_each(|cell| {
            Coordinates::from(cell).on_board(self.size())?;
            if self.empty().contains(cell) { Ok(()) } else { Err(IllegalMove::Taken(cell)) }
        })
    }

    pub(crate) fn legal_placements(&self, side: Side) -> impl Iterator<Item = Placement> {
        self.open_slots(side).iter().flat_map(move |slot| {
            self.fitting(side, slot).iter().map(move |pattern| Placement::at(slot, pattern))
        })
    }

    #[inline(always)]
    pub(crate) fn count_placements(&self, side: Side) -> u32 {
        let mut count = 0;
        for slot in self.open_slots(side).iter() {
            count += self.fitting(side, slot).count();
        }
        count
    }

    #[inline(always)]
    pub(crate) fn can_place(&self, side: Side) -> bool {
        self.open_slots(side).iter().any(|slot| !self.fitting(side, slot).is_empty())
    }

    /// The empty cells outside the opponent's territory.
    #[inline(always)]
    pub(crate) fn free_cells(&self, side: Side) -> Bitboard {
        self.empty() & !self.enclosed(!side)
    }

    /// The cells that a point of a tile on `owners` faces.
    #[inline(always)]
    pub(crate) fn faced_from(&self, owners: Bitboard) -> Bitboard {
        let mut faced = Bitboard::EMPTY;
        for direction in Direction::ALL {
            faced |= (self.points(direction) & owners).shift(direction);
        }
        faced
    }

    /// The slots where some tile would be legal, whether or not it is in hand.
    #[inline(always)]
    pub(crate) fn open_slots(&self, side: Side) -> Slots {
        let free = self.free_cells(side);
        let sockets = match (self.opened[side], self.connect()) {
            (false, _) => free,
            (true, Connect::Any) => self.faced_from(!Bitboard::EMPTY),
            (true, Connect::Own) => self.faced_from(self.covered(side)),
        };
        Slots::within(free, sockets)
    }

    /// The ways to lay a tile from the side's hand on one of its open slots.
    #[inline(always)]
    pub(crate) fn fitting(&self, side: Side, slot: Slot) -> Patterns {
        let held = self.hand(side).patterns();
        if self.opened[side] {
            held.touching(slot.points_facing(self.sockets(side, slot, self.pointing_window(slot))))
        } else {
            held
        }
    }

    #[inline(always)]
    pub(super) fn connects(&self, side: Side, placement: Placement, pointing: u64) -> bool {
        let slot = placement.slot();
        self.sockets(side, slot, pointing) & slot.faced_by(placement.pattern()) != 0
            || !self.opened[side]
    }

    /// Those of a slot's pointing neighbours that the side may connect to.
    #[inline(always)]
    fn sockets(&self, side: Side, slot: Slot, pointing: u64) -> u64 {
        match self.connect() {
            Connect::Any => pointing,
            Connect::Own => pointing & self.covered(side).window(slot.anchor()),
        }
    }
}
