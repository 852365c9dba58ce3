//! The running totals of a match. Their size does not grow with the games, but for one bit each.

use std::collections::HashMap;

use super::result::GameResult;
use super::settings::Settings;
use super::stats::{Pentanomial, Verdict};
use crate::game::Side;

/// From the view of the pairing's first engine.
#[derive(Clone, Default)]
pub struct PairingTotals {
    /// Losses, draws and wins.
    pub outcomes: [u64; 3],
    pub pairs: Pentanomial,
    pub forfeits: u64,
    /// Over the games that were played out.
    pub margin_sum: i64,
}

#[derive(Clone, Default)]
pub struct EngineTotals {
    /// Losses, draws and wins.
    pub outcomes: [u64; 3],
    pub forfeits: u64,
    pub moves: u64,
    pub seconds: f64,
}

pub struct Standings {
    pub pairings: Vec<PairingTotals>,
    pub engines: Vec<EngineTotals>,
    pub games: u64,
    /// Once reached it stands, whatever the games still under way bring.
    pub verdict: Verdict,
    /// The half points of games whose twin has not ended, by pairing and round.
    unpaired: HashMap<(usize, u64), usize>,
    /// The numbers of the games counted, 64 to a word.
    counted: HashMap<u64, u64>,
}

impl Standings {
    pub fn new(settings: &Settings) -> Standings {
        Standings {
            pairings: vec![PairingTotals::default(); settings.pairings().len()],
            engines: vec![EngineTotals::default(); settings.engines.len()],
            games: 0,
            verdict: Verdict::Undecided,
            unpaired: HashMap::new(),
            counted: HashMap::new(),
        }
    }

    pub fn has(&self, game: u64) -> bool {
        self.counted.get(&(game / 64)).is_some_and(|word| word >> (game % 64) & 1 == 1)
    }

    /// Counts a game, unless it has been counted. `None` if the match has no such game.
    pub fn add(&mut self, settings: &Settings, result: &GameResult) -> Option<()> {
        let fixture = settings.fixture(result.game)?;
        if self.has(result.game) {
            return Some(());
        }
        *self.counted.entry(result.game / 64).or_default() |= 1 << (result.game % 64);
        self.games += 1;
        for (side, engine) in Side::ALL.into_iter().zip(settings.seats(fixture)) {
            let totals = &mut self.engines[engine];
            totals.outcomes[result.half_points(side)] += 1;
            totals.forfeits += u64::from(result.offender() == Some(side));
            totals.moves += u64::from(result.moves[side]);
            totals.seconds += result.seconds[side];
        }
        let (side, sign) = if fixture.swapped { (Side::Road, -1) } else { (Side::Rail, 1) };
        let (totals, points) = (&mut self.pairings[fixture.pairing], result.half_points(side));
        totals.outcomes[points] += 1;
        match result.forfeit {
            Some(_) => totals.forfeits += 1,
            None => totals.margin_sum += sign * i64::from(result.margin),
        }
        let pair = (fixture.pairing, fixture.round);
        match self.unpaired.remove(&pair) {
            Some(twin) => totals.pairs.0[points + twin] += 1,
            None => drop(self.unpaired.insert(pair, points)),
        }
        if let (Verdict::Undecided, Some(sprt)) = (self.verdict, settings.sprt) {
            self.verdict = sprt.verdict(&totals.pairs);
        }
        Some(())
    }
}
