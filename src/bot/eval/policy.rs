//! The policy head: which moves deserve a look.
//!
//! It runs once a slot, not once a move. The slot's two cells, and half of each of its
//! six neighbours, go through 64 hidden units to a score for each of the 63 patterns of
//! points. The trunk's summary biases both layers, which tells them about the hands.

use super::features::{Features, MOST_NODES};
use super::layers::{Activations, LANES, Number, Row};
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
pub struct PolicyHead<N: Number> {
    pub slots: Vec<OpenSlot>,
    pub inputs: Vec<[Activations<N>; 5]>,
    pub hidden: Vec<[Activations<N>; 1]>,
    /// By pattern.
    pub outputs: Vec<Row<N>>,
}

impl<N: Number> PolicyHead<N> {
    pub fn new() -> PolicyHead<N> {
        PolicyHead {
            slots: Vec::with_capacity(MOST_SLOTS),
            inputs: vec![[N::IDLE; 5]; MOST_SLOTS],
            hidden: vec![[N::IDLE]; MOST_SLOTS],
            outputs: vec![Row::ZERO; MOST_SLOTS],
        }
    }

    /// The products of a run, as the meter counts them.
    pub fn products(&self) -> usize {
        let for_slot = LAYOUT.policy_hidden.width() + LAYOUT.policy_outputs.width();
        self.slots.len() * for_slot + LAYOUT.policy_context.len()
    }

    /// Scores the slots that were listed.
    #[inline(always)]
    pub fn run(&mut self, cpu: impl Cpu, network: &Network<N>, trunk: &Trunk<N>) {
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
        let sums = &mut self.outputs[..count];
        let context = network.apply(cpu, LAYOUT.policy_context[0], &trunk.summary);
        sums.fill(context.plus(network.bias(LAYOUT.policy_hidden)));
        network.add_products(cpu, LAYOUT.policy_hidden, &self.inputs[..count], sums);
        for (hidden, sum) in self.hidden.iter_mut().zip(&*sums) {
            *hidden = [network.activate(sum)];
        }
        let context = network.apply(cpu, LAYOUT.policy_context[1], &trunk.summary);
        sums.fill(context.plus(network.bias(LAYOUT.policy_outputs)));
        network.add_products(cpu, LAYOUT.policy_outputs, &self.hidden[..count], sums);
    }

    #[inline(always)]
    pub fn list_slots(&mut self, position: &Position, features: &Features) {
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
        for (open, outputs) in self.slots.iter().zip(&self.outputs) {
            let output = |lane: usize| outputs.0[lane % LANES].to_f32();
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
