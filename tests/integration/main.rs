//! Tests through the real binary and the public API. They share one test
//! program, so that the crate is linked once.

#[cfg(feature = "bot")]
mod analysis;
mod boards;
#[cfg(feature = "bot")]
mod bot;
mod commands;
#[cfg(feature = "gui")]
mod documentation;
mod framing;
#[cfg(feature = "bot")]
mod gogui;
#[cfg(feature = "gui")]
mod gui;
mod layers;
#[cfg(feature = "bot")]
mod library;
mod navigation;
mod noise;
mod properties;
#[cfg(all(feature = "bot", feature = "referee"))]
mod puppet;
mod records;
#[cfg(all(feature = "bot", feature = "referee"))]
mod referee;
#[cfg(feature = "bot")]
mod review;
mod slow_rules;
mod support;
#[cfg(all(feature = "bot", feature = "terminal"))]
mod terminal;
#[cfg(all(feature = "terminal", feature = "manual"))]
mod tools;
mod tree_model;
#[cfg(feature = "bot")]
mod ugi;

// The board's logic and GTP are in the library, for WebAssembly. That they compile here too shows
// that they need only the public API, as the program's interfaces do.
#[cfg(feature = "bot")]
#[allow(dead_code, unused_imports)]
#[path = "../../src/view/board/mod.rs"]
mod board;
#[allow(dead_code)]
#[path = "../../src/grammar.rs"]
mod grammar;
#[allow(dead_code, unused_imports)]
#[path = "../../src/gtp/mod.rs"]
mod gtp;
#[allow(dead_code)]
#[path = "../../src/text.rs"]
mod text;
#[allow(unused_imports)]
use railroad_engine::{game, notation, openings, record, rng, session, view};
