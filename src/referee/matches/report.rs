//! The result of a match, as text and as JSON.

use std::fmt;

use serde::Serialize;

use super::settings::Settings;
use super::standings::{PairingTotals, Standings};
use super::stats::{Pentanomial, Sprt, Verdict, elo};
use crate::text::printable;

#[derive(Serialize)]
pub struct Report {
    /// The first engine against all that it met, but `games` and `forfeits` count the whole match.
    #[serde(flatten)]
    overall: Figures,
    pub sprt: Option<SprtReport>,
    engines: Vec<EngineReport>,
    pairings: Vec<PairingReport>,
}

#[derive(Serialize)]
struct Figures {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    mean_margin: Option<f64>,
    pentanomial: Pentanomial,
    score: Option<f64>,
    score_interval: Option<[f64; 2]>,
    /// An infinite value is `null` in JSON.
    elo: Option<f64>,
    elo_interval: Option<[f64; 2]>,
}

#[derive(Serialize)]
struct PairingReport {
    engines: [String; 2],
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
struct EngineReport {
    name: String,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    moves: u64,
    seconds: f64,
}

#[derive(Serialize)]
pub struct SprtReport {
    #[serde(flatten)]
    test: Sprt,
    llr: f64,
    bounds: [f64; 2],
    pub verdict: Verdict,
}

impl Figures {
    fn of(totals: &PairingTotals) -> Figures {
        let ([losses, draws, wins], estimate) = (totals.outcomes, totals.pairs.estimate());
        let played_out = wins + draws + losses - totals.forfeits;
        Figures {
            games: wins + draws + losses,
            wins,
            draws,
            losses,
            forfeits: totals.forfeits,
            mean_margin: (played_out > 0).then(|| totals.margin_sum as f64 / played_out as f64),
            pentanomial: totals.pairs,
            score: estimate.map(|score| score.mean),
            score_interval: estimate.map(|score| [score.low, score.high]),
            elo: estimate.map(|score| elo(score.mean)),
            elo_interval: estimate.map(|score| [score.low, score.high].map(elo)),
        }
    }
}

impl Report {
    pub fn new(settings: &Settings, standings: &Standings) -> Report {
        let pairings = || settings.pairings().into_iter().zip(&standings.pairings);
        let mut first = PairingTotals::default();
        for (_, totals) in pairings().filter(|(engines, _)| engines[0] == 0) {
            first.outcomes =
                std::array::from_fn(|index| first.outcomes[index] + totals.outcomes[index]);
            first.pairs.0 =
                std::array::from_fn(|index| first.pairs.0[index] + totals.pairs.0[index]);
            first.forfeits += totals.forfeits;
            first.margin_sum += totals.margin_sum;
        }
        let forfeits = standings.pairings.iter().map(|totals| totals.forfeits).sum();
        let name = |engine: usize| settings.engines[engine].name.clone();
        let engines = standings.engines.iter().enumerate().map(|(engine, totals)| {
            let ([losses, draws, wins], forfeits) = (totals.outcomes, totals.forfeits);
            EngineReport {
                name: name(engine),
                wins,
                draws,
                losses,
                forfeits,
                moves: totals.moves,
                seconds: totals.seconds,
            }
        });
        Report {
            overall: Figures { games: standings.games, forfeits, ..Figures::of(&first) },
            sprt: settings.sprt.map(|test| SprtReport {
                test,
                llr: test.log_likelihood_ratio(&first.pairs),
                bounds: [-Sprt::bound(), Sprt::bound()],
                verdict: standings.verdict,
            }),
            engines: engines.collect(),
            pairings: pairings()
                .map(|(engines, totals)| PairingReport {
                    engines: engines.map(name),
                    figures: Figures::of(totals),
                })
                .collect(),
        }
    }

    /// The first engine's results on one line.
    pub fn headline(&self) -> String {
        let Figures { wins, draws, losses, elo, .. } = self.overall;
        let elo = elo.map(|elo| format!(", Elo {elo:+.0}")).unwrap_or_default();
        let llr =
            self.sprt.as_ref().map(|sprt| format!(", LLR {:+.2}", sprt.llr)).unwrap_or_default();
        format!("+{wins} ={draws} -{losses}{elo}{llr}")
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Figures { games, wins, draws, losses, forfeits, .. } = self;
        writeln!(
            f,
            "  games {games}: wins {wins}, draws {draws}, losses {losses}, forfeits {forfeits}"
        )?;
        if let Some(margin) = self.mean_margin {
            writeln!(f, "  mean margin {margin:+.1} points")?;
        }
        if let Some((score, [low, high])) = self.score.zip(self.score_interval) {
            writeln!(
                f,
                "  score {:.1}% (95% interval {:.1} to {:.1})",
                100.0 * score,
                100.0 * low,
                100.0 * high
            )?;
            writeln!(
                f,
                "  Elo {:+.0} (95% interval {:+.0} to {:+.0})",
                elo(score),
                elo(low),
                elo(high)
            )?;
            writeln!(f, "  pairs by points, 0 to 2: {:?}", self.pentanomial.0)?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for PairingReport { engines: [one, other], figures } in &self.pairings {
            write!(f, "{} against {}\n{figures}", printable(one), printable(other))?;
        }
        let points = |engine: &EngineReport| 2 * engine.wins + engine.draws;
        let mut ranked: Vec<_> = self.engines.iter().collect();
        ranked.sort_by_key(|engine| std::cmp::Reverse(points(engine)));
        writeln!(f, "  points   games  forfeits   seconds   ms/move  engine")?;
        for engine in ranked {
            let EngineReport { name, wins, draws, losses, forfeits, moves, seconds } = engine;
            let (points, games) = (points(engine) as f64 / 2.0, wins + draws + losses);
            let pace = 1000.0 * seconds / (*moves).max(1) as f64;
            writeln!(
                f,
                "{points:>8.1}{games:>8}{forfeits:>10}{seconds:>10.1}{pace:>10.1}  {}",
                printable(name)
            )?;
        }
        if let Some(SprtReport { test: Sprt { elo0, elo1 }, llr, bounds: [low, high], verdict }) =
            self.sprt
        {
            let verdict = match verdict {
                Verdict::H0 => "H0 accepted",
                Verdict::H1 => "H1 accepted",
                Verdict::Undecided => "undecided",
            };
            writeln!(
                f,
                "SPRT of {elo0} against {elo1} Elo: LLR {llr:+.2} (bounds {low:+.2}, {high:+.2}), {verdict}"
            )?;
        }
        Ok(())
    }
}
