//! The running totals of a match, or of several.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::AddAssign;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::Serialize;

use super::entry::Entry;
use super::folder::forfeits::{self, TraceFiles};
use super::listing::Listing;
use super::options::ReportOptions;
use super::schedule::Pairing;
use super::settings::Settings;
use super::stats::{Sample, SprtRun};
use super::summary::{Forfeit, GameSummary, Reason};
use crate::game::Side;

/// So many repeated pairs in a row, or a whole book of them, are no chance.
const LEAST_REPEATS_TO_GIVE_UP: usize = 20;
/// An engine that words each refusal anew must not fill the report.
const MOST_REJECTED: usize = 20;
/// Nor one that crashes in each game.
const MOST_TRACED_FAULTS: usize = 10;

/// Losses, draws and wins.
pub type Outcomes = [u64; 3];

/// From the view of the pairing's first engine.
#[derive(Clone, Copy, Default)]
pub struct PairingTotals {
    pub outcomes: Outcomes,
    /// The same games without the pairs that hold a repeated game.
    pub evidence: Sample,
    pub faults: u64,
    pub resignations: u64,
    pub repeats: u64,
    /// Over the games that were played out.
    pub margin_sum: i64,
}

impl AddAssign for PairingTotals {
    fn add_assign(&mut self, other: PairingTotals) {
        for (count, more) in self.outcomes.iter_mut().zip(other.outcomes) {
            *count += more;
        }
        self.evidence += other.evidence;
        self.faults += other.faults;
        self.resignations += other.resignations;
        self.repeats += other.repeats;
        self.margin_sum += other.margin_sum;
    }
}

#[derive(Default)]
pub struct EngineTotals {
    pub entry: Entry,
    /// The rating that it was given.
    pub anchor: Option<f64>,
    pub by_side: [Outcomes; 2],
    pub forfeits: BTreeMap<Reason, u64>,
    pub traced_faults: Vec<TracedFault>,
    pub moves: u64,
    pub seconds: f64,
    /// `None` if no game has it.
    pub cpu_ms: Option<u64>,
    pub peak_memory_kib: Option<u64>,
    pub rejected: BTreeSet<String>,
}

/// A fault, and the files that help to find its cause.
#[derive(Clone, Serialize)]
pub struct TracedFault {
    pub game: u64,
    #[serde(flatten)]
    pub forfeit: Forfeit,
    #[serde(flatten)]
    pub files: TraceFiles,
}

/// One game of a pair, from the view of the pairing's first engine.
#[derive(Clone, Copy)]
struct Half {
    half_points: usize,
    has_fault: bool,
    is_repeat: bool,
}

#[derive(Default)]
pub struct Standings {
    pub engines: Vec<EngineTotals>,
    pub pairings: BTreeMap<Pairing, PairingTotals>,
    pub games: u64,
    pub sprt: Option<SprtRun>,
    pub listing: Option<Listing>,
    /// The games whose twin has not ended, by pairing and round.
    unpaired: HashMap<(Pairing, u64), Half>,
    /// The seats and the fingerprint of each game.
    seen: HashSet<([u16; 2], u64)>,
    /// Whether the games are such as the levels' ratings were measured in.
    pub levels_hold: bool,
}

impl Standings {
    pub fn new(settings: &Settings, pairings: &[Pairing]) -> Standings {
        let patience = settings.openings.len().max(LEAST_REPEATS_TO_GIVE_UP);
        Standings {
            pairings: pairings.iter().map(|&pairing| (pairing, PairingTotals::default())).collect(),
            sprt: settings.sprt.map(|test| SprtRun::new(test, patience)),
            levels_hold: settings.has_standard_rules(),
            ..Standings::of_entries(&settings.engines)
        }
    }

    pub fn of_entries(entries: &[Entry]) -> Standings {
        let totals = |entry: &Entry| EngineTotals { entry: entry.clone(), ..Default::default() };
        Standings { engines: entries.iter().map(totals).collect(), ..Standings::default() }
    }

    /// Before the first game is added.
    pub fn prepare(&mut self, options: &ReportOptions) -> anyhow::Result<()> {
        self.listing = options.lists_games.then(Listing::default);
        for anchor in &options.anchors {
            let entries = self.engines.iter().map(|engine| &engine.entry);
            let engine = Entry::find(entries, &anchor.name).context("--anchor")?;
            let earlier = self.engines[engine].anchor.replace(anchor.elo);
            ensure!(
                earlier.is_none_or(|elo| elo == anchor.elo),
                "--anchor: {} has two ratings",
                anchor.name
            );
        }
        Ok(())
    }

    /// Whether a sequential test needs no more games.
    pub fn is_decided(&self) -> bool {
        self.sprt.as_ref().is_some_and(SprtRun::is_over)
    }

    /// Notes what an engine did not take, and says whether that is news.
    pub fn note_rejected(&mut self, engine: usize, rejected: &str) -> bool {
        let known = &mut self.engines[engine].rejected;
        known.len() < MOST_REJECTED
            && !known.contains(rejected)
            && known.insert(rejected.to_owned())
    }

    /// Counts a game, which may be stored in a `folder`. Two games of the same engines with the same
    /// `round` are a pair.
    pub fn add(
        &mut self,
        seats: [usize; 2],
        round: u64,
        summary: &GameSummary,
        folder: Option<&Path>,
    ) {
        self.games += 1;
        let files = folder.filter(|_| summary.has_fault());
        let files = files.and_then(|folder| forfeits::find(folder, summary.game));
        if let Some(listing) = &mut self.listing {
            listing.add(seats, summary, files.clone(), folder);
        }
        if let (Some((side, forfeit)), Some(files)) = (summary.forfeiter(), files) {
            let traced = &mut self.engines[seats[side]].traced_faults;
            traced.push(TracedFault { game: summary.game, forfeit: forfeit.clone(), files });
            traced.truncate(MOST_TRACED_FAULTS);
        }
        for side in Side::ALL {
            self.add_to_engine(seats[side], side, summary);
        }

        let [rail, road] = seats;
        let (pairing, side) =
            if rail < road { ([rail, road], Side::Rail) } else { ([road, rail], Side::Road) };
        // Two crashes at the same place are two faults, and not one.
        let fingerprint = summary.fingerprint.filter(|_| !summary.has_fault());
        let seats = seats.map(|engine| engine as u16);
        let game = Half {
            half_points: summary.half_points(side),
            has_fault: summary.has_fault(),
            is_repeat: fingerprint.is_some_and(|moves| !self.seen.insert((seats, moves))),
        };
        let totals = self.pairings.entry(pairing).or_default();
        totals.outcomes[game.half_points] += 1;
        totals.repeats += u64::from(game.is_repeat);
        if game.has_fault {
            totals.faults += 1;
        } else if summary.forfeit.is_some() {
            totals.resignations += 1;
        } else {
            totals.margin_sum +=
                i64::from(summary.margin) * if side == Side::Rail { 1 } else { -1 };
        }

        let Some(twin) = self.unpaired.remove(&(pairing, round)) else {
            totals.evidence.singles[game.half_points] += u64::from(!game.is_repeat);
            self.unpaired.insert((pairing, round), game);
            return;
        };
        totals.evidence.singles[twin.half_points] -= u64::from(!twin.is_repeat);
        let is_new = !game.is_repeat && !twin.is_repeat;
        totals.evidence.pairs.0[game.half_points + twin.half_points] += u64::from(is_new);
        if let Some(sprt) = &mut self.sprt {
            let games = [game, twin].map(|half| (!half.has_fault).then_some(half.half_points));
            sprt.add(round, is_new.then_some(games));
        }
    }

    fn add_to_engine(&mut self, engine: usize, side: Side, summary: &GameSummary) {
        for rejected in &summary.rejected[side] {
            self.note_rejected(engine, rejected);
        }
        let totals = &mut self.engines[engine];
        totals.by_side[side][summary.half_points(side)] += 1;
        if let Some(ms) = summary.cpu_ms[side] {
            totals.cpu_ms = Some(ms.saturating_add(totals.cpu_ms.unwrap_or(0)));
        }
        totals.peak_memory_kib = totals.peak_memory_kib.max(summary.peak_memory_kib[side]);
        totals.moves += u64::from(summary.moves[side]);
        totals.seconds += summary.seconds[side];
        if let Some((_, forfeit)) = summary.forfeiter().filter(|&(loser, _)| loser == side) {
            *totals.forfeits.entry(forfeit.reason).or_default() += 1;
        }
    }

    /// The first engine against all that it met.
    pub fn of_first_engine(&self) -> PairingTotals {
        let mut sum = PairingTotals::default();
        for (_, &totals) in self.pairings.range(..[1, 0]) {
            sum += totals;
        }
        sum
    }
}
