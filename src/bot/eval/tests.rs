//! The quick code against slow and obvious versions.

use std::collections::HashMap;

use super::routes::{FAR, RIM_GROUP, Routes};
use super::threats::Threats;
use super::*;
use crate::cpu::{Portable, dot_product_cpu, fast_cpu, narrow_dot_product_cpu, wide_cpu};
use crate::game::{Bitboard, Cell, Direction, Side};
use crate::rng::Rng;

/// Every position of some random games under several rules.
fn positions(games: usize) -> Vec<Position> {
    let rules = ["", "size=7x5", "size=8 connect=own", "size=6x9 edges=adjacent", "size=4"];
    let mut rng = Rng::new(1);
    let mut positions = Vec::new();
    for rules in rules.iter().cycle().take(games) {
        let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
        while let Some(next) = position.random_placement(&mut rng) {
            positions.push(position);
            position.play_unchecked(Move::Place(next));
        }
    }
    positions
}

/// Whether the side's line could leave the cell that way, or does.
fn has_exit(position: &Position, side: Side, cell: Cell, direction: Direction) -> bool {
    let Some((owner, tile)) = position.tile_at(cell) else {
        let is_shared = |cell: Cell| {
            position.size().contains(cell)
                && position.tile_at(cell).is_none()
                && Side::ALL.iter().all(|&side| position.territory(side).all(|own| own != cell))
        };
        let mut neighbours = Direction::ALL.into_iter().filter_map(|way| cell.neighbour(way));
        return is_shared(cell) && neighbours.any(is_shared);
    };
    let is_spine = cell.neighbour(direction).is_some_and(|next| tile.cells().contains(&next));
    let is_point =
        tile.halves().iter().any(|half| half.cell() == cell && half.has_point(direction));
    owner == side && (is_spine || is_point)
}

/// Lowers each cell's cost from its neighbours' until nothing changes.
fn slow_costs(position: &Position, side: Side) -> HashMap<Cell, u8> {
    let mut steps = Vec::new();
    for cell in position.size().cells() {
        for way in Direction::ALL.into_iter().filter(|&way| has_exit(position, side, cell, way)) {
            let next = cell.neighbour(way).filter(|&next| position.size().contains(next));
            if next.is_none_or(|next| has_exit(position, side, next, way.opposite())) {
                steps.push((cell, next));
            }
        }
    }
    let mut costs: HashMap<_, _> = position.size().cells().map(|cell| (cell, FAR)).collect();
    loop {
        let before = costs.clone();
        for &(cell, next) in &steps {
            let onward = next.map_or(0, |next| costs[&next]);
            // A gap of odd length still takes whole tiles.
            let is_empty = position.empty().contains(cell);
            let cost = if is_empty { onward + 1 } else { onward.next_multiple_of(2) };
            costs.insert(cell, costs[&cell].min(cost));
        }
        if costs == before {
            return costs;
        }
    }
}

#[test]
fn routes_cost_what_a_slow_search_finds() {
    for position in positions(10) {
        for side in Side::ALL {
            let mut routes = Routes::new();
            routes.trace(&position, side);
            for (cell, cost) in slow_costs(&position, side) {
                assert_eq!(routes.cost[cell], cost, "{cell} for {side} in {position}");
                if position.covered(side).contains(cell) {
                    assert_eq!(routes.group[cell] == RIM_GROUP, cost == 0, "{cell} in {position}");
                }
            }
        }
    }
}

#[test]
fn closers_win_what_playing_them_wins() {
    let mut captures = 0;
    for position in positions(40) {
        let side = position.turn();
        let mut threats = Threats::new();
        threats.find(&position, side);
        for tile in position.legal_placements(side) {
            let after = position.after(Move::Place(tile));
            let winnable = position.geometry().cells & !after.covered(side);
            let won: Bitboard = after.enclosed(side) & !position.enclosed(side) & winnable;
            let captured = after.captured(!side).value() - position.captured(!side).value();
            let mut closers = threats.closers_on(tile.slot()).to_vec();
            closers.retain(|closer| closer.points.index() & !tile.pattern().index() == 0);
            let context = || format!("{tile} in {position}");
            let contacts = position.contacts(side, tile.slot()).index() & tile.pattern().index();
            // With more contacts a tile may close several loops, each of which is a closer.
            if contacts.count_ones() <= 2 {
                let foreseen = closers.first().map_or((0, 0), |only| (only.area, only.captured));
                assert_eq!(foreseen, (won.count(), captured), "{}", context());
                assert!(won.cells().all(|cell| threats.tiles_to_enclose.at(cell) == 1));
            }
            for closer in closers {
                assert!(closer.area <= won.count() && closer.captured <= captured, "{}", context());
            }
            captures += u32::from(captured > 0);
        }
    }
    assert!(captures > 100, "{captures}");
}

#[test]
fn the_tiles_that_a_loop_lacks_are_counted() {
    let corner = "rr1 turn=rail rail_board=a7w-b7e,c7w-d7s rail_hand=36,36,36,36 road_hand=36";
    let mut position: Position = format!("{corner} road_lost=36").parse().unwrap();
    let inside = Cell::new(2, 5).unwrap();
    for (tiles, next) in [(3, "d5s-d6n"), (2, "d3s-d4n"), (1, "d1s-d2n")] {
        let mut threats = Threats::new();
        threats.find(&position, Side::Rail);
        assert_eq!(threats.tiles_to_enclose.at(inside), tiles, "{position}");
        position = position.after(next.parse().unwrap()).after(Move::Pass);
    }
    assert!(position.territory(Side::Rail).any(|cell| cell == inside));
}

fn outputs<N: layers::Number>(
    cpu: impl Cpu,
    network: &Network<N>,
    position: &Position,
) -> Vec<f32> {
    let mut features = Features::new(position.size());
    let mut trunk = Trunk::new(network);
    let mut policy = PolicyHead::new(network);
    let mut value = ValueHead::new(network);
    features.extract(cpu, position, network.shape.symmetry);
    trunk.run(cpu, network, &features);
    policy.list_slots(position, &features);
    policy.run(cpu, network, &trunk);
    value.run(cpu, network, &trunk.summary);
    let forecast = value.forecast(features.globals.projected_lead);
    let mut outputs = vec![forecast.win, forecast.margin];
    policy.score_moves(&features, &value, |_, score| outputs.push(score));
    outputs
}

#[test]
fn every_instruction_set_gives_the_same_bits() {
    let weights = Weights::default();
    let network = weights.network();
    for position in positions(5) {
        let portable = outputs(Portable, network, &position);
        assert!(fast_cpu().is_none_or(|cpu| outputs(cpu, network, &position) == portable));
        let narrow = narrow_dot_product_cpu();
        assert!(narrow.is_none_or(|cpu| outputs(cpu, network, &position) == portable));
        assert!(wide_cpu().is_none_or(|cpu| outputs(cpu, network, &position) == portable));
        assert!(dot_product_cpu().is_none_or(|cpu| outputs(cpu, network, &position) == portable));
    }
}

#[cfg(feature = "train")]
#[test]
fn integers_give_nearly_what_training_saw() {
    let exact = Network::from_bytes(include_bytes!("weights.bin")).unwrap();
    let quantised = exact.quantised();
    let mut win_errors = Vec::new();
    let mut other_errors = Vec::new();
    for position in positions(2).iter().step_by(3) {
        let expected = outputs(Portable, &exact, position);
        let played = outputs(Portable, &quantised, position);
        let mut errors = expected.iter().zip(played).map(|(one, other)| (one - other).abs());
        win_errors.extend(errors.next());
        other_errors.extend(errors);
    }
    let mean = |errors: &[f32]| errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(mean(&win_errors) < 0.03, "{win_errors:?}");
    assert!(mean(&other_errors) < 0.3, "{}", mean(&other_errors));
}

#[test]
fn damaged_and_foreign_weights_are_refused() {
    let bytes = include_bytes!("weights.bin");
    let changed = |at: usize| {
        let mut bytes = bytes.to_vec();
        bytes[at] ^= 2;
        Weights::from_bytes(&bytes)
    };
    assert_eq!(changed(0), Err(WeightsError::Foreign));
    assert_eq!(changed(8), Err(WeightsError::Version(6)));
    for at in [12, 16, bytes.len() / 2, bytes.len() - 9, bytes.len() - 1] {
        assert_eq!(changed(at), Err(WeightsError::Damaged), "{at}");
        assert_eq!(Weights::from_bytes(&bytes[..at]), Err(WeightsError::Damaged), "{at}");
    }
}
