//! `railroad bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use crate::cpu::with_best_cpu;
use crate::game::{Position, Rules, Side};
use crate::rng::Rng;

/// Measure the engine's speed
#[derive(clap::Args)]
pub struct Arguments {
    /// Play N standard games of uniformly random moves
    #[arg(long, value_name = "N")]
    random_games: u32,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    writeln!(io::stdout(), "{}", random_games(arguments.random_games))?;
    Ok(ExitCode::SUCCESS)
}

fn random_games(games: u32) -> String {
    let (start, started) = (Position::new(&Rules::default(), Side::Rail), Instant::now());
    let (moves, points) = with_best_cpu!(|cpu| {
        let (mut rng, mut moves, mut points) = (Rng::new(1), 0, 0);
        for _ in 0..games {
            let mut position = start;
            moves += u64::from(position.play_out(cpu, &mut rng));
            points += u64::from(position.penalty(Side::Rail) + position.penalty(Side::Road));
        }
        (moves, points)
    });
    let seconds = started.elapsed().as_secs_f64();
    format!("games {games} moves {moves} points {points} seconds {seconds:.3}")
}
