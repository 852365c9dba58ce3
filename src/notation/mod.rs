//! The game as text: moves, options, position strings and drawings.
//!
//! Most of it is reached through [`str::parse`] and [`Display`](std::fmt::Display)
//! on the types of [`game`](crate::game). Whatever is written can be read back.
//!
//! ```
//! use railroad_engine::game::{Position, Side};
//!
//! let mut position = Position::new(&"size=4 tiles=36,14".parse()?, Side::Rail);
//! position.play("a1w-b1e".parse()?)?;
//! assert_eq!(position.to_string().parse::<Position>()?, position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod grammar;
mod moves;
mod options;
mod position;
mod svg;
mod text_board;
mod typed_move;

pub use error::ParseError;

// Only a second path for programs that use it; nothing in this module depends on records.
#[doc(no_inline)]
pub use crate::record::{Record, RecordError};

pub(crate) use grammar::{Parsed, file_name, in_quotes, keyword, number, path, whole, word};
pub(crate) use moves::WrittenMove;
#[cfg(any(feature = "referee", feature = "terminal"))]
pub(crate) use options::First;
pub(crate) use options::GameOptions;
#[cfg(feature = "referee")]
pub(crate) use options::changed_rules_text;
pub(crate) use position::{game_from_position_string, position_string};
pub(crate) use svg::draw_svg;
#[cfg(feature = "gui")]
pub(crate) use svg::{BOARD_STYLE, CLAIMS, draw_tile};
pub(crate) use text_board::{
    TextStyle, draw_text, halves_with_spines, straight_glyph, track_glyph,
};
pub(crate) use typed_move::{PlayerMove, Unresolved};
