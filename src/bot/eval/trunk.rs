//! The part of the network that the value and the policy share.
//!
//! ```text
//!   each cell:        its features' rows + the globals' first row      -> 64
//!   each open cell,
//!   five times, adds: itself, and the mean of its four neighbours  128 -> 64
//!   the summary:      the sums over four zones of the board,
//!                     and the globals' other row                   320 -> 64
//! ```
//!
//! That is a residual convolution whose four directions share their weights, so it gives the
//! same result for a turned or mirrored board. It skips the cells that no tile can cover.

use super::features::{Features, MOST_NODES, ZONES};
use super::layers::{Activations, Number, Row};
use super::network::{DEPTH, GLOBAL_WIDTH, LAYOUT, Network};
use crate::cpu::Cpu;

pub const MOST_CELLS: usize = 100;

/// What each layer gave. Training needs that as well as the last one.
pub struct Trunk<N: Number> {
    /// What the layers have added up for each node.
    sums: [Row<N>; MOST_NODES],
    /// By [`Features::node_of`].
    pub nodes: [Activations<N>; MOST_NODES],
    /// The inputs of each layer. Play keeps only the latest, which spares the cache.
    pub gathered: Vec<[[Activations<N>; 2]; MOST_CELLS]>,
    pub pooled: [Activations<N>; ZONES + 1],
    pub summary: [Activations<N>; 1],
}

impl<N: Number> Trunk<N> {
    /// `layers_kept` is 1 or [`DEPTH`].
    pub fn new(layers_kept: usize) -> Trunk<N> {
        Trunk {
            sums: [Row::ZERO; MOST_NODES],
            nodes: [N::IDLE; MOST_NODES],
            gathered: vec![[[N::IDLE; 2]; MOST_CELLS]; layers_kept],
            pooled: [N::IDLE; _],
            summary: [N::IDLE],
        }
    }

    #[inline(always)]
    pub fn run(&mut self, cpu: impl Cpu, network: &Network<N>, features: &Features) {
        let [for_cells, for_summary] = look_up_globals(network, features);
        for ((sum, node), rows) in self.sums.iter_mut().zip(&mut self.nodes).zip(features.nodes()) {
            let mut total = for_cells;
            for &row in rows {
                total = total.plus(&network.rows[usize::from(row)]);
            }
            *sum = total;
            *node = network.activate(&total);
        }
        for depth in 0..DEPTH {
            self.convolve(cpu, network, features.neighbours(), depth);
        }
        for zone in 0..ZONES {
            self.pooled[zone] = network.activate(&N::pool(&self.nodes[features.zone(zone)]));
        }
        self.pooled[ZONES] = network.activate(&for_summary);
        self.summary = [network.activate(&network.apply(cpu, LAYOUT.summary, &self.pooled))];
    }

    #[inline(always)]
    fn convolve(
        &mut self,
        cpu: impl Cpu,
        network: &Network<N>,
        neighbours: &[[u8; 4]],
        depth: usize,
    ) {
        let kept = depth.min(self.gathered.len() - 1);
        let gathered = &mut self.gathered[kept][..neighbours.len()];
        for ((input, own), around) in gathered.iter_mut().zip(&self.nodes).zip(neighbours) {
            let node = |side: usize| &self.nodes[usize::from(around[side]) % MOST_NODES];
            *input = [*own, N::mean([node(0), node(1), node(2), node(3)])];
        }
        let layer = LAYOUT.trunk[depth];
        let sums = &mut self.sums[..neighbours.len()];
        network.add_products(cpu, layer, gathered, sums);
        let bias = *network.bias(layer);
        for (node, sum) in self.nodes.iter_mut().zip(sums) {
            *sum = sum.plus(&bias);
            *node = network.activate(sum);
        }
    }
}

#[inline(always)]
fn look_up_globals<N: Number>(network: &Network<N>, features: &Features) -> [Row<N>; GLOBAL_WIDTH] {
    let mut sums = [Row::ZERO; GLOBAL_WIDTH];
    let table = network.rows[LAYOUT.globals..].as_chunks::<GLOBAL_WIDTH>().0;
    for &feature in features.globals.rows() {
        for (sum, row) in sums.iter_mut().zip(&table[usize::from(feature)]) {
            *sum = sum.plus(row);
        }
    }
    sums
}
