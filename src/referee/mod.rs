//! The controller's side of the protocol: child engines, matches, regression
//! files and the compliance check.

pub mod check;
mod engine;
pub mod matches;
mod process;
pub mod regress;
mod traffic;

pub use engine::{Engine, EngineCommand, Fault};
pub use traffic::TrafficLog;
