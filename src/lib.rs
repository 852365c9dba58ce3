//! The rules and the notation of the tile game Rail/Road, as the `railroad`
//! engine plays it.
//!
//! [`game`] holds the rules, and [`notation`] reads and writes moves, positions
//! and SGF records. The bot, the referee and the browser board are reached
//! through the program; see its README and `protocol.md`.
//!
//! ```
//! use railroad_engine::game::{Position, Rules, Side};
//!
//! let mut position = Position::new(&Rules::default(), Side::Rail);
//! while !position.is_over() {
//!     let first = position.legal_moves().next().unwrap();
//!     position.play(first)?;
//! }
//! assert!(position.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod game;
pub mod notation;
pub mod record;

#[cfg(feature = "bot")]
mod bot;
mod cli;
mod cpu;
#[cfg(any(fuzzing, all(test, feature = "bot", feature = "referee")))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "gui")]
mod gui;
#[cfg(feature = "referee")]
mod os;
mod protocol;
#[cfg(feature = "referee")]
mod referee;
#[cfg(feature = "bot")]
mod review;
mod rng;
pub mod session;
mod storage;
#[cfg(feature = "terminal")]
mod terminal;
mod text;

/// The entry point of the `railroad` binary; not a part of the library's API.
#[doc(hidden)]
pub use cli::main;
