//! The tables of a report, which text and HTML only lay out.

use std::collections::HashMap;

use super::super::summary::Reason;
use super::{
    BySide, EngineReport, RatingReport, Report, Results, SprtReport, SprtVerdict, Undecidable,
};

pub struct Table {
    pub title: &'static str,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The engine's name, with its rank if it has one.
    pub label: String,
    pub cells: Vec<Cell>,
}

#[derive(Default)]
pub struct Cell {
    pub text: String,
    /// From 0 to 1, for a cell that shows a result.
    pub score: Option<f64>,
}

fn cell(text: impl ToString) -> Cell {
    Cell { text: text.to_string(), score: None }
}

fn titles<const N: usize>(titles: [&str; N]) -> Vec<String> {
    titles.map(str::to_owned).to_vec()
}

/// Whole Elo with a sign, and no `-0`.
pub fn elo_text(elo: f64) -> String {
    format!("{:+.0}", elo.round() + 0.0)
}

fn points(wins: u64, draws: u64) -> f64 {
    wins as f64 + draws as f64 / 2.0
}

impl Results {
    fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The counts, and the score.
    fn cells(self) -> [Cell; 2] {
        let Results { wins, draws, losses } = self;
        let score = (self.games() > 0).then(|| 100.0 * points(wins, draws) / self.games() as f64);
        [
            cell(format!("+{wins} ={draws} -{losses}")),
            cell(score.map_or("-".to_owned(), |score| format!("{score:.1}%"))),
        ]
    }
}

fn measured(figure: Option<f64>) -> Cell {
    cell(figure.map_or("-".to_owned(), |figure| format!("{figure:.1}")))
}

impl Report {
    /// The rated engines, best first, each with its label.
    fn ranked(&self) -> impl Iterator<Item = (String, &EngineReport)> {
        self.ratings.iter().map(|rating| {
            (format!("{}. {}", rating.rank_text(), rating.name), &self.engines[rating.engine])
        })
    }

    /// A rating that is measured from the mean is a difference, and has a sign.
    pub(super) fn rating_text(&self, elo: f64) -> String {
        let text = elo_text(elo);
        if self.is_anchored() { text.replace('+', "") } else { text }
    }

    pub(super) fn ratings_table(&self) -> Table {
        let rows = self.ranked().zip(&self.ratings).map(|((label, engine), rating)| {
            let [results, score] = engine.results.cells();
            let [low, high] = rating.elo_interval.map(|end| self.rating_text(end));
            let cells = vec![
                cell(self.rating_text(rating.elo)),
                cell(if rating.anchor { "anchor".to_owned() } else { format!("{low} to {high}") }),
                cell(engine.results.games()),
                results,
                score,
            ];
            Row { label, cells }
        });
        let columns = titles(["Elo", "95% interval", "games", "results", "score"]);
        Table { title: "Ratings", columns, rows: rows.collect() }
    }

    /// Each row's points against each column's rank.
    pub(super) fn crosstable(&self) -> Table {
        let mut results = HashMap::new();
        for report in self.pairings.iter().filter(|report| report.figures.games > 0) {
            let [one, other] = report.pairing;
            let figures = &report.figures;
            results.insert([one, other], (points(figures.wins, figures.draws), figures.games));
            results.insert([other, one], (points(figures.losses, figures.draws), figures.games));
        }
        let result = |pairing| match results.get(&pairing) {
            Some(&(points, games)) => {
                Cell { text: format!("{points}/{games}"), score: Some(points / games as f64) }
            }
            None => cell("-"),
        };
        let rows = self.ranked().zip(&self.ratings).map(|((label, _), own)| Row {
            label,
            cells: self.ratings.iter().map(|other| result([own.engine, other.engine])).collect(),
        });
        let columns = self.ratings.iter().map(RatingReport::rank_text).collect();
        Table { title: "Crosstable", columns, rows: rows.collect() }
    }

    pub(super) fn sides_table(&self) -> Table {
        let row = |label, BySide { rail, road }: &BySide| Row {
            label,
            cells: rail.cells().into_iter().chain(road.cells()).collect(),
        };
        let mut rows: Vec<_> = self.ranked().map(|(label, one)| row(label, &one.by_side)).collect();
        if !rows.is_empty() {
            rows.push(row("all".to_owned(), &self.by_side));
        }
        let columns = titles(["as rail", "score", "as road", "score"]);
        Table { title: "Results by side", columns, rows }
    }

    /// The engines that have forfeited, with a column for each cause that occurred.
    pub(super) fn forfeits_table(&self) -> Table {
        let occurred = |cause: &Reason| {
            self.engines.iter().any(|one| one.forfeits_by_cause.contains_key(cause))
        };
        let causes: Vec<_> = Reason::ALL.into_iter().filter(occurred).collect();
        let rows =
            self.ranked().filter(|(_, engine)| engine.forfeits > 0).map(|(label, engine)| {
                let count = |cause| cell(engine.forfeits_by_cause.get(cause).unwrap_or(&0));
                Row { label, cells: causes.iter().map(count).collect() }
            });
        let columns = causes.iter().map(|cause| cause.name().to_owned()).collect();
        Table { title: "Forfeits by cause", columns, rows: rows.collect() }
    }

    pub(super) fn time_table(&self) -> Table {
        let rows = self.ranked().map(|(label, engine)| {
            let pace = 1000.0 * engine.seconds / engine.moves.max(1) as f64;
            let cells = vec![
                cell(engine.moves),
                cell(format!("{:.1}", engine.seconds)),
                cell(format!("{pace:.1}")),
                measured(engine.cpu_seconds),
                measured(engine.peak_memory_mib),
                cell(&engine.conditions),
            ];
            Row { label, cells }
        });
        let columns = titles([
            "moves",
            "seconds",
            "ms/move",
            "CPU seconds",
            "peak MiB",
            "limits and options",
        ]);
        Table { title: "Time and memory used", columns, rows: rows.collect() }
    }
}

impl SprtReport {
    pub fn sentence(&self) -> String {
        let SprtReport { test, llr, bounds: [low, high], .. } = self;
        let verdict = match (self.verdict, self.undecidable) {
            (SprtVerdict::H0, _) => "H0 accepted",
            (SprtVerdict::H1, _) => "H1 accepted",
            (_, Some(Undecidable::Faults)) => "undecided, and stopped: faults would decide it",
            (_, Some(Undecidable::Repeats)) => "undecided, and stopped: the games only repeat",
            (SprtVerdict::Undecided, None) => "undecided",
        };
        format!(
            "SPRT of {} against {} Elo: LLR {llr:+.2} (bounds {low:+.2}, {high:+.2}), {verdict}",
            test.elo0, test.elo1
        )
    }
}
