//! The part of the network that the value and the policy share.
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
//! That is a residual convolution whose four directions share their weights, so it gives the
//! same result for a turned or mirrored board. It skips the cells that no tile can cover.

use std::ops::Range;

use super::features::{Features, MOST_NODES, ZONES};
use super::layers::{Activations, Number, Row};
use super::network::{DEPTH, Dense, EARLY_DEPTH, GLOBAL_WIDTH, LAYOUT, Network};
use crate::cpu::Cpu;

pub const MOST_CELLS: usize = 100;

/// Some convolutions, and the layer that then reads the whole board.
type Stage = (Range<usize>, Dense<{ ZONES + 1 }>);

#[inline(always)]
pub fn stages<N: Number>(network: &Network<N>) -> &'static [Stage] {
    if network.shallow {
        &[(0..EARLY_DEPTH, LAYOUT.summary)]
    } else {
        &[(0..EARLY_DEPTH, LAYOUT.overview), (EARLY_DEPTH..DEPTH, LAYOUT.summary)]
    }
}

/// The products of a run, as the meter counts them.
pub fn products<N: Number>(network: &Network<N>, features: &Features) -> usize {
    let for_layer = features.neighbours().len() * LAYOUT.early[0].width();
    stages(network).iter().map(|(depths, pooling)| depths.len() * for_layer + pooling.width()).sum()
}

/// What each layer gave. Training needs that as well as the last one.
pub struct Trunk<N: Number> {
    /// What the layers have added up for each node.
    sums: [Row<N>; MOST_NODES],
    /// By [`Features::node_of`].
    pub nodes: [Activations<N>; MOST_NODES],
    /// The inputs of each layer. Play keeps only the latest, which spares the cache.
    pub gathered: Vec<[[Activations<N>; 2]; MOST_CELLS]>,
    /// The inputs of the overview, and of the summary.
    pub pooled: [[Activations<N>; ZONES + 1]; 2],
    pub summary: [Activations<N>; 1],
}

impl<N: Number> Trunk<N> {
    /// `layers_kept` is 1 or [`DEPTH`].
    pub fn new(layers_kept: usize) -> Trunk<N> {
        Trunk {
            sums: [Row::ZERO; MOST_NODES],
            nodes: [N::IDLE; MOST_NODES],
            gathered: vec![[[N::IDLE; 2]; MOST_CELLS]; layers_kept],
            pooled: [[N::IDLE; _]; 2],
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
        let mut overview = Row::ZERO;
        for (stage, (depths, pooling)) in stages(network).iter().cloned().enumerate() {
            for depth in depths {
                let bias = network.bias(LAYOUT.convolution(depth)).plus(&overview);
                self.convolve(cpu, network, features.neighbours(), depth, bias);
                overview = Row::ZERO;
            }
            let pooled = &mut self.pooled[stage];
            for (zone, pooled) in pooled[..ZONES].iter_mut().enumerate() {
                *pooled = network.activate(&N::pool(&self.nodes[features.zone(zone)]));
            }
            pooled[ZONES] = network.activate(&for_summary);
            overview = network.apply(cpu, pooling, pooled);
        }
        self.summary = [network.activate(&overview)];
    }

    #[inline(always)]
    fn convolve(
        &mut self,
        cpu: impl Cpu,
        network: &Network<N>,
        neighbours: &[[u8; 4]],
        depth: usize,
        bias: Row<N>,
    ) {
        let kept = depth.min(self.gathered.len() - 1);
        let gathered = &mut self.gathered[kept][..neighbours.len()];
        for ((input, own), around) in gathered.iter_mut().zip(&self.nodes).zip(neighbours) {
            let node = |side: usize| &self.nodes[usize::from(around[side]) % MOST_NODES];
            let around = [node(0), node(1), node(2), node(3)];
            *input = [*own, if depth < EARLY_DEPTH { N::mean(around) } else { N::largest(around) }];
        }
        let sums = &mut self.sums[..neighbours.len()];
        network.add_products(cpu, LAYOUT.convolution(depth), gathered, sums);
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
