//! Positions put together from their parts, and taken apart again.

use std::fmt;

use super::{Cell, IllegalMove, Placement, Position, Rules, RulesError, Side, TileSet};

/// The parts of a position, not yet known to fit together.
pub(crate) struct Setup {
    /// The starting tiles in here are ignored: they follow from the other parts.
    pub rules: Rules,
    pub turn: Side,
    pub board: [Vec<Placement>; 2],
    pub hands: [TileSet; 2],
    pub captured: [TileSet; 2],
}

#[derive(Debug)]
pub(crate) enum SetupError {
    Tiles(Side, RulesError),
    NoRoom(Placement, IllegalMove),
    Uncaptured(Cell, Side),
}

impl Setup {
    pub fn build(&self) -> Result<Position, SetupError> {
        let mut position = Position::new(&self.rules, self.turn);
        (position.hands, position.captured) = (self.hands, self.captured);
        for side in Side::ALL {
            position.opened[side] = !self.captured[side].is_empty();
            for &placement in &self.board[side] {
                position.check_room(placement).map_err(|why| SetupError::NoRoom(placement, why))?;
                position.put(side, placement);
            }
            position.survey(side);
        }
        for side in Side::ALL {
            let owned = position.owned_tiles(side);
            owned
                .and_then(|tiles| Rules::default().set_tiles(side, tiles))
                .map_err(|why| SetupError::Tiles(side, why))?;
            if let Some(cell) = (position.covered(side) & position.enclosed(!side)).cells().next() {
                return Err(SetupError::Uncaptured(cell, side));
            }
        }
        Ok(position)
    }
}

impl Position {
    /// The rules of the game that this position belongs to.
    ///
    /// ```
    /// use railroad_engine::game::{Position, Rules, Side};
    ///
    /// let rules: Rules = "size=5 tiles=36,14".parse()?;
    /// let mut position = Position::new(&rules, Side::Rail);
    /// position.play("a1w-b1e".parse()?)?;
    /// assert_eq!(position.rules(), rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        (rules.size, rules.connect, rules.edges) = (self.size(), self.connect(), self.edges());
        rules.starting_penalties = self.starting_penalties;
        for side in Side::ALL {
            self.owned_tiles(side)
                .and_then(|tiles| rules.set_tiles(side, tiles))
                .expect("every way to make a position checks the number of tiles");
        }
        rules
    }

    /// Whether no tile has been placed yet.
    pub fn is_start(&self) -> bool {
        self.opened == [false; 2]
    }

    /// A side's tiles in hand, on the board and lost.
    fn owned_tiles(&self, side: Side) -> Result<TileSet, RulesError> {
        let placed = self.placements(side).map(Placement::tile);
        TileSet::new(self.hand(side).iter().chain(placed).chain(self.captured(side).iter()))
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Tiles(side, why) => write!(f, "{side}'s tiles: {why}"),
            SetupError::NoRoom(placement, why) => write!(f, "{placement} does not fit: {why}"),
            SetupError::Uncaptured(cell, side) => {
                write!(f, "{side}'s tile on {cell} lies in {}'s territory", !*side)
            }
        }
    }
}
