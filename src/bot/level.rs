//! Strengths below the bot's best: the Elo scale, and the levels on it.

use std::ops::RangeInclusive;

use super::intuition::Intuition;

pub const LEVELS: RangeInclusive<u8> = 1..=9;
/// The ratings of levels 1 to 9. They are promised, so better weights change [`ANCHORS`] instead.
const LEVEL_RATINGS: [u32; 9] = [0, 346, 497, 1378, 1834, 2001, 2167, 2302, 2426];
pub const HIGHEST_ELO: u32 = LEVEL_RATINGS[8];

/// How a strength is played. None depends on the machine's speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Random,
    /// The best lead after one move.
    Greedy,
    Intuition(Intuition),
    Search {
        playouts: u64,
    },
}

const fn intuition(attention: f32, sharpness: f32) -> Method {
    Method::Intuition(Intuition { attention, sharpness })
}

const fn search(playouts: u64) -> Method {
    Method::Search { playouts }
}

/// Ratings, and the methods that measure as them with the embedded weights.
/// `scripts/measure/strength.sh levels elo-steps` checks them.
const ANCHORS: &[(u32, Method)] = &[
    (0, intuition(0.0, 0.0)),
    (150, intuition(0.0, 0.3)),
    (290, intuition(0.0, 1.0)),
    (497, intuition(0.1, 1.0)),
    (680, intuition(0.2, 1.0)),
    (930, intuition(0.35, 1.0)),
    (1100, intuition(0.5, 1.0)),
    (1270, intuition(0.7, 1.0)),
    (1410, intuition(1.0, 1.0)),
    (1540, intuition(1.0, 1.5)),
    (1630, intuition(1.0, 3.0)),
    (1660, search(1)),
    (1740, search(4)),
    (1834, search(8)),
    (2001, search(30)),
    (2085, search(58)),
    (2167, search(115)),
    (2235, search(210)),
    (2302, search(370)),
    (HIGHEST_ELO, search(1200)),
];

pub fn method_of_level(level: u8) -> Method {
    match level {
        ..=1 => Method::Random,
        2 => Method::Greedy,
        _ => method_of_elo(LEVEL_RATINGS[usize::from(level.min(*LEVELS.end())) - 1]),
    }
}

pub fn method_of_elo(elo: u32) -> Method {
    let above = ANCHORS.partition_point(|anchor| anchor.0 <= elo).min(ANCHORS.len() - 1);
    let (low_elo, low) = ANCHORS[above - 1];
    let (high_elo, high) = ANCHORS[above];
    let share = (elo.min(high_elo) - low_elo) as f32 / (high_elo - low_elo) as f32;
    let between = |low: f32, high: f32| low + share * (high - low);
    match (low, high) {
        _ if elo == 0 => Method::Random,
        (Method::Intuition(low), Method::Intuition(high)) => intuition(
            between(low.attention, high.attention),
            between(low.sharpness, high.sharpness),
        ),
        (Method::Search { playouts: low }, Method::Search { playouts: high }) => {
            search((between(low as f32, high as f32) + 0.5) as u64)
        }
        _ if share < 0.5 => low,
        _ => high,
    }
}
