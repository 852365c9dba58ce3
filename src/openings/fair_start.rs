//! Starting a game with an even opening.

use std::fmt;

use crate::game::{Move, Side};
use crate::record::{Cursor, DRAWN_BY_LOT};
use crate::rng::Rng;

/// Why [`play_even`] played nothing.
///
/// ```
/// # use railroad_engine::{openings::*, record::Cursor};
/// let mut cursor = Cursor::new("(;GM[Rail/Road];B[a3w-b3e])".parse().unwrap());
/// assert_eq!(play_even(&mut cursor, None), Err(NoOpening::Begun));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoOpening {
    /// A move has been played.
    Begun,
    /// None was found under the game's rules.
    NoneFound,
}

impl fmt::Display for NoOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            NoOpening::Begun => "the game has begun",
            NoOpening::NoneFound if cfg!(feature = "bot") => "none was found under these rules",
            NoOpening::NoneFound => "without the bot, only the standard rules have one",
        })
    }
}

impl std::error::Error for NoOpening {}

/// Plays the [even](super::even) opening of a seed, or any, on an empty board, and gives its moves. The
/// record marks them, so that a review blames nobody for them. The opening is even without the
/// starting penalties, which therefore stay a handicap.
///
/// ```
/// # use railroad_engine::{openings::*, record::Cursor};
/// let mut cursor = Cursor::new("(;GM[Rail/Road]RU[rail_penalty=9])".parse().unwrap());
/// assert_eq!(play_even(&mut cursor, None).unwrap().len(), cursor.game().move_count());
/// ```
pub fn play_even(cursor: &mut Cursor, seed: Option<u64>) -> Result<Vec<Move>, NoOpening> {
    let start = *cursor.game().position();
    if cursor.game().move_count() > 0 || !start.is_start() {
        return Err(NoOpening::Begun);
    }
    let mut rules = start.rules();
    for side in Side::ALL {
        rules.set_starting_penalty(side, 0).expect("0 is a penalty");
    }
    let seed = seed.unwrap_or_else(|| Rng::seeded_or_fresh(None).next_u64());
    let opening = super::even(&rules, start.turn(), seed).ok_or(NoOpening::NoneFound)?;
    for (number, turn) in (1..).zip(opening.turns()) {
        cursor.play(turn.side, turn.played).expect("penalties bear on no move");
        cursor.node_mut(number).set(DRAWN_BY_LOT, "");
    }
    Ok(opening.turns().map(|turn| turn.played).collect())
}
