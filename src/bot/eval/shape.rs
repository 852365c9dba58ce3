//! The size of a network, and where each of its layers lies among its weights.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::features::{CELL_ROWS, ZONES};
use super::globals::GLOBAL_ROWS;
use super::layers::LANES;

/// The convolutions before the cells first hear of the whole board,
pub const FIRST_STAGE: usize = 5;
/// and between one such overview and the next.
const LATER_STAGE: usize = 4;
/// Each global feature gives a row that every cell adds, and one for the summary.
pub const GLOBAL_WIDTH: usize = 2;
/// The look-up rows for each 64 channels: those of the cells' features, and then the globals'.
pub const LOOKUP_ROWS: usize = CELL_ROWS + GLOBAL_ROWS * GLOBAL_WIDTH;
/// A pooling layer reads the sum over each zone, and the globals.
pub const POOLED: usize = ZONES + 1;
/// The policy reads a slot's two cells, and half of each of its six neighbours.
pub const SLOT_INPUTS: usize = 5;

/// What a weights file says of its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// The numbers that stand for each cell: a multiple of 64.
    pub channels: usize,
    /// The convolutions.
    pub layers: usize,
    /// Whether it has learned how uncertain its forecasts are. Version 2 has not.
    pub uncertainty: bool,
    /// Whether it has learned what copying is worth. Versions 2 and 3 have not.
    pub symmetry: bool,
    /// Whether its units work in the middle of their range. Versions 2 and 3 could be trained so.
    pub linear: bool,
}

impl Shape {
    /// That of a new network, unless another is asked for.
    #[cfg(feature = "train")]
    pub const DEFAULT: Shape =
        Shape { channels: LANES, layers: 9, uncertainty: true, symmetry: true, linear: false };
    /// The largest network's file has 37 MB.
    pub const CHANNELS: RangeInclusive<usize> = LANES..=4 * LANES;
    /// See [`Shape::CHANNELS`].
    pub const LAYERS: RangeInclusive<usize> = 1..=33;

    /// Whether a network can have it.
    pub fn is_possible(self) -> bool {
        Shape::CHANNELS.contains(&self.channels)
            && self.channels.is_multiple_of(LANES)
            && Shape::LAYERS.contains(&self.layers)
    }

    #[inline(always)]
    pub(crate) fn planes(self) -> usize {
        self.channels / LANES
    }
}

/// A dense layer. It has a matrix of `inputs` blocks, and a bias, for each plane of its outputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dense {
    pub inputs: usize,
    pub outputs: usize,
    first_block: usize,
    first_bias: usize,
}

impl Dense {
    /// Indices of blocks.
    #[inline(always)]
    pub fn matrix(self, output: usize) -> Range<usize> {
        let start = self.first_block + output * self.inputs;
        start..start + self.inputs
    }

    /// The index of a row.
    #[inline(always)]
    pub fn bias(self, output: usize) -> usize {
        self.first_bias + output
    }

    #[inline(always)]
    pub fn blocks(self) -> usize {
        self.inputs * self.outputs
    }
}

/// Some convolutions, and the layer that then reads the whole board.
#[derive(Clone, PartialEq, Eq)]
pub struct Stage {
    pub convolutions: Vec<Dense>,
    /// The overview, or in the last stage the summary.
    pub pooling: Dense,
}

/// See [`super::trunk`], [`super::value`] and [`super::policy`] for what each layer does.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    pub stages: Vec<Stage>,
    pub value_hidden: Dense,
    pub value_outputs: Dense,
    /// From the summary to the slots' hidden layer, and to their outputs.
    pub policy_context: [Dense; 2],
    pub policy_hidden: Dense,
    pub policy_outputs: Dense,
    /// Who will cover each empty cell. Only training asks.
    pub ownership: Dense,
    /// Every layer, in the order of their weights.
    pub all: Vec<Dense>,
    pub rows: usize,
    pub blocks: usize,
}

impl Layout {
    /// The stages after the first come last, so a deeper network's weights start as a shallower one's.
    pub fn of(shape: Shape) -> Layout {
        let planes = shape.planes();
        let (mut rows, mut blocks, mut all) = (planes * LOOKUP_ROWS, 0, Vec::new());
        let mut layer = |inputs_for_each_plane: usize, outputs| {
            let inputs = inputs_for_each_plane * planes;
            let layer = Dense { inputs, outputs, first_block: blocks, first_bias: rows };
            rows += outputs;
            blocks += layer.blocks();
            all.push(layer);
            layer
        };
        let mut left = shape.layers.saturating_sub(FIRST_STAGE);
        let mut convolutions = (left..shape.layers).map(|_| layer(2, planes)).collect();
        let summary = layer(POOLED, planes);
        let value_hidden = layer(1, planes);
        let value_outputs = layer(1, 1);
        let policy_context = [layer(1, planes), layer(1, 1)];
        let policy_hidden = layer(SLOT_INPUTS, planes);
        let policy_outputs = layer(1, 1);
        let ownership = layer(1, 1);
        let mut stages = Vec::new();
        while left > 0 {
            stages.push(Stage { convolutions, pooling: layer(POOLED, planes) });
            convolutions = (0..left.min(LATER_STAGE)).map(|_| layer(2, planes)).collect();
            left = left.saturating_sub(LATER_STAGE);
        }
        stages.push(Stage { convolutions, pooling: summary });
        Layout {
            stages,
            value_hidden,
            value_outputs,
            policy_context,
            policy_hidden,
            policy_outputs,
            ownership,
            all,
            rows,
            blocks,
        }
    }
}
