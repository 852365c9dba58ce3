//! Training: self-play makes examples, and fitting learns from them. Seeds fix every step.

mod contest;
mod example;
mod fit;
mod floats;
mod gradient;
mod growth;
mod halving;
mod losses;
mod optimiser;
mod self_play;
mod setting;
#[cfg(test)]
mod tests;

pub use super::eval::shape::Shape;
pub use super::level::{Anchors, MOST_EFFORT};
pub use super::solver::few_winning_moves;
pub use contest::play_pair;
pub use example::{Examples, Record};
pub use fit::{Fitter, PART, Place, places, validate};
pub use growth::{random_network, reshaped};
pub use losses::Losses;
pub use self_play::SelfPlay;

/// A network at the full precision of training and of a weights file.
pub type Network = super::eval::network::Network<f32>;

/// The network as the bot plays with it.
pub fn weights_of(network: &Network) -> super::Weights {
    super::Weights::of(network)
}
