//! Strengths below the bot's best: the Elo scale, and the levels on it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Weights;
use super::intuition::Intuition;

pub const LEVELS: RangeInclusive<u8> = 1..=9;
/// The ratings of levels 1 to 9. They are promised, so better weights get other [`Anchors`].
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
/// assert_eq!(Session::new(None).search(SearchRequest::for_move().strength(level))?.playouts, 4);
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

    /// `None` for full strength. Given a number of playouts, levels 5 to 9 search, whatever the weights need.
    pub(super) fn method(self, weights: &Weights, has_playouts: bool) -> Option<Method> {
        match self {
            Strength::Full => None,
            Strength::Level(Level(1)) | Strength::Elo(0) => Some(Method::Random),
            Strength::Level(Level(2)) => Some(Method::Greedy),
            Strength::Level(level) => Strength::Elo(level.elo()).method(weights, has_playouts),
            Strength::Elo(elo) if has_playouts && elo > POLICY_EFFORT => {
                Some(Method::of_effort(elo.min(HIGHEST_ELO)))
            }
            Strength::Elo(elo) => Some(Method::of_effort(weights.anchors().effort(elo))),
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

/// An *effort* is a place on one ladder of methods, from random play up. It is the rating that the
/// method had with the weights of version 3. A rung is an effort, and two settings.
type Rung = (u32, [f32; 2]);

/// The effort of [`POLICY_ALONE`], above which the bot searches.
const POLICY_EFFORT: u32 = 1805;
/// Weights that are weaker than those of version 3 need more than the highest Elo.
pub const MOST_EFFORT: u32 = 3000;

/// Attention and sharpness.
const INTUITION_RUNGS: &[Rung] = &[
    (0, [0.0, 0.0]),
    (175, [0.0, 0.3]),
    (290, [0.0, 1.0]),
    (595, [0.1, 1.0]),
    (858, [0.2, 1.0]),
    (1128, [0.35, 1.0]),
    (1333, [0.5, 1.0]),
    (1584, [0.7, 1.0]),
    (POLICY_EFFORT, [POLICY_ALONE.attention, POLICY_ALONE.sharpness]),
];

/// Playouts and lapses.
const SEARCH_RUNGS: &[Rung] = &[
    (POLICY_EFFORT, [1.0, 1.0]),
    (1834, [1.0, 0.86]),
    (2010, [1.0, 0.0]),
    (2030, [2.0, 0.0]),
    (2167, [6.0, 0.0]),
    (2235, [10.0, 0.0]),
    (2302, [15.0, 0.0]),
    (2350, [20.0, 0.0]),
    (HIGHEST_ELO, [31.0, 0.0]),
    (2700, [120.0, 0.0]),
    (MOST_EFFORT, [1000.0, 0.0]),
];

impl Method {
    fn of_effort(effort: u32) -> Method {
        if effort <= POLICY_EFFORT {
            let [attention, sharpness] = interpolate(INTUITION_RUNGS, effort);
            Method::Intuition(Intuition { attention, sharpness })
        } else {
            let [playouts, lapses] = interpolate(SEARCH_RUNGS, effort);
            Method::Search { playouts: playouts.round() as u64, lapses }
        }
    }
}

/// Some ratings, each with the effort at which a network plays as well. Ratings between them get
/// an effort between theirs. The default takes each rating for its effort.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchors(pub Vec<(u32, u32)>);

impl Default for Anchors {
    fn default() -> Anchors {
        Anchors(vec![(0, 0), (HIGHEST_ELO, HIGHEST_ELO)])
    }
}

impl Anchors {
    /// Whether they cover all ratings in order, and no rating gets less effort than a lower one.
    pub fn are_possible(&self) -> bool {
        self.0.first() == Some(&(0, 0))
            && self
                .0
                .last()
                .is_some_and(|&(elo, effort)| elo == HIGHEST_ELO && effort <= MOST_EFFORT)
            && self.0.is_sorted_by(|low, high| low.0 < high.0 && low.1 <= high.1)
    }

    /// For any rating.
    pub fn effort(&self, elo: u32) -> u32 {
        let rungs: Vec<_> = self.0.iter().map(|&(elo, effort)| (elo, [effort as f32; 2])).collect();
        interpolate(&rungs, elo.min(HIGHEST_ELO))[0].round() as u32
    }
}

/// `place` is not above the last rung.
fn interpolate(rungs: &[Rung], place: u32) -> [f32; 2] {
    let above = rungs.partition_point(|rung| rung.0 < place).max(1);
    let (low_place, low) = rungs[above - 1];
    let (high_place, high) = rungs[above];
    let share = (place - low_place) as f32 / (high_place - low_place) as f32;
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
        let weights = Weights::default();
        let of_elo = |elo| efforts(Strength::Elo(elo).method(&weights, false).unwrap());
        for elo in 1..=HIGHEST_ELO {
            let (weaker, stronger) = (of_elo(elo - 1), of_elo(elo));
            assert!(weaker.iter().zip(stronger).all(|(&low, high)| low <= high), "{elo}");
        }
    }
}
