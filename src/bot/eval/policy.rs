//! The policy head: which moves deserve a look.
//!
//! It runs once a slot, not once a move. The slot's two cells, and half of each of its
//! six neighbours, go through 32 hidden units to a score for each of the 63 patterns of
//! points. The trunk's summary biases both layers, which tells them about the hands.

use super::features::{Features, MOST_NODES};
use super::layers::{LANES, Number, Row};
use super::network::{LAYOUT, Network};
use super::threats::Closer;
use super::trunk::Trunk;
use super::value::{TACTICS, ValueHead};
use crate::cpu::Cpu;
use crate::game::{Pattern, Patterns, Placement, Position, Slot};

/// On the largest board.
pub const MOST_SLOTS: usize = 180;
/// No pattern lacks all points, so this output is free: the bonus for closing a loop here.
pub const LOOP_BONUS: usize = 0;
pub const HALF: usize = LANES / 2;

/// A slot that a tile in hand can lie on.
#[derive(Clone, Copy)]
pub struct OpenSlot {
    pub slot: Slot,
    pub patterns: Patterns,
    /// The nodes of its two cells, and then of its neighbours, by point.
    pub nodes: [u8; 8],
}

/// What each layer gave, by slot.
pub struct PolicyHead<N> {
    pub slots: Vec<OpenSlot>,
    pub inputs: [[Row<N>; 5]; MOST_SLOTS],
    pub hidden: [Row<N>; MOST_SLOTS],
    /// The first 32 patterns, and the last 32.
    pub outputs: [[Row<N>; MOST_SLOTS]; 2],
}

impl<N: Number> PolicyHead<N> {
    pub fn new() -> PolicyHead<N> {
        PolicyHead {
            slots: Vec::with_capacity(MOST_SLOTS),
            inputs: [[Row::ZERO; 5]; MOST_SLOTS],
            hidden: [Row::ZERO; MOST_SLOTS],
            outputs: [[Row::ZERO; MOST_SLOTS]; 2],
        }
    }

    #[inline(always)]
    pub fn run(
        &mut self,
        cpu: impl Cpu,
        network: &Network<N>,
        position: &Position,
        features: &Features,
        trunk: &Trunk<N>,
    ) {
        self.list_slots(position, features);
        for (input, open) in self.inputs.iter_mut().zip(&self.slots) {
            let node = |role: usize| &trunk.nodes[usize::from(open.nodes[role]) % MOST_NODES];
            input[0] = *node(0);
            input[1] = *node(1);
            for point in 0..6 {
                input[2 + point / 2].0[point % 2 * HALF..][..HALF]
                    .copy_from_slice(&node(2 + point).0[..HALF]);
            }
        }
        let count = self.slots.len();
        let mut contexts = [Row::ZERO; 3];
        for (context, layer) in contexts.iter_mut().zip(LAYOUT.policy_context) {
            *context = network.apply_once(cpu, layer, N::LOWEST, &trunk.summary);
        }
        let [layer] = LAYOUT.policy_hidden;
        let inputs = &self.inputs[..count];
        network.apply(cpu, layer, &contexts[0], network.floor(), inputs, &mut self.hidden);
        let hidden = self.hidden[..count].as_chunks().0;
        for (half, outputs) in self.outputs.iter_mut().enumerate() {
            let layer = LAYOUT.policy_outputs[half];
            network.apply(cpu, layer, &contexts[1 + half], N::LOWEST, hidden, outputs);
        }
    }

    #[inline(always)]
    fn list_slots(&mut self, position: &Position, features: &Features) {
        let side = position.turn();
        self.slots.clear();
        for slot in position.open_slots(side).iter() {
            let patterns = position.fitting(side, slot);
            if patterns.is_empty() {
                continue;
            }
            let [anchor, second] = slot.cells().map(|cell| features.node_of[cell]);
            let mut nodes = [anchor, second, 0, 0, 0, 0, 0, 0];
            for point in 0..6 {
                let (half, direction) = slot.point_of_half(point);
                nodes[2 + point] =
                    features.neighbours()[usize::from(nodes[half])][direction as usize];
            }
            self.slots.push(OpenSlot { slot, patterns, nodes });
        }
    }

    /// Calls `found` with each legal placement and its score, a log probability up to a
    /// constant. They come in the order of [`PolicyHead::slots`], and then of the patterns.
    #[inline(always)]
    pub fn score_moves(
        &self,
        features: &Features,
        value: &ValueHead<N>,
        mut found: impl FnMut(Placement, f32),
    ) {
        let weights = [value.output(TACTICS), value.output(TACTICS + 1), value.output(TACTICS + 2)];
        for (index, open) in self.slots.iter().enumerate().take(MOST_SLOTS) {
            let output = |lane: usize| self.outputs[lane / LANES][index].0[lane % LANES].to_f32();
            let closers = features.threats[0].closers_on(open.slot);
            for pattern in open.patterns.iter() {
                let mut score = output(pattern.index());
                if !closers.is_empty() {
                    let [captures, area, closes] = tactics(closers, pattern);
                    score += captures * weights[0] + area * weights[1];
                    score += closes * (weights[2] + output(LOOP_BONUS));
                }
                found(Placement::at(open.slot, pattern), score);
            }
        }
    }
}

/// What a tile captures, what it encloses, and whether it encloses at all.
#[inline(always)]
pub fn tactics(closers: &[Closer], pattern: Pattern) -> [f32; 3] {
    let mut captured = 0;
    let mut area = 0;
    for closer in closers {
        if closer.points.index() & !pattern.index() == 0 {
            captured = captured.max(closer.captured);
            area = area.max(closer.area);
        }
    }
    [captured.min(24) as f32 / 6.0, area.min(32) as f32 / 8.0, f32::from(area > 0)]
}
