//! The part of the network that the value and the policy share. With nine layers of 64 channels:
//!
//! ```text
//!   each cell:           its features' rows + the globals' first row         -> 64
//!   each open cell adds,
//!     five times:        itself, and the mean of its four neighbours     128 -> 64
//!     once:              the overview                                    320 -> 64
//!     four times:        itself, and the largest of its four neighbours  128 -> 64
//!   the overview, and
//!   at last the summary: the sums over four zones of the board,
//!                        and the globals' other row                      320 -> 64
//! ```
//!
//! A deeper network has another overview before each further four layers. It is a residual
//! convolution whose four directions share their weights, so it gives the same result for a turned
//! or mirrored board. It skips the cells that no tile can cover.

use super::features::{CELL_ROWS, Features, MOST_NODES, ZONES};
use super::layers::{Activations, Number, Planes, Row};
use super::network::Network;
use super::shape::{Dense, GLOBAL_WIDTH, POOLED};
use crate::cpu::Cpu;

/// The products of a run, as the meter counts them.
pub fn products<N: Number>(network: &Network<N>, features: &Features) -> usize {
    let for_layer = |layer: &Dense| layer.blocks() * features.neighbours().len();
    let stages = network.layout.stages.iter();
    stages
        .map(|stage| {
            stage.pooling.blocks() + stage.convolutions.iter().map(for_layer).sum::<usize>()
        })
        .sum()
}

/// What the layers gave.
pub struct Trunk<N: Number> {
    /// What the layers have added up for each node.
    sums: Planes<N>,
    /// The inputs of a convolution, by [`Features::node_of`]: each plane of the nodes, and after it
    /// one with what they hear of their neighbours.
    pub cells: Planes<N::Activation>,
    /// Those of each convolution in turn, if the way back will need them.
    pub history: Vec<Planes<N::Activation>>,
    /// The input of each stage's pooling layer,
    pub pooled: Vec<Planes<N::Activation>>,
    /// and the output of the last.
    overview: Planes<N>,
    pub summary: Planes<N::Activation>,
}

impl<N: Number> Trunk<N> {
    pub fn new(network: &Network<N>) -> Trunk<N> {
        let planes = network.shape.planes();
        Trunk {
            sums: Planes::new(planes, MOST_NODES),
            cells: Planes::new(2 * planes, MOST_NODES),
            history: Vec::new(),
            pooled: vec![Planes::new(POOLED * planes, 1); network.layout.stages.len()],
            overview: Planes::new(planes, 1),
            summary: Planes::new(planes, 1),
        }
    }

    #[cfg(feature = "train")]
    pub fn with_history(network: &Network<N>) -> Trunk<N> {
        let trunk = Trunk::new(network);
        Trunk { history: vec![trunk.cells.clone(); network.shape.layers], ..trunk }
    }

    #[inline(always)]
    pub fn nodes(&self, plane: usize) -> &[Activations<N>; MOST_NODES] {
        &self.cells[2 * plane].as_chunks().0[0]
    }

    #[inline(always)]
    pub fn run(&mut self, cpu: impl Cpu, network: &Network<N>, features: &Features) {
        let planes = 0..network.shape.planes();
        for plane in planes.clone() {
            self.look_up(network, features, plane);
        }
        self.overview.clear(1);
        let mut depth = 0;
        for (number, stage) in network.layout.stages.iter().enumerate() {
            for &layer in &stage.convolutions {
                self.gather(features.neighbours(), planes.end, number == 0);
                self.remember(depth, features.nodes().len());
                self.convolve(cpu, network, layer, features.neighbours().len());
                depth += 1;
            }
            for plane in planes.clone() {
                for zone in 0..ZONES {
                    let sum = N::pool(&self.nodes(plane)[features.zone(zone)]);
                    self.pooled[number][plane * POOLED + zone][0] = network.activate(&sum);
                }
            }
            for plane in planes.clone() {
                self.overview[plane][0] =
                    network.apply(cpu, (stage.pooling, plane), &self.pooled[number]);
            }
        }
        for plane in planes {
            self.summary[plane][0] = network.activate(&self.overview[plane][0]);
        }
    }

    #[inline(always)]
    fn look_up(&mut self, network: &Network<N>, features: &Features, plane: usize) {
        let table = network.lookups(plane);
        let globals = table[CELL_ROWS..].as_chunks::<GLOBAL_WIDTH>().0;
        let [mut for_cells, mut for_summary] = [Row::ZERO; GLOBAL_WIDTH];
        for &feature in features.globals.rows() {
            for_cells = for_cells.plus(&globals[usize::from(feature)][0]);
            for_summary = for_summary.plus(&globals[usize::from(feature)][1]);
        }
        for pooled in &mut self.pooled {
            pooled[plane * POOLED + ZONES][0] = network.activate(&for_summary);
        }
        let nodes = self.sums[plane].iter_mut().zip(&mut self.cells[2 * plane]);
        for ((sum, node), rows) in nodes.zip(features.nodes()) {
            let mut total = for_cells;
            for &row in rows {
                total = total.plus(&table[usize::from(row)]);
            }
            *sum = total;
            *node = network.activate(&total);
        }
    }

    #[inline(always)]
    fn gather(&mut self, neighbours: &[[u8; 4]], planes: usize, takes_mean: bool) {
        for plane in 0..planes {
            let (nodes, heard) = self.cells.pair_mut(plane);
            let nodes = &nodes[..MOST_NODES];
            for (heard, around) in heard.iter_mut().zip(neighbours) {
                let node = |side: usize| &nodes[usize::from(around[side]) % MOST_NODES];
                let around = [node(0), node(1), node(2), node(3)];
                *heard = if takes_mean { N::mean(around) } else { N::largest(around) };
            }
        }
    }

    #[inline(always)]
    fn remember(&mut self, depth: usize, nodes: usize) {
        let Some(kept) = self.history.get_mut(depth) else { return };
        for (kept, plane) in kept.iter_mut().zip(self.cells.iter()) {
            kept[..nodes].copy_from_slice(&plane[..nodes]);
        }
    }

    /// The first layer after an overview adds that too.
    #[inline(always)]
    fn convolve(&mut self, cpu: impl Cpu, network: &Network<N>, layer: Dense, open_cells: usize) {
        for plane in 0..layer.outputs {
            let sums = &mut self.sums[plane][..open_cells];
            network.add_products(cpu, (layer, plane), self.cells.as_inputs(), sums);
        }
        for plane in 0..layer.outputs {
            let overview = std::mem::replace(&mut self.overview[plane][0], Row::ZERO);
            let bias = network.bias(layer, plane).plus(&overview);
            let sums = &mut self.sums[plane][..open_cells];
            for (node, sum) in self.cells[2 * plane].iter_mut().zip(sums) {
                *sum = sum.plus(&bias);
                *node = network.activate(sum);
            }
        }
    }
}
