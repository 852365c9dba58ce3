//! The gradient against central differences of a slow and obvious network. That works in `f64`, so
//! that a step can be too short to cross a unit's cut-off.

use std::ops::Range;

use super::example::Example;
use super::gradient::{Model, Trainer};
use super::losses::{KNEE, LARGEST_SURPRISE, MARGIN_WEIGHT, OWNERSHIP_WEIGHT, WIN_WEIGHT};
use super::{Network, Shape, random_network};
use crate::bot::eval::Forecast;
use crate::bot::eval::features::{CELL_ROWS, Features, ZONES};
use crate::bot::eval::globals::ROWS_BEFORE_SYMMETRY;
use crate::bot::eval::layers::{LANES, LARGEST_ACTIVATION};
use crate::bot::eval::policy::{HALF, LOOP_BONUS, PolicyHead, tactics};
use crate::bot::eval::shape::{Dense, LOOKUP_ROWS, Layout};
use crate::bot::eval::value::*;
use crate::cpu::Portable;
use crate::game::{Move, Placement, Position, Side};
use crate::rng::Rng;

/// The numbers of a cell, a slot or the whole board, plane by plane.
type Vector = Vec<f64>;

fn flat(network: &Network) -> Vec<f64> {
    let rows = network.rows.iter().chain(network.blocks.as_flattened());
    rows.flat_map(|row| row.0).map(f64::from).collect()
}

fn sum(one: &[f64], other: &[f64]) -> Vector {
    one.iter().zip(other).map(|(one, other)| one + other).collect()
}

fn activated(sums: &[f64]) -> Vector {
    sums.iter().map(|sum| sum.clamp(0.0, LARGEST_ACTIVATION.into())).collect()
}

/// The first plane of each part, then the second of each, and so on.
fn joined(parts: &[Vector]) -> Vector {
    let planes = (0..parts[0].len()).step_by(LANES);
    planes
        .flat_map(|start| parts.iter().flat_map(move |part| &part[start..][..LANES]))
        .copied()
        .collect()
}

fn log_sum_exp(scores: impl Iterator<Item = f64>) -> f64 {
    scores.map(f64::exp).sum::<f64>().ln()
}

struct Slow<'a> {
    shape: Shape,
    layout: &'a Layout,
    weights: Vec<f64>,
    features: &'a Features,
}

impl Slow<'_> {
    fn row(&self, index: usize) -> &[f64] {
        &self.weights[index * LANES..][..LANES]
    }

    fn look_up(&self, rows: impl Iterator<Item = usize> + Clone) -> Vector {
        let of_plane = |plane: usize| {
            let add = |total: Vector, row| sum(&total, self.row(plane * LOOKUP_ROWS + row));
            rows.clone().fold(vec![0.0; LANES], add)
        };
        (0..self.shape.planes()).flat_map(of_plane).collect()
    }

    fn dense(&self, layer: Dense, input: &[f64]) -> Vector {
        assert_eq!(input.len(), layer.inputs * LANES);
        let of_plane = |output| {
            let mut sums = self.row(layer.bias(output)).to_vec();
            let first_row = self.layout.rows + layer.matrix(output).start * LANES;
            for (row, factor) in (first_row..).zip(input).filter(|entry| *entry.1 != 0.0) {
                sums.iter_mut()
                    .zip(self.row(row))
                    .for_each(|(sum, weight)| *sum += factor * weight);
            }
            sums
        };
        (0..layer.outputs).flat_map(of_plane).collect()
    }

    /// The nodes, and the summary.
    fn trunk(&self) -> (Vec<Vector>, Vector) {
        let Slow { features, shape, .. } = self;
        let globals = features.globals.rows().iter().map(|&row| CELL_ROWS + 2 * usize::from(row));
        let for_summary = activated(&self.look_up(globals.clone().map(|row| row + 1)));
        let of_node = |rows: &[u16; 6]| {
            self.look_up(rows.iter().map(|&row| row.into()).chain(globals.clone()))
        };
        let mut sums = Vec::from_iter(features.nodes().iter().map(of_node));
        let nodes_of = |sums: &[Vector]| Vec::from_iter(sums.iter().map(|sum| activated(sum)));
        let mut overview = vec![0.0; shape.channels];
        for (number, stage) in self.layout.stages.iter().enumerate() {
            for &layer in &stage.convolutions {
                let nodes = nodes_of(&sums);
                for (cell, around) in features.neighbours().iter().enumerate() {
                    let hear = |channel| {
                        let values = around.iter().map(|&node| nodes[usize::from(node)][channel]);
                        if number == 0 {
                            values.sum::<f64>() / 4.0
                        } else {
                            values.fold(0.0, f64::max)
                        }
                    };
                    let input =
                        joined(&[nodes[cell].clone(), (0..shape.channels).map(hear).collect()]);
                    sums[cell] = sum(&sum(&sums[cell], &overview), &self.dense(layer, &input));
                }
                overview.fill(0.0);
            }
            let nodes = nodes_of(&sums);
            let pool = |zone| {
                let total = |channel| {
                    nodes[features.zone(zone)].iter().map(|node| node[channel] / 16.0).sum()
                };
                activated(&Vec::from_iter((0..shape.channels).map(total)))
            };
            let parts = Vec::from_iter((0..ZONES).map(pool).chain([for_summary.clone()]));
            overview = self.dense(stage.pooling, &joined(&parts));
        }
        (nodes_of(&sums), activated(&overview))
    }

    fn scores(
        &self,
        policy: &PolicyHead<f32>,
        nodes: &[Vector],
        summary: &[f64],
        value: &[f64],
    ) -> Vec<(Placement, f64)> {
        let Slow { layout, features, .. } = self;
        let context = layout.policy_context.map(|layer| self.dense(layer, summary));
        let mut scores = Vec::new();
        for open in &policy.slots {
            let node = |role: usize| &nodes[usize::from(open.nodes[role])];
            let halves = |role| {
                let planes = node(role).chunks(LANES).zip(node(role + 1).chunks(LANES));
                planes.flat_map(|(one, other)| [&one[..HALF], &other[..HALF]].concat()).collect()
            };
            let input =
                joined(&[node(0).clone(), node(1).clone(), halves(2), halves(4), halves(6)]);
            let hidden = activated(&sum(&self.dense(layout.policy_hidden, &input), &context[0]));
            let outputs = sum(&self.dense(layout.policy_outputs, &hidden), &context[1]);
            for pattern in open.patterns.iter() {
                let tile = Placement::at(open.slot, pattern);
                let [captures, area, closes] =
                    tactics(features.threats[0].closers_on(open.slot), pattern).map(f64::from);
                let is_image = f64::from(features.globals.image == Some(Move::Place(tile)));
                let score = outputs[pattern.index()]
                    + captures * value[TACTICS]
                    + area * value[TACTICS + 1]
                    + closes * (value[TACTICS + 2] + outputs[LOOP_BONUS])
                    + is_image * f64::from(IMAGE_SCALE) * value[IMAGE];
                scores.push((tile, score));
            }
        }
        scores
    }

    fn loss(&self, policy: &PolicyHead<f32>, example: &Example) -> f64 {
        let (nodes, summary) = self.trunk();
        let hidden = activated(&self.dense(self.layout.value_hidden, &summary));
        let value = self.dense(self.layout.value_outputs, &hidden);

        let scores = self.scores(policy, &nodes, &summary, &value);
        let target = |tile| {
            example.policy.iter().find(|named| named.0 == tile).map(|named| f64::from(named.1))
        };
        let named =
            Vec::from_iter(scores.iter().filter_map(|&(tile, score)| Some((target(tile)?, score))));
        let rest = log_sum_exp(
            scores.iter().filter(|entry| target(entry.0).is_none()).map(|entry| entry.1),
        );
        let mut loss = log_sum_exp(scores.iter().map(|entry| entry.1)) - rest;
        loss -= named.iter().map(|(target, score)| target * (score - rest)).sum::<f64>();

        let lead = self.features.globals.projected_lead;
        let log_odds = value[WIN] + value[LEAD_WEIGHT] * f64::from(lead_input(lead));
        loss += f64::from(WIN_WEIGHT)
            * (log_odds.exp().ln_1p() - f64::from(example.forecast.win_rate()) * log_odds);
        let miss =
            value[MARGIN] + f64::from((lead as f32 - example.forecast.margin) / MARGIN_SCALE);
        let near = miss.abs().min(KNEE.into());
        loss += f64::from(MARGIN_WEIGHT) * near * (miss.abs() - near / 2.0);
        // The surprise counts as given, and the examples all give the largest.
        loss += (value[UNCERTAINTY] - 2.0).exp()
            - f64::from(LARGEST_SURPRISE) * (value[UNCERTAINTY] - 2.0);

        for cell in example.position.empty().pairable().cells() {
            let outputs =
                self.dense(self.layout.ownership, &nodes[usize::from(self.features.node_of[cell])]);
            let owner =
                example.final_cells.iter().position(|cells| cells.contains(cell)).unwrap_or(2);
            loss += f64::from(OWNERSHIP_WEIGHT)
                * (log_sum_exp(outputs[..3].iter().copied()) - outputs[owner]);
        }
        loss
    }
}

/// A position with territories and a capture to make, or one in which a move can be copied.
fn example(rng: &mut Rng, is_copied: bool) -> Example {
    let mut features = Features::new(Default::default());
    loop {
        let mut position = Position::new(&"size=6x4".parse().unwrap(), Side::Rail);
        for _ in 0..5 {
            let image = position.copying_move().filter(|_| is_copied);
            position.play_unchecked(image.unwrap_or_else(|| position.random_move(rng)));
        }
        features.extract(Portable, &position, true);
        let has_capture = features.threats[0].closers.iter().any(|closer| closer.captured > 0);
        let has_all_zones = (0..ZONES).all(|zone| !features.zone(zone).is_empty());
        if if is_copied { features.globals.image.is_some() } else { has_capture && has_all_zones } {
            let named = position.legal_placements(position.turn()).step_by(9).take(8);
            let mut end = position;
            end.play_out(Portable, rng);
            return Example {
                position,
                forecast: Forecast { win: 0.9, margin: 200.0 },
                policy: named.map(|placement| (placement, 0.1)).collect(),
                final_cells: Side::ALL.map(|side| end.covered(side)),
            };
        }
    }
}

/// Each kind of parameter, as ranges of rows: the look-ups of the cells, the globals and the symmetry,
/// and of each layer the bias and the weights from each of its inputs.
fn kinds(network: &Network) -> Vec<Vec<Range<usize>>> {
    let (layout, planes) = (&network.layout, network.shape.planes());
    let of_symmetry = CELL_ROWS + 2 * ROWS_BEFORE_SYMMETRY;
    let in_each_plane = |rows: Range<usize>| {
        (0..planes)
            .map(|plane| plane * LOOKUP_ROWS + rows.start..plane * LOOKUP_ROWS + rows.end)
            .collect()
    };
    let mut kinds = Vec::from(
        [0..CELL_ROWS, CELL_ROWS..of_symmetry, of_symmetry..LOOKUP_ROWS].map(in_each_plane),
    );
    for layer in &layout.all {
        kinds.push(
            (0..layer.outputs).map(|output| layer.bias(output)..layer.bias(output) + 1).collect(),
        );
        let roles = layer.inputs / planes;
        for role in 0..roles {
            let blocks = (0..layer.outputs)
                .flat_map(|output| layer.matrix(output).skip(role).step_by(roles));
            kinds.push(
                blocks
                    .map(|block| layout.rows + block * LANES)
                    .map(|row| row..row + LANES)
                    .collect(),
            );
        }
    }
    kinds
}

#[test]
fn the_gradient_of_every_kind_of_parameter_agrees_with_central_differences() {
    const STEP: f64 = 1e-8;
    let mut rng = Rng::new(1);
    for (channels, layers) in [(64, 10), (128, 6)] {
        let network = random_network(Shape { channels, layers, ..Shape::DEFAULT }, 2);
        let kinds = kinds(&network);
        let mut has_mattered = vec![false; kinds.len()];
        for is_copied in [false, true, false] {
            let example = example(&mut rng, is_copied);
            let mut trainer = Trainer::new(&network);
            trainer.study(Portable, &Model::new(&network), &example).unwrap();
            let (weights, gradient) = (flat(&network), flat(&trainer.gradient));
            let mut features = Features::new(Default::default());
            features.extract(Portable, &example.position, true);
            let mut policy = PolicyHead::new(&network);
            policy.list_slots(&example.position, &features);
            let mut slow = Slow {
                shape: network.shape,
                layout: &network.layout,
                weights: weights.clone(),
                features: &features,
            };
            for (kind, has_mattered) in kinds.iter().zip(&mut has_mattered) {
                let indices = Vec::from_iter(
                    kind.iter().flat_map(|rows| rows.start * LANES..rows.end * LANES),
                );
                let length =
                    indices.iter().map(|&index| gradient[index].powi(2)).sum::<f64>().sqrt();
                *has_mattered |= length > 0.0;
                // Along the gradient a wrong size shows, and in a random direction a missing part.
                let mut change = |&index: &usize| {
                    f64::from(rng.fraction()) * 2.0 - 1.0 + gradient[index] / length.max(1e-9)
                };
                let direction = Vec::from_iter(indices.iter().map(&mut change));
                let [ahead, behind] = [STEP, -STEP].map(|step| {
                    for (&index, change) in indices.iter().zip(&direction) {
                        slow.weights[index] = weights[index] + step * change;
                    }
                    slow.loss(&policy, &example)
                });
                indices.iter().for_each(|&index| slow.weights[index] = weights[index]);
                let measured = (ahead - behind) / (2.0 * STEP);
                let expected: f64 = indices
                    .iter()
                    .zip(&direction)
                    .map(|(&index, change)| gradient[index] * change)
                    .sum();
                assert!(
                    (measured - expected).abs() <= 0.003 * length + 1e-5,
                    "{kind:?}: {measured} {expected} {length}"
                );
            }
        }
        assert!(!has_mattered.contains(&false), "{has_mattered:?}");
    }
}
