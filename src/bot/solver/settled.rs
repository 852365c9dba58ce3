//! Settled positions: those in which no tile that is on the board can ever be captured.
//!
//! Both territories then last, and that gives the solver three things:
//! - Bounds. A side gains at least the best packing of its territory, and at most its best tiles on
//!   all the room that it can reach.
//! - A shorter key. A point that is no line, and that no tile can come to face, bears on nothing.
//! - A tile in one's own territory is at best as good as letting the opponent move: the player could
//!   still lay it at the next such turn, or at the end. So one null move can refute all of them.

use super::sealed::SealedEndings;
use crate::game::{Bitboard, Direction, Position, Side};
use crate::rng::mix;

#[derive(Clone, Copy)]
pub struct Settled<'a> {
    position: &'a Position,
    live: Bitboard,
}

impl Settled<'_> {
    #[inline(always)]
    pub fn of(position: &Position) -> Option<Settled<'_>> {
        let live = position.live_cells();
        let shared = live & position.shared_cells();
        // Tiles that come later may be captured, but that only empties shared cells again.
        let is_settled = position.has_opened(Side::Rail)
            && position.has_opened(Side::Road)
            && !position.could_capture(position.turn(), shared)
            && !position.could_capture(!position.turn(), shared);
        is_settled.then_some(Settled { position, live })
    }

    /// A bound on the final lead of the side to move, if one is enough to say whether it reaches the goal.
    #[inline(always)]
    pub fn deciding_bound(self, goal: i32, endings: &mut SealedEndings) -> Option<i32> {
        let side = self.position.turn();
        match self.bound_below(side, goal, endings) {
            None => Some(-self.bound_below(!side, 1 - goal, endings)?),
            found => found,
        }
    }

    /// An upper bound on the side's final lead, if it is short of the goal.
    #[inline(always)]
    fn bound_below(self, side: Side, goal: i32, endings: &mut SealedEndings) -> Option<i32> {
        let position = self.position;
        let most = position.lead(side) + self.best_tiles_on(side, position.free_cells(side));
        // Packing takes long, and cannot do better than this.
        if most - self.best_tiles_on(!side, position.enclosed(!side)) >= goal {
            return None;
        }
        Some(most - endings.gain(position, !side).unwrap_or(0)).filter(|&most| most < goal)
    }

    #[inline(always)]
    fn best_tiles_on(self, side: Side, cells: Bitboard) -> i32 {
        self.position.hand(side).value_of_best((cells & self.live).room_for_tiles()) as i32
    }

    /// A hash of all that bears on what the sides will still gain.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let Settled { position, live } = self;
        let hash = |start: u64, boards: [Bitboard; 4]| {
            boards.map(Bitboard::words).as_flattened().iter().copied().fold(start, mix)
        };
        let [rail, road] = Side::ALL.map(|side| {
            let [north, east] =
                [Direction::North, Direction::East].map(|way| position.lines(side, way));
            let boards = [position.covered(side), position.enclosed(side), north, east];
            position.hand(side).mix_into(hash(0, boards))
        });
        let sockets = Direction::ALL.map(|way| position.points(way) & live.shift(way.opposite()));
        mix(mix(hash(mix(1, position.turn() as u64), sockets), rail), road)
    }
}
