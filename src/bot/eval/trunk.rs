//! The part of the network that the value and the policy share.
//!
//! ```text
//!   each cell:        its features' rows + the globals' first row     -> 32
//!   each open cell,
//!   three times:      itself, and the sum of its four neighbours   64 -> 32
//!   the summary:      the sums over four zones of the board,
//!                     and the globals' other two rows             192 -> 64
//! ```
//!
//! That is a convolution whose four directions share their weights, so it gives the
//! same result for a turned or mirrored board. It skips the cells that no tile can cover.

use super::features::{Features, MOST_NODES, ZONES};
use super::layers::{Number, Row};
use super::network::{DEPTH, GLOBAL_WIDTH, LAYOUT, Network};
use crate::cpu::Cpu;

pub const MOST_CELLS: usize = 100;

/// What each layer gave. Training needs that as well as the last one.
pub struct Trunk<N> {
    /// By [`Features::node_of`].
    pub nodes: [Row<N>; MOST_NODES],
    /// The inputs of each layer. Play keeps only the latest, which spares the cache.
    pub gathered: Vec<[[Row<N>; 2]; MOST_CELLS]>,
    pub pooled: [Row<N>; ZONES + GLOBAL_WIDTH - 1],
    pub summary: [Row<N>; 2],
}

impl<N: Number> Trunk<N> {
    /// `layers_kept` is 1 or [`DEPTH`].
    pub fn new(layers_kept: usize) -> Trunk<N> {
        Trunk {
            nodes: [Row::ZERO; MOST_NODES],
            gathered: vec![[[Row::ZERO; 2]; MOST_CELLS]; layers_kept],
            pooled: [Row::ZERO; _],
            summary: [Row::ZERO; 2],
        }
    }

    #[inline(always)]
    pub fn run(&mut self, cpu: impl Cpu, network: &Network<N>, features: &Features) {
        let floor = network.floor();
        let mut globals = [Row::ZERO; GLOBAL_WIDTH];
        let table = network.rows[LAYOUT.globals..].as_chunks::<GLOBAL_WIDTH>().0;
        for &feature in features.globals.rows() {
            for (sum, row) in globals.iter_mut().zip(&table[usize::from(feature)]) {
                *sum = sum.plus(row);
            }
        }
        for (node, rows) in self.nodes.iter_mut().zip(features.nodes()) {
            let mut sum = globals[0];
            for &row in rows {
                sum = sum.plus(&network.rows[usize::from(row)]);
            }
            *node = sum.at_least(floor);
        }
        let neighbours = features.neighbours();
        for depth in 0..DEPTH {
            let kept = depth.min(self.gathered.len() - 1);
            let gathered = &mut self.gathered[kept][..neighbours.len()];
            for ((input, own), around) in gathered.iter_mut().zip(&self.nodes).zip(neighbours) {
                let node = |side: usize| &self.nodes[usize::from(around[side]) % MOST_NODES];
                *input = [*own, node(0).plus(node(2)).plus(&node(1).plus(node(3)))];
            }
            network.apply(cpu, LAYOUT.trunk[depth], &Row::ZERO, floor, gathered, &mut self.nodes);
        }
        for zone in 0..ZONES {
            self.pooled[zone] = N::pool(&self.nodes[features.zone(zone)]);
        }
        for (pooled, row) in self.pooled[ZONES..].iter_mut().zip(&globals[1..]) {
            *pooled = row.at_least(floor);
        }
        for (summary, layer) in self.summary.iter_mut().zip(LAYOUT.summary) {
            *summary = network.apply_once(cpu, layer, floor, &self.pooled);
        }
    }
}
