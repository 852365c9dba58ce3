//! Alpha-beta on the final margin, with null windows and a table of bounds, down to
//! the sealed endings.

use super::Solution;
use super::sealed::{self, SealedEndings};
use crate::bot::eval::{Evaluator, Weights};
use crate::cpu::Cpu;
use crate::game::{Move, Placement, Position};

/// How often the solver asks whether it may go on: some five times a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 64;
/// With this many free cells left, the policy network orders the moves. With
/// fewer, the subtrees are too small to repay it.
const POLICY_CELLS: u32 = 16;

/// Bounds on what the side to move will still add to its lead.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    least: i16,
    most: i16,
    best: u16,
}

pub struct AlphaBeta<'a, C> {
    cpu: C,
    evaluator: Evaluator,
    endings: SealedEndings,
    table: Vec<Entry>,
    table_limit: usize,
    /// The moves of all nodes on the current path, each with its rank.
    moves: Vec<(Move, f32)>,
    nodes: u64,
    /// Gets the nodes so far.
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a, C: Cpu> AlphaBeta<'a, C> {
    pub fn new(
        cpu: C,
        weights: &Weights,
        table_bytes: usize,
        go_on: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        AlphaBeta {
            cpu,
            evaluator: Evaluator::new(weights),
            endings: SealedEndings::new(),
            table: vec![Entry::default(); 1 << 10],
            table_limit: table_bytes / size_of::<Entry>(),
            moves: Vec::new(),
            nodes: 0,
            go_on,
        }
    }

    /// `None` if it was stopped before it had the result and a first move.
    pub fn solve(&mut self, position: &Position) -> Option<Solution> {
        let mut guess = self.evaluator.forecast(position).margin as i32;
        let (mut least, mut most) = (i32::MIN, i32::MAX);
        while least < most {
            let goal = guess.max(least.saturating_add(1));
            guess = self.prove(position, goal)?;
            if guess >= goal { least = guess } else { most = guess }
        }
        let mut line = Vec::new();
        let mut position = *position;
        let mut lead = least;
        while !position.is_over() {
            if let Some(ending) = sealed::solve_quickly(&position) {
                line.extend(ending.line);
                break;
            }
            let Some(next) = self.move_that_keeps(&position, lead) else {
                return (!line.is_empty()).then_some(Solution { lead: least, line });
            };
            line.push(next);
            (position, lead) = (position.after(next), -lead);
        }
        Some(Solution { lead: least, line })
    }

    /// All moves that win. `None` if it was stopped, or if there are more than `most`.
    #[cfg(feature = "train")]
    pub fn winning_moves(&mut self, position: &Position, most: usize) -> Option<Vec<Move>> {
        let mut winning = Vec::new();
        if self.prove(position, 1)? < 1 {
            return Some(winning);
        }
        let moves = self.evaluator.score_moves(position).ranked();
        for (next, _) in moves {
            if self.prove(&position.after(next), 0)? < 0 {
                (winning.len() < most).then(|| winning.push(next))?;
            }
        }
        Some(winning)
    }

    fn move_that_keeps(&mut self, position: &Position, lead: i32) -> Option<Move> {
        let entry = *self.entry(position.key());
        let mut moves: Vec<_> = position.legal_moves().collect();
        moves.sort_by_key(|next| next.code() != entry.best);
        for next in moves {
            if -self.prove(&position.after(next), 1 - lead)? >= lead {
                return Some(next);
            }
        }
        None
    }

    /// Whether the side to move can end with a lead of `goal`: a result of at
    /// least `goal` is a lower bound on its lead, any other an upper bound.
    fn prove(&mut self, position: &Position, goal: i32) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            || {
                if let Some(lead) = self.endings.lead(position) {
                    return Some(lead);
                }
                let side = position.turn();
                let lead = position.lead(side);
                if !position.can_place(side) {
                    return Some(-self.prove(&position.after(Move::Pass), 1 - goal)?);
                }
                // Nobody gains more than their whole hand and all opposing tiles on the board.
                let reach = |side| {
                    (position.hand(side).value() + position.value_on(position.covered(!side)))
                        as i16
                };
                let key = position.key();
                let mut entry = *self.entry(key);
                if entry.key != key {
                    entry = Entry { key, least: -reach(!side), most: reach(side), best: 0 };
                }
                let (least, most) = (lead + i32::from(entry.least), lead + i32::from(entry.most));
                if least >= goal || most < goal {
                    return Some(if least >= goal { least } else { most });
                }
                self.count_node()?;
                let (result, best) = self.try_moves(position, goal, entry.best)?;
                if result >= goal {
                    (entry.least, entry.best) = ((result - lead) as i16, best.code());
                } else {
                    entry.most = (result - lead) as i16;
                }
                *self.entry(key) = entry;
                Some(result)
            },
        )
    }

    #[inline(always)]
    fn try_moves(&mut self, position: &Position, goal: i32, favourite: u16) -> Option<(i32, Move)> {
        let first = self.moves.len();
        self.list_moves(position);
        let (mut result, mut best) = (i32::MIN, Move::Pass);
        let listed = &mut self.moves[first..];
        listed
            .iter_mut()
            .filter(|entry| entry.0.code() == favourite)
            .for_each(|entry| entry.1 = f32::MAX);
        listed.sort_unstable_by(|one, other| {
            other.1.total_cmp(&one.1).then(one.0.code().cmp(&other.0.code()))
        });
        for index in first..self.moves.len() {
            // A sealed ending is no node, but many of them take time too.
            if (index - first) % 8 == 7 {
                self.count_node()?;
            }
            let next = self.moves[index].0;
            let lead = -self.prove(&position.after(next), 1 - goal)?;
            if lead > result {
                (result, best) = (lead, next);
            }
            if result >= goal {
                break;
            }
        }
        self.moves.truncate(first);
        Some((result, best))
    }

    #[inline(always)]
    fn list_moves(&mut self, position: &Position) {
        let side = position.turn();
        if position.free_cells(side).pairable().count() >= POLICY_CELLS {
            return self.moves.extend(self.evaluator.score_moves(position).iter());
        }
        for slot in position.open_slots(side).iter() {
            for pattern in position.fitting(side, slot).iter() {
                let next = Move::Place(Placement::at(slot, pattern));
                let after = position.after(next);
                // Points first, and then leaving the opponent little room.
                let replies = after.open_slots(!side).running_counts()[4] as f32;
                self.moves.push((next, after.lead(side) as f32 - replies));
            }
        }
    }

    #[inline(always)]
    fn entry(&mut self, key: u64) -> &mut Entry {
        let index = key as usize & (self.table.len() - 1);
        &mut self.table[index]
    }

    /// The table doubles as the work grows, so a short solve touches little memory.
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        if 2 * self.nodes as usize > self.table.len() && 2 * self.table.len() <= self.table_limit {
            // Each entry is then in both of the places where its key could lead.
            self.table.extend_from_within(..);
        }
        (!self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) || (self.go_on)(self.nodes)).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::Portable;
    use crate::game::Side;
    use crate::rng::Rng;

    fn brute_force(position: &Position) -> i32 {
        let leads = position.legal_moves().map(|next| -brute_force(&position.after(next)));
        leads.max().unwrap_or(position.lead(position.turn()))
    }

    #[cfg(feature = "train")]
    #[test]
    fn the_winning_moves_are_those_of_brute_force() {
        let (mut rng, mut with_choice) = (Rng::new(12), 0);
        for _ in 0..100 {
            let mut position = Position::new(&"size=4".parse().unwrap(), Side::Rail);
            while position.perft_within(100, 20_000).is_none() {
                position.play_unchecked(position.random_move(&mut rng));
            }
            let wins = |next: &Move| brute_force(&position.after(*next)) < 0;
            let expected = Vec::from_iter(position.legal_moves().filter(wins));
            let find = |most| {
                AlphaBeta::new(Portable, &Weights::default(), 0, &mut |_| true)
                    .winning_moves(&position, most)
            };
            let found = find(expected.len()).unwrap();
            assert!(found.len() == expected.len() && found.iter().all(wins), "{position}");
            if (1..position.legal_moves().count()).contains(&expected.len()) {
                assert_eq!(find(expected.len() - 1), None);
                with_choice += 1;
            }
        }
        assert!(with_choice > 3, "{with_choice}");
    }

    #[test]
    fn agrees_with_brute_force_and_its_line_reaches_the_result() {
        let rules = [
            "",
            "size=5 road_penalty=7",
            "size=4x6 connect=own",
            "size=6x4 edges=adjacent",
            "size=5 tiles=36,36,13,123456,1,25",
        ];
        let (mut rng, mut with_captures) = (Rng::new(11), 0);
        for rules in rules.iter().cycle().take(400) {
            let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
            while position.perft_within(100, 100_000).is_none() {
                position.play_unchecked(position.random_move(&mut rng));
            }
            // The smallest table, so that entries are also overwritten.
            let solution = AlphaBeta::new(Portable, &Weights::default(), 0, &mut |_| true)
                .solve(&position)
                .unwrap();
            assert_eq!(solution.lead, brute_force(&position), "{position}");
            let mut end = position;
            solution.line.iter().for_each(|&next| end.play(next).unwrap());
            assert!(end.is_over());
            assert_eq!(end.lead(position.turn()), solution.lead, "{position}");
            with_captures += u32::from(
                Side::ALL.iter().any(|&side| end.captured(side) != position.captured(side)),
            );
        }
        assert!(with_captures > 0);
    }
}
