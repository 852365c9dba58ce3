//! The moves that a pair of games starts with.
//!
//! As text an opening is a line: moves, or a position string with `moves ...` after it if any.

mod book;
mod search;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Context;
pub use book::Book;
use search::Search;

use super::settings::{Draw, Settings};
use crate::game::{Game, Position, Rules, Side};
use crate::notation::{First, WrittenMove};
use crate::openings::{StandardBook, is_playable, random, random_where};
use crate::referee::lock;
use crate::rng::{Rng, mix};

/// The openings of a match. They depend on nothing but the settings, so that resumed and sharded
/// matches play the same games. Which ones are even is the bot's opinion, and may change with a
/// release, so a round that has a stored game keeps that one's.
pub struct Openings<'a> {
    settings: &'a Settings,
    rules: Rules,
    first: First,
    source: Source,
    /// By round, those that are stored or searched for.
    even_lines: Mutex<HashMap<u64, EvenLine>>,
}

/// One thread searches for it while the others wait. `None` if it found nothing.
type EvenLine = Arc<OnceLock<Option<String>>>;

enum Source {
    List,
    Random,
    StandardBook(StandardBook),
    Search(Search),
}

impl Openings<'_> {
    pub fn new(settings: &Settings) -> anyhow::Result<Openings<'_>> {
        let rules = settings.rules.parse()?;
        let source = match settings.draw {
            _ if !settings.openings.is_empty() => Source::List,
            Draw::Asymmetric | Draw::Random | Draw::BeforeFormat3 => Source::Random,
            Draw::Even if rules == Rules::default() => {
                Source::StandardBook(StandardBook::shuffled(settings.scrambled_seed()))
            }
            Draw::Even => Source::Search(Search::new(rules, settings.opening_moves as usize)),
        };
        let first = settings.first.parse()?;
        Ok(Openings { settings, rules, first, source, even_lines: Mutex::default() })
    }

    /// Whether a game must store its opening, for [`Openings::keep`].
    pub fn are_even(&self) -> bool {
        matches!(self.source, Source::StandardBook(_) | Source::Search(_))
    }

    /// Makes a stored game's opening that of its round.
    pub fn keep(&self, round: u64, line: &str) {
        self.even_line(round).get_or_init(|| Some(line.to_owned()));
    }

    fn even_line(&self, round: u64) -> EvenLine {
        Arc::clone(lock(&self.even_lines).entry(round).or_default())
    }

    /// The side that moves first, and the numbers for the rest.
    fn toss(&self, round: u64) -> (Side, Rng) {
        let mut rng = Rng::new(mix(self.settings.scrambled_seed(), round));
        (self.first.decide(&mut rng).unwrap_or(Side::Rail), rng)
    }

    pub fn of_round(&self, round: u64) -> anyhow::Result<Game> {
        let (first, mut rng) = self.toss(round);
        let read = |line: &str| read_line(line, &self.rules, first);
        let length = self.settings.opening_moves as usize;
        match &self.source {
            Source::List => {
                read(&self.settings.openings[round as usize % self.settings.openings.len()])
            }
            Source::Random if self.settings.draw == Draw::BeforeFormat3 => {
                Ok(random(&self.rules, first, length, &mut rng))
            }
            Source::Random => {
                let is_wanted = match self.settings.draw {
                    Draw::Random => |game: &Game| !game.position().is_over(),
                    _ => is_playable,
                };
                random_where((&self.rules, first, length), &mut rng, is_wanted).with_context(|| {
                    format!("--opening-moves {length} leaves no game to play: give fewer")
                })
            }
            Source::StandardBook(book) => {
                let stored =
                    lock(&self.even_lines).get(&round).and_then(|line| line.get()?.clone());
                stored.map_or_else(|| Ok(book.opening(round, first)), |line| read(&line))
            }
            Source::Search(search) => {
                let seed = rng.next_u64();
                match self.even_line(round).get_or_init(|| search.find(first, seed)) {
                    Some(line) => read(line),
                    None => (0..=length)
                        .rev()
                        .find_map(|length| {
                            random_where((&self.rules, first, length), &mut rng, is_playable)
                        })
                        .context("these rules leave no game to play"),
                }
            }
        }
    }

    /// A start that needs all that an engine must know for this match.
    pub fn most_demanding_start(&self) -> anyhow::Result<Position> {
        if self.are_even() {
            return Ok(Position::new(&self.rules, self.toss(0).0));
        }
        for line in self.settings.openings.iter().filter(|line| starts_from_position(line)) {
            let start = read_line(line, &self.rules, Side::Rail)?.start();
            if !start.is_start() {
                return Ok(start);
            }
        }
        Ok(self.of_round(0)?.start())
    }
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
pub fn moves_line(game: &Game) -> String {
    opening_line(game, game.move_count())
}

pub(super) fn opening_line(game: &Game, moves: usize) -> String {
    game.turns().take(moves).map(|turn| turn.played.to_string()).collect::<Vec<_>>().join(" ")
}

/// A line that brings its own start.
fn position_line(game: &Game) -> String {
    match game.move_count() {
        0 => game.start().to_string(),
        _ => format!("{} moves {}", game.start(), moves_line(game)),
    }
}
