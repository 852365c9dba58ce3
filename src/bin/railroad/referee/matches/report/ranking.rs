//! The engines in the order of their ratings.

use serde::Serialize;

use crate::referee::matches::standings::Standings;
use crate::referee::matches::stats::ratings;

#[derive(Serialize)]
pub struct RatingReport {
    #[serde(skip)]
    pub engine: usize,
    pub name: String,
    /// From 1. Engines with the same whole rating share it.
    pub rank: usize,
    pub tied: bool,
    pub elo: f64,
    pub elo_interval: [f64; 2],
    /// Whether the rating was given, and not measured.
    pub anchor: bool,
}

impl RatingReport {
    /// With `=` for a tie.
    pub fn rank_text(&self) -> String {
        format!("{}{}", if self.tied { "=" } else { "" }, self.rank)
    }
}

/// Those that were asked for, or else the engines whose strength is known.
fn anchors(standings: &Standings) -> Vec<Option<f64>> {
    let given: Vec<_> = standings.engines.iter().map(|engine| engine.anchor).collect();
    if given.iter().any(Option::is_some) || !standings.levels_hold {
        return given;
    }
    let mut known: Vec<_> =
        standings.engines.iter().map(|one| one.entry.elo.map(f64::from)).collect();
    if known.iter().all(Option::is_some) {
        // Else nothing would be measured.
        known.iter_mut().skip(1).for_each(|anchor| *anchor = None);
    }
    known
}

/// Best first.
pub fn rank(standings: &Standings) -> Vec<RatingReport> {
    let samples: Vec<_> =
        standings.pairings.iter().map(|(&pairing, totals)| (pairing, totals.evidence)).collect();
    let anchors = anchors(standings);
    let rated = ratings(&anchors, &samples);
    let whole: Vec<_> = rated.iter().flatten().map(|rating| rating.elo.round()).collect();
    let mut ranked = Vec::new();
    for (engine, rating) in rated.into_iter().enumerate() {
        let Some(rating) = rating else { continue };
        ranked.push(RatingReport {
            engine,
            name: standings.engines[engine].entry.name.clone(),
            rank: 1 + whole.iter().filter(|&&other| other > rating.elo.round()).count(),
            tied: whole.iter().filter(|&&other| other == rating.elo.round()).count() > 1,
            elo: rating.elo,
            elo_interval: rating.interval,
            anchor: anchors[engine].is_some(),
        });
    }
    ranked.sort_by_key(|rating| rating.rank);
    ranked
}

/// What the ratings are relative to.
pub fn basis(ratings: &[RatingReport]) -> String {
    let anchors = ratings.iter().filter(|rating| rating.anchor);
    let anchors =
        Vec::from_iter(anchors.map(|rating| format!("{} at {}", rating.name, rating.elo)));
    if anchors.is_empty() { "their mean".to_owned() } else { anchors.join(", ") }
}
