//! Sealed endings: those in which neither side can place a tile outside its own territory.
//!
//! Such an ending is two packing problems that do not touch:
//! - A tile in its owner's territory only parts that territory into smaller ones, so no
//!   territory changes and nothing is captured.
//! - An empty cell next to it lies in the same territory, so it gives the opponent nothing
//!   to connect to, and opens no shared cell.
//! - Hands only shrink, and a free first tile that has no room now never will.

use super::Solution;
use super::packing::Territory;
use crate::game::{Move, Position, Side};

/// The nodes that a search spends on one territory before it leaves it to the network.
const QUICK_NODES: u64 = 300;
const REMEMBERED: usize = 1 << 10;

/// Solves a sealed ending, unless `go_on` says no. That gets the nodes spent on one side.
pub fn solve(position: &Position, go_on: &mut dyn FnMut(u64) -> bool) -> Option<Solution> {
    debug_assert!(position.is_sealed());
    let side = position.turn();
    let own = Territory::of(position, side).pack(go_on)?;
    let other = Territory::of(position, !side).pack(go_on)?;
    let mut line = Vec::new();
    for index in 0..own.placements.len().max(other.placements.len()) {
        for packing in [&own, &other] {
            line.push(packing.placements.get(index).copied().map_or(Move::Pass, Move::Place));
        }
    }
    line.pop_if(|last| *last == Move::Pass);
    Some(Solution { lead: position.lead(side) + own.value as i32 - other.value as i32, line })
}

/// Solves the position if it is sealed and that takes little work.
pub fn solve_quickly(position: &Position) -> Option<Solution> {
    position.is_sealed().then(|| solve(position, &mut |nodes| nodes <= QUICK_NODES))?
}

/// Solves the sealed endings that a search meets. Most share a territory with an earlier one.
pub struct SealedEndings {
    /// A territory's key, and its value unless that was too hard to find.
    known: Vec<(u64, Option<u32>)>,
}

impl SealedEndings {
    pub fn new() -> SealedEndings {
        SealedEndings { known: vec![(0, None); REMEMBERED] }
    }

    /// The final lead of the side to move, if the position is sealed and quick to solve.
    #[inline(always)]
    pub fn lead(&mut self, position: &Position) -> Option<i32> {
        if !position.is_sealed() {
            return None;
        }
        let side = position.turn();
        Some(position.lead(side) + self.gain(position, side)? - self.gain(position, !side)?)
    }

    /// The best packing of the side's territory, if that is quick to find.
    pub fn gain(&mut self, position: &Position, side: Side) -> Option<i32> {
        if !position.can_place(side) {
            return Some(0);
        }
        let territory = Territory::of(position, side);
        let key = territory.key();
        let entry = &mut self.known[key as usize % REMEMBERED];
        if entry.0 != key {
            let packing = territory.pack(&mut |nodes| nodes <= QUICK_NODES);
            *entry = (key, packing.map(|packing| packing.value));
        }
        entry.1.map(|value| value as i32)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::game::Rules;
    use crate::rng::Rng;

    /// Plain minimax over the whole game, which knows nothing of territories.
    fn brute_force(position: &Position, seen: &mut HashMap<Position, i32>) -> Option<i32> {
        const MOST_POSITIONS: usize = 3000;
        if let Some(&lead) = seen.get(position) {
            return Some(lead);
        }
        let mut best = None;
        for next in position.legal_moves() {
            best = best.max(Some(-brute_force(&position.after(next), seen)?));
        }
        let lead = best.unwrap_or(position.lead(position.turn()));
        seen.insert(*position, lead);
        (seen.len() < MOST_POSITIONS).then_some(lead)
    }

    /// Random play that keeps out of the territories, so that they are left to fill.
    fn sealed_position(rules: &Rules, rng: &mut Rng) -> Position {
        let mut position = Position::new(rules, Side::Rail);
        while !position.is_sealed() {
            let shared = position.shared_cells();
            let mut moves: Vec<_> = position.legal_moves().collect();
            let is_outside =
                |next: &Move| next.placement().is_some_and(|tile| shared.contains(tile.cells()[0]));
            if moves.iter().any(is_outside) {
                moves.retain(is_outside);
            }
            position.play_unchecked(moves[rng.below(moves.len() as u32) as usize]);
        }
        position
    }

    #[test]
    fn agrees_with_brute_force_under_every_rule_option() {
        let boards = [
            "size=4",
            "size=5x4 tiles=12,13,14,25,26,36,36,14,1245",
            "size=3x7 tiles=36,36,36,14,14,25,25,123456",
            "size=5 tiles=1,2,3,3,36,36,14,1346,123456,135",
            "size=4x5 rail_tiles=123456,1346,1346,36,25,13,2,14 road_tiles=36,12",
        ];
        let options = ["", "connect=own", "edges=adjacent", "connect=own edges=adjacent"];
        let mut rng = Rng::new(7);
        let mut endings = SealedEndings::new();
        for rules in boards.iter().flat_map(|board| options.map(|more| format!("{board} {more}"))) {
            let mut long_endings = 0;
            while long_endings < 12 {
                let position = sealed_position(&rules.parse().unwrap(), &mut rng);
                let solution = solve(&position, &mut |_| true).unwrap();
                let mut end = position;
                solution.line.iter().for_each(|&next| end.play(next).unwrap());
                assert!(end.is_over(), "{position}");
                assert_eq!(end.lead(position.turn()), solution.lead, "{position}");
                assert!(endings.lead(&position).is_none_or(|lead| lead == solution.lead));
                if let Some(lead) = brute_force(&position, &mut HashMap::new()) {
                    assert_eq!(solution.lead, lead, "{position}");
                    long_endings += u32::from(solution.line.len() >= 3);
                }
            }
        }
    }

    #[test]
    fn a_free_first_tile_keeps_an_ending_open() {
        let walled = "rr1 size=4x3 connect=own turn=rail rail_board=b1s-b2n,a3w-b3s rail_hand=36";
        let unopened: Position = format!("{walled} road_hand=14").parse().unwrap();
        let opened: Position = format!("{walled} road_hand=14 road_lost=12").parse().unwrap();
        assert!(!unopened.is_sealed());
        assert!(opened.is_sealed());
    }
}
