//! Moves and positions as numbers, for those who train networks of their own.
//!
//! ```
//! use railroad_engine::game::{Position, Side};
//! use railroad_engine::learning::Encoding;
//!
//! let position = Position::new(&"size=4".parse()?, Side::Rail);
//! let encoding = Encoding::new(position.size());
//! let mut mask = vec![0; encoding.action_count()];
//! encoding.write_mask(&position, &mut mask);
//! let first = mask.iter().position(|&is_legal| is_legal == 1).unwrap();
//! assert!(position.check(encoding.move_of(first).unwrap()).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::game::{
    Bitboard, Cell, Direction, Move, Pattern, Placement, Position, Side, Size, Slot, Symmetry, Tile,
};

const PATTERNS: usize = 63;

// The planes of one player. The observer's come first, and then the opponent's.
const POINTS: usize = 0;
const SPINES: usize = 4;
const TERRITORY: usize = 8;
const HAND: usize = 9;
const LEAD: usize = HAND + Tile::COUNT;
const OPENED: usize = LEAD + 1;
const ON_TURN: usize = OPENED + 1;
const PLAYER_PLANES: usize = ON_TURN + 1;

/// The numbers for one size of board, which are the same in every release. `docs/python.md` has
/// their layout, and the [module](self) an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    size: Size,
}

impl Encoding {
    /// The planes of an observation. Each has a byte for each cell, row by row from a1.
    pub const PLANES: usize = 2 * PLAYER_PLANES;

    /// For boards of this size.
    pub const fn new(size: Size) -> Encoding {
        Encoding { size }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// A plane of actions for each way to lay a tile, and a last action for the pass.
    pub const fn action_count(self) -> usize {
        2 * PATTERNS * self.cells() + 1
    }

    /// The bytes of an observation.
    pub const fn observation_len(self) -> usize {
        Encoding::PLANES * self.cells()
    }

    /// `None` for a move that is off the board.
    pub fn action(self, played: Move) -> Option<usize> {
        let Some(placement) = played.placement() else { return Some(self.pass()) };
        let is_on_board = self.size.contains(placement.cells()[1]);
        is_on_board.then(|| self.action_at(placement.slot(), placement.pattern()))
    }

    /// `None` for an action that is too large, or whose tile would hang over the rim.
    pub fn move_of(self, action: usize) -> Option<Move> {
        if action >= self.pass() {
            return (action == self.pass()).then_some(Move::Pass);
        }
        let plane = action / self.cells();
        let slot = Slot::new(self.cell(action % self.cells())?, plane >= PATTERNS);
        slot.anchor().neighbour(slot.spine()).filter(|&other| self.size.contains(other))?;
        Some(Move::Place(Placement::at(slot, Pattern::new((plane % PATTERNS) as u8 + 1))))
    }

    /// Writes 1 for each legal action, and 0 for all others.
    ///
    /// # Panics
    /// Unless the position has this size, and `mask` a byte for each action.
    pub fn write_mask(self, position: &Position, mask: &mut [u8]) {
        assert_eq!((position.size(), mask.len()), (self.size, self.action_count()));
        mask.fill(0);
        for slot in position.open_slots(position.turn()).iter() {
            for pattern in position.fitting(position.turn(), slot).iter() {
                mask[self.action_at(slot, pattern)] = 1;
            }
        }
        mask[self.pass()] = position.must_pass().into();
    }

    /// Writes the position as a player sees it.
    ///
    /// # Panics
    /// Unless the position has this size, and `planes` has [`Encoding::observation_len`] bytes.
    pub fn write_observation(self, position: &Position, observer: Side, planes: &mut [u8]) {
        assert_eq!((position.size(), planes.len()), (self.size, self.observation_len()));
        planes.fill(0);
        let (own, opposing) = planes.split_at_mut(planes.len() / 2);
        self.write_player(position, observer, own);
        self.write_player(position, !observer, opposing);
    }

    fn write_player(self, position: &Position, side: Side, planes: &mut [u8]) {
        let mut mark = |plane: usize, cells: Bitboard| {
            cells.cells().for_each(|cell| planes[plane * self.cells() + self.index(cell)] = 1);
        };
        for way in Direction::ALL {
            mark(POINTS + way as usize, position.points(way) & position.covered(side));
            mark(SPINES + way as usize, position.spines(way) & position.covered(side));
        }
        mark(TERRITORY, position.enclosed(side) & position.empty());

        let mut fill =
            |plane: usize, value| planes[plane * self.cells()..][..self.cells()].fill(value);
        for tile in Tile::all() {
            fill(HAND + tile.index(), position.hand(side).copies(tile) as u8);
        }
        fill(LEAD, position.lead(side).clamp(0, u8::MAX.into()) as u8);
        fill(OPENED, position.has_opened(side).into());
        fill(ON_TURN, (position.turn() == side).into());
    }

    /// Those that keep the board's shape: eight of a square, and else four. The first changes nothing.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        (0..Symmetry::COUNT)
            .map(Symmetry::nth)
            .filter(move |each| each.size(self.size) == self.size)
    }

    /// For each action, its image under one of [`Encoding::symmetries`]. One without a move stays.
    pub fn action_images(self, symmetry: Symmetry) -> impl Iterator<Item = usize> {
        (0..self.action_count()).map(move |action| {
            let placement = self.move_of(action).and_then(Move::placement);
            let image = placement.map(|placement| symmetry.placement(self.size, placement));
            image.and_then(|image| self.action(Move::Place(image))).unwrap_or(action)
        })
    }

    /// For each byte of an observation, where one of [`Encoding::symmetries`] takes it. A mirror
    /// also turns each tile in a hand into its mirror image.
    pub fn observation_images(self, symmetry: Symmetry) -> impl Iterator<Item = usize> {
        let ways = Direction::ALL.map(|way| symmetry.direction(way) as usize);
        let tiles = Vec::from_iter(Tile::all().map(|tile| symmetry.tile(tile).index()));
        (0..Encoding::PLANES).flat_map(move |plane| {
            let own = plane % PLAYER_PLANES;
            let image = match own {
                POINTS..SPINES => POINTS + ways[own - POINTS],
                SPINES..TERRITORY => SPINES + ways[own - SPINES],
                TERRITORY => TERRITORY,
                HAND..LEAD => HAND + tiles[own - HAND],
                _ => own,
            };
            let start = (plane - own + image) * self.cells();
            self.size.cells().map(move |cell| start + self.index(symmetry.cell(self.size, cell)))
        })
    }

    const fn cells(self) -> usize {
        self.size.width() as usize * self.size.height() as usize
    }

    const fn pass(self) -> usize {
        self.action_count() - 1
    }

    fn index(self, cell: Cell) -> usize {
        usize::from(cell.row() * self.size.width() + cell.column())
    }

    fn cell(self, index: usize) -> Option<Cell> {
        Cell::new(index as u8 % self.size.width(), index as u8 / self.size.width())
    }

    fn action_at(self, slot: Slot, pattern: Pattern) -> usize {
        let plane = usize::from(slot.is_upright()) * PATTERNS + pattern.index() - 1;
        plane * self.cells() + self.index(slot.anchor())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    fn numbers(position: &Position) -> [Vec<u8>; 2] {
        let encoding = Encoding::new(position.size());
        let (mut mask, mut planes) =
            (vec![9; encoding.action_count()], vec![9; encoding.observation_len()]);
        encoding.write_mask(position, &mut mask);
        encoding.write_observation(position, Side::Rail, &mut planes);
        [mask, planes]
    }

    #[test]
    fn the_numbering_is_fixed_and_reads_back() {
        let encoding = Encoding::new(Size::new(5, 3).unwrap());
        for (text, action) in
            [("a1n-b1", 0), ("b2w-c2e", 35 * 15 + 6), ("a1w-a2", 945), ("pass", 1890)]
        {
            assert_eq!(encoding.action(text.parse().unwrap()), Some(action), "{text}");
        }
        assert_eq!(encoding.action("e1w-f1e".parse().unwrap()), None);
        let moves = (0..2000).filter_map(|action| Some((action, encoding.move_of(action)?)));
        let read_back =
            moves.inspect(|&(action, its)| assert_eq!(encoding.action(its), Some(action)));
        assert_eq!(read_back.count(), 22 * 63 + 1);
    }

    #[test]
    fn the_images_of_a_game_s_numbers_are_the_numbers_of_its_image() {
        let mut rng = Rng::new(1);
        for (size, count) in [("6", 8), ("7x4", 4)] {
            let rules = |tiles: &str| format!("size={size} tiles={tiles}").parse().unwrap();
            let tiles = ["1", "13", "124", "124", "1235", "36", "25", "12346"];
            let start = Position::new(&rules(&tiles.join(",")), Side::Rail);
            let encoding = Encoding::new(start.size());
            assert_eq!(encoding.symmetries().count(), count);
            for symmetry in encoding.symmetries() {
                let mirrored = tiles.map(|tile| symmetry.tile(tile.parse().unwrap()).to_string());
                let (mut position, mut image) =
                    (start, Position::new(&rules(&mirrored.join(",")), Side::Rail));
                let actions = Vec::from_iter(encoding.action_images(symmetry));
                let bytes = Vec::from_iter(encoding.observation_images(symmetry));
                while !position.is_over() {
                    let next = position.random_move(&mut rng);
                    position.play(next).unwrap();
                    let next = encoding.move_of(actions[encoding.action(next).unwrap()]);
                    image.play(next.unwrap()).unwrap();
                    let ([mask, planes], [its_mask, its_planes]) =
                        (numbers(&position), numbers(&image));
                    assert_eq!(
                        mask.iter().filter(|&&set| set == 1).count(),
                        position.legal_moves().count()
                    );
                    assert!(actions.iter().map(|&at| its_mask[at]).eq(mask));
                    assert!(bytes.iter().map(|&at| its_planes[at]).eq(planes));
                }
            }
        }
    }
}
