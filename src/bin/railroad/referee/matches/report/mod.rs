//! The result of a match. Its fields are the keys of its JSON.

mod games;
pub(super) mod html;
pub(super) mod plot;
mod ranking;
mod replay;
mod table;
mod text;

use std::collections::BTreeMap;

use ranking::{RatingReport, rank};
use serde::Serialize;
pub use text::headline;

use super::listing::Listing;
use super::schedule::Pairing;
use super::standings::{EngineTotals, Outcomes, PairingTotals, Standings, TracedFault};
use super::stats::{Pentanomial, Sprt, SprtRun, SprtVerdict, Undecidable, elo};
use super::summary::Reason;
use crate::game::Side;
use crate::referee::client::Limits;

#[derive(Serialize)]
pub struct Report {
    /// The first engine against all that it met, but `games` and what ended or repeated them count
    /// the whole match.
    #[serde(flatten)]
    overall: Figures,
    by_side: BySide,
    /// The games that are still to be played.
    pub missing: u64,
    sprt: Option<SprtReport>,
    /// Best first.
    ratings: Vec<RatingReport>,
    ratings_relative_to: String,
    engines: Vec<EngineReport>,
    pairings: Vec<PairingReport>,
    /// What a reader must know before trusting the figures.
    pub notes: Vec<String>,
    #[serde(skip)]
    listing: Listing,
}

#[derive(Serialize)]
struct Figures {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    /// The faults and the resignations.
    forfeits: u64,
    faults: u64,
    resignations: u64,
    repeats: u64,
    mean_margin: Option<f64>,
    pentanomial: Pentanomial,
    score: Option<f64>,
    score_interval: Option<[f64; 2]>,
    /// An infinite value is `null` in JSON.
    elo: Option<f64>,
    elo_interval: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Serialize)]
struct Results {
    wins: u64,
    draws: u64,
    losses: u64,
}

#[derive(Serialize)]
struct BySide {
    rail: Results,
    road: Results,
}

#[derive(Serialize)]
struct PairingReport {
    #[serde(skip)]
    pairing: Pairing,
    engines: [String; 2],
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct EngineReport {
    name: String,
    #[serde(flatten)]
    results: Results,
    by_side: BySide,
    forfeits: u64,
    faults: u64,
    resignations: u64,
    forfeits_by_cause: BTreeMap<Reason, u64>,
    traced_faults: Vec<TracedFault>,
    moves: u64,
    seconds: f64,
    cpu_seconds: Option<f64>,
    peak_memory_mib: Option<f64>,
    limits: Limits,
    options: BTreeMap<String, String>,
    #[serde(skip)]
    conditions: String,
}

#[derive(Serialize)]
struct SprtReport {
    #[serde(flatten)]
    test: Sprt,
    llr: f64,
    llr_range: [f64; 2],
    bounds: [f64; 2],
    verdict: SprtVerdict,
    undecidable: Option<Undecidable>,
    #[serde(skip)]
    path: Vec<f32>,
}

impl Figures {
    fn of(totals: &PairingTotals) -> Figures {
        let [losses, draws, wins] = totals.outcomes;
        let games = wins + draws + losses;
        let forfeits = totals.faults + totals.resignations;
        let played_out = games - forfeits;
        let score = (games > 0).then(|| (2 * wins + draws) as f64 / (2 * games) as f64);
        // Repeated games move the score but not the interval, which must still hold it.
        let interval = totals.evidence.interval().zip(score);
        let interval = interval.map(|([low, high], score)| [low.min(score), high.max(score)]);
        Figures {
            games,
            wins,
            draws,
            losses,
            forfeits,
            faults: totals.faults,
            resignations: totals.resignations,
            repeats: totals.repeats,
            mean_margin: (played_out > 0).then(|| totals.margin_sum as f64 / played_out as f64),
            pentanomial: totals.evidence.pairs,
            score,
            score_interval: interval,
            elo: score.map(elo),
            elo_interval: interval.map(|ends| ends.map(elo)),
        }
    }

    fn of_match(standings: &Standings) -> Figures {
        let mut all = PairingTotals::default();
        for &totals in standings.pairings.values() {
            all += totals;
        }
        let Figures { games, forfeits, faults, resignations, repeats, .. } = Figures::of(&all);
        let first = Figures::of(&standings.of_first_engine());
        Figures { games, forfeits, faults, resignations, repeats, ..first }
    }
}

impl Results {
    fn sum(all: impl IntoIterator<Item = Outcomes>) -> Results {
        let add = |sum: Outcomes, more: Outcomes| [0, 1, 2].map(|index| sum[index] + more[index]);
        let [losses, draws, wins] = all.into_iter().fold([0; 3], add);
        Results { wins, draws, losses }
    }
}

impl BySide {
    fn of(engines: &[EngineTotals]) -> BySide {
        let [rail, road] =
            Side::ALL.map(|side| Results::sum(engines.iter().map(|engine| engine.by_side[side])));
        BySide { rail, road }
    }
}

impl EngineReport {
    fn of(totals: &EngineTotals) -> EngineReport {
        let forfeits = totals.forfeits.values().sum();
        let resignations = totals.forfeits.get(&Reason::Resignation).copied().unwrap_or(0);
        EngineReport {
            name: totals.entry.name.clone(),
            results: Results::sum(totals.by_side),
            by_side: BySide::of(std::slice::from_ref(totals)),
            forfeits,
            faults: forfeits - resignations,
            resignations,
            forfeits_by_cause: totals.forfeits.clone(),
            traced_faults: totals.traced_faults.clone(),
            moves: totals.moves,
            seconds: totals.seconds,
            cpu_seconds: totals.cpu_ms.map(|ms| ms as f64 / 1000.0),
            peak_memory_mib: totals.peak_memory_kib.map(|kib| kib as f64 / 1024.0),
            limits: totals.entry.limits,
            options: totals.entry.options.clone(),
            conditions: totals.entry.conditions(),
        }
    }
}

impl SprtReport {
    fn of(run: &SprtRun) -> SprtReport {
        SprtReport {
            test: run.test,
            llr: run.llr(),
            llr_range: run.llr_range,
            bounds: run.test.bounds(),
            verdict: run.verdict,
            undecidable: run.undecidable,
            path: run.path.clone(),
        }
    }
}

impl Report {
    /// The last report of these standings, which has their games too.
    pub(super) fn conclude(standings: Standings, unplayed: u64) -> Report {
        let report = Report::new(&standings, unplayed);
        Report { listing: standings.listing.unwrap_or_default(), ..report }
    }

    /// `unplayed` counts the schedule's games that the standings lack.
    pub(super) fn new(standings: &Standings, unplayed: u64) -> Report {
        let name = |engine: usize| standings.engines[engine].entry.name.clone();
        let pairings = standings.pairings.iter().map(|(&pairing, totals)| PairingReport {
            pairing,
            engines: pairing.map(name),
            figures: Figures::of(totals),
        });
        let ratings = rank(standings);
        let mut report = Report {
            overall: Figures::of_match(standings),
            by_side: BySide::of(&standings.engines),
            missing: if standings.is_decided() { 0 } else { unplayed },
            sprt: standings.sprt.as_ref().map(SprtReport::of),
            ratings_relative_to: ranking::basis(&ratings),
            ratings,
            engines: standings.engines.iter().map(EngineReport::of).collect(),
            pairings: pairings.collect(),
            notes: Vec::new(),
            listing: Listing::default(),
        };
        report.notes = report.caveats(standings);
        report
    }

    /// Whether there is no test, or it has accepted that the first engine is stronger.
    pub fn passes(&self) -> bool {
        self.sprt.as_ref().is_none_or(|sprt| sprt.verdict == SprtVerdict::H1)
    }

    fn is_anchored(&self) -> bool {
        self.ratings.iter().any(|rating| rating.anchor)
    }

    pub(super) fn has_faults(&self) -> bool {
        self.overall.faults > 0
    }

    fn caveats(&self, standings: &Standings) -> Vec<String> {
        let Figures { games, faults, repeats, .. } = self.overall;
        let mut notes = Vec::new();
        if self.missing > 0 {
            notes.push(format!(
                "{} of {} games are still to be played",
                self.missing,
                games + self.missing
            ));
        }
        if self.engines.iter().any(|engine| engine.limits != self.engines[0].limits) {
            notes.push("the engines have different limits".to_owned());
        }
        for engine in &standings.engines {
            notes.extend(
                engine.rejected.iter().map(|rejected| format!("{}: {rejected}", engine.entry.name)),
            );
        }
        for (index, engine) in standings.engines.iter().enumerate() {
            if engine.anchor.is_some() && self.ratings.iter().all(|rating| rating.engine != index) {
                notes.push(format!("{} has no games, and so anchors nothing", engine.entry.name));
            }
        }
        if repeats > 0 {
            notes.push(format!(
                "{repeats} of {games} games repeat an earlier one move for move; their pairs are \
                 no evidence for intervals, ratings or the SPRT, so give more openings"
            ));
        }
        if let Some(SprtReport { llr_range: [low, high], .. }) = self.sprt
            && faults > 0
        {
            notes.push(format!(
                "{faults} of {games} games ended in a fault (a crash, a time-out or nonsense), on \
                 which no verdict may rest: the LLR is {low:+.2} if the first engine had lost them \
                 all, and {high:+.2} if it had won them all"
            ));
        }
        notes
    }
}
