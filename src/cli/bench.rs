//! `railroad bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use crate::cpu::with_best_cpu;
use crate::game::{Position, Rules, Side};
use crate::rng::Rng;

/// Measure the engine's speed: a fixed search and its signature, or random games
#[derive(clap::Args)]
pub struct Arguments {
    /// Play N standard games of uniformly random moves
    #[arg(long, value_name = "N")]
    random_games: Option<u32>,
    /// Time the solver on every sealed ending of N standard games of the bot against itself
    #[arg(long, value_name = "N", conflicts_with_all = ["random_games", "threads"])]
    endings: Option<u32>,
    /// Threads for the fixed search; with more than one its signature varies
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "random_games", value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let report = match (arguments.random_games, arguments.endings) {
        (Some(games), _) => random_games(games),
        #[cfg(feature = "bot")]
        (None, Some(games)) => sealed_endings(games)?,
        _ => fixed_search(arguments.threads.into())?,
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "bot"))]
fn fixed_search(_threads: usize) -> anyhow::Result<String> {
    anyhow::bail!("{}; --random-games works without it", crate::protocol::Failure::NoBot)
}

/// Searches every fourth position of one random game. The signature covers the
/// best moves and their visits, so any change to the search shows in it.
#[cfg(feature = "bot")]
fn fixed_search(threads: usize) -> anyhow::Result<String> {
    use crate::bot::{Bot, Limits, Options};
    use crate::rng::mix;

    const POSITIONS: u32 = 8;
    const PLAYOUTS: u64 = 10_000;
    let mut bot = Bot::new(Options { threads, ..Options::default() }, Some(1));
    let (mut position, mut rng) = (Position::new(&Rules::default(), Side::Rail), Rng::new(1));
    let (mut playouts, mut signature, started) = (0, 0, Instant::now());
    for _ in 0..POSITIONS {
        for _ in 0..4 {
            position.play(position.random_move(&mut rng))?;
        }
        let progress = bot.analyze(&position, Limits::playouts(PLAYOUTS), &mut |_| true);
        playouts += progress.playouts;
        for candidate in progress.candidates(usize::MAX) {
            signature =
                mix(mix(signature, candidate.played.code().into()), candidate.visits.into());
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    let speed = playouts as f64 / seconds;
    let narrow = crate::cpu::fast_cpu().map_or("portable", |_| "avx2");
    let path = crate::cpu::wide_cpu().map_or(narrow, |_| "avx512");
    Ok(format!(
        "playouts {playouts} seconds {seconds:.3} playouts/s {speed:.0} code {path}\nsignature {signature:016x}"
    ))
}

/// Each game starts with two random moves, so that they differ.
#[cfg(feature = "bot")]
fn sealed_endings(games: u32) -> anyhow::Result<String> {
    use std::time::Duration;

    use crate::bot::{Bot, Limits, Options};

    const PLAYOUTS: u64 = 100;
    let mut bot = Bot::new(Options::default(), Some(1));
    let mut rng = Rng::new(1);
    let mut times = Vec::new();
    let mut unsolved = 0;
    for _ in 0..games {
        let mut position = Position::new(&Rules::default(), Side::Rail);
        for _ in 0..2 {
            position.play(position.random_move(&mut rng))?;
        }
        bot.forget();
        while !position.is_over() {
            if position.is_sealed() {
                let started = Instant::now();
                let solution = bot.solve(&position, Duration::from_secs(1), &mut |_| true);
                times.push(started.elapsed());
                unsolved += u32::from(solution.is_none());
            }
            let choice = bot.best_move(&position, Limits::playouts(PLAYOUTS), &mut |_| true);
            position.play(choice.played)?;
        }
    }
    times.sort();
    let micros = |time: Option<&Duration>| time.map_or(0, Duration::as_micros);
    Ok(format!(
        "games {games} endings {} unsolved {unsolved} median-us {} slowest-us {}",
        times.len(),
        micros(times.get(times.len() / 2)),
        micros(times.last())
    ))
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
