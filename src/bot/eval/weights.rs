//! Weights files. docs/training.md has their format.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::layers::{Block, LANES};
use super::network::{LAYOUT, Network};
use crate::rng::mix;

const MAGIC: &[u8; 8] = b"RRWEIGHT";
/// Goes up whenever the features or the layers change their meaning.
const VERSION: u32 = 3;

/// The weights of the bot's network. A clone shares them.  The default is the trained weights that
/// ship inside the program.
///
/// ```
/// # use railroad_engine::session::*;
/// assert_eq!(Options::default().weights, Weights::default());
/// ```
#[derive(Clone, Default, Eq)]
pub struct Weights {
    /// `None` for the default, which is read when first needed: many runs never need it.
    given: Option<Arc<Network<i16>>>,
}

/// Why bytes are not weights for this bot.
///
/// ```
/// # use railroad_engine::session::*;
/// assert_eq!(Weights::from_bytes(b"(;)"), Err(WeightsError::Foreign));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not start as a weights file does.
    Foreign,
    /// They are for another version of the network.
    Version(u32),
    /// They are cut short, too long, or changed.
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WeightsError::Foreign => f.write_str("it is not a weights file"),
            WeightsError::Version(found) => {
                write!(f, "it is for version {found} of the network, and this is version {VERSION}")
            }
            WeightsError::Damaged => f.write_str("it is damaged"),
        }
    }
}

impl std::error::Error for WeightsError {}

impl Weights {
    /// Reads the contents of a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        Ok(Weights::of(&Network::from_bytes(bytes)?))
    }

    pub(crate) fn of(network: &Network<f32, Block>) -> Weights {
        Weights { given: Some(Arc::new(network.quantised())) }
    }

    pub(super) fn network(&self) -> &Network<i16> {
        static EMBEDDED: LazyLock<Network<i16>> = LazyLock::new(|| {
            let bytes = include_bytes!("weights.bin");
            Network::from_bytes(bytes).expect("weights of this version").quantised()
        });
        self.given.as_deref().unwrap_or_else(|| &EMBEDDED)
    }
}

impl PartialEq for Weights {
    fn eq(&self, other: &Weights) -> bool {
        match (&self.given, &other.given) {
            // The usual case, for which the embedded weights need not be read.
            (None, None) => true,
            // An `Arc` knows at once that it equals its clone.
            (Some(one), Some(other)) => one == other,
            _ => self.network() == other.network(),
        }
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).fold(0, mix)
}

impl Network<f32, Block> {
    pub fn from_bytes(bytes: &[u8]) -> Result<Network<f32, Block>, WeightsError> {
        use WeightsError::{Damaged, Foreign, Version};

        let rest = bytes.strip_prefix(MAGIC).ok_or(Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(Damaged)?;
        // A layer of zeros changes nothing, so version 2 plays as it did.
        let (rows, blocks) = match u32::from_le_bytes(version) {
            VERSION => (LAYOUT.rows, LAYOUT.blocks),
            2 => (LAYOUT.overview.bias, LAYOUT.overview.first_block),
            other => return Err(Version(other)),
        };
        let (&linear, rest) = rest.split_first_chunk().ok_or(Damaged)?;
        let (numbers, &sum) = rest.split_last_chunk().ok_or(Damaged)?;
        if numbers.len() != (rows + blocks * LANES) * LANES * size_of::<f32>()
            || u64::from_le_bytes(sum) != checksum(&bytes[..bytes.len() - sum.len()])
        {
            return Err(Damaged);
        }
        let mut network = Network { linear: u32::from_le_bytes(linear) != 0, ..Network::zero() };
        let stored = network.rows[..rows].iter_mut().chain(network.blocks.as_flattened_mut());
        for (weight, &number) in stored.flat_map(|row| &mut row.0).zip(numbers.as_chunks().0) {
            *weight = f32::from_le_bytes(number);
            if !weight.is_finite() {
                return Err(Damaged);
            }
        }
        Ok(network)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(u32::from(self.linear).to_le_bytes());
        let rows = self.rows.iter().chain(self.blocks.as_flattened());
        bytes.extend(rows.flat_map(|row| row.0).flat_map(f32::to_le_bytes));
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }
}
