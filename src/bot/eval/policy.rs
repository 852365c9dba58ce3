//! The policy head: which moves deserve a look.
//!
//! It runs once a slot, not once a move. The slot's two cells, and half of each of its
//! six neighbours, go through a hidden layer to a score for each of the 63 patterns of
//! points. The trunk's summary biases both layers, which tells them about the hands.

use super::features::{Features, MOST_NODES};
use super::layers::{LANES, Number, Planes};
use super::network::Network;
use super::shape::SLOT_INPUTS;
use super::threats::Closer;
use super::trunk::Trunk;
use super::value::{IMAGE, IMAGE_SCALE, TACTICS, ValueHead};
use crate::cpu::Cpu;
use crate::game::{Move, Pattern, Patterns, Placement, Position, Slot};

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
    pub inputs: Planes<N::Activation>,
    pub hidden: Planes<N::Activation>,
    /// One plane, by pattern.
    pub outputs: Planes<N>,
}

impl<N: Number> PolicyHead<N> {
    pub fn new(network: &Network<N>) -> PolicyHead<N> {
        let planes = network.shape.planes();
        PolicyHead {
            slots: Vec::with_capacity(MOST_SLOTS),
            inputs: Planes::new(SLOT_INPUTS * planes, MOST_SLOTS),
            hidden: Planes::new(planes, MOST_SLOTS),
            outputs: Planes::new(1, MOST_SLOTS),
        }
    }

    /// The products of a run, as the meter counts them.
    pub fn products(&self, network: &Network<N>) -> usize {
        let layout = &network.layout;
        let for_slot = layout.policy_hidden.blocks() + layout.policy_outputs.blocks();
        let for_context: usize = layout.policy_context.iter().map(|layer| layer.blocks()).sum();
        self.slots.len() * for_slot + for_context
    }

    /// Scores the slots that were listed.
    #[inline(always)]
    pub fn run(&mut self, cpu: impl Cpu, network: &Network<N>, trunk: &Trunk<N>) {
        let layout = &network.layout;
        let planes = 0..network.shape.planes();
        for plane in planes.clone() {
            self.gather(trunk, plane);
        }
        let sums = &mut self.outputs[0][..self.slots.len()];
        for plane in planes {
            let context = network.apply(cpu, (layout.policy_context[0], plane), &trunk.summary);
            sums.fill(context.plus(network.bias(layout.policy_hidden, plane)));
            network.add_products(cpu, (layout.policy_hidden, plane), self.inputs.as_inputs(), sums);
            for (hidden, sum) in self.hidden[plane].iter_mut().zip(&*sums) {
                *hidden = network.activate(sum);
            }
        }
        let context = network.apply(cpu, (layout.policy_context[1], 0), &trunk.summary);
        sums.fill(context.plus(network.bias(layout.policy_outputs, 0)));
        network.add_products(cpu, (layout.policy_outputs, 0), self.hidden.as_inputs(), sums);
    }

    #[inline(always)]
    fn gather(&mut self, trunk: &Trunk<N>, plane: usize) {
        let nodes = trunk.nodes(plane);
        let node =
            |open: &OpenSlot, role: usize| &nodes[usize::from(open.nodes[role]) % MOST_NODES];
        for role in 0..2 {
            for (input, open) in self.inputs[plane * SLOT_INPUTS + role].iter_mut().zip(&self.slots)
            {
                *input = *node(open, role);
            }
        }
        for role in 2..SLOT_INPUTS {
            for (input, open) in self.inputs[plane * SLOT_INPUTS + role].iter_mut().zip(&self.slots)
            {
                input.0[..HALF].copy_from_slice(&node(open, 2 * role - 2).0[..HALF]);
                input.0[HALF..].copy_from_slice(&node(open, 2 * role - 1).0[..HALF]);
            }
        }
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
        let image = features.globals.image.and_then(Move::placement);
        for (open, outputs) in self.slots.iter().zip(&self.outputs[0]) {
            let image = image.filter(|image| image.slot() == open.slot).map(Placement::pattern);
            let output = |lane: usize| outputs.0[lane % LANES].to_f32();
            let closers = features.threats[0].closers_on(open.slot);
            for pattern in open.patterns.iter() {
                let mut score = output(pattern.index());
                if !closers.is_empty() {
                    let [captures, area, closes] = tactics(closers, pattern);
                    score += captures * weights[0] + area * weights[1];
                    score += closes * (weights[2] + output(LOOP_BONUS));
                }
                if image == Some(pattern) {
                    score += IMAGE_SCALE * value.output(IMAGE);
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
