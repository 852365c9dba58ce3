//! The network's weights, and where each layer lies in them.

use super::features::CELL_ROWS;
use super::globals::GLOBAL_ROWS;
use super::layers::{
    Activations, Block, LANES, Number, Row, add_products, quantise_block, rounded_sum,
    rounded_weight,
};
use crate::cpu::Cpu;

/// How many times the cells hear from their neighbours.
pub const DEPTH: usize = 9;
/// The layers before the cells hear of the whole board. Version 2 of the network has no others.
pub const EARLY_DEPTH: usize = 5;
/// Each global feature gives a row that every cell adds, and one for the summary.
pub const GLOBAL_WIDTH: usize = 2;

/// A dense layer from `WIDTH` rows to one.
#[derive(Clone, Copy)]
pub struct Dense<const WIDTH: usize> {
    pub first_block: usize,
    /// The index of a row.
    pub bias: usize,
}

impl<const WIDTH: usize> Dense<WIDTH> {
    pub const fn width(self) -> usize {
        WIDTH
    }
}

/// The rows and blocks that the layers so far have taken.
struct Taken {
    rows: usize,
    blocks: usize,
}

impl Taken {
    const fn layer<const WIDTH: usize>(&mut self) -> Dense<WIDTH> {
        let layer = Dense { first_block: self.blocks, bias: self.rows };
        self.rows += 1;
        self.blocks += WIDTH;
        layer
    }

    const fn layers<const WIDTH: usize, const COUNT: usize>(&mut self) -> [Dense<WIDTH>; COUNT] {
        let mut layers = [Dense { first_block: 0, bias: 0 }; COUNT];
        let mut index = 0;
        while index < COUNT {
            layers[index] = self.layer();
            index += 1;
        }
        layers
    }
}

/// See [`super::trunk`], [`super::value`] and [`super::policy`] for what each layer does.
pub struct Layout {
    /// The look-up rows of the cells' features start at 0, and those of the globals here.
    pub globals: usize,
    pub early: [Dense<2>; EARLY_DEPTH],
    pub summary: Dense<5>,
    pub value_hidden: Dense<1>,
    pub value_outputs: Dense<1>,
    /// From the summary to the slots' hidden layer, and to their outputs.
    pub policy_context: [Dense<1>; 2],
    pub policy_hidden: Dense<5>,
    pub policy_outputs: Dense<1>,
    /// Who will cover each empty cell. Only training asks.
    pub ownership: Dense<1>,
    /// The rows and blocks of version 2 end here.
    pub overview: Dense<5>,
    pub late: [Dense<2>; DEPTH - EARLY_DEPTH],
    pub rows: usize,
    pub blocks: usize,
}

pub const LAYOUT: Layout = {
    let mut taken = Taken { rows: CELL_ROWS + GLOBAL_ROWS * GLOBAL_WIDTH, blocks: 0 };
    Layout {
        globals: CELL_ROWS,
        early: taken.layers(),
        summary: taken.layer(),
        value_hidden: taken.layer(),
        value_outputs: taken.layer(),
        policy_context: taken.layers(),
        policy_hidden: taken.layer(),
        policy_outputs: taken.layer(),
        ownership: taken.layer(),
        overview: taken.layer(),
        late: taken.layers(),
        rows: taken.rows,
        blocks: taken.blocks,
    }
};

impl Layout {
    #[inline(always)]
    pub fn convolution(&self, depth: usize) -> Dense<2> {
        if depth < EARLY_DEPTH { self.early[depth] } else { self.late[depth - EARLY_DEPTH] }
    }

    /// The blocks of each dense layer.
    pub fn matrices(&self) -> Vec<std::ops::Range<usize>> {
        fn blocks<const WIDTH: usize>(layer: Dense<WIDTH>) -> std::ops::Range<usize> {
            layer.first_block..layer.first_block + WIDTH
        }
        let mut matrices = Vec::from_iter((0..DEPTH).map(|depth| blocks(self.convolution(depth))));
        matrices.extend([self.overview, self.summary, self.policy_hidden].map(blocks));
        matrices.extend(self.policy_context.map(blocks));
        let narrow = [self.value_hidden, self.value_outputs, self.policy_outputs, self.ownership];
        matrices.extend(narrow.map(blocks));
        matrices
    }
}

/// Its rows are of the type `N`, and the blocks of its dense layers of the type `B`.
#[derive(Clone, PartialEq, Eq)]
pub struct Network<N, B = <N as Number>::Block> {
    /// The look-up rows, and then the biases.
    pub rows: Box<[Row<N>; LAYOUT.rows]>,
    pub blocks: Box<[B; LAYOUT.blocks]>,
    /// Whether the units work in the middle of their range, where they are linear. That is
    /// only of use for comparison.
    pub linear: bool,
    /// Whether the overview and the late layers are all zeros, so that play can skip them.
    pub shallow: bool,
}

/// Never on the stack, for which it may be too large.
fn boxed<T, const LENGTH: usize>(items: impl Iterator<Item = T>) -> Box<[T; LENGTH]> {
    items.take(LENGTH).collect::<Box<[T]>>().try_into().ok().expect("enough items")
}

impl Network<f32, Block> {
    pub fn zero() -> Network<f32, Block> {
        let row = Row([0.0; LANES]);
        let rows = boxed(std::iter::repeat(row));
        let blocks = boxed(std::iter::repeat([row; LANES]));
        Network { rows, blocks, linear: false, shallow: false }
    }

    /// All weights, in the order of a weights file.
    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.iter_mut().chain(self.blocks.as_flattened_mut()).flat_map(|row| &mut row.0)
    }

    /// Drops the digits that play does not use.
    pub fn round(&mut self) {
        for (index, weight) in self.weights_mut().enumerate() {
            let round = if index < LAYOUT.rows * LANES { rounded_sum } else { rounded_weight };
            *weight = round(*weight);
        }
    }

    pub fn quantised(&self) -> Network<i16> {
        let late_blocks = self.blocks[LAYOUT.overview.first_block..].as_flattened();
        let mut late = self.rows[LAYOUT.overview.bias..].iter().chain(late_blocks);
        Network {
            shallow: late.all(|row| row.0 == [0.0; LANES]),
            rows: boxed(self.rows.iter().map(Row::quantised)),
            blocks: boxed(self.blocks.iter().map(quantise_block)),
            linear: self.linear,
        }
    }
}

impl<N: Number> Network<N> {
    #[inline(always)]
    pub fn activate(&self, sums: &Row<N>) -> Activations<N> {
        let offset = if self.linear { N::MIDDLE } else { N::ZERO };
        let mut activations = N::IDLE;
        for (activation, sum) in activations.0.iter_mut().zip(&sums.0) {
            *activation = sum.plus(offset).activate();
        }
        activations
    }

    #[inline(always)]
    pub fn bias<const WIDTH: usize>(&self, layer: Dense<WIDTH>) -> &Row<N> {
        &self.rows[layer.bias]
    }

    /// Adds what a layer makes of each input, but for its bias, to the sum of that input.
    #[inline(always)]
    pub fn add_products<const WIDTH: usize>(
        &self,
        cpu: impl Cpu,
        layer: Dense<WIDTH>,
        inputs: &[[Activations<N>; WIDTH]],
        sums: &mut [Row<N>],
    ) {
        let matrix = self.blocks[layer.first_block..].first_chunk().expect("a layer of the layout");
        // A function of its own for each layer, so that the compiler spills no sums.
        cpu.run(
            #[inline(always)]
            || add_products(cpu, matrix, inputs, sums),
        );
    }

    /// What a layer makes of one input.
    #[inline(always)]
    pub fn apply<const WIDTH: usize>(
        &self,
        cpu: impl Cpu,
        layer: Dense<WIDTH>,
        input: &[Activations<N>; WIDTH],
    ) -> Row<N> {
        let mut sums = [*self.bias(layer)];
        self.add_products(cpu, layer, std::slice::from_ref(input), &mut sums);
        sums[0]
    }
}
