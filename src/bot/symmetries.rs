//! The ways to turn or mirror a position that leave it as it is. Moves that one of them takes
//! into each other are equally good, so the first of them stands for all.

use crate::game::{Cell, Move, Placement, Position, Side, Size, Symmetry, Tile};

pub struct Symmetries {
    size: Size,
    /// By [`Symmetry::nth`]. The first changes nothing.
    holds: [bool; Symmetry::COUNT as usize],
}

impl Symmetries {
    pub fn of(position: &Position) -> Symmetries {
        let holds = |number| number == 0 || keeps(position, Symmetry::nth(number as u32));
        Symmetries { size: position.size(), holds: std::array::from_fn(holds) }
    }

    pub fn iter(&self) -> impl Iterator<Item = Symmetry> {
        (0..).zip(self.holds).filter(|entry| entry.1).map(|entry| Symmetry::nth(entry.0))
    }

    /// Whether there is any but the one that changes nothing.
    pub fn exist(&self) -> bool {
        self.holds[1..].contains(&true)
    }

    pub fn is_first_image(&self, played: Move) -> bool {
        let Some(tile) = played.placement() else { return true };
        // The cells nearly always decide, and are much quicker to turn than the tile.
        self.iter().skip(1).all(|symmetry| {
            let [one, other] = tile.cells().map(|cell| symmetry.cell(self.size, cell));
            let by_cells = tile.cells().cmp(&[one.min(other), one.max(other)]);
            by_cells
                .then_with(|| rank(tile).cmp(&rank(symmetry.placement(self.size, tile))))
                .is_le()
        })
    }

    /// The one that takes a move to its first image.
    pub fn to_first_image(&self, played: Move) -> Symmetry {
        let rank_of_image =
            |symmetry: &Symmetry| self.image(*symmetry, played).placement().map(rank);
        self.iter().min_by_key(rank_of_image).unwrap_or(Symmetry::nth(0))
    }

    pub fn image(&self, symmetry: Symmetry, played: Move) -> Move {
        played.placement().map_or(played, |tile| Move::Place(symmetry.placement(self.size, tile)))
    }

    pub fn are_images(&self, one: Move, other: Move) -> bool {
        self.iter().any(|symmetry| self.image(symmetry, one) == other)
    }
}

fn rank(tile: Placement) -> ([Cell; 2], usize) {
    (tile.cells(), tile.pattern().index())
}

fn keeps(position: &Position, symmetry: Symmetry) -> bool {
    let size = position.size();
    // Each node of a search asks, and nearly always the first cell says no.
    let keeps_cells = |side: Side| {
        let covered = position.covered(side);
        covered.cells().all(|cell| covered.contains(symmetry.cell(size, cell)))
    };
    let keeps_tiles = |side: Side| {
        let hand = position.hand(side);
        let on_board = |tile| position.placements(side).any(|other| other == tile);
        Tile::all().all(|tile| hand.copies(tile) == hand.copies(symmetry.tile(tile)))
            && position.placements(side).all(|tile| on_board(symmetry.placement(size, tile)))
    };
    symmetry.size(size) == size
        && Side::ALL.into_iter().all(keeps_cells)
        && Side::ALL.into_iter().all(keeps_tiles)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_has_exactly_one_first_image() {
        for (text, count) in [
            ("size=4 rail_hand=36,13,26,12 road_hand=14,25", 8),
            ("size=5x3 rail_hand=36,13,26 road_hand=36", 4),
            ("size=4 rail_hand=13 road_hand=36", 4),
            ("size=4x3 rail_board=b2w-c2e rail_hand=36,13,26 road_hand=36", 4),
            ("size=4x3 rail_board=b2nw-c2e rail_hand=36,13,26 road_hand=36", 1),
        ] {
            let position: Position = format!("rr1 turn=rail {text}").parse().unwrap();
            let symmetries = Symmetries::of(&position);
            assert_eq!(symmetries.iter().count(), count, "{text}");
            let moves = Vec::from_iter(position.legal_moves());
            for &next in &moves {
                let is_its_first = |&&other: &&Move| {
                    symmetries.is_first_image(other) && symmetries.are_images(next, other)
                };
                let first = symmetries.image(symmetries.to_first_image(next), next);
                assert_eq!(Vec::from_iter(moves.iter().filter(is_its_first)), [&first], "{text}");
            }
        }
    }
}
