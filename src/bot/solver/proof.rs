//! Finding a position's exact result, and a line to it, by one alpha-beta search after another.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::alpha_beta::{Worker, key_of};
use super::settled::Settled;
use super::table::{Entry, Table};
use super::{Means, Solution, SureMove, sealed};
use crate::cpu::with_best_cpu;
use crate::game::{Move, Position};

/// Further threads would cost a shorter search more than they save.
const NODES_ALONE: u64 = 4096;
/// How far below a guess, or an upper bound, the next goal lies.
const HEADROOM: i32 = 3;

pub struct Prover<'a> {
    means: Means<'a>,
    table: Table,
    /// The first is the calling thread's. The others only fill the table for it.
    workers: Vec<Worker>,
    /// Gets the calling thread's nodes so far.
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Prover<'a> {
    pub fn new(means: Means<'a>, go_on: &'a mut dyn FnMut(u64) -> bool) -> Prover<'a> {
        let workers = vec![Worker::new(means.weights, 0.0)];
        Prover { table: Table::new(means.table_bytes), means, workers, go_on }
    }

    /// `None` if it was stopped before it had the result and a first move.
    pub fn solve(&mut self, position: &Position) -> Option<Solution> {
        let least = self.lead(position)?;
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

    /// Comes from below. That one move reaches a goal is proved far sooner than that none does,
    /// so a proof that is cut short has mostly found a best move already.
    fn lead(&mut self, position: &Position) -> Option<i32> {
        let guess = self.workers[0].evaluator.forecast(position).margin.round() as i32;
        let mut goal = guess - HEADROOM;
        let (mut least, mut most) = (i32::MIN, i32::MAX);
        while least < most {
            let bound = self.prove(position, goal)?;
            if bound >= goal {
                least = bound
            } else {
                most = bound
            }
            goal = (least + 1).max(bound - HEADROOM);
        }
        Some(least)
    }

    /// The move that is proved to lead to the most so far.
    pub fn sure_move(&self, position: &Position) -> Option<SureMove> {
        let entry = self.entry(position).filter(|entry| entry.best != Move::Pass)?;
        let lead = position.lead(position.turn()) + i32::from(entry.least);
        Some(SureMove { played: entry.best, lead })
    }

    fn entry(&self, position: &Position) -> Option<Entry> {
        self.table.get(key_of(position, Settled::of(position)))
    }

    /// All moves that win. `None` if it was stopped, or if there are more than `most`.
    #[cfg(feature = "train")]
    pub fn winning_moves(&mut self, position: &Position, most: usize) -> Option<Vec<Move>> {
        let mut winning = Vec::new();
        if self.prove(position, 1)? < 1 {
            return Some(winning);
        }
        for (next, _) in self.workers[0].evaluator.score_moves(position).ranked() {
            if self.prove(&position.after(next), 0)? < 0 {
                (winning.len() < most).then(|| winning.push(next))?;
            }
        }
        Some(winning)
    }

    fn move_that_keeps(&mut self, position: &Position, lead: i32) -> Option<Move> {
        let known = self.entry(position).map(|entry| entry.best);
        let mut moves = self.workers[0].evaluator.score_moves(position).ranked();
        moves.sort_by_key(|entry| Some(entry.0) != known);
        for (next, _) in moves {
            if -self.prove(&position.after(next), 1 - lead)? >= lead {
                return Some(next);
            }
        }
        None
    }

    /// See [`Worker::prove`]. The table starts small, so that a short proof touches little memory.
    /// Whenever it is full the search stops for it to grow, and then finds its way back by it.
    fn prove(&mut self, position: &Position, goal: i32) -> Option<i32> {
        loop {
            let nodes = self.workers[0].nodes;
            while nodes >= NODES_ALONE && self.workers.len() < self.means.threads {
                let offset = self.workers.len() as f32 / self.means.threads as f32;
                self.workers.push(Worker::new(self.means.weights, offset));
            }
            let full_at =
                self.table.room_for(nodes * self.workers.len() as u64) / self.workers.len() as u64;
            let (mut is_stopped, is_done) = (false, AtomicBool::new(false));
            let Prover { table, workers, go_on, .. } = self;
            let (own, helpers) = workers.split_first_mut().expect("the calling thread has one");
            let search = |worker: &mut Worker, go_on: &mut dyn FnMut(u64) -> bool| {
                let bound = with_best_cpu!(|cpu| worker.prove(cpu, table, (position, goal), go_on));
                is_done.store(true, Relaxed);
                bound
            };
            let bound = thread::scope(|scope| {
                for helper in helpers {
                    let help = || search(helper, &mut |_| !is_done.load(Relaxed));
                    // A system that gives no more threads leaves more to this one.
                    drop(thread::Builder::new().spawn_scoped(scope, help));
                }
                search(own, &mut |nodes| {
                    is_stopped = !go_on(nodes);
                    !is_stopped && nodes <= full_at && !is_done.load(Relaxed)
                })
            });
            if bound.is_some() || is_stopped {
                return bound;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::bot::eval::Weights;
    use crate::bot::solver::solve;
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
                Prover::new(
                    Means { weights: &Weights::default(), table_bytes: 0, threads: 1 },
                    &mut |_| true,
                )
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
    fn a_rout_on_an_open_board_is_proved_though_other_wins_are_slow_to_prove() {
        let position = "rr1 size=8x8 connect=own edges=any turn=rail \
            rail_board=b3e-b4n,c3nsw-d3nes,e3esw-e4ne,e5es-e6new \
            rail_hand=12,13,14,25,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346,2356,12345 \
            rail_lost= road_board=f2esw-f3nw,f4es-f5nw,g4nsw-h4nes,h5es-h6e \
            road_hand=12,13,14,25,26,36,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346,12345,12346 \
            road_lost=";
        let means = Means { weights: &Weights::default(), table_bytes: 1 << 24, threads: 1 };
        let solution =
            Prover::new(means, &mut |nodes| nodes < 1_000_000).solve(&position.parse().unwrap());
        assert_eq!(solution.unwrap().lead, 84);
    }

    #[test]
    fn a_sure_move_keeps_its_promise_wherever_the_proof_is_cut_short() {
        let weights = Weights::default();
        let means = || Means { weights: &weights, table_bytes: 1 << 20, threads: 1 };
        let (mut rng, mut promises) = (Rng::new(13), 0);
        for rules in ["size=4", "size=5x3", "size=4 connect=own"].iter().cycle().take(60) {
            let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
            for _ in 0..3 {
                position.play_unchecked(position.random_move(&mut rng));
            }
            let most = 64 << rng.below(6);
            if let Err(Some(sure)) = solve(&position, means(), &mut |nodes| nodes < most) {
                position.play(sure.played).unwrap();
                let reply = solve(&position, means(), &mut |_| true).unwrap();
                assert!(-reply.lead >= sure.lead, "{position}");
                promises += 1;
            }
        }
        assert!(promises > 10, "{promises}");
    }

    /// Plain alpha-beta, which knows nothing of territories.
    fn reaches(position: &Position, goal: i32, known: &mut HashMap<(Position, i32), bool>) -> bool {
        if position.is_over() {
            return position.lead(position.turn()) >= goal;
        }
        if let Some(&found) = known.get(&(*position, goal)) {
            return found;
        }
        let found =
            position.legal_moves().any(|next| !reaches(&position.after(next), 1 - goal, known));
        known.insert((*position, goal), found);
        found
    }

    #[test]
    fn whole_games_with_few_tiles_end_as_plain_alpha_beta_says() {
        let rules = [
            "size=4x3 tiles=36,13,1245,123456",
            "size=4 tiles=36,36,13,26,1346 connect=own",
            "size=5x3 tiles=14,13,12,123456 edges=adjacent",
            "size=4 rail_tiles=13,26,1346,36,1 road_tiles=123456,25,14",
        ];
        let (mut rng, mut settled_with_territory) = (Rng::new(5), 0);
        for (rules, threads) in rules.iter().cycle().zip([1, 1, 3].into_iter().cycle()).take(200) {
            let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
            for _ in 0..2 + rng.below(2) {
                position.play_unchecked(position.random_move(&mut rng));
            }
            let means = Means { weights: &Weights::default(), table_bytes: 1 << 20, threads };
            let Solution { lead, line } =
                Prover::new(means, &mut |_| true).solve(&position).unwrap();
            let known = &mut HashMap::new();
            assert!(
                reaches(&position, lead, known) && !reaches(&position, lead + 1, known),
                "{position}"
            );
            for next in line {
                let has_territory = position.territory(position.turn()).count() > 1;
                let is_settled = Settled::of(&position).is_some() && !position.is_sealed();
                settled_with_territory += u32::from(is_settled && has_territory);
                position.play(next).unwrap();
            }
        }
        assert!(settled_with_territory > 5, "{settled_with_territory}");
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
            let solution = Prover::new(
                Means { weights: &Weights::default(), table_bytes: 0, threads: 1 },
                &mut |_| true,
            )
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
