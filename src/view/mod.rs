//! What interfaces show, as serde types. GTP's JSON replies, `railroad analyze` and the browser
//! board all use these, with [`Analysis`](crate::session::Analysis). `protocol.md` has their keys.

#[cfg(feature = "bot")]
pub mod board;
mod failure;
mod line;
mod state;

pub use failure::{Failure, FailureKind};
pub use line::Line;
pub use state::{Preview, State};
