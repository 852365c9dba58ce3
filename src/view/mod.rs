//! What interfaces show, as serde types. GTP's JSON replies, `railroad analyze` and the browser
//! board all use these, with [`Analysis`](crate::session::Analysis). `protocol.md` has their keys.

#[cfg(feature = "bot")]
pub mod board;
mod failure;
mod line;
#[cfg(feature = "bot")]
mod reviewed;
mod state;

pub use failure::{Failure, FailureKind};
pub use line::Line;
#[cfg(feature = "bot")]
pub use reviewed::Reviewed;
pub use state::{Preview, State};
