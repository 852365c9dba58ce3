//! The loss of one example, and its way back through the network.

use std::fmt;
use std::ops::AddAssign;

use super::example::Example;
use super::floats::{add_outer_products, total, transposed};
use crate::bot::eval::features::{Features, MOST_NODES, ZONES};
use crate::bot::eval::layers::{Block, POOL_BITS, Row, add_products};
use crate::bot::eval::math::exp;
use crate::bot::eval::network::{DEPTH, Dense, EARLY_DEPTH, GLOBAL_WIDTH, LAYOUT, Network};
use crate::bot::eval::policy::{HALF, LOOP_BONUS, MOST_SLOTS, PolicyHead, tactics};
use crate::bot::eval::trunk::{MOST_CELLS, Trunk, stages};
use crate::bot::eval::value::{
    DOUBT, LEAD_WEIGHT, MARGIN, MARGIN_SCALE, TACTICS, ValueHead, WIN, lead_input,
};
use crate::cpu::Cpu;
use crate::game::{Placement, Size};

/// The weights of the losses beside the policy's. The value has one number a position to
/// learn from and the policy sixteen, so the value needs more weight to shape the trunk.
const WIN_WEIGHT: f32 = 4.0;
const MARGIN_WEIGHT: f32 = 3.0;
/// For each open cell.
const OWNERSHIP_WEIGHT: f32 = 0.03;
/// Half a game. A larger surprise teaches the doubt no more.
const LARGEST_SURPRISE: f32 = 1.0;

/// Cross-entropies, but for the margin Huber's loss in units of `MARGIN_SCALE`, and for the doubt Poisson's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub policy: f64,
    pub win: f64,
    pub margin: f64,
    /// Summed over the open cells.
    pub ownership: f64,
    pub doubt: f64,
    pub examples: usize,
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Losses) {
        self.policy += other.policy;
        self.win += other.win;
        self.margin += other.margin;
        self.ownership += other.ownership;
        self.doubt += other.doubt;
        self.examples += other.examples;
    }
}

/// The means for one example.
impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sums = [self.policy, self.win, self.margin, self.ownership, self.doubt];
        let [policy, win, margin, ownership, doubt] =
            sums.map(|sum| sum / self.examples.max(1) as f64);
        write!(f, "policy {policy:.4} value {win:.4} margin {margin:.4} ownership {ownership:.3}")?;
        write!(f, " doubt {doubt:.4}")
    }
}

type Rows<const WIDTH: usize> = [Row<f32>; WIDTH];

/// A network, with its blocks transposed for the way back.
pub struct Model<'a> {
    network: &'a Network<f32>,
    transposed: Vec<Block>,
}

impl Model<'_> {
    pub fn new(network: &Network<f32>) -> Model<'_> {
        Model { network, transposed: network.blocks.iter().map(transposed).collect() }
    }

    /// The way back through a dense layer, given the errors of its sums. Adds to the gradient,
    /// and to the errors of each row of the inputs. Gives the error of its bias.
    #[inline(always)]
    fn back<const WIDTH: usize>(
        &self,
        cpu: impl Cpu,
        layer: Dense<WIDTH>,
        (inputs, input_errors): (&[Rows<WIDTH>], [&mut [Row<f32>]; WIDTH]),
        errors: &[Row<f32>],
        gradient: &mut Network<f32>,
    ) -> Row<f32> {
        for (part, input_errors) in input_errors.into_iter().enumerate() {
            let block = layer.first_block + part;
            let matrix = std::array::from_ref(&self.transposed[block]);
            cpu.run(
                #[inline(always)]
                || add_products(cpu, matrix, errors.as_chunks().0, input_errors),
            );
            let factors = inputs.iter().map(|input| &input[part]);
            cpu.run(
                #[inline(always)]
                || add_outer_products(cpu, &mut gradient.blocks[block], factors, errors),
            );
        }
        let bias_error = total(errors);
        gradient.rows[layer.bias].add(&bias_error);
        bias_error
    }

    #[inline(always)]
    fn back_once<const WIDTH: usize>(
        &self,
        cpu: impl Cpu,
        layer: Dense<WIDTH>,
        (input, input_error): (&Rows<WIDTH>, &mut Rows<WIDTH>),
        error: Row<f32>,
        gradient: &mut Network<f32>,
    ) {
        let input_errors = input_error.each_mut().map(std::slice::from_mut);
        self.back(cpu, layer, (std::slice::from_ref(input), input_errors), &[error], gradient);
    }
}

/// The working memory of one thread, and the gradient that it has gathered.
pub struct Student {
    pub gradient: Network<f32>,
    features: Features,
    trunk: Trunk<f32>,
    policy: PolicyHead<f32>,
    scored: Vec<(Placement, f32)>,
    /// Of the activations in hand; the trunk's are undone layer by layer.
    node_errors: [Row<f32>; MOST_NODES],
    /// Of what the layers add up.
    sum_errors: [Row<f32>; MOST_NODES],
    summary_error: [Row<f32>; 1],
    /// Of a layer's inputs, by their row and then by cell or slot.
    input_errors: [Vec<Row<f32>>; 5],
    /// Of the policy's two layers, by slot.
    hidden_errors: Vec<Row<f32>>,
    output_errors: Vec<Row<f32>>,
    /// By open cell: of the ownership's outputs, and of what it hears of its neighbours.
    ownership_errors: Vec<Row<f32>>,
    around_errors: Vec<Row<f32>>,
}

impl Student {
    pub fn new() -> Box<Student> {
        Box::new(Student {
            gradient: Network::zero(),
            features: Features::new(Size::default()),
            trunk: Trunk::new(DEPTH),
            policy: PolicyHead::new(),
            scored: Vec::new(),
            node_errors: [Row::ZERO; _],
            sum_errors: [Row::ZERO; _],
            summary_error: [Row::ZERO],
            input_errors: std::array::from_fn(|_| vec![Row::ZERO; MOST_SLOTS]),
            hidden_errors: vec![Row::ZERO; MOST_SLOTS],
            output_errors: vec![Row::ZERO; MOST_SLOTS],
            ownership_errors: vec![Row::ZERO; MOST_CELLS],
            around_errors: vec![Row::ZERO; MOST_CELLS],
        })
    }

    /// Adds the gradient of the example's weighted losses, and gives those losses.
    /// `None` if it names a move that is not legal.
    #[inline(always)]
    pub fn study(&mut self, cpu: impl Cpu, model: &Model, example: &Example) -> Option<Losses> {
        let network = model.network;
        self.features.extract(cpu, &example.position);
        self.trunk.run(cpu, network, &self.features);
        let value = ValueHead::run(cpu, network, &self.trunk.summary);
        self.policy.list_slots(&example.position, &self.features);
        self.policy.run(cpu, network, &self.trunk);

        self.node_errors.fill(Row::ZERO);
        self.summary_error.fill(Row::ZERO);
        let mut value_error = Row::ZERO;
        let policy = self.policy_errors(&value, example, &mut value_error)?;
        let [win, margin, doubt] = self.value_errors(&value, example, &mut value_error);
        let ownership = self.back_through_ownership(cpu, model, example);
        self.back_through_policy(cpu, model);
        self.back_through_value(cpu, model, &value, value_error);
        self.back_through_trunk(cpu, model);
        Some(Losses {
            policy: policy.into(),
            win: win.into(),
            margin: margin.into(),
            ownership: ownership.into(),
            doubt: doubt.into(),
            examples: 1,
        })
    }

    /// Gives the losses of the result, the margin and the doubt.
    #[inline(always)]
    fn value_errors(
        &self,
        value: &ValueHead<f32>,
        example: &Example,
        errors: &mut Row<f32>,
    ) -> [f32; 3] {
        let lead = self.features.globals.projected_lead;
        let forecast = value.forecast(lead);
        let target = example.forecast.win_rate();
        errors.0[WIN] = WIN_WEIGHT * (forecast.win_rate() - target);
        errors.0[LEAD_WEIGHT] = errors.0[WIN] * lead_input(lead);
        let log_odds = value.log_odds(lead);
        let win_loss = log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p() - target * log_odds;

        // Squared within two points, so that a rare capture does not drown the close games.
        const KNEE: f32 = 2.0 / MARGIN_SCALE;
        let miss = (forecast.margin - example.forecast.margin) / MARGIN_SCALE;
        let near = miss.clamp(-KNEE, KNEE);
        errors.0[MARGIN] = MARGIN_WEIGHT * near;

        // The surprise is taken as given, or the forecast would learn to suit the doubt.
        let surprise =
            (forecast.utility() - example.forecast.utility()).abs().min(LARGEST_SURPRISE);
        let doubt = exp(value.log_doubt());
        errors.0[DOUBT] = doubt - surprise;
        [win_loss, near * (miss - near / 2.0), doubt - surprise * value.log_doubt()]
    }

    #[inline(always)]
    fn policy_errors(
        &mut self,
        value: &ValueHead<f32>,
        example: &Example,
        value_errors: &mut Row<f32>,
    ) -> Option<f32> {
        self.scored.clear();
        self.policy.score_moves(&self.features, value, |placement, score| {
            self.scored.push((placement, score));
        });
        let loss = scores_to_errors(&mut self.scored, &example.policy)?;
        let by_slot = self.scored.chunk_by(|one, other| one.0.slot() == other.0.slot());
        for (index, moves) in by_slot.enumerate() {
            let errors = &mut self.output_errors[index];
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
            }
        }
        Some(loss)
    }

    /// Each open cell has three outputs: for the side to move, its opponent, and nobody.
    #[inline(always)]
    fn back_through_ownership(&mut self, cpu: impl Cpu, model: &Model, example: &Example) -> f32 {
        let layer = LAYOUT.ownership;
        let count = self.features.neighbours().len();
        let inputs = self.trunk.nodes[..count].as_chunks().0;
        let outputs = &mut self.ownership_errors[..count];
        outputs.fill(*model.network.bias(layer));
        model.network.add_products(cpu, layer, inputs, outputs);
        let mut likelihood = 1.0f64;
        for cell in example.position.empty().pairable().cells() {
            let owner = example.final_cells.iter().position(|cells| cells.contains(cell));
            let owner = owner.unwrap_or(2);
            let row = &mut outputs[usize::from(self.features.node_of[cell])];
            let odds = [exp(row.0[0]), exp(row.0[1]), exp(row.0[2])];
            let scale = 1.0 / (odds[0] + odds[1] + odds[2]);
            likelihood *= f64::from(odds[owner] * scale);
            *row = Row::ZERO;
            for (class, odds) in odds.into_iter().enumerate() {
                row.0[class] = OWNERSHIP_WEIGHT * (odds * scale - f32::from(class == owner));
            }
        }
        model.back(cpu, layer, (inputs, [&mut self.node_errors]), outputs, &mut self.gradient);
        -likelihood.max(f64::MIN_POSITIVE).ln() as f32
    }

    #[inline(always)]
    fn back_through_policy(&mut self, cpu: impl Cpu, model: &Model) {
        let Student { gradient, policy, .. } = self;
        let count = policy.slots.len();
        let hidden_errors = &mut self.hidden_errors[..count];
        hidden_errors.fill(Row::ZERO);
        let hidden = (&policy.hidden[..count], [&mut *hidden_errors]);
        let errors = &self.output_errors[..count];
        let output_context = model.back(cpu, LAYOUT.policy_outputs, hidden, errors, gradient);
        for (error, [hidden]) in hidden_errors.iter_mut().zip(&policy.hidden) {
            *error = error.gated(hidden);
        }
        let inputs = (&policy.inputs[..count], cleared(&mut self.input_errors, count));
        let hidden_context = model.back(cpu, LAYOUT.policy_hidden, inputs, hidden_errors, gradient);
        for (layer, error) in
            LAYOUT.policy_context.into_iter().zip([hidden_context, output_context])
        {
            let summary = (&self.trunk.summary, &mut self.summary_error);
            model.back_once(cpu, layer, summary, error, gradient);
        }
        for (index, open) in policy.slots.iter().enumerate() {
            let nodes = open.nodes.map(usize::from);
            self.node_errors[nodes[0]].add(&self.input_errors[0][index]);
            self.node_errors[nodes[1]].add(&self.input_errors[1][index]);
            for point in 0..6 {
                let row = &self.input_errors[2 + point / 2][index];
                let half = row.0.as_chunks::<HALF>().0[point % 2];
                for (sum, error) in self.node_errors[nodes[2 + point]].0.iter_mut().zip(half) {
                    *sum += error;
                }
            }
        }
    }

    #[inline(always)]
    fn back_through_value(
        &mut self,
        cpu: impl Cpu,
        model: &Model,
        value: &ValueHead<f32>,
        error: Row<f32>,
    ) {
        let mut hidden_error = [Row::ZERO];
        let hidden = (&value.hidden, &mut hidden_error);
        model.back_once(cpu, LAYOUT.value_outputs, hidden, error, &mut self.gradient);
        let error = hidden_error[0].gated(&value.hidden[0]);
        let summary = (&self.trunk.summary, &mut self.summary_error);
        model.back_once(cpu, LAYOUT.value_hidden, summary, error, &mut self.gradient);
    }

    #[inline(always)]
    fn back_through_trunk(&mut self, cpu: impl Cpu, model: &Model) {
        self.sum_errors[..self.features.nodes().len()].fill(Row::ZERO);
        let mut global_errors = [Row::ZERO; GLOBAL_WIDTH];
        let mut error = self.summary_error[0].gated(&self.trunk.summary[0]);
        for (stage, (depths, pooling)) in stages(model.network).iter().cloned().enumerate().rev() {
            global_errors[1].add(&self.back_through_pooling(cpu, model, stage, pooling, error));
            for depth in depths.rev() {
                error = self.back_through_convolution(cpu, model, depth);
            }
        }

        let Student { gradient, trunk, features, node_errors, sum_errors, .. } = self;
        for (node, rows) in features.nodes().iter().enumerate() {
            let error = node_errors[node].gated(&trunk.nodes[node]).plus(&sum_errors[node]);
            rows.iter().for_each(|&row| gradient.rows[usize::from(row)].add(&error));
            global_errors[0].add(&error);
        }
        let table = gradient.rows[LAYOUT.globals..].as_chunks_mut::<GLOBAL_WIDTH>().0;
        for &feature in features.globals.rows() {
            for (slope, error) in table[usize::from(feature)].iter_mut().zip(&global_errors) {
                slope.add(error);
            }
        }
    }

    /// Gives the error of the globals' row.
    #[inline(always)]
    fn back_through_pooling(
        &mut self,
        cpu: impl Cpu,
        model: &Model,
        stage: usize,
        layer: Dense<{ ZONES + 1 }>,
        error: Row<f32>,
    ) -> Row<f32> {
        let pooled = &self.trunk.pooled[stage];
        let mut errors = [Row::ZERO; ZONES + 1];
        model.back_once(cpu, layer, (pooled, &mut errors), error, &mut self.gradient);
        for zone in 0..ZONES {
            let error = errors[zone].gated(&pooled[zone]).times(1.0 / (1 << POOL_BITS) as f32);
            self.node_errors[self.features.zone(zone)].iter_mut().for_each(|sum| sum.add(&error));
        }
        errors[ZONES].gated(&pooled[ZONES])
    }

    /// Undoes the layer, so that `trunk.nodes` is always the output in hand. Gives the error of its bias.
    #[inline(always)]
    fn back_through_convolution(&mut self, cpu: impl Cpu, model: &Model, depth: usize) -> Row<f32> {
        let Student { gradient, trunk, features, node_errors, sum_errors, .. } = self;
        let count = features.neighbours().len();
        let gathered = &trunk.gathered[depth][..count];
        for (node, input) in gathered.iter().enumerate() {
            sum_errors[node].add(&node_errors[node].gated(&trunk.nodes[node]));
            node_errors[node] = Row::ZERO;
            trunk.nodes[node] = input[0];
        }
        let around_errors = &mut self.around_errors[..count];
        around_errors.fill(Row::ZERO);
        let inputs = (gathered, [&mut node_errors[..], around_errors]);
        let bias_error =
            model.back(cpu, LAYOUT.convolution(depth), inputs, &sum_errors[..count], gradient);
        for (cell, around) in features.neighbours().iter().enumerate() {
            let mut error = self.around_errors[cell];
            for node in around.map(usize::from) {
                node_errors[node].add(&if depth < EARLY_DEPTH {
                    error.times(0.25)
                } else {
                    error.take_where(&trunk.nodes[node], &gathered[cell][1])
                });
            }
        }
        bias_error
    }
}

/// The first `count` rows of each list, set to 0.
#[inline(always)]
fn cleared(lists: &mut [Vec<Row<f32>>; 5], count: usize) -> [&mut [Row<f32>]; 5] {
    lists.iter_mut().for_each(|rows| rows[..count].fill(Row::ZERO));
    lists.each_mut().map(|rows| &mut rows[..count])
}

/// Replaces each score by the slope of the cross-entropy there, and gives that
/// cross-entropy. All moves that `targets` leaves out count as one class.
#[inline(always)]
fn scores_to_errors(scored: &mut [(Placement, f32)], targets: &[(Placement, f32)]) -> Option<f32> {
    let best = scored.iter().map(|entry| entry.1).fold(f32::MIN, f32::max);
    scored.iter_mut().for_each(|entry| entry.1 = exp((entry.1 - best).max(-30.0)));
    let total: f32 = scored.iter().map(|entry| entry.1).sum();
    let order = |placement: Placement| (placement.slot().index(), placement.pattern().index());
    let mut named = Vec::with_capacity(targets.len());
    for &(placement, target) in targets {
        let index = scored.binary_search_by_key(&order(placement), |entry| order(entry.0)).ok()?;
        named.push((index, std::mem::take(&mut scored[index].1) / total, target));
    }
    let rest = (scored.iter().map(|entry| entry.1).sum::<f32>() / total).max(1e-20);
    let rest_target = (1.0 - named.iter().map(|entry| entry.2).sum::<f32>()).max(0.0);
    scored.iter_mut().for_each(|entry| entry.1 *= (1.0 - rest_target / rest) / total);
    let mut loss = -rest_target * rest.ln();
    for (index, probability, target) in named {
        scored[index].1 = probability - target;
        loss -= target * probability.ln();
    }
    loss.is_finite().then_some(loss)
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;
    use crate::bot::eval::Forecast;
    use crate::bot::eval::layers::LANES;
    use crate::bot::train::random_network;
    use crate::cpu::Portable;
    use crate::game::{Position, Side};
    use crate::rng::Rng;

    /// A position with territories and loops to close, so that every weight has a part.
    fn example(rng: &mut Rng) -> Example {
        let mut features = Features::new(Size::default());
        loop {
            let mut position = Position::new(&"size=7x6".parse().unwrap(), Side::Rail);
            for _ in 0..8 {
                position.play_unchecked(position.random_move(rng));
            }
            features.extract(Portable, &position);
            let has_capture = features.threats[0].closers.iter().any(|closer| closer.captured > 0);
            if has_capture && (0..ZONES).all(|zone| !features.zone(zone).is_empty()) {
                let named = position.legal_placements(position.turn()).step_by(9).take(8);
                let mut end = position;
                end.play_out(Portable, rng);
                return Example {
                    position,
                    // The largest surprise, which a small step does not change.
                    forecast: Forecast { win: 0.9, margin: 100.0 },
                    policy: named.map(|placement| (placement, 0.1)).collect(),
                    final_cells: Side::ALL.map(|side| end.covered(side)),
                };
            }
        }
    }

    fn loss_and_gradient(network: &Network<f32>, example: &Example) -> (f64, Network<f32>) {
        let mut student = Student::new();
        let losses = student.study(Portable, &Model::new(network), example).unwrap();
        let loss = losses.policy
            + losses.doubt
            + f64::from(WIN_WEIGHT) * losses.win
            + f64::from(MARGIN_WEIGHT) * losses.margin
            + f64::from(OWNERSHIP_WEIGHT) * losses.ownership;
        (loss, student.gradient)
    }

    fn weights(network: &mut Network<f32>, rows: Range<usize>) -> impl Iterator<Item = &mut f32> {
        network.weights_mut().skip(rows.start * LANES).take(rows.len() * LANES)
    }

    #[test]
    fn every_layers_gradient_agrees_with_finite_differences() {
        // A step may cross a unit's cut-off on either side, and a short one is lost in rounding.
        const STEPS: [f32; 6] = [0.001, -0.001, 0.0003, -0.0003, 0.0001, -0.0001];
        let mut rng = Rng::new(1);
        let network = random_network(2, false);
        let example = example(&mut rng);
        let (loss, mut gradient) = loss_and_gradient(&network, &example);
        let first_bias = LAYOUT.early[0].bias;
        let mut parts = vec![0..LAYOUT.globals, LAYOUT.globals..first_bias];
        parts.extend((first_bias..LAYOUT.rows).map(|bias| bias..bias + 1));
        let first_row = |block: usize| LAYOUT.rows + block * LANES;
        parts.extend((0..LAYOUT.blocks).map(|block| first_row(block)..first_row(block + 1)));
        for part in parts {
            let slopes: Vec<f32> =
                weights(&mut gradient, part.clone()).map(|slope| *slope).collect();
            let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            assert!(length > 0.0, "{part:?}");
            // Along the gradient a wrong size shows, and in a random direction a missing part.
            let along: Vec<_> = slopes.iter().map(|slope| 2.0 * slope / length).collect();
            let random: Vec<_> = slopes.iter().map(|_| 4.0 * rng.fraction() - 2.0).collect();
            for (direction, scale) in [(along, 2.0 * length), (random, 2.0 * length)] {
                let loss_at = |step: f32| {
                    let mut moved = network.clone();
                    for (weight, change) in weights(&mut moved, part.clone()).zip(&direction) {
                        *weight += step * change;
                    }
                    loss_and_gradient(&moved, &example).0
                };
                let measure = |step: f32| (loss_at(step) - loss) as f32 / step;
                let expected: f32 = slopes.iter().zip(&direction).map(|(a, b)| a * b).sum();
                let tolerance = 0.03 * scale + 0.01;
                let agrees = |step| (measure(step) - expected).abs() < tolerance;
                assert!(
                    STEPS.into_iter().any(agrees),
                    "{part:?}: {expected} {:?}",
                    STEPS.map(measure)
                );
            }
        }
    }
}
