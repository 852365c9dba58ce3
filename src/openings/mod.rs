//! First moves that are drawn by lot: random ones, and *even* ones, after which the bot gives each
//! side 40 to 60%. None leaves a symmetric position, in which the second player could copy.
//!
//! ```
//! use railroad_engine::game::{Rules, Side};
//! use railroad_engine::openings;
//!
//! let game = openings::even(&Rules::default(), Side::Rail, 7).unwrap();
//! assert_eq!(game.move_count(), 2);
//! ```

mod even;
mod fair_start;
mod standard;

pub use even::Criteria;
pub use fair_start::{NoOpening, play_even};
pub use standard::StandardBook;

use crate::game::{Game, Move, Rules, Side, Symmetry, TileSet};
use crate::rng::Rng;

/// If so many random openings in a row are of no use, nearly all are.
const MOST_DRAWS: usize = 1000;

/// The even opening of two moves that a seed gives. It is from the [`StandardBook`] if that has the
/// rules, and else searched for. `None` if none was found, as always in a build without the bot.
pub fn even(rules: &Rules, first: Side, seed: u64) -> Option<Game> {
    if *rules == Rules::default() {
        return Some(StandardBook::shuffled(seed).opening(0, first));
    }
    Criteria::quick(rules, first, 2, seed).first_within(Criteria::TRIAL_ATTEMPTS)
}

/// So many random moves, or fewer if they end the game.
pub fn random(rules: &Rules, first: Side, length: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules, Some(first));
    while game.move_count() < length && !game.position().is_over() {
        let next = game.position().random_move(rng);
        game.play(game.position().turn(), next).expect("a random move is legal");
    }
    game
}

/// A [`random`] opening that `is_wanted`, if one of a thousand is.
pub fn random_where(
    (rules, first, length): (&Rules, Side, usize),
    rng: &mut Rng,
    is_wanted: fn(&Game) -> bool,
) -> Option<Game> {
    (0..MOST_DRAWS).map(|_| random(rules, first, length, rng)).find(is_wanted)
}

/// Whether the game goes on, and its second player has not copied the first. Before that player's
/// first move no opening can help it.
pub fn is_playable(game: &Game) -> bool {
    let position = game.position();
    let is_copied = position.is_symmetric() || position.copying_move().is_some();
    !position.is_over() && (game.move_count() < 2 || !is_copied)
}

/// The same for games that lead to the same position, or to one that is turned or mirrored.
pub fn identity(game: &Game) -> String {
    let images = (0..Symmetry::COUNT).filter_map(|number| image(game, Symmetry::nth(number)));
    images.map(|image| image.position().to_string()).min().unwrap_or_default()
}

/// Puts openings in an order that depends only on the seed.
pub fn shuffle(openings: &mut [impl Sized], seed: u64) {
    let mut rng = Rng::new(seed);
    for last in (1..openings.len()).rev() {
        openings.swap(last, rng.below(last as u32 + 1) as usize);
    }
}

/// The game turned or mirrored. `None` if its rules are not the same that way.
fn image(game: &Game, symmetry: Symmetry) -> Option<Game> {
    let start = game.start();
    let size = start.size();
    let is_kept = |side| {
        let mirrored = TileSet::new(start.hand(side).iter().map(|tile| symmetry.tile(tile)));
        mirrored.is_ok_and(|mirrored| mirrored == *start.hand(side))
    };
    if symmetry.size(size) != size || !Side::ALL.into_iter().all(is_kept) {
        return None;
    }
    let mut image = Game::new(&start.rules(), Some(start.turn()));
    for turn in game.turns() {
        let tile = turn.played.placement().map(|tile| symmetry.placement(size, tile));
        image.play(turn.side, tile.map_or(Move::Pass, Move::Place)).ok()?;
    }
    Some(image)
}
