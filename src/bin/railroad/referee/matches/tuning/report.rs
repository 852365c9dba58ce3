//! The result of a tuning. Its fields are the keys of its JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use maud::html;
use serde::Serialize;
use serde_json::{Value, json};

use super::folder::{PairResult, pairs_of};
use super::{Parameter, Tuning, spsa};
use crate::referee::client::join_words;
use crate::referee::matches::jobs;
use crate::referee::matches::report::{html, plot};
use crate::text::printable;

/// A tuned value this near to an end of its range, as a share of that, may be held back by it.
const NEAR_AN_END: f64 = 0.05;

#[derive(Serialize)]
pub struct TuningReport {
    /// The tuned values by name.
    parameters: BTreeMap<String, Value>,
    games: u64,
    /// The games that are still to be played.
    pub missing: u64,
    faults: usize,
    /// The command that tests the tuned values against those at the start.
    #[serde(rename = "match")]
    test: String,
    notes: Vec<String>,
    #[serde(skip)]
    rows: Vec<(Parameter, f64)>,
    #[serde(skip)]
    path: spsa::Path,
}

impl TuningReport {
    /// The pairs count in the order of their numbers, so all who share a folder get one result.
    pub fn of_folder(folder: &Path) -> anyhow::Result<TuningReport> {
        let tuning = Tuning::read(folder)?;
        let mut path = spsa::Path::new(&tuning.parameters);
        let (mut faults, mut notes) = (0, Vec::new());
        for result in jobs::results::<PairResult>(&pairs_of(folder))? {
            let (number, result) = result?;
            anyhow::ensure!(
                result.steps.len() == tuning.parameters.len(),
                "pair {number} is of another tuning"
            );
            path.add(&tuning.parameters, &result.steps, result.lead);
            if let (0, Some(first)) = (faults, result.faults.first()) {
                notes.push(format!("a fault counts as a loss; the first was in {first}"));
            }
            faults += result.faults.len();
        }
        let rows =
            Vec::from_iter(tuning.parameters.iter().cloned().zip(path.result(&tuning.parameters)));
        let games = 2 * path.pairs() as u64;
        let missing = (2 * tuning.pairs()).saturating_sub(games);
        if missing > 0 {
            notes.push(format!("{missing} of {} games are still to be played", games + missing));
        }
        for (Parameter { name, min, max, .. }, value) in &rows {
            if missing == 0 && (value - min).min(max - value) < NEAR_AN_END * (max - min) {
                notes.push(format!(
                    "{name} is at an end of its range, and its best value may lie beyond"
                ));
            }
        }
        let named = |(parameter, value): &(Parameter, f64)| {
            (
                parameter.name.clone(),
                if parameter.is_whole { json!(*value as i64) } else { json!(value) },
            )
        };
        let (parameters, test) = (rows.iter().map(named).collect(), test_command(&tuning, &rows));
        Ok(TuningReport { parameters, games, missing, faults, test, notes, rows, path })
    }

    pub fn html(&self) -> String {
        let contents = html! {
            p { "Games: " (self.games) ". Faults: " (self.faults) "." }
            (html::notes(&self.notes))
            @for (index, (Parameter { name, start, min, max, .. }, tuned)) in self.rows.iter().enumerate() {
                @let (name, mark) = (printable(name), (*tuned, format!("tuned: {tuned}")));
                @let title = format!("{name} after each pair of games");
                @let plot = plot::by_pair(&title, self.path.of(index), [*min, *max], &[mark]);
                h2 { (name) ": " (tuned) ", from " (start) }
                (crate::html::scrolling(&format!("The path of {name}"), plot))
            }
            h2 { "Testing the result" }
            p { "A tuned value is the mean of the later half of its path. This match tells whether they are better:" }
            p { code { (printable(&self.test)) } }
        };
        crate::html::page("Rail/Road tuning report", contents)
    }
}

/// It plays other openings than the tuning did.
fn test_command(tuning: &Tuning, rows: &[(Parameter, f64)]) -> String {
    let mut words = Vec::from(["railroad", "match"].map(String::from));
    for name in ["tuned", "start"] {
        words.extend(tuning.engine_flags.iter().cloned().chain(["--name".into(), name.into()]));
        for (parameter, tuned) in rows {
            let value = if name == "tuned" { tuned } else { &parameter.start };
            words.extend(["--option".into(), format!("{}={value}", parameter.name)]);
        }
    }
    words.extend(tuning.match_flags.iter().cloned());
    let seed = tuning.settings.seed.wrapping_add(1).to_string();
    words.extend(["--seed", &seed, "--games", "20000", "--sprt", "0,20"].map(String::from));
    join_words(&words)
}

impl fmt::Display for TuningReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "games {}: faults {}", self.games, self.faults)?;
        for (Parameter { name, start, .. }, tuned) in &self.rows {
            writeln!(f, "  {} {tuned}, from {start}", printable(name))?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "note: {}", printable(note)))?;
        write!(f, "\nThis match tests the result against the start:\n{}", printable(&self.test))
    }
}
