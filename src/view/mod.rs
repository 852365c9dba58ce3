//! What interfaces show, as serde types. GTP's JSON replies, `railroad analyze` and the browser
//! board all use these, with [`Analysis`](crate::session::Analysis). `protocol.md` has their keys.

#[cfg(feature = "bot")]
pub mod board;
mod failure;
mod line;
#[cfg(feature = "bot")]
mod reviewed;
mod saved;
mod state;
mod threats;
#[cfg(feature = "bot")]
#[doc(hidden)]
#[allow(missing_docs, reason = "it serves the program and the packages")]
pub mod wishes;

pub use failure::{Failure, FailureKind};
pub use line::Line;
#[cfg(feature = "bot")]
pub use reviewed::Reviewed;
pub use saved::SavedGame;
pub use state::{Preview, State, tile_shapes};
pub use threats::Threats;
