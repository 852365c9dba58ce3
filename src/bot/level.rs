//! The ladder of levels, and the ways to choose a move without a search.

use std::ops::RangeInclusive;

use super::eval::layers::exp;
use super::eval::{Evaluator, Network};
use crate::cpu::with_best_cpu;
use crate::game::{Move, Position};
use crate::rng::Rng;

pub const LEVELS: RangeInclusive<u8> = 1..=9;

/// How a level chooses. None depends on the machine's speed.
#[derive(Clone, Copy)]
pub enum Method {
    Random,
    /// The best lead after one move.
    Greedy,
    /// A draw from the policy network: the lower the sharpness, the more careless.
    Intuition {
        sharpness: f32,
    },
    Search {
        playouts: u64,
    },
}

pub fn method(level: u8) -> Method {
    match level {
        ..=1 => Method::Random,
        2 => Method::Greedy,
        3 => Method::Intuition { sharpness: 0.3 },
        4 => Method::Intuition { sharpness: 0.9 },
        5 => Method::Search { playouts: 16 },
        6 => Method::Search { playouts: 80 },
        7 => Method::Search { playouts: 400 },
        8 => Method::Search { playouts: 1600 },
        9.. => Method::Search { playouts: 6400 },
    }
}

pub fn greedy(position: &Position, rng: &mut Rng) -> Move {
    let rank = |next: &Move| (position.after(*next).lead(position.turn()), rng.next_u64());
    position.legal_moves().max_by_key(rank).unwrap_or(Move::Pass)
}

pub fn intuitive(position: &Position, sharpness: f32, rng: &mut Rng) -> Move {
    let evaluator = &mut Evaluator::new(Network::embedded());
    let scored = with_best_cpu!(|cpu| evaluator.score_moves(cpu, position));
    let best = scored.best_score();
    let weight = |score: f32| exp((score - best) * sharpness);
    let mut left = rng.fraction() * scored.iter().map(|entry| weight(entry.1)).sum::<f32>();
    let drawn = scored.iter().find(|entry| {
        left -= weight(entry.1);
        left <= 0.0
    });
    drawn.or(scored.iter().last()).map_or(Move::Pass, |entry| entry.0)
}
