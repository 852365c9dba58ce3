//! Even openings under rules that have no book. Each is found when a game first needs it.

use std::sync::OnceLock;

use super::moves_line;
use crate::game::{Rules, Side};
use crate::openings::Criteria;
use crate::referee::matches::progress::warn;

const MOST_ATTEMPTS: u64 = 10 * Criteria::TRIAL_ATTEMPTS;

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
            Criteria::quick(&self.rules, first, self.moves, seed).first_within(attempts)
        };
        let is_worthwhile = *self.has_even_openings[first].get_or_init(|| {
            let found = within(Criteria::TRIAL_ATTEMPTS, 0).is_some();
            if !found {
                warn(format_args!(
                    "no even opening was found with {first} first, so they are random"
                ));
            }
            found
        });
        is_worthwhile.then(|| within(MOST_ATTEMPTS, seed))?.map(|game| moves_line(&game))
    }
}
