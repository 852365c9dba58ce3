//! Copying: answering each move with its image under a half turn of the board.

use super::{Bitboard, Direction, Move, Placement, Position, Side, Slot};

impl Position {
    /// Whether a half turn of the board takes each side's tiles into the other's, and both hold the
    /// same tiles. The empty board is symmetric, and stays so while the second player copies.
    ///
    /// ```
    /// use railroad_engine::game::{Position, Rules, Side};
    ///
    /// let mut position = Position::new(&Rules::default(), Side::Rail);
    /// position.play("a3w-b3e".parse()?)?;
    /// assert!(!position.is_symmetric());
    /// assert_eq!(position.copying_move(), Some("j8w-k8e".parse()?));
    /// position.play("j8w-k8e".parse()?)?;
    /// assert!(position.is_symmetric());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn is_symmetric(&self) -> bool {
        let [rail, road] = Side::ALL.map(|side| self.covered(side));
        let is_turned = |direction: Direction| {
            let back = direction.opposite();
            self.half_turned(self.points(direction)) == self.points(back)
                && self.half_turned(self.spines(direction)) == self.spines(back)
        };
        self.half_turned(rail) == road
            && is_turned(Direction::North)
            && is_turned(Direction::East)
            && self.hands[0] == self.hands[1]
            && self.opened[0] == self.opened[1]
    }

    /// The legal move after which the position [is symmetric](Position::is_symmetric), if there is
    /// one. That is the image of the last move, if the position was symmetric before it.
    #[inline(always)]
    pub fn copying_move(&self) -> Option<Move> {
        let side = self.turn();
        // The images of the tiles that the last move captured lie in the opponent's territory.
        let unanswered = self.half_turned(self.covered(!side)) & self.free_cells(side);
        if unanswered.count() != 2 {
            return None;
        }
        let (_, original) = self.tile_at(self.half_turned(unanswered).cells().next()?)?;
        let image = Move::Place(self.image_of(original));
        (self.check(image).is_ok() && self.after(image).is_symmetric()).then_some(image)
    }

    /// The images of some of the board's cells.
    #[inline(always)]
    pub(crate) fn half_turned(&self, cells: Bitboard) -> Bitboard {
        cells.half_turned(self.size())
    }

    fn image_of(&self, tile: Placement) -> Placement {
        let slot = tile.slot();
        let anchor = self.half_turned(slot.bitboard()).cells().next().expect("two cells");
        Placement::at(Slot::new(anchor, slot.is_upright()), tile.pattern().half_turn())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Symmetry;
    use crate::rng::Rng;

    const HALF_TURN: Symmetry = Symmetry::nth(3);

    fn is_slowly_symmetric(position: &Position) -> bool {
        let [rail, road] = Side::ALL.map(|side| Vec::from_iter(position.placements(side)));
        let has_image =
            |&tile: &Placement| road.contains(&HALF_TURN.placement(position.size(), tile));
        rail.len() == road.len()
            && rail.iter().all(has_image)
            && position.hand(Side::Rail) == position.hand(Side::Road)
    }

    /// How many of some random games a copier cannot copy to their end.
    fn broken_games(rules: &str, games: u32) -> usize {
        let mut rng = Rng::new(1);
        let is_broken = |_: &u32| {
            let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
            while let Some(tile) = position.random_placement(&mut rng) {
                position.play_unchecked(Move::Place(tile));
                let image = Move::Place(HALF_TURN.placement(position.size(), tile));
                let mut answered = position;
                let restores = answered.play(image).is_ok() && is_slowly_symmetric(&answered);
                assert_eq!(position.copying_move(), restores.then_some(image), "{position}");
                assert_eq!(answered.is_symmetric(), restores, "{answered}");
                if !restores {
                    return true;
                }
                position = answered;
            }
            assert_eq!(position.lead(Side::Rail), 0);
            false
        };
        (0..games).filter(is_broken).count()
    }

    #[test]
    fn a_copier_is_stopped_only_at_the_centre_or_by_lines_across_the_board() {
        for (rules, can_break) in [
            ("size=4", true),
            ("size=5 edges=adjacent", true),
            ("size=4x7 connect=own", true),
            ("size=4 edges=adjacent", false),
            ("size=4 connect=own", false),
            ("size=6x4 edges=adjacent", false),
            ("size=4x6 connect=own", false),
            ("size=10 edges=adjacent", false),
        ] {
            assert_eq!(broken_games(rules, 3000) > 0, can_break, "{rules}");
        }
    }
}
