//! Finding openings that leave both sides a fair chance.

use std::ops::RangeInclusive;

use super::{image, moves_line, random};
use crate::game::{Game, Rules, Side, Symmetry};
use crate::rng::{Rng, mix};

/// The bot's chance for the side to move in an even opening.
const EVEN: RangeInclusive<f32> = 0.4..=0.6;
/// A search of a tenth of the effort must find this much, or the full one is spared.
const PROMISING: RangeInclusive<f32> = 0.25..=0.75;

#[derive(Clone)]
pub struct Criteria {
    pub rules: Rules,
    pub first: Side,
    pub moves: usize,
    pub playouts: u64,
    pub seed: u64,
}

pub struct EvenOpening {
    pub line: String,
    /// The same for lines that lead to the same position, or to its mirror image.
    pub identity: String,
}

impl Criteria {
    /// The random opening with this number, if it is even. That depends on nothing else, so any
    /// number of threads find the same ones.
    pub fn attempt(&self, number: u64) -> Option<EvenOpening> {
        // Mixed as they are, near seeds would give the same openings in another order.
        let seed = mix(Rng::new(self.seed).next_u64(), number);
        let game = random(&self.rules, self.first, self.moves, &mut Rng::new(seed));
        let is_even = !game.position().is_over()
            && PROMISING.contains(&win_rate(&game, self.playouts.div_ceil(10), seed)?)
            && EVEN.contains(&win_rate(&game, self.playouts, seed)?);
        is_even.then(|| EvenOpening { line: moves_line(&game), identity: identity(&game) })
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

pub(super) fn identity(game: &Game) -> String {
    let images = (0..Symmetry::COUNT).filter_map(|number| image(game, Symmetry::nth(number)));
    images.map(|image| image.position().to_string()).min().unwrap_or_default()
}
