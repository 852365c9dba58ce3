//! The eight ways to turn and mirror a board.

use super::Direction::{East, North, South, West};
use super::{Cell, Direction, Half, Pattern, Placement, Size, Tile};

/// A way to turn or mirror a board: first the mirrors, and then the swap of columns and rows.
///
/// ```
/// use railroad_engine::game::{Move, Size, Symmetry};
///
/// let tile = "a3w-b3e".parse::<Move>()?.placement().unwrap();
/// assert_eq!(Symmetry::nth(1).placement(Size::default(), tile).to_string(), "j3w-k3e");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    left_right: bool,
    up_down: bool,
    swap: bool,
}

impl Symmetry {
    /// How many there are.
    pub const COUNT: u32 = 8;

    /// Number 0 changes nothing, and after the last they start again.
    pub const fn nth(number: u32) -> Symmetry {
        Symmetry { left_right: number & 1 != 0, up_down: number & 2 != 0, swap: number & 4 != 0 }
    }

    /// The image of a board.
    pub fn size(self, size: Size) -> Size {
        Size::new(size.height(), size.width()).filter(|_| self.swap).unwrap_or(size)
    }

    /// The image of a cell. It must lie on a board of this size, or this panics.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let column = if self.left_right { size.width() - 1 - cell.column() } else { cell.column() };
        let row = if self.up_down { size.height() - 1 - cell.row() } else { cell.row() };
        let image = if self.swap { Cell::new(row, column) } else { Cell::new(column, row) };
        image.expect("the image of a board is a board")
    }

    pub(crate) fn direction(self, direction: Direction) -> Direction {
        let mirrored = match direction {
            East | West => self.left_right,
            North | South => self.up_down,
        };
        let direction = if mirrored { direction.opposite() } else { direction };
        if self.swap { [East, North, West, South][direction as usize] } else { direction }
    }

    /// The image of a placement. It must lie on a board of this size, or this panics.
    pub fn placement(self, size: Size, placement: Placement) -> Placement {
        let [one, other] = placement.halves().map(|half| {
            Half::new(self.cell(size, half.cell()), half.points().map(|way| self.direction(way)))
        });
        Placement::new(one, other).expect("the image of a tile is a tile")
    }

    /// Tiles are never flipped, so the mirror image of a tile may be another tile.
    pub fn tile(self, tile: Tile) -> Tile {
        const MIRRORED_POINTS: [u8; 6] = [1, 0, 5, 4, 3, 2];
        if self.left_right ^ self.up_down ^ self.swap {
            let bits = tile.pattern().points().map(|point| 1 << MIRRORED_POINTS[point]);
            Pattern::new(bits.sum()).tile()
        } else {
            tile
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Move, Position, Rules, Side};
    use crate::rng::Rng;

    #[test]
    fn the_image_of_a_game_is_a_game_with_the_same_score() {
        let mut rng = Rng::new(1);
        for symmetry in (0..Symmetry::COUNT).map(Symmetry::nth) {
            let mut rules: Rules = "size=9x6".parse().unwrap();
            let mut position = Position::new(&rules, Side::Rail);
            rules.size = symmetry.size(rules.size);
            let mut image = Position::new(&rules, Side::Rail);
            while let Some(next) = position.random_placement(&mut rng) {
                let mirrored = symmetry.placement(position.size(), next);
                assert_eq!(mirrored.tile(), symmetry.tile(next.tile()));
                position.play(Move::Place(next)).unwrap();
                image.play(Move::Place(mirrored)).unwrap();
                assert_eq!(position.lead(Side::Rail), image.lead(Side::Rail));
            }
        }
    }
}
