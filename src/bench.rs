//! The measurements of `railroad bench`, which reach below the public API. Each gives its report.

#[cfg(feature = "bot")]
use std::time::Duration;

use web_time::Instant;

#[cfg(feature = "bot")]
use crate::bot::Meter;
use crate::cpu::with_best_cpu;
use crate::game::{Position, Rules, Side};
use crate::rng::Rng;
#[cfg(feature = "bot")]
use crate::session::{Limits, OptionError, Options, SearchRequest, Session};
#[cfg(feature = "bot")]
use crate::{game::Game, rng::mix};

/// Searches every fourth position of one random game. The signature covers the
/// best moves and their visits, so any change to the search shows in it.
#[cfg(feature = "bot")]
pub fn fixed_search(threads: usize, with_layers: bool) -> Result<String, OptionError> {
    const POSITIONS: u32 = 8;
    const PLAYOUTS: u64 = 10_000;
    let mut session = Session::new(Some(1));
    session.set_options(Options { threads, ..Options::default() })?;
    session.meter().is_on = with_layers;
    let (mut position, mut rng) = (Position::new(&Rules::default(), Side::Rail), Rng::new(1));
    let (mut playouts, mut signature, started) = (0, 0, Instant::now());
    for _ in 0..POSITIONS {
        position = after_random_moves(position, 4, &mut rng);
        session.resume(Game::from_position(position));
        let analysis = session.analyze(Limits::playouts(PLAYOUTS));
        playouts += analysis.playouts;
        for each in analysis.moves {
            signature = mix(mix(signature, each.played.code().into()), each.visits.into());
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    let speed = playouts as f64 / seconds;
    fn name<C: crate::cpu::Cpu>(_: C) -> &'static str {
        C::NAME
    }
    let path = crate::cpu::with_dot_products!(|cpu| name(cpu));
    let mut report = format!(
        "playouts {playouts} seconds {seconds:.3} playouts/s {speed:.0} code {path}\nsignature {signature:016x}"
    );
    if with_layers {
        let Meter { multiply_adds, time, .. } = *session.meter();
        report += &format!(
            "\nmultiply-adds/playout {} billions/s {:.1} percent-outside-layers {:.0}",
            multiply_adds / playouts,
            multiply_adds as f64 / time.as_nanos() as f64,
            100.0 - 100.0 * time.as_secs_f64() / seconds
        );
    }
    Ok(report)
}

/// Each game starts with two random moves, so that they differ.
#[cfg(feature = "bot")]
pub fn sealed_endings(games: u32) -> Result<String, crate::game::IllegalMove> {
    let mut session = Session::new(Some(1));
    let mut rng = Rng::new(1);
    let mut times = Vec::new();
    let mut unsolved = 0;
    for _ in 0..games {
        let start = Position::new(&Rules::default(), Side::Rail);
        session.new_game(Game::from_position(after_random_moves(start, 2, &mut rng)));
        while !session.position().is_over() {
            if session.position().is_sealed() {
                let proof = session.search(SearchRequest::for_proof())?;
                times.push(proof.elapsed);
                unsolved += u32::from(!proof.evaluation.proved);
            }
            session.generate_move(SearchRequest::for_move().limits(Limits::playouts(100)))?;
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

#[cfg(feature = "bot")]
fn after_random_moves(start: Position, count: u32, rng: &mut Rng) -> Position {
    (0..count).fold(start, |position, _| position.after(position.random_move(rng)))
}

pub fn random_games(games: u32) -> String {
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
