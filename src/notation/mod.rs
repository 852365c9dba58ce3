//! The game as text: moves, options, position strings, drawings and records.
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
mod marks;
mod moves;
mod options;
mod position;
mod serde;
mod svg;
mod text_board;
mod time_control;
mod typed_move;

#[cfg(feature = "bot")]
pub(crate) use self::serde::BySide;
pub(crate) use self::serde::same_schema;
pub use error::ParseError;
pub use marks::{Marks, draw_marked};
pub use moves::WrittenMove;
pub use options::{First, GameOptions};
pub use position::{game_from_position_string, position_string};
pub use svg::{BOARD_STYLE, CLAIMS, Piece, draw_empty_board, draw_svg, draw_tile};
pub use text_board::{TextStyle, draw_text, track_glyph};
#[cfg(feature = "bot")]
pub(crate) use time_control::read_time_control;
pub use typed_move::{PlayerMove, Unresolved};

#[doc(no_inline)]
pub use crate::record::{Record, RecordError};
