//! The games of one match that have been played: each once, and each in its right place.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, ensure};

use super::schedule::{Fixture, Schedule};
use super::settings::Settings;
use super::summary::{GameSummary, Reason};
use crate::game::Side;
use crate::text::quoted;

pub struct Ledger {
    pub schedule: Schedule,
    names: Vec<String>,
    games: HashMap<u64, Ending>,
}

/// What two copies of a game must agree on.
struct Ending {
    margin: i32,
    forfeit: Option<(Side, Reason)>,
    fingerprint: Option<u64>,
}

impl Ending {
    fn agrees_with(&self, other: &Ending) -> bool {
        let same_moves = self.fingerprint.zip(other.fingerprint).is_none_or(|(a, b)| a == b);
        same_moves && self.margin == other.margin && self.forfeit == other.forfeit
    }
}

impl Ledger {
    pub fn new(settings: &Settings) -> Ledger {
        Ledger {
            schedule: Schedule::new(settings),
            names: settings.engines.iter().map(|entry| entry.name.clone()).collect(),
            games: HashMap::new(),
        }
    }

    pub fn numbers(&self) -> HashSet<u64> {
        self.games.keys().copied().collect()
    }

    /// The number of the schedule's games that it lacks.
    pub fn missing(&self) -> u64 {
        (self.schedule.fixtures().count() - self.games.len()) as u64
    }

    pub fn names(&self, fixture: Fixture) -> [String; 2] {
        fixture.seats.map(|engine| self.names[engine].clone())
    }

    /// Enters a game, and gives its place; `None` if it has been entered already.
    pub fn enter(&mut self, summary: &GameSummary) -> anyhow::Result<Option<Fixture>> {
        let number = summary.game;
        let fixture = self.schedule.fixture(number).context("this match has no such game")?;
        let [rail, road] = self.names(fixture);
        ensure!(
            summary.names() == [&rail, &road],
            "game {number} of this match is {} against {}",
            quoted(&rail),
            quoted(&road)
        );
        let ending = Ending {
            margin: summary.margin,
            forfeit: summary.forfeiter().map(|(side, forfeit)| (side, forfeit.reason)),
            fingerprint: summary.fingerprint,
        };
        if let Some(earlier) = self.games.get(&number) {
            ensure!(earlier.agrees_with(&ending), "game {number} differs from another copy of it");
            return Ok(None);
        }
        self.games.insert(number, ending);
        Ok(Some(fixture))
    }
}
