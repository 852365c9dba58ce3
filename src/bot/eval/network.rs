//! A network's weights, and its dense layers at work.

use super::layers::{
    Activations, Block, Inputs, LANES, Number, Planes, Row, add_products, quantise_block,
};
#[cfg(feature = "train")]
use super::layers::{rounded_sum, rounded_weight};
use super::shape::{Dense, LOOKUP_ROWS, Layout, Shape};
use crate::bot::level::Anchors;
use crate::cpu::Cpu;

/// Its rows are of the type `N`, and the blocks of its dense layers of the type `B`.
#[derive(Clone, PartialEq, Eq)]
pub struct Network<N, B = <N as Number>::Block> {
    pub shape: Shape,
    /// What the levels need to keep their strength with it.
    pub anchors: Anchors,
    pub(crate) layout: Layout,
    /// The look-up rows, and then the biases.
    pub(crate) rows: Vec<Row<N>>,
    pub(crate) blocks: Vec<B>,
}

impl Network<f32, Block> {
    pub(crate) fn zero(shape: Shape) -> Network<f32, Block> {
        let (layout, row) = (Layout::of(shape), Row([0.0; LANES]));
        let (rows, blocks) = (vec![row; layout.rows], vec![[row; LANES]; layout.blocks]);
        Network { shape, anchors: Anchors::default(), layout, rows, blocks }
    }

    /// Drops the digits that play does not use.
    #[cfg(feature = "train")]
    pub fn round(&mut self) {
        for row in &mut self.rows {
            row.0 = row.0.map(rounded_sum);
        }
        for row in self.blocks.as_flattened_mut() {
            row.0 = row.0.map(rounded_weight);
        }
    }

    pub(crate) fn quantised(&self) -> Network<i16> {
        Network {
            shape: self.shape,
            anchors: self.anchors.clone(),
            layout: self.layout.clone(),
            rows: self.rows.iter().map(Row::quantised).collect(),
            blocks: self.blocks.iter().map(quantise_block).collect(),
        }
    }
}

impl<N: Number> Network<N> {
    #[inline(always)]
    pub(crate) fn lookups(&self, plane: usize) -> &[Row<N>; LOOKUP_ROWS] {
        &self.rows.as_chunks().0[plane]
    }

    #[inline(always)]
    pub(crate) fn activate(&self, sums: &Row<N>) -> Activations<N> {
        let offset = if self.shape.linear { N::MIDDLE } else { N::ZERO };
        let mut activations = N::IDLE;
        for (activation, sum) in activations.0.iter_mut().zip(&sums.0) {
            *activation = sum.plus(offset).activate();
        }
        activations
    }

    #[inline(always)]
    pub(crate) fn bias(&self, layer: Dense, output: usize) -> &Row<N> {
        &self.rows[layer.bias(output)]
    }

    /// Adds to each sum one plane of what a layer makes of its input, but for the bias.
    #[inline(always)]
    pub(crate) fn add_products(
        &self,
        cpu: impl Cpu,
        (layer, output): (Dense, usize),
        inputs: Inputs<N::Activation>,
        sums: &mut [Row<N>],
    ) {
        let matrix = &self.blocks[layer.matrix(output)];
        // A function of its own, so that the compiler spills no sums.
        cpu.run(
            #[inline(always)]
            || add_products(cpu, matrix, inputs, sums),
        );
    }

    /// One plane of what a layer makes of a single input.
    #[inline(always)]
    pub(crate) fn apply(
        &self,
        cpu: impl Cpu,
        (layer, output): (Dense, usize),
        input: &Planes<N::Activation>,
    ) -> Row<N> {
        let mut sums = [*self.bias(layer, output)];
        self.add_products(cpu, (layer, output), input.as_inputs(), &mut sums);
        sums[0]
    }
}
