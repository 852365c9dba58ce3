use super::{Cell, IllegalMove, Move, Placement, Position};

/// What a move wins for its player.
///
/// ```
/// use railroad_engine::game::{Position, Rules, Side};
///
/// let mut position = Position::new(&Rules::default(), Side::Rail);
/// for text in ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n"] {
///     position.play(text.parse()?)?;
/// }
/// let effect = position.preview("c1ns-d1e".parse()?)?;
/// assert_eq!((effect.captures.len(), effect.encloses.len()), (2, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The opposing tiles that leave the board.
    pub captures: Vec<Placement>,
    /// The empty cells that the player's territory gains, those of the captured tiles too.
    pub encloses: Vec<Cell>,
}

impl Effect {
    /// The value of the tiles that are captured.
    pub fn points(&self) -> u32 {
        self.captures.iter().map(|captured| captured.tile().value()).sum()
    }
}

impl Position {
    /// What a move of the side to move would win, if it is legal.
    pub fn preview(&self, played: Move) -> Result<Effect, IllegalMove> {
        self.check(played)?;
        Ok(self.effect_of(played))
    }

    /// The cells that a side covers, and those of its territory.
    #[cfg(feature = "bot")]
    pub(crate) fn held(&self, side: super::Side) -> super::Bitboard {
        self.covered(side) | self.enclosed(side) & self.empty()
    }

    pub(crate) fn effect_of(&self, played: Move) -> Effect {
        let side = self.turn();
        let after = self.after(played);
        let is_gone = |tile: &Placement| !after.covered(!side).contains(tile.cells()[0]);
        let territory = |position: &Position| position.enclosed(side) & position.empty();
        Effect {
            captures: self.placements(!side).filter(is_gone).collect(),
            encloses: (territory(&after) & !territory(self)).cells().collect(),
        }
    }
}
