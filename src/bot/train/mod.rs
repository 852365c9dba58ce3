//! Training: self-play makes examples, and fitting learns from them. Seeds fix every step.

mod example;
mod fit;
mod floats;
mod gradient;
mod optimiser;
mod self_play;

pub use super::solver::few_winning_moves;
pub use example::Examples;
pub use fit::{Place, Schedule, fit, random_network, validate};
pub use gradient::Losses;
pub use self_play::SelfPlay;

/// A network at the full precision of training and of a weights file.
pub type Network = super::eval::network::Network<f32>;

/// The network as the bot plays with it.
pub fn weights_of(network: &Network) -> super::Weights {
    super::Weights::of(network)
}
