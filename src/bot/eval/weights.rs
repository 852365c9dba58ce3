//! Weights files. docs/training.md has their format.

use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::features::CELL_ROWS;
use super::globals::ROWS_BEFORE_SYMMETRY;
use super::layers::{Block, LANES};
use super::network::Network;
use super::shape::{FIRST_STAGE, GLOBAL_WIDTH, LOOKUP_ROWS, Layout, Shape};
use crate::bot::level::Anchors;
use crate::rng::mix;

const MAGIC: &[u8; 8] = b"RRWEIGHT";
/// Goes up whenever the features or the layers change their meaning.
const VERSION: u32 = 4;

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
    ignores_symmetry: bool,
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

    /// The file of the default weights.
    pub fn embedded_file() -> &'static [u8] {
        static FILE: &[u8] = include_bytes!("weights.bin");
        FILE
    }

    pub(crate) fn of(network: &Network<f32, Block>) -> Weights {
        Weights { given: Some(Arc::new(network.quantised())), ignores_symmetry: false }
    }

    /// The same for a player who does not know of copying.
    pub(crate) fn ignoring_symmetry(&self) -> Weights {
        Weights { ignores_symmetry: true, ..self.clone() }
    }

    pub(crate) fn sees_symmetry(&self) -> bool {
        !self.ignores_symmetry && self.network().shape.symmetry
    }

    pub(crate) fn anchors(&self) -> &Anchors {
        &self.network().anchors
    }

    pub(super) fn network(&self) -> &Network<i16> {
        static EMBEDDED: LazyLock<Network<i16>> = LazyLock::new(|| {
            Network::from_bytes(Weights::embedded_file())
                .expect("weights of this version")
                .quantised()
        });
        self.given.as_deref().unwrap_or_else(|| &EMBEDDED)
    }
}

impl PartialEq for Weights {
    fn eq(&self, other: &Weights) -> bool {
        match (&self.given, &other.given) {
            _ if self.ignores_symmetry != other.ignores_symmetry => false,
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

/// What a file says before its numbers.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    shape: Shape,
    anchors: Anchors,
}

impl Header {
    /// Versions 2 and 3 each had one shape, and this said whether it was linear.
    fn before_version_4(version: u32, linear: bool) -> Header {
        let mut shape =
            Shape { channels: LANES, layers: 9, uncertainty: true, symmetry: false, linear };
        if version == 2 {
            shape = Shape { layers: FIRST_STAGE, uncertainty: false, ..shape };
        }
        Header { shape, anchors: Anchors::default() }
    }
}

impl Network<f32, Block> {
    pub fn from_bytes(bytes: &[u8]) -> Result<Network<f32, Block>, WeightsError> {
        use WeightsError::{Damaged, Foreign, Version};

        let rest = bytes.strip_prefix(MAGIC).ok_or(Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(Damaged)?;
        let (&word, rest) = rest.split_first_chunk().ok_or(Damaged)?;
        let (Header { shape, anchors }, rest, absent_rows) =
            match [version, word].map(u32::from_le_bytes) {
                [VERSION, length] => {
                    let (header, rest) = rest.split_at_checked(length as usize).ok_or(Damaged)?;
                    (serde_json::from_slice(header).map_err(|_| Damaged)?, rest, 0..0)
                }
                [version @ (2 | 3), linear] => {
                    let of_symmetry = CELL_ROWS + ROWS_BEFORE_SYMMETRY * GLOBAL_WIDTH..LOOKUP_ROWS;
                    (Header::before_version_4(version, linear != 0), rest, of_symmetry)
                }
                [other, _] => return Err(Version(other)),
            };
        if !shape.is_possible() || !anchors.are_possible() {
            return Err(Damaged);
        }
        let Layout { rows, blocks, .. } = Layout::of(shape);
        let (numbers, &sum) = rest.split_last_chunk().ok_or(Damaged)?;
        if numbers.len() != (rows - absent_rows.len() + blocks * LANES) * LANES * size_of::<f32>()
            || u64::from_le_bytes(sum) != checksum(&bytes[..bytes.len() - sum.len()])
        {
            return Err(Damaged);
        }
        let mut network = Network { anchors, ..Network::zero(shape) };
        let (before, after) = network.rows.split_at_mut(absent_rows.end);
        let stored = before[..absent_rows.start].iter_mut().chain(after);
        let stored = stored.chain(network.blocks.as_flattened_mut());
        for (weight, &number) in stored.flat_map(|row| &mut row.0).zip(numbers.as_chunks().0) {
            *weight = f32::from_le_bytes(number);
            if !weight.is_finite() {
                return Err(Damaged);
            }
        }
        Ok(network)
    }

    #[cfg(feature = "train")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header { shape: self.shape, anchors: self.anchors.clone() };
        let mut header = serde_json::to_vec(&header).expect("plain data");
        // The checksum is of whole words.
        header.resize(header.len().next_multiple_of(size_of::<u64>()), b' ');
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend((header.len() as u32).to_le_bytes());
        bytes.extend(header);
        let rows = self.rows.iter().chain(self.blocks.as_flattened());
        bytes.extend(rows.flat_map(|row| row.0).flat_map(f32::to_le_bytes));
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }
}
