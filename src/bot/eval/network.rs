//! Both networks together, and the layout of a weights file.

use std::sync::LazyLock;

use super::layers::{Layer, Weight};
use super::policy::PolicyNet;
use super::value::ValueNet;

#[derive(Clone)]
pub struct Network<W> {
    pub policy: PolicyNet<W>,
    pub value: ValueNet<W>,
    /// Where hidden units are cut off: 0 for a ReLU. Far below 0 nothing is cut,
    /// which makes the whole a linear model, for comparison.
    pub floor: f32,
}

/// A number as a weights file holds it: little-endian.
pub trait Stored: Sized {
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

macro_rules! stored {
    ($($number:ty),*) => {$(
        impl Stored for $number {
            fn read(bytes: &mut &[u8]) -> Option<$number> {
                let (first, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                Some(<$number>::from_le_bytes(*first))
            }
        }
    )*};
}
stored!(i16, u16, f32);

impl<W: Weight, const N: usize> Layer<W, N> {
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut W> {
        self.0.iter_mut().flat_map(|row| &mut row.0)
    }
}

impl<W: Weight + Stored> Network<W> {
    pub fn zeroed() -> Self {
        Network { policy: PolicyNet::zeroed(), value: ValueNet::zeroed(), floor: 0.0 }
    }

    /// All weights in the order of a file: the look-up layers, then the rest.
    pub fn weights_mut(
        &mut self,
    ) -> (impl Iterator<Item = &mut W>, impl Iterator<Item = &mut f32>) {
        let Network { policy, value, floor } = self;
        let looked_up = (policy.cells.weights_mut().chain(policy.globals.weights_mut()))
            .chain(value.cells.weights_mut().chain(value.globals.weights_mut()));
        let dense = (policy.traits.weights_mut().chain(policy.tiles.weights_mut()))
            .chain(value.hidden.weights_mut().chain(value.outputs.weights_mut()));
        (looked_up, dense.chain([floor]))
    }

    /// `None` unless there are exactly as many bytes as this shape of network needs.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zeroed();
        {
            let (mut looked_up, mut dense) = network.weights_mut();
            looked_up.try_for_each(|weight| W::read(&mut bytes).map(|read| *weight = read))?;
            dense.try_for_each(|weight| f32::read(&mut bytes).map(|read| *weight = read))?;
        }
        bytes.is_empty().then_some(network)
    }
}

impl Network<i16> {
    /// The trained weights that ship inside the program.
    pub fn embedded() -> &'static Network<i16> {
        static NETWORK: LazyLock<Network<i16>> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("weights.bin")).expect("weights of this shape")
        });
        &NETWORK
    }
}
