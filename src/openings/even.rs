//! Finding openings that leave both sides a fair chance.

use std::ops::RangeInclusive;

use super::{is_playable, random};
use crate::game::{Game, Rules, Side};
use crate::rng::{Rng, mix};

/// The bot's chance for the side to move in an even opening.
const EVEN: RangeInclusive<f32> = 0.4..=0.6;
/// A search of a tenth of the effort must find this much, or the full one is spared.
const PROMISING: RangeInclusive<f32> = 0.25..=0.75;

/// What a search for even openings looks for.
///
/// ```
/// # use railroad_engine::{game::*, openings::*};
/// let criteria = Criteria::quick(&"size=6".parse().unwrap(), Side::Road, 3, 1);
/// assert_eq!(criteria.first_within(Criteria::TRIAL_ATTEMPTS).unwrap().move_count(), 3);
/// ```
#[derive(Clone)]
pub struct Criteria {
    /// The game's.
    pub rules: Rules,
    /// Who moves first.
    pub first: Side,
    /// The length of an opening.
    pub moves: usize,
    /// The search that judges one.
    pub playouts: u64,
    /// Another seed gives other openings.
    pub seed: u64,
}

impl Criteria {
    /// If none of so many attempts is even, the rules have too few even openings to wait for one.
    pub const TRIAL_ATTEMPTS: u64 = 400;

    /// With a short search, for a game that is waiting to begin.
    pub fn quick(rules: &Rules, first: Side, moves: usize, seed: u64) -> Criteria {
        Criteria { rules: *rules, first, moves, playouts: 500, seed }
    }

    /// The random opening with this number, if it is even. That depends on nothing else, so any
    /// number of threads find the same ones.
    pub fn attempt(&self, number: u64) -> Option<Game> {
        // Mixed as they are, near seeds would give the same openings in another order.
        let seed = mix(Rng::new(self.seed).next_u64(), number);
        let game = random(&self.rules, self.first, self.moves, &mut Rng::new(seed));
        let is_even = is_playable(&game)
            && PROMISING.contains(&win_rate(&game, self.playouts.div_ceil(10), seed)?)
            && EVEN.contains(&win_rate(&game, self.playouts, seed)?);
        is_even.then_some(game)
    }

    /// The first of so many attempts that is even.
    pub fn first_within(&self, attempts: u64) -> Option<Game> {
        (0..attempts).find_map(|number| self.attempt(number))
    }
}

/// For the side to move.
#[cfg(feature = "bot")]
fn win_rate(game: &Game, playouts: u64, seed: u64) -> Option<f32> {
    let mut session = crate::session::Session::new(Some(seed));
    session.new_game(game.clone());
    Some(session.analyze(crate::session::Limits::playouts(playouts)).evaluation.win_rate)
}

/// Without the bot no opening is known to be even.
#[cfg(not(feature = "bot"))]
fn win_rate(_game: &Game, _playouts: u64, _seed: u64) -> Option<f32> {
    None
}
