//! The weights that training starts from.

use super::Network;
use crate::bot::eval::features::CELL_ROWS;
use crate::bot::eval::layers::{LANES, Row};
use crate::bot::eval::shape::{Dense, LOOKUP_ROWS, Layout, Shape};
use crate::rng::Rng;

/// Small random weights.
pub fn random_network(shape: Shape, seed: u64) -> Network {
    let mut network = Network::zero(shape);
    let mut rng = Rng::new(seed);
    let mut scatter = |rows: &mut [Row<f32>], most: f32| {
        for weight in rows.iter_mut().flat_map(|row| &mut row.0) {
            *weight = (2.0 * rng.fraction() - 1.0) * most;
        }
    };
    for table in network.rows.as_chunks_mut::<LOOKUP_ROWS>().0 {
        scatter(&mut table[..CELL_ROWS], 0.3);
        scatter(&mut table[CELL_ROWS..], 0.02);
    }
    for layer in &network.layout.all {
        let most = (2.0 / (layer.inputs * LANES) as f32).sqrt();
        for output in 0..layer.outputs {
            scatter(network.blocks[layer.matrix(output)].as_flattened_mut(), most);
        }
    }
    network
}

/// A network of another shape that keeps all of the old one that fits. If that is all of it, it
/// judges as the old one did: new layers start as zeros, and old channels hear nothing of new ones.
pub fn reshaped(old: &Network, shape: Shape, seed: u64) -> Network {
    let mut new = Network { anchors: old.anchors.clone(), ..random_network(shape, seed) };
    let planes = old.shape.planes().min(shape.planes());
    new.rows[..planes * LOOKUP_ROWS].copy_from_slice(&old.rows[..planes * LOOKUP_ROWS]);
    let sources = by_role(&old.layout);
    for (role, layers) in by_role(&new.layout).into_iter().enumerate() {
        for (index, layer) in layers.into_iter().enumerate() {
            for output in 0..layer.outputs.min(planes) {
                let blocks = &mut new.blocks[layer.matrix(output)];
                blocks.fill([Row::ZERO; LANES]);
                let Some(source) = sources[role].get(index) else { continue };
                new.rows[layer.bias(output)] = old.rows[source.bias(output)];
                for (block, kept) in blocks.iter_mut().zip(&old.blocks[source.matrix(output)]) {
                    *block = *kept;
                }
            }
        }
    }
    new
}

/// The convolutions, the overviews, and the layers that every network has once.
fn by_role(layout: &Layout) -> [Vec<Dense>; 3] {
    let convolutions: Vec<_> =
        layout.stages.iter().flat_map(|stage| stage.convolutions.clone()).collect();
    let overviews: Vec<_> =
        layout.stages.iter().rev().skip(1).rev().map(|stage| stage.pooling).collect();
    let is_other = |layer: &Dense| !convolutions.contains(layer) && !overviews.contains(layer);
    let others = layout.all.iter().copied().filter(is_other).collect();
    [convolutions, overviews, others]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::eval::{Evaluator, Weights};
    use crate::game::{Position, Rules, Side};

    #[test]
    fn a_larger_network_starts_with_the_same_opinions() {
        let small = random_network(Shape { layers: 3, ..Shape::DEFAULT }, 1);
        let large = reshaped(&small, Shape { layers: 11, channels: 192, ..Shape::DEFAULT }, 2);
        let large = Network::from_bytes(&large.to_bytes()).unwrap();
        assert!(reshaped(&large, small.shape, 3) == small);
        let mut evaluators = [&small, &large].map(|network| Evaluator::new(&Weights::of(network)));
        let mut position = Position::new(&Rules::default(), Side::Rail);
        let mut rng = Rng::new(1);
        while !position.is_over() {
            let [one, other] = evaluators.each_mut().map(|evaluator| {
                (evaluator.forecast(&position), evaluator.score_moves(&position).scores.to_vec())
            });
            assert_eq!(one, other);
            position.play_unchecked(position.random_move(&mut rng));
        }
    }
}
