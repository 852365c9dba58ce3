//! Which games a match has, their numbers, and the order in which they are played.
//!
//! Numbers count the first game of every pairing, then the second, and so on, so more games only
//! add numbers. When engines join, a new stage numbers the games that the earlier ones lack.

use std::collections::{BTreeMap, HashMap};

use super::settings::{Settings, Shard};

/// Engines are grouped in blocks of this many, and two blocks play all their games of a round in a
/// row. So few engines need to run at once, and each start serves many games.
pub const BLOCK: usize = 16;

/// Two engines, the lower index first.
pub type Pairing = [usize; 2];

/// One game's place in the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// From 1.
    pub number: u64,
    /// The engines of rail and road.
    pub seats: [usize; 2],
    /// The two games of a round share an opening; each pairing plays every round.
    pub round: u64,
}

pub struct Schedule {
    /// In the order of their numbers.
    batches: Vec<Batch>,
    /// For each pairing, its index in the stage where it first appears, and that stage's pairings.
    places: HashMap<Pairing, (u64, u64)>,
    pairings: Vec<Pairing>,
    shard: Option<Shard>,
}

/// Consecutive numbers: some games of each of some pairings.
struct Batch {
    first_number: u64,
    pairings: Vec<Pairing>,
    /// Which of a pairing's games, from 0.
    games: std::ops::Range<u64>,
}

impl Batch {
    fn len(&self) -> u64 {
        self.pairings.len() as u64 * (self.games.end - self.games.start)
    }

    fn fixture(&self, game: u64, index: usize) -> Fixture {
        let [one, other] = self.pairings[index];
        let offset = (game - self.games.start) * self.pairings.len() as u64 + index as u64;
        Fixture {
            number: self.first_number + offset,
            seats: if game.is_multiple_of(2) { [one, other] } else { [other, one] },
            round: game / 2,
        }
    }

    /// Round by round, and in a round heat by heat. No engine has two pairings in a heat, so games
    /// that run at once need no second copy of it. A heat's return games follow its first ones.
    fn in_playing_order(&self) -> impl Iterator<Item = Fixture> + Send {
        let mut heats = BTreeMap::<_, Vec<usize>>::new();
        for (index, [one, other]) in self.pairings.iter().enumerate() {
            heats
                .entry([one / BLOCK, other / BLOCK, (one + other) % BLOCK])
                .or_default()
                .push(index);
        }
        (self.games.start / 2..self.games.end.div_ceil(2)).flat_map(move |round| {
            let twins = (2 * round).max(self.games.start)..(2 * round + 2).min(self.games.end);
            let mut fixtures = Vec::new();
            for heat in heats.values() {
                for game in twins.clone() {
                    fixtures.extend(heat.iter().map(|&index| self.fixture(game, index)));
                }
            }
            fixtures
        })
    }
}

fn pairings_of(engines: usize, gauntlet: bool) -> Vec<Pairing> {
    let hosts = if gauntlet { 1 } else { engines };
    (0..hosts).flat_map(|one| (one + 1..engines).map(move |other| [one, other])).collect()
}

impl Schedule {
    pub fn new(settings: &Settings) -> Schedule {
        let mut schedule = Schedule {
            batches: Vec::new(),
            places: HashMap::new(),
            pairings: Vec::new(),
            shard: settings.shard,
        };
        let mut games_before = 0;
        for stage in settings.stages() {
            let all = pairings_of(stage.engines, settings.gauntlet);
            let mut joined = Vec::new();
            for (index, &pairing) in all.iter().enumerate() {
                schedule.places.entry(pairing).or_insert_with(|| {
                    joined.push(pairing);
                    (index as u64, all.len() as u64)
                });
            }
            schedule.add_batch(joined, 0..games_before);
            schedule.add_batch(all.clone(), games_before..stage.games.into());
            schedule.pairings = all;
            games_before = stage.games.into();
        }
        schedule
    }

    fn add_batch(&mut self, pairings: Vec<Pairing>, games: std::ops::Range<u64>) {
        if !games.is_empty() {
            let first_number = self.batches.last().map_or(1, |last| last.first_number + last.len());
            self.batches.push(Batch { first_number, pairings, games });
        }
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The game with this number, if the match, or this shard of it, has it.
    pub fn fixture(&self, number: u64) -> Option<Fixture> {
        let later = self.batches.partition_point(|batch| batch.first_number <= number);
        let batch = &self.batches[later.checked_sub(1)?];
        let offset = Some(number - batch.first_number).filter(|&offset| offset < batch.len())?;
        let pairings = batch.pairings.len() as u64;
        let game = batch.games.start + offset / pairings;
        Some(batch.fixture(game, (offset % pairings) as usize)).filter(|game| self.in_shard(game))
    }

    /// All its games, in the order of play.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> + Send {
        self.batches.iter().flat_map(Batch::in_playing_order).filter(|game| self.in_shard(game))
    }

    /// A pair stays in its shard however the match grows.
    fn in_shard(&self, fixture: &Fixture) -> bool {
        let Some(shard) = self.shard else { return true };
        let [rail, road] = fixture.seats;
        let (index, pairings) = self.places[&[rail.min(road), rail.max(road)]];
        let pair = fixture.round * pairings + index;
        pair.checked_rem(shard.count.into()).is_some_and(|rest| rest + 1 == u64::from(shard.index))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::entry::Entry;
    use super::super::settings::Draw;
    use super::*;
    use crate::rng::Rng;

    fn settings(engines: usize, games: u32, gauntlet: bool, shard: Option<Shard>) -> Settings {
        Settings {
            engines: vec![Entry { is_unnamed: true, ..Entry::default() }; engines],
            games,
            earlier_stages: Vec::new(),
            gauntlet,
            rules: String::new(),
            first: String::new(),
            seed: 0,
            draw: Draw::Random,
            opening_moves: 0,
            timeout_ms: 0,
            time_margin_ms: 0,
            sprt: None,
            shard,
            openings: Vec::new(),
        }
    }

    #[test]
    fn the_numbers_are_those_of_the_first_release() {
        let schedule = Schedule::new(&settings(3, 3, false, None));
        let seats: Vec<_> = (1..=9).map(|number| schedule.fixture(number).unwrap().seats).collect();
        let first_games = [[0, 1], [0, 2], [1, 2]];
        assert_eq!(seats, [first_games, [[1, 0], [2, 0], [2, 1]], first_games].concat());
        assert_eq!([schedule.fixture(0), schedule.fixture(10)], [None, None]);
        let shard = Schedule::new(&settings(3, 3, false, "2/2".parse().ok()));
        let numbers: Vec<_> = shard.fixtures().map(|fixture| fixture.number).collect();
        assert_eq!(numbers, [2, 5, 7, 9]);
    }

    #[test]
    fn a_large_tournament_seldom_needs_an_engine_that_is_not_running() {
        let games: Vec<Fixture> =
            Schedule::new(&settings(100, 2, false, None)).fixtures().collect();
        let mut running = Vec::new();
        let mut starts = 0;
        for engine in games.iter().flat_map(|game| game.seats) {
            starts += usize::from(!running.contains(&engine));
            running.retain(|&other| other != engine);
            running.insert(0, engine);
            running.truncate(2 * BLOCK + 2);
        }
        assert!(starts < games.len() / 20, "{starts}");
        let shares_an_engine =
            |pair: &&[Fixture]| pair[0].seats.iter().any(|seat| pair[1].seats.contains(seat));
        assert!(games.windows(2).filter(shares_an_engine).count() < games.len() / 20);
    }

    #[test]
    fn a_growing_match_keeps_its_numbers_and_shards_and_has_each_game_once() {
        let mut rng = Rng::new(1);
        for run in 0..200 {
            let gauntlet = run % 2 == 0;
            let mut grown = settings(2, 1 + rng.below(3), gauntlet, None);
            let mut before = [Vec::new(), Vec::new()];
            for _ in 0..4 {
                let engines = grown.engines.len() + rng.below(6) as usize;
                let wanted = settings(engines, grown.games + rng.below(3), gauntlet, None);
                grown = grown.grown_to(&wanted, |_| true).unwrap();
                for (shard, before) in [None, "2/3".parse().ok()].into_iter().zip(&mut before) {
                    let schedule = Schedule::new(&Settings { shard, ..grown.clone() });
                    let now: Vec<Fixture> = schedule.fixtures().collect();
                    for &fixture in before.iter().chain(&now) {
                        assert_eq!(schedule.fixture(fixture.number), Some(fixture));
                    }
                    *before = now;
                }
                let distinct: HashSet<_> =
                    before[0].iter().map(|fixture| (fixture.seats, fixture.round)).collect();
                let expected = pairings_of(engines, gauntlet).len() * grown.games as usize;
                assert_eq!([distinct.len(), before[0].len()], [expected; 2]);
            }
        }
    }
}
