//! All that decides which games a match has. It is stored in the match's folder.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::stats::Sprt;
use crate::referee::client::Limits;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub engines: Vec<Contestant>,
    /// For each pairing.
    pub games: u32,
    /// The first engine against each other, in place of all against all.
    pub gauntlet: bool,
    /// Every rule, as `newgame` takes them.
    pub rules: String,
    /// `rail`, `road` or `toss`.
    pub first: String,
    pub seed: u64,
    /// The length of a random opening.
    pub opening_moves: u32,
    /// Openings to use in turn, in place of random ones.
    pub openings: Vec<String>,
    pub timeout_ms: u64,
    pub sprt: Option<Sprt>,
    pub shard: Option<Shard>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contestant {
    pub name: String,
    pub command: String,
    #[serde(flatten)]
    pub limits: Limits,
}

/// One of `count` equal parts of a match, numbered from 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok(Shard { index, count }),
            _ => Err("give I/N with I from 1 to N, such as 2/4"),
        }
    }
}

/// One game's place in the match.
#[derive(Clone, Copy)]
pub struct Fixture {
    /// From 1.
    pub number: u64,
    /// An index into [`Settings::pairings`].
    pub pairing: usize,
    /// The two games of a round share an opening; each pairing plays every round.
    pub round: u64,
    /// Whether the pairing's second engine plays rail.
    pub swapped: bool,
}

impl Settings {
    pub fn pairings(&self) -> Vec<[usize; 2]> {
        let (count, hosts) =
            (self.engines.len(), if self.gauntlet { 1 } else { self.engines.len() });
        (0..hosts).flat_map(|one| (one + 1..count).map(move |other| [one, other])).collect()
    }

    /// The game with this number, if the match, or this shard of it, has it.
    pub fn fixture(&self, number: u64) -> Option<Fixture> {
        let pairings = self.pairings().len() as u64;
        let (nth, pairing) =
            (number.checked_sub(1)?.checked_div(pairings)?, (number - 1) % pairings);
        let fixture =
            Fixture { number, pairing: pairing as usize, round: nth / 2, swapped: nth % 2 == 1 };
        let pair = fixture.round * pairings + pairing;
        let in_shard = |shard: Shard| {
            pair.checked_rem(shard.count.into()).map(|rest| rest + 1) == Some(shard.index.into())
        };
        (nth < u64::from(self.games) && self.shard.is_none_or(in_shard)).then_some(fixture)
    }

    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        (1..=self.pairings().len() as u64 * u64::from(self.games))
            .filter_map(|number| self.fixture(number))
    }

    /// The engines of a game, rail's first.
    pub fn seats(&self, fixture: Fixture) -> [usize; 2] {
        let [one, other] = self.pairings()[fixture.pairing];
        if fixture.swapped { [other, one] } else { [one, other] }
    }

    /// Each setting in which `wanted` differs from these, with both values.
    pub fn differences(&self, wanted: &Settings) -> Vec<String> {
        use serde_json::Value;
        fn compare(path: &str, old: &Value, new: &Value, found: &mut Vec<String>) {
            match (old, new) {
                _ if old == new => {}
                (Value::Object(old), Value::Object(new)) => {
                    old.iter().for_each(|(key, value)| {
                        compare(&format!("{path} {key}"), value, &new[key], found)
                    });
                }
                (Value::Array(old), Value::Array(new))
                    if old.len() == new.len() && path == " engines" =>
                {
                    for (index, (old, new)) in old.iter().zip(new).enumerate() {
                        compare(&format!("engine {}", index + 1), old, new, found);
                    }
                }
                (Value::Array(_), _) => found.push(format!("{} (another list)", path.trim())),
                _ => found.push(format!("{} (there {old}, here {new})", path.trim())),
            }
        }
        let mut found = Vec::new();
        compare("", &serde_json::json!(self), &serde_json::json!(wanted), &mut found);
        found
    }
}
