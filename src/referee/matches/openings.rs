//! The moves that a pair of games starts with.

use anyhow::{Context, ensure};

use super::settings::Settings;
use crate::game::{Game, Move, Rules, Side};
use crate::notation::{First, WrittenMove};
use crate::rng::{Rng, mix};

/// The opening of a round. It depends on nothing but the settings, so that
/// resumed and sharded matches play the same games.
pub fn opening(settings: &Settings, round: u64) -> anyhow::Result<Game> {
    let (rules, mut rng) = (settings.rules.parse()?, Rng::new(mix(settings.seed, round)));
    let first = settings.first.parse::<First>()?.decide(&mut rng).unwrap_or(Side::Rail);
    if let Some(line) = round.checked_rem(settings.openings.len() as u64) {
        return play_line(&rules, first, &settings.openings[line as usize]);
    }
    let mut game = Game::new(&rules, Some(first));
    while game.turns().len() < settings.opening_moves as usize && !game.position().is_over() {
        let next = game.position().random_placement(&mut rng).map_or(Move::Pass, Move::Place);
        game.play(game.position().turn(), next)?;
    }
    Ok(game)
}

fn play_line(rules: &Rules, first: Side, line: &str) -> anyhow::Result<Game> {
    let mut game = Game::new(rules, Some(first));
    for (index, text) in line.split_whitespace().enumerate() {
        let mut play =
            || {
                anyhow::Ok(game.play(
                    game.position().turn(),
                    text.parse::<WrittenMove>()?.on_board(rules.size)?,
                )?)
            };
        play().with_context(|| format!("move {}", index + 1))?;
    }
    Ok(game)
}

/// The openings of a file in canonical form: moves split by spaces, one opening
/// a line, with `#` comments. Each must be legal for any of the `first` players.
pub fn read_openings(file: &str, rules: &Rules, first: First) -> anyhow::Result<Vec<String>> {
    crate::referee::require_few_lines(file)?;
    let openers = if let First::Named(side) = first { vec![side] } else { Side::ALL.to_vec() };
    let mut openings = Vec::new();
    for (index, line) in file.lines().enumerate() {
        let line = line.split('#').next().unwrap_or_default();
        let games: anyhow::Result<Vec<_>> =
            openers.iter().map(|&side| play_line(rules, side, line)).collect();
        let moves: Vec<_> = games.with_context(|| format!("line {}", index + 1))?[0]
            .turns()
            .map(|turn| turn.played.to_string())
            .collect();
        openings.extend((!moves.is_empty()).then(|| moves.join(" ")));
    }
    ensure!(!openings.is_empty(), "it holds no opening");
    Ok(openings)
}
