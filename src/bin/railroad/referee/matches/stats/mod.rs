//! Scores, ratings and the sequential test.
//!
//! The two games of a pair share an opening, so they are not independent. The pair is the unit
//! here, with five outcomes: 0, ½, 1, 1½ or 2 points.

mod interval;
mod matrix;
mod ratings;
mod score;
#[cfg(test)]
pub mod simulation;
mod sprt;

pub use ratings::ratings;
pub use score::{Pentanomial, Sample, elo};
pub use sprt::{Sprt, SprtRun, SprtVerdict, Undecidable};

/// The 97.5th percentile of the normal distribution.
const Z_95: f64 = 1.959_963_984_540_054;
