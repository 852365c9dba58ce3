use std::fmt;

use super::{Side, Size, TileSet};

/// Whose tiles a new tile may connect to.
///
/// ```
/// # use railroad_engine::game::*;
/// assert_eq!("connect=own".parse::<Rules>().unwrap().connect, Connect::Own);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Connect {
    /// Either player's.
    #[default]
    Any,
    /// Only the player's own.
    Own,
}

/// Which sides of the board a territory may touch.
///
/// ```
/// # use railroad_engine::game::*;
/// assert_eq!(Rules::default().edges, Edges::Any);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edges {
    /// Any: a line across the board wins the smaller part.
    #[default]
    Any,
    /// Never two opposite sides.
    Adjacent,
}

/// The options of a game. The default is the standard game.
///
/// ```
/// use railroad_engine::game::{Connect, Rules, Size};
///
/// let mut rules = Rules::default();
/// rules.size = Size::new(6, 6).unwrap();
/// rules.connect = Connect::Own;
/// assert_eq!(rules, "size=6 connect=own".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The board.
    pub size: Size,
    /// Whose tiles a new tile may connect to.
    pub connect: Connect,
    /// Which sides of the board a territory may touch.
    pub edges: Edges,
    hands: [TileSet; 2],
    pub(super) starting_penalties: [u8; 2],
}

impl Rules {
    /// The largest starting penalty.
    pub const MAX_STARTING_PENALTY: u32 = 200;

    /// The tiles that a player starts with.
    pub fn tiles(&self, side: Side) -> &TileSet {
        &self.hands[side]
    }

    /// Gives a player other tiles to start with; there must be at least one.
    pub fn set_tiles(&mut self, side: Side, tiles: TileSet) -> Result<(), RulesError> {
        if tiles.is_empty() {
            return Err(RulesError::NoTiles);
        }
        self.hands[side] = tiles;
        Ok(())
    }

    /// What is added to a player's penalty from the first move on, as Go has komi.
    pub fn starting_penalty(&self, side: Side) -> u32 {
        self.starting_penalties[side].into()
    }

    /// Sets that, to at most [`Rules::MAX_STARTING_PENALTY`].
    pub fn set_starting_penalty(&mut self, side: Side, points: u32) -> Result<(), RulesError> {
        if points > Rules::MAX_STARTING_PENALTY {
            return Err(RulesError::PenaltyTooLarge);
        }
        self.starting_penalties[side] = points as u8;
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            size: Size::default(),
            connect: Connect::default(),
            edges: Edges::default(),
            hands: [TileSet::standard(); 2],
            starting_penalties: [0; 2],
        }
    }
}

/// Why a player cannot have a set of tiles, or a starting penalty.
///
/// ```
/// # use railroad_engine::game::*;
/// let error: RulesError = TileSet::new(Tile::all().chain(Tile::all())).unwrap_err();
/// assert!(error.to_string().contains("50"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The set is empty.
    NoTiles,
    /// The set is larger than [`TileSet::MAX_LEN`].
    TooManyTiles,
    /// The penalty is larger than [`Rules::MAX_STARTING_PENALTY`].
    PenaltyTooLarge,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RulesError::NoTiles => write!(f, "a player needs at least 1 tile"),
            RulesError::TooManyTiles => {
                write!(f, "a player has at most {} tiles", TileSet::MAX_LEN)
            }
            RulesError::PenaltyTooLarge => {
                write!(f, "a starting penalty is at most {}", Rules::MAX_STARTING_PENALTY)
            }
        }
    }
}

impl std::error::Error for RulesError {}
