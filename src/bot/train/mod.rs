//! Training by self-play. A generation plays games with the current weights,
//! then fits the weights to the latest games. The seed fixes every step.

mod fit;
mod gradient;
mod self_play;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use fit::{Schedule, fit};
use self_play::Step;

use super::eval::layers::QUANTUM;
use super::eval::network::Stored;
use super::eval::{Forecast, Network};
use crate::cpu::with_best_cpu;
use crate::game::{Move, Position};
use crate::rng::{Rng, mix};

/// The work of one generation.
pub struct Plan {
    pub games: usize,
    pub playouts: u32,
    /// How many of the latest generations' games are learned from.
    pub window: usize,
    pub lessons: usize,
    pub rate: f32,
    pub threads: usize,
}

pub struct Losses {
    pub policy: f32,
    pub value: f32,
}

pub struct Trainer {
    seed: u64,
    network: Network<f32>,
    /// The positions of the latest generations, oldest first.
    window: VecDeque<Vec<(Position, Step)>>,
}

impl Trainer {
    /// Starts from small random weights. A `linear` network has no activation.
    pub fn new(seed: u64, linear: bool) -> Trainer {
        let (mut network, mut rng) = (Network::zeroed(), Rng::new(seed));
        {
            let (looked_up, dense) = network.weights_mut();
            looked_up.for_each(|weight| *weight = (rng.fraction() - 0.48) * 0.1);
            dense.for_each(|weight| *weight = (rng.fraction() - 0.5) * 0.3);
        }
        network.floor = if linear { f32::MIN } else { 0.0 };
        Trainer { seed, network, window: VecDeque::new() }
    }

    /// Goes on from a [`Trainer::checkpoint`]; `None` if it is damaged.
    pub fn resume(seed: u64, checkpoint: &[u8]) -> Option<Trainer> {
        Some(Trainer { seed, network: Network::from_bytes(checkpoint)?, window: VecDeque::new() })
    }

    /// The weights at full precision.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let (looked_up, dense) = self.network.weights_mut();
        looked_up.chain(dense).flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The weights as the engine embeds them.
    pub fn quantised(&mut self) -> Vec<u8> {
        let (looked_up, dense) = self.network.weights_mut();
        let quantised =
            looked_up.flat_map(|weight| ((*weight / QUANTUM).round() as i16).to_le_bytes());
        quantised.chain(dense.flat_map(|weight| weight.to_le_bytes())).collect()
    }

    fn game_seed(&self, generation: usize, game: usize) -> u64 {
        mix(mix(self.seed, generation as u64), game as u64)
    }

    /// Plays a generation's games, and gives them in the form that [`Trainer::remember`] reads.
    pub fn play(&mut self, generation: usize, plan: &Plan) -> Vec<u8> {
        let network = Network::from_bytes(&self.quantised()).expect("the same shape");
        let next = AtomicUsize::new(0);
        let play_some = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let play = |game| {
                let seed = self.game_seed(generation, game);
                (game, with_best_cpu!(|cpu| self_play::play(cpu, &network, seed, plan.playouts)))
            };
            numbers.take_while(|&game| game < plan.games).map(play).collect::<Vec<_>>()
        };
        let mut games: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..plan.threads).map(|_| scope.spawn(play_some)).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("self-play")).collect()
        });
        games.sort_by_key(|game| game.0);
        let mut bytes = Vec::new();
        games.iter().flat_map(|game| &game.1).for_each(|step| write_step(step, &mut bytes));
        bytes
    }

    /// Adds a generation's games to those learned from; `None` if they are damaged.
    pub fn remember(&mut self, generation: usize, mut games: &[u8], plan: &Plan) -> Option<()> {
        let mut examples = Vec::new();
        for game in 0.. {
            if games.is_empty() {
                break;
            }
            let mut position = self_play::start(&mut Rng::new(self.game_seed(generation, game)));
            while !position.is_over() {
                let (before, step) = (position, read_step(&mut games)?);
                position.play(step.played).ok()?;
                if step.played != Move::Pass {
                    examples.push((before, step));
                }
            }
        }
        self.window.push_back(examples);
        // Early games are poor, so the window starts short.
        let length = plan.window.min(2 + generation / 3);
        self.window.drain(..self.window.len().saturating_sub(length));
        Some(())
    }

    /// Fits the policy and the value, side by side.
    pub fn learn(&mut self, generation: usize, plan: &Plan) -> Losses {
        let examples: Vec<_> = self.window.iter().flatten().collect();
        let rng = Rng::new(mix(!self.seed, generation as u64));
        let Network { policy, value, floor } = &mut self.network;
        let schedule = |lessons| Schedule { lessons, rate: plan.rate, floor: *floor };
        thread::scope(|scope| {
            // A value lesson costs about half as much.
            let value = scope.spawn(|| {
                with_best_cpu!(|cpu| fit(
                    cpu,
                    value,
                    &examples,
                    &schedule(2 * plan.lessons),
                    rng.clone()
                ))
            });
            let policy = with_best_cpu!(|cpu| fit(
                cpu,
                policy,
                &examples,
                &schedule(plan.lessons),
                rng.clone()
            ));
            Losses { policy, value: value.join().expect("fitting") }
        })
    }
}

fn write_step(step: &Step, bytes: &mut Vec<u8>) {
    bytes.extend(step.played.code().to_le_bytes());
    bytes.extend(step.forecast.win.to_le_bytes());
    bytes.extend(step.forecast.margin.to_le_bytes());
    bytes.extend((step.policy.len() as u16).to_le_bytes());
    for (candidate, probability) in &step.policy {
        bytes.extend(candidate.code().to_le_bytes());
        bytes.extend(probability.to_le_bytes());
    }
}

fn read_step(bytes: &mut &[u8]) -> Option<Step> {
    let played = Move::from_code(u16::read(bytes)?);
    let forecast = Forecast { win: f32::read(bytes)?, margin: f32::read(bytes)? };
    let policy = (0..u16::read(bytes)?)
        .map(|_| Some((Move::from_code(u16::read(bytes)?), f32::read(bytes)?)));
    Some(Step { played, forecast, policy: policy.collect::<Option<_>>()? })
}
