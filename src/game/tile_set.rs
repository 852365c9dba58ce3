use std::fmt;

use super::{Patterns, RulesError, Tile};

/// Up to 50 tiles, copies included: a hand, or the tiles that a player has lost.
///
/// ```
/// use railroad_engine::game::TileSet;
///
/// let standard = TileSet::standard();
/// assert_eq!((standard.len(), standard.value()), (25, 84));
/// assert_eq!("63,1,36".parse::<TileSet>()?.to_string(), "1 36 36");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TileSet {
    patterns: Patterns,
    value: u16,
    pub(super) copies: [u8; Tile::COUNT],
}

impl TileSet {
    /// The most tiles that a player can own: enough to fill the largest board.
    pub const MAX_LEN: usize = 50;

    pub(crate) const EMPTY: TileSet =
        TileSet { patterns: Patterns(0), value: 0, copies: [0; Tile::COUNT] };

    /// A set of the given tiles; an error if there are more than [`TileSet::MAX_LEN`].
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Result<TileSet, RulesError> {
        let mut set = TileSet::EMPTY;
        for (held, tile) in tiles.into_iter().enumerate() {
            if held == TileSet::MAX_LEN {
                return Err(RulesError::TooManyTiles);
            }
            set.insert(tile);
        }
        Ok(set)
    }

    /// The 25 tiles of the standard game.
    pub fn standard() -> TileSet {
        let mut set = TileSet::EMPTY;
        Tile::all().filter(|tile| tile.is_standard()).for_each(|tile| set.insert(tile));
        set
    }

    /// The number of tiles.
    pub fn len(&self) -> usize {
        self.copies.iter().map(|&copies| usize::from(copies)).sum()
    }

    /// Whether there is no tile.
    pub const fn is_empty(&self) -> bool {
        self.value == 0
    }

    /// The sum of the tiles' values.
    pub const fn value(&self) -> u32 {
        self.value as u32
    }

    /// How many copies of the tile the set holds.
    pub const fn copies(&self, tile: Tile) -> usize {
        self.copies[tile.index()] as usize
    }

    /// The tiles by value and then by name, each copy once.
    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        Tile::all().flat_map(|tile| std::iter::repeat_n(tile, self.copies(tile)))
    }

    /// Every way in which one of the tiles can lie.
    #[inline(always)]
    pub(crate) const fn patterns(&self) -> Patterns {
        self.patterns
    }

    pub(super) fn insert(&mut self, tile: Tile) {
        self.copies[tile.index()] += 1;
        self.value += tile.value() as u16;
        self.patterns.0 |= tile.patterns().0;
    }

    /// Takes out one copy of a tile that the set holds.
    #[inline(always)]
    pub(super) fn remove(&mut self, tile: Tile) {
        self.copies[tile.index()] -= 1;
        self.value -= tile.value() as u16;
        if self.copies[tile.index()] == 0 {
            self.patterns.0 &= !tile.patterns().0;
        }
    }
}

/// The names in order, split by spaces.
impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
