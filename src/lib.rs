//! The tile game Rail/Road: its rules, records and bot, as the `railroad` program has them.
//!
//! A [`Session`](session::Session) plays, analyses, reviews and edits a game. The program's
//! protocols, its terminal game and its browser board are written against this crate alone.
//! Nothing here touches a file, a socket or a process, and it all compiles to WebAssembly.
//!
//! A game against the bot, in which we always take the first legal move:
//!
//! ```
//! use railroad_engine::game::Side;
//! use railroad_engine::notation::{TextStyle, draw_text};
//! use railroad_engine::session::{Level, Options, Session};
//!
//! let mut session = Session::new(Some(1));
//! let mut options = Options::default();
//! options.level = Level::new(7);
//! session.set_options(options)?;
//! session.start(&"size=6 first=rail".parse()?);
//! loop {
//!     let Some(ours) = session.position().legal_moves().next() else { break };
//!     session.play(Side::Rail, ours)?;
//!     session.generate_move(Side::Road)?;
//! }
//! println!("{}", draw_text(session.game(), TextStyle::default()));
//! assert_eq!(session.result().winner(), Some(Side::Road));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod bench;
#[cfg(feature = "bot")]
mod bot;
#[cfg_attr(
    not(feature = "train"),
    allow(unused, reason = "the rules, the bot and its training each use a part")
)]
mod cpu;
pub mod game;
#[doc(hidden)]
pub mod grammar;
pub mod gtp;
pub mod learning;
pub mod notation;
pub mod openings;
pub mod record;
pub mod rng;
pub mod session;
#[doc(hidden)]
pub mod text;
pub mod view;

#[cfg(feature = "train")]
#[doc(hidden)]
pub use bot::train;
