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
#[cfg(all(feature = "bot", feature = "referee"))]
mod explanations;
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
