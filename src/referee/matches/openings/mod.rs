//! The moves that a pair of games starts with.
//!
//! As text an opening is a line: moves, or a position string with `moves ...` after it if any.

mod book;
#[cfg(feature = "bot")]
pub mod even;

use anyhow::Context;
pub use book::Book;

use super::settings::Settings;
use crate::game::{Game, Position, Rules, Side};
use crate::notation::{First, WrittenMove};
use crate::rng::{Rng, mix};

/// The openings of a match. They depend on nothing but the settings, so that resumed and sharded
/// matches play the same games.
pub struct Openings<'a> {
    settings: &'a Settings,
    rules: Rules,
    first: First,
}

impl Openings<'_> {
    pub fn new(settings: &Settings) -> anyhow::Result<Openings<'_>> {
        Ok(Openings { settings, rules: settings.rules.parse()?, first: settings.first.parse()? })
    }

    pub fn of_round(&self, round: u64) -> anyhow::Result<Game> {
        let Settings { seed, openings, opening_moves, .. } = self.settings;
        let mut rng = Rng::new(mix(*seed, round));
        let first = self.first.decide(&mut rng).unwrap_or(Side::Rail);
        match round.checked_rem(openings.len() as u64) {
            Some(index) => read_line(&openings[index as usize], &self.rules, first),
            None => Ok(random(&self.rules, first, *opening_moves as usize, &mut rng)),
        }
    }

    /// A start that needs all that an engine must know for this match.
    pub fn most_demanding_start(&self) -> anyhow::Result<Position> {
        for line in self.settings.openings.iter().filter(|line| starts_from_position(line)) {
            let start = read_line(line, &self.rules, Side::Rail)?.start();
            if !start.is_start() {
                return Ok(start);
            }
        }
        Ok(self.of_round(0)?.start())
    }
}

fn random(rules: &Rules, first: Side, length: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules, Some(first));
    while game.move_count() < length && !game.position().is_over() {
        let next = game.position().random_move(rng);
        game.play(game.position().turn(), next).expect("a random move is legal");
    }
    game
}

/// No move starts with `rr`, and each format of position strings does.
pub fn starts_from_position(line: &str) -> bool {
    line.trim_start().get(..2).is_some_and(|start| start.eq_ignore_ascii_case("rr"))
}

/// `rules` and `first` are for a line that brings no position.
fn read_line(line: &str, rules: &Rules, first: Side) -> anyhow::Result<Game> {
    let mut words = line.split_whitespace();
    let mut game = if starts_from_position(line) {
        let is_part = |word: &&str| !word.eq_ignore_ascii_case("moves");
        let position: Vec<_> = words.by_ref().take_while(is_part).collect();
        Game::from_position(position.join(" ").parse()?)
    } else {
        Game::new(rules, Some(first))
    };
    let mut moves = Vec::new();
    for (number, word) in (1..).zip(words) {
        moves.push(word.parse::<WrittenMove>().with_context(|| format!("move {number}"))?);
    }
    game.play_line(&moves)?;
    Ok(game)
}

/// The moves of a game in canonical form.
fn moves_line(game: &Game) -> String {
    game.turns().map(|turn| turn.played.to_string()).collect::<Vec<_>>().join(" ")
}

/// A line that brings its own start.
fn position_line(game: &Game) -> String {
    match game.move_count() {
        0 => game.start().to_string(),
        _ => format!("{} moves {}", game.start(), moves_line(game)),
    }
}
