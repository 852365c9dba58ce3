//! The way of one example's errors back through the network.

use super::example::Example;
use super::floats::{add_outer_products, total, transposed};
use super::losses::{self, Losses};
use crate::bot::eval::features::{CELL_ROWS, Features, MOST_NODES, ZONES};
use crate::bot::eval::layers::{Block, Inputs, POOL_BITS, Planes, Row, add_products};
use crate::bot::eval::network::Network;
use crate::bot::eval::policy::{HALF, LOOP_BONUS, MOST_SLOTS, PolicyHead, tactics};
use crate::bot::eval::shape::{Dense, GLOBAL_WIDTH, LOOKUP_ROWS, POOLED, SLOT_INPUTS};
use crate::bot::eval::trunk::Trunk;
use crate::bot::eval::value::{IMAGE, IMAGE_SCALE, TACTICS, ValueHead};
use crate::cpu::Cpu;
use crate::game::{Move, Placement, Size};

/// A network, with its blocks transposed for the way back.
pub struct Model<'a> {
    network: &'a Network<f32>,
    transposed: Vec<Block>,
}

/// One plane of a layer's outputs, and their errors.
type Errors<'a> = (Dense, usize, &'a [Row<f32>]);

impl Model<'_> {
    pub fn new(network: &Network<f32>) -> Model<'_> {
        Model { network, transposed: network.blocks.iter().map(transposed).collect() }
    }

    /// The way back through a dense layer whose inputs are every `step`th of some planes. Adds to
    /// the gradient, and to the errors of those inputs. Gives the error of the bias.
    #[inline(always)]
    fn back(
        &self,
        cpu: impl Cpu,
        (layer, output, errors): Errors,
        (inputs, step): (&Planes<f32>, usize),
        input_errors: &mut Planes<f32>,
        gradient: &mut Network<f32>,
    ) -> Row<f32> {
        for (plane, block) in (0..).step_by(step).zip(layer.matrix(output)) {
            let input_errors = &mut input_errors[plane][..errors.len()];
            let matrix = &self.transposed[block..=block];
            cpu.run(
                #[inline(always)]
                || add_products(cpu, matrix, Inputs::narrow(errors), input_errors),
            );
            cpu.run(
                #[inline(always)]
                || add_outer_products(cpu, &mut gradient.blocks[block], &inputs[plane], errors),
            );
        }
        let bias_error = total(errors);
        gradient.rows[layer.bias(output)].add(&bias_error);
        bias_error
    }
}

/// The working memory of one thread, and the gradient that it has gathered.
pub struct Trainer {
    pub gradient: Network<f32>,
    features: Box<Features>,
    trunk: Trunk<f32>,
    value: ValueHead<f32>,
    policy: PolicyHead<f32>,
    scored: Vec<(Placement, f32)>,
    /// Of [`Trunk::cells`], after the layer that is being undone.
    cell_errors: Planes<f32>,
    /// Of what the convolutions add up.
    sum_errors: Planes<f32>,
    /// Of a pooling layer's outputs and inputs, and of the globals' row among those.
    overview_errors: Planes<f32>,
    pooled_errors: Planes<f32>,
    global_errors: Planes<f32>,
    /// Of a head's layers, by slot or by open cell.
    input_errors: Planes<f32>,
    hidden_errors: Planes<f32>,
    output_errors: Vec<Row<f32>>,
}

impl Trainer {
    pub fn new(network: &Network<f32>) -> Trainer {
        let planes = network.shape.planes();
        Trainer {
            gradient: Network::zero(network.shape),
            features: Box::new(Features::new(Size::default())),
            trunk: Trunk::with_history(network),
            value: ValueHead::new(network),
            policy: PolicyHead::new(network),
            scored: Vec::new(),
            cell_errors: Planes::new(2 * planes, MOST_NODES),
            sum_errors: Planes::new(planes, MOST_NODES),
            overview_errors: Planes::new(planes, 1),
            pooled_errors: Planes::new(POOLED * planes, 1),
            global_errors: Planes::new(planes, 1),
            input_errors: Planes::new(SLOT_INPUTS * planes, MOST_SLOTS),
            hidden_errors: Planes::new(planes, MOST_SLOTS),
            output_errors: vec![Row::ZERO; MOST_SLOTS],
        }
    }

    /// Adds the gradient of the example's weighted losses, and gives those losses.
    /// `None` if it names a move that is not legal.
    #[inline(always)]
    pub fn study(&mut self, cpu: impl Cpu, model: &Model, example: &Example) -> Option<Losses> {
        let network = model.network;
        self.features.extract(cpu, &example.position, network.shape.symmetry);
        self.trunk.run(cpu, network, &self.features);
        self.value.run(cpu, network, &self.trunk.summary);
        self.policy.list_slots(&example.position, &self.features);
        self.policy.run(cpu, network, &self.trunk);

        self.cell_errors.clear(self.features.nodes().len());
        self.overview_errors.clear(1);
        let mut value_errors = Row::ZERO;
        let lead = self.features.globals.projected_lead;
        let [win, margin, uncertainty] =
            losses::value_errors(&self.value, lead, example.forecast, &mut value_errors);
        let policy = self.policy_errors(example, &mut value_errors)?;
        self.back_through_policy(cpu, model);
        self.back_through_value(cpu, model, value_errors);
        let ownership = self.back_through_ownership(cpu, model, example);
        self.back_through_trunk(cpu, model);
        Some(Losses {
            policy: policy.into(),
            win: win.into(),
            margin: margin.into(),
            ownership,
            uncertainty: uncertainty.into(),
            examples: 1,
        })
    }

    #[inline(always)]
    fn policy_errors(&mut self, example: &Example, value_errors: &mut Row<f32>) -> Option<f32> {
        self.scored.clear();
        self.policy.score_moves(&self.features, &self.value, |placement, score| {
            self.scored.push((placement, score));
        });
        let loss = losses::policy_errors(&mut self.scored, &example.policy)?;
        let by_slot = self.scored.chunk_by(|one, other| one.0.slot() == other.0.slot());
        for (errors, moves) in self.output_errors.iter_mut().zip(by_slot) {
            *errors = Row::ZERO;
            let closers = self.features.threats[0].closers_on(moves[0].0.slot());
            for &(placement, error) in moves {
                errors.0[placement.pattern().index()] = error;
                if !closers.is_empty() {
                    let tactics = tactics(closers, placement.pattern());
                    for (offset, amount) in tactics.into_iter().enumerate() {
                        value_errors.0[TACTICS + offset] += error * amount;
                    }
                    errors.0[LOOP_BONUS] += error * tactics[2];
                }
                if self.features.globals.image == Some(Move::Place(placement)) {
                    value_errors.0[IMAGE] = IMAGE_SCALE * error;
                }
            }
        }
        Some(loss)
    }

    #[inline(always)]
    fn back_through_policy(&mut self, cpu: impl Cpu, model: &Model) {
        let Trainer { gradient, trunk, policy, input_errors, hidden_errors, .. } = self;
        let layout = &model.network.layout;
        let count = policy.slots.len();
        hidden_errors.clear(count);
        input_errors.clear(count);
        let errors = (layout.policy_outputs, 0, &self.output_errors[..count]);
        let context = model.back(cpu, errors, (&policy.hidden, 1), hidden_errors, gradient);
        let errors = (layout.policy_context[1], 0, &[context][..]);
        model.back(cpu, errors, (&trunk.summary, 1), &mut self.overview_errors, gradient);
        for plane in 0..layout.policy_hidden.outputs {
            gate(&mut hidden_errors[plane][..count], &policy.hidden[plane]);
            let errors = (layout.policy_hidden, plane, &hidden_errors[plane][..count]);
            let context = model.back(cpu, errors, (&policy.inputs, 1), input_errors, gradient);
            let errors = (layout.policy_context[0], plane, &[context][..]);
            model.back(cpu, errors, (&trunk.summary, 1), &mut self.overview_errors, gradient);
        }
        for plane in 0..layout.policy_hidden.outputs {
            let node_errors = &mut self.cell_errors[2 * plane];
            for (index, open) in policy.slots.iter().enumerate() {
                let error = |role: usize| &input_errors[plane * SLOT_INPUTS + role][index];
                let nodes = open.nodes.map(usize::from);
                node_errors[nodes[0]].add(error(0));
                node_errors[nodes[1]].add(error(1));
                for point in 0..6 {
                    let half = error(2 + point / 2).0.as_chunks::<HALF>().0[point % 2];
                    for (sum, error) in node_errors[nodes[2 + point]].0.iter_mut().zip(half) {
                        *sum += error;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn back_through_value(&mut self, cpu: impl Cpu, model: &Model, errors: Row<f32>) {
        let Trainer { gradient, trunk, value, hidden_errors, .. } = self;
        let layout = &model.network.layout;
        hidden_errors.clear(1);
        let errors = (layout.value_outputs, 0, &[errors][..]);
        model.back(cpu, errors, (&value.hidden, 1), hidden_errors, gradient);
        for plane in 0..layout.value_hidden.outputs {
            gate(&mut hidden_errors[plane][..1], &value.hidden[plane]);
            let errors = (layout.value_hidden, plane, &hidden_errors[plane][..1]);
            model.back(cpu, errors, (&trunk.summary, 1), &mut self.overview_errors, gradient);
        }
    }

    #[inline(always)]
    fn back_through_ownership(&mut self, cpu: impl Cpu, model: &Model, example: &Example) -> f64 {
        let layer = model.network.layout.ownership;
        let outputs = &mut self.output_errors[..self.features.neighbours().len()];
        outputs.fill(*model.network.bias(layer, 0));
        model.network.add_products(cpu, (layer, 0), self.trunk.cells.every(2), outputs);
        let mut likelihood = 1.0f64;
        for cell in example.position.empty().pairable().cells() {
            let owner = example.final_cells.iter().position(|cells| cells.contains(cell));
            let row = &mut outputs[usize::from(self.features.node_of[cell])];
            likelihood *= f64::from(losses::ownership_errors(row, owner.unwrap_or(2)));
        }
        let nodes = (&self.trunk.cells, 2);
        model.back(cpu, (layer, 0, outputs), nodes, &mut self.cell_errors, &mut self.gradient);
        -likelihood.max(f64::MIN_POSITIVE).ln()
    }

    #[inline(always)]
    fn back_through_trunk(&mut self, cpu: impl Cpu, model: &Model) {
        self.sum_errors.clear(self.features.nodes().len());
        self.global_errors.clear(1);
        for (errors, summary) in self.overview_errors.iter_mut().zip(self.trunk.summary.iter()) {
            gate(errors, summary);
        }
        let mut depth = model.network.shape.layers;
        for (number, stage) in model.network.layout.stages.iter().enumerate().rev() {
            self.back_through_pooling(cpu, model, number, stage.pooling);
            for &layer in stage.convolutions.iter().rev() {
                depth -= 1;
                self.back_through_convolution(cpu, model, depth, layer);
                self.scatter(depth, layer.outputs, number == 0);
            }
        }
        for plane in 0..model.network.shape.planes() {
            self.back_through_lookups(plane);
        }
    }

    #[inline(always)]
    fn back_through_pooling(&mut self, cpu: impl Cpu, model: &Model, stage: usize, layer: Dense) {
        let Trainer { gradient, pooled_errors, features, .. } = self;
        let pooled = &self.trunk.pooled[stage];
        pooled_errors.clear(1);
        for (plane, errors) in self.overview_errors.iter().enumerate() {
            model.back(cpu, (layer, plane, errors), (pooled, 1), pooled_errors, gradient);
        }
        for plane in 0..layer.outputs {
            let error = |role: usize| {
                pooled_errors[plane * POOLED + role][0].gated(&pooled[plane * POOLED + role][0])
            };
            for zone in 0..ZONES {
                let error = error(zone).times(1.0 / (1 << POOL_BITS) as f32);
                let nodes = &mut self.cell_errors[2 * plane][features.zone(zone)];
                nodes.iter_mut().for_each(|sum| sum.add(&error));
            }
            self.global_errors[plane][0].add(&error(ZONES));
        }
    }

    /// The error of its bias is that of the overview too, if it is the first layer after one.
    #[inline(always)]
    fn back_through_convolution(
        &mut self,
        cpu: impl Cpu,
        model: &Model,
        depth: usize,
        layer: Dense,
    ) {
        let Trainer { gradient, trunk, cell_errors, sum_errors, .. } = self;
        let count = self.features.neighbours().len();
        let outputs = trunk.history.get(depth + 1).unwrap_or(&trunk.cells);
        for (plane, sum_errors) in sum_errors.iter_mut().enumerate() {
            let nodes = cell_errors[2 * plane].iter().zip(&outputs[2 * plane]);
            for (sum_error, (error, output)) in sum_errors[..count].iter_mut().zip(nodes) {
                sum_error.add(&error.gated(output));
            }
        }
        cell_errors.clear(count);
        for (plane, sum_errors) in sum_errors.iter().enumerate() {
            let errors = (layer, plane, &sum_errors[..count]);
            self.overview_errors[plane][0] =
                model.back(cpu, errors, (&trunk.history[depth], 1), cell_errors, gradient);
        }
    }

    /// Hands the errors of what each cell heard to the neighbours that it came from.
    #[inline(always)]
    fn scatter(&mut self, depth: usize, planes: usize, took_mean: bool) {
        for plane in 0..planes {
            let (nodes, heard) = self.trunk.history[depth].pair_mut(plane);
            let (node_errors, heard_errors) = self.cell_errors.pair_mut(plane);
            for (cell, around) in self.features.neighbours().iter().enumerate() {
                let mut error = heard_errors[cell];
                for node in around.map(usize::from) {
                    node_errors[node].add(&if took_mean {
                        error.times(0.25)
                    } else {
                        error.take_where(&nodes[node], &heard[cell])
                    });
                }
            }
        }
    }

    #[inline(always)]
    fn back_through_lookups(&mut self, plane: usize) {
        let table = &mut self.gradient.rows[plane * LOOKUP_ROWS..][..LOOKUP_ROWS];
        let mut for_cells = Row::ZERO;
        for (node, rows) in self.features.nodes().iter().enumerate() {
            let error = self.cell_errors[2 * plane][node]
                .gated(&self.trunk.history[0][2 * plane][node])
                .plus(&self.sum_errors[plane][node]);
            rows.iter().for_each(|&row| table[usize::from(row)].add(&error));
            for_cells.add(&error);
        }
        let globals = table[CELL_ROWS..].as_chunks_mut::<GLOBAL_WIDTH>().0;
        for &feature in self.features.globals.rows() {
            globals[usize::from(feature)][0].add(&for_cells);
            globals[usize::from(feature)][1].add(&self.global_errors[plane][0]);
        }
    }
}

#[inline(always)]
fn gate(errors: &mut [Row<f32>], activations: &[Row<f32>]) {
    for (error, activations) in errors.iter_mut().zip(activations) {
        *error = error.gated(activations);
    }
}
