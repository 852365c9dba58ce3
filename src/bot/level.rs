//! Strengths below the bot's best: the Elo scale, and the levels on it.

use std::ops::RangeInclusive;

use super::intuition::Intuition;

pub const LEVELS: RangeInclusive<u8> = 1..=9;
/// The ratings of levels 1 to 9. They are promised, so better weights change the anchors instead.
const LEVEL_RATINGS: [u32; 9] = [0, 346, 497, 1378, 1834, 2001, 2167, 2302, 2426];
const HIGHEST_ELO: u32 = LEVEL_RATINGS[8];

/// A fixed strength, the same on every machine: 1 plays at random, and 9 is the strongest.
///
/// ```
/// # use railroad_engine::session::*;
/// assert_eq!((Level::new(9).map(Level::number), Level::new(10)), (Some(9), None));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// `None` unless the number is from 1 to 9.
    pub fn new(number: u8) -> Option<Level> {
        LEVELS.contains(&number).then_some(Level(number))
    }

    /// From 1 to 9.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its rating, on the scale of [`Strength::Elo`].
    pub fn elo(self) -> u32 {
        LEVEL_RATINGS[usize::from(self.0) - 1]
    }
}

/// How well the bot plays. Below full strength, no earlier search bears on its moves.
///
/// ```
/// use railroad_engine::session::{Level, SearchRequest, Session, Strength};
///
/// let level = Strength::Level(Level::new(7).unwrap());
/// assert_eq!(Session::new(None).search(SearchRequest::for_move().strength(level))?.playouts, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// As well as its limits allow.
    Full,
    /// At a level.
    Level(Level),
    /// On the scale of the levels, from 0 (level 1) to [`Strength::HIGHEST_ELO`].
    Elo(u32),
}

impl Strength {
    /// The rating of level 9. A higher one plays like it.
    pub const HIGHEST_ELO: u32 = HIGHEST_ELO;

    /// `None` for full strength.
    pub(super) fn method(self) -> Option<Method> {
        match self {
            Strength::Full => None,
            Strength::Level(Level(2)) => Some(Method::Greedy),
            Strength::Level(level) => Some(method_of_elo(level.elo())),
            Strength::Elo(elo) => Some(method_of_elo(elo)),
        }
    }
}

/// The whole board, as the policy sees it.
pub const POLICY_ALONE: Intuition = Intuition { attention: 1.0, sharpness: 1.0 };

/// How a strength is played. None depends on the machine's speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Random,
    /// The best lead after one move.
    Greedy,
    Intuition(Intuition),
    Search {
        playouts: u64,
        /// The share of the moves that are played [`POLICY_ALONE`] instead.
        lapses: f32,
    },
}

/// A rating, and the two settings that measure as it with the embedded weights.
/// `scripts/measure/strength.sh levels elo-steps` checks them.
type Anchor = (u32, [f32; 2]);

/// The rating of [`POLICY_ALONE`], above which the bot searches.
const POLICY_ELO: u32 = 1805;

/// Attention and sharpness.
const INTUITION_ANCHORS: &[Anchor] = &[
    (0, [0.0, 0.0]),
    (175, [0.0, 0.3]),
    (290, [0.0, 1.0]),
    (595, [0.1, 1.0]),
    (858, [0.2, 1.0]),
    (1128, [0.35, 1.0]),
    (1333, [0.5, 1.0]),
    (1584, [0.7, 1.0]),
    (POLICY_ELO, [POLICY_ALONE.attention, POLICY_ALONE.sharpness]),
];

/// Playouts and lapses.
const SEARCH_ANCHORS: &[Anchor] = &[
    (POLICY_ELO, [1.0, 1.0]),
    (1834, [1.0, 0.86]),
    (2010, [1.0, 0.0]),
    (2030, [2.0, 0.0]),
    (2167, [6.0, 0.0]),
    (2235, [10.0, 0.0]),
    (2302, [15.0, 0.0]),
    (2350, [20.0, 0.0]),
    (HIGHEST_ELO, [31.0, 0.0]),
];

fn method_of_elo(elo: u32) -> Method {
    match elo {
        0 => Method::Random,
        1..=POLICY_ELO => {
            let [attention, sharpness] = interpolate(INTUITION_ANCHORS, elo);
            Method::Intuition(Intuition { attention, sharpness })
        }
        _ => {
            let [playouts, lapses] = interpolate(SEARCH_ANCHORS, elo.min(HIGHEST_ELO));
            Method::Search { playouts: playouts.round() as u64, lapses }
        }
    }
}

/// `elo` lies above the first anchor, and not above the last.
fn interpolate(anchors: &[Anchor], elo: u32) -> [f32; 2] {
    let above = anchors.partition_point(|anchor| anchor.0 < elo);
    let (low_elo, low) = anchors[above - 1];
    let (high_elo, high) = anchors[above];
    let share = (elo - low_elo) as f32 / (high_elo - low_elo) as f32;
    std::array::from_fn(|index| low[index] + share * (high[index] - low[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Figures that each grow with the strength.
    fn efforts(method: Method) -> [f32; 4] {
        match method {
            Method::Random | Method::Greedy => [0.0; 4],
            Method::Intuition(Intuition { attention, sharpness }) => {
                [attention, sharpness, 0.0, 0.0]
            }
            Method::Search { playouts, lapses } => [1.0, 1.0, playouts as f32, 1.0 - lapses],
        }
    }

    #[test]
    fn a_higher_rating_never_gets_less_effort() {
        for elo in 1..=HIGHEST_ELO {
            let weaker = efforts(method_of_elo(elo - 1));
            let stronger = efforts(method_of_elo(elo));
            assert!(weaker.iter().zip(stronger).all(|(&low, high)| low <= high), "{elo}");
        }
    }
}
