//! The files of a match, as bodies for a fuzzer.

use super::folder::parse_settings;
use super::ledger::Ledger;
use super::openings::{Book, Openings};
use super::report::Report;
use super::settings::{Draw, Settings};
use super::standings::Standings;
use crate::notation::First;

/// The canonical lines of a list read back as themselves.
pub fn opening_list(text: &str) {
    let book = Book { rules: None, first: First::Toss, depth: None };
    if let Ok(lines) = book.read_list(text) {
        assert_eq!(book.read_list(&lines.join("\n")).ok(), Some(lines));
    }
}

/// `match.json`, then a NUL, then `results.jsonl`.
pub fn folder(text: &str) {
    let (settings, results) = text.split_once('\0').unwrap_or((text, ""));
    let Ok(settings) = parse_settings(settings) else { return };
    // A search for even openings is too slow to fuzz.
    let drawn = Settings { draw: Draw::Random, ..settings.clone() };
    let _ = Openings::new(&drawn).and_then(|openings| openings.of_round(0));
    let mut ledger = Ledger::new(&settings);
    let mut standings = Standings::new(&settings, ledger.schedule.pairings());
    standings.listing = Some(Default::default());
    for summary in results.lines().filter_map(|line| serde_json::from_str(line).ok()) {
        if let Ok(Some(fixture)) = ledger.enter(&summary) {
            standings.add(fixture.seats, fixture.round, &summary, None);
        }
    }
    let report = Report::conclude(standings, 0);
    assert!(!report.to_string().is_empty() && report.html().ends_with("</html>\n"));
}
