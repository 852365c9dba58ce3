//! Even openings under rules that have no book. Each is found when a game first needs it.

use std::sync::OnceLock;

use super::even::Criteria;
use crate::game::{Rules, Side};
use crate::referee::matches::progress::warn;

/// Less than `railroad openings` spends, since a match waits for it.
const PLAYOUTS: u64 = 500;
/// If none of so many is even, a search for each round would take too long.
const TRIAL_ATTEMPTS: u64 = 400;
const MOST_ATTEMPTS: u64 = 10 * TRIAL_ATTEMPTS;

pub struct Search {
    rules: Rules,
    moves: usize,
    /// By the side that moves first.
    has_even_openings: [OnceLock<bool>; 2],
}

impl Search {
    pub fn new(rules: Rules, moves: usize) -> Search {
        Search { rules, moves, has_even_openings: Default::default() }
    }

    /// The first even line that this seed gives, if there is any.
    pub fn find(&self, first: Side, seed: u64) -> Option<String> {
        let within = |attempts, seed| {
            let criteria =
                Criteria { rules: self.rules, first, moves: self.moves, playouts: PLAYOUTS, seed };
            (0..attempts).find_map(|number| criteria.attempt(number))
        };
        let is_worthwhile = *self.has_even_openings[first].get_or_init(|| {
            let found = within(TRIAL_ATTEMPTS, 0).is_some();
            if !found {
                warn(format_args!(
                    "no even opening was found with {first} first, so they are random"
                ));
            }
            found
        });
        is_worthwhile.then(|| within(MOST_ATTEMPTS, seed))?.map(|opening| opening.line)
    }
}
