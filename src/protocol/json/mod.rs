//! The protocol's JSON objects.

#[cfg(feature = "bot")]
mod analysis;
mod failure;
mod state;

#[cfg(feature = "bot")]
pub use analysis::analysis;
pub use failure::failure;
pub use state::{preview, state, tile_shapes};

use serde_json::Value;

/// Moves, cells or tiles, each as its text.
fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}
