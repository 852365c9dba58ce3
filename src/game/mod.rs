//! The rules of Rail/Road. Nothing here does input or output.
//!
//! A [`Position`] is a small `Copy` value that knows its legal moves, its
//! territories and its score. A [`Game`] adds the history and whose turn it is.
//!
//! ```
//! use railroad_engine::game::{Game, Rules, Side};
//!
//! let mut game = Game::new(&Rules::default(), Some(Side::Rail));
//! for text in ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"] {
//!     game.play(game.position().turn(), text.parse()?)?;
//! }
//! let position = game.position();
//! assert_eq!(position.captured(Side::Road).to_string(), "13 25");
//! assert_eq!(position.territory(Side::Rail).count(), 4);
//! assert_eq!(position.penalty(Side::Rail), 77);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod cell;
mod clock;
mod copying;
mod effect;
mod fence;
#[cfg_attr(not(feature = "bot"), allow(dead_code, reason = "the rules use a part"))]
mod for_search;
mod history;
mod illegal;
#[cfg(feature = "bot")]
mod matching;
mod movegen;
mod outcome;
mod perft;
mod placement;
mod playout;
mod points;
mod position;
mod rules;
mod setup;
mod side;
mod size;
mod slot;
mod symmetry;
mod threats;
mod tile;
mod tile_set;

pub use cell::{Cell, Direction};
pub use clock::{Clock, TimeControl};
pub use effect::Effect;
pub use history::{Game, Turn};
pub use illegal::{IllegalLine, IllegalMove};
pub use outcome::{Decision, Outcome};
pub use placement::{Half, Move, Placement};
pub use position::Position;
pub use rules::{Connect, Edges, Rules, RulesError};
pub use side::Side;
pub use size::Size;
pub use symmetry::Symmetry;
pub use threats::Threat;
pub use tile::Tile;
pub use tile_set::TileSet;

pub(crate) use bitboard::Bitboard;
pub(crate) use cell::Coordinates;
#[cfg(feature = "bot")]
pub(crate) use for_search::PerCell;
pub(crate) use setup::Setup;
pub(crate) use slot::{Slot, Slots};
pub(crate) use tile::{Pattern, Patterns};
