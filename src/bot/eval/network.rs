//! The network's weights: one list of rows, and where each layer lies in it.

use super::features::CELL_ROWS;
use super::globals::GLOBAL_ROWS;
use super::layers::{Block, LANES, Number, Row, quantise_block, transform};
use crate::cpu::Cpu;

/// How many times the cells hear from their neighbours.
pub const DEPTH: usize = 3;
/// Each global feature gives a row that every cell adds, and two for the summary.
pub const GLOBAL_WIDTH: usize = 3;

/// A dense layer from `WIDTH` rows to one: its blocks, and then its bias.
#[derive(Clone, Copy)]
pub struct Dense<const WIDTH: usize> {
    pub start: usize,
}

impl<const WIDTH: usize> Dense<WIDTH> {
    pub const fn bias(self) -> usize {
        self.start + WIDTH * LANES
    }

    /// Takes the next `COUNT` layers' rows.
    const fn next<const COUNT: usize>(rows: &mut usize) -> [Dense<WIDTH>; COUNT] {
        let mut layers = [Dense { start: 0 }; COUNT];
        let mut index = 0;
        while index < COUNT {
            layers[index].start = *rows;
            *rows = layers[index].bias() + 1;
            index += 1;
        }
        layers
    }

    fn span(&self) -> (usize, usize) {
        (self.start, WIDTH)
    }
}

/// See [`super::trunk`], [`super::value`] and [`super::policy`] for what each layer does.
/// A layer with several rows of outputs is a layer for each.
pub struct Layout {
    /// The look-up rows of the cells' features start at 0, and those of the globals here.
    pub globals: usize,
    pub trunk: [Dense<2>; DEPTH],
    pub summary: [Dense<6>; 2],
    pub value_hidden: [Dense<2>; 1],
    pub value_outputs: [Dense<1>; 1],
    /// From the summary to the slots' hidden layer, and to their two rows of outputs.
    pub policy_context: [Dense<2>; 3],
    pub policy_hidden: [Dense<5>; 1],
    pub policy_outputs: [Dense<1>; 2],
    /// Who will cover each empty cell. Only training asks.
    pub ownership: [Dense<1>; 1],
    pub rows: usize,
}

pub const LAYOUT: Layout = {
    let mut rows = CELL_ROWS + GLOBAL_ROWS * GLOBAL_WIDTH;
    Layout {
        globals: CELL_ROWS,
        trunk: Dense::next(&mut rows),
        summary: Dense::next(&mut rows),
        value_hidden: Dense::next(&mut rows),
        value_outputs: Dense::next(&mut rows),
        policy_context: Dense::next(&mut rows),
        policy_hidden: Dense::next(&mut rows),
        policy_outputs: Dense::next(&mut rows),
        ownership: Dense::next(&mut rows),
        rows,
    }
};

impl Layout {
    /// The first row and the width of each dense layer.
    pub fn dense_layers(&self) -> impl Iterator<Item = (usize, usize)> {
        (self.trunk.iter().map(Dense::span))
            .chain(self.summary.iter().map(Dense::span))
            .chain(self.value_hidden.iter().map(Dense::span))
            .chain(self.value_outputs.iter().map(Dense::span))
            .chain(self.policy_context.iter().map(Dense::span))
            .chain(self.policy_hidden.iter().map(Dense::span))
            .chain(self.policy_outputs.iter().map(Dense::span))
            .chain(self.ownership.iter().map(Dense::span))
    }

    /// The first row of each block of the dense layers.
    pub fn blocks(&self) -> impl Iterator<Item = usize> {
        self.dense_layers().flat_map(|(start, width)| (start..).step_by(LANES).take(width))
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Network<N> {
    pub rows: Box<[Row<N>; LAYOUT.rows]>,
    /// Whether the hidden units are not cut off at 0, which is only of use for comparison.
    pub linear: bool,
}

impl<N: Copy> Network<N> {
    pub fn filled(weight: N, linear: bool) -> Network<N> {
        let rows = vec![Row([weight; LANES]); LAYOUT.rows].into_boxed_slice();
        Network { rows: rows.try_into().ok().expect("as many as were just made"), linear }
    }

    #[inline(always)]
    pub fn blocks<const WIDTH: usize>(&self, start: usize) -> &[Block<N>; WIDTH] {
        self.rows[start..].as_chunks().0.first_chunk().expect("a layer of the layout")
    }
}

impl Network<f32> {
    pub fn quantised(&self) -> Network<i16> {
        let mut network = Network::filled(0, self.linear);
        for (to, from) in network.rows.iter_mut().zip(self.rows.iter()) {
            *to = from.quantised();
        }
        for start in LAYOUT.blocks() {
            let [block] = self.blocks(start);
            network.rows[start..][..LANES].copy_from_slice(&quantise_block(block));
        }
        network
    }
}

impl<N: Number> Network<N> {
    /// Where hidden units are cut off.
    #[inline(always)]
    pub fn floor(&self) -> N {
        if self.linear { N::LOWEST } else { N::ZERO }
    }

    /// Runs a layer on many inputs. `context` is added to its bias.
    #[inline(always)]
    pub fn apply<const WIDTH: usize>(
        &self,
        cpu: impl Cpu,
        layer: Dense<WIDTH>,
        context: &Row<N>,
        floor: N,
        inputs: &[[Row<N>; WIDTH]],
        outputs: &mut [Row<N>],
    ) {
        let bias = self.rows[layer.bias()].plus(context);
        // A function of its own for each layer, so that the compiler spills no sums.
        cpu.run(
            #[inline(always)]
            || transform(cpu, self.blocks(layer.start), &bias, floor, inputs, outputs),
        );
    }

    #[inline(always)]
    pub fn apply_once<const WIDTH: usize>(
        &self,
        cpu: impl Cpu,
        layer: Dense<WIDTH>,
        floor: N,
        input: &[Row<N>; WIDTH],
    ) -> Row<N> {
        let [product] = N::multiply(cpu, self.blocks(layer.start), std::array::from_ref(input));
        product.plus(&self.rows[layer.bias()]).at_least(floor)
    }
}
