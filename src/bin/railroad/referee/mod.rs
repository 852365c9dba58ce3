//! The controller's side of the protocol: child engines, matches, regression
//! files and the compliance check.

pub mod check;
pub mod client;
pub mod matches;
pub mod regress;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Also after a thread has panicked with it, so that the others can still end their engines.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs the parsers of the referee's files on a text, and touches no file. None may panic.
#[cfg(any(fuzzing, test))]
pub fn fuzz_parsers(text: &str) {
    let _ = regress::parse_script(text);
    matches::fuzzing::opening_list(text);
    matches::fuzzing::folder(text);
}

/// Each line of a regression file or an opening list is held in memory, so
/// their number has a limit of its own: some thousands of games.
fn require_few_lines(file: &str) -> anyhow::Result<()> {
    const MOST_LINES: usize = 500_000;
    anyhow::ensure!(
        file.lines().count() <= MOST_LINES,
        "it is longer than the limit of {MOST_LINES} lines"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::rng::Rng;

    #[test]
    fn damaged_files_cause_no_panic() {
        let samples = [
            include_str!("../../../../tests/formats/regression-1.tst"),
            include_str!("../../../../tests/formats/regression-2.tst"),
            include_str!("../../../../tests/formats/openings-2.txt"),
            concat!(
                include_str!("../../../../tests/formats/match-2/match.json"),
                "\0",
                include_str!("../../../../tests/formats/match-2/results.jsonl")
            ),
        ];
        let mut rng = Rng::new(1);
        for sample in samples {
            let digits: Vec<_> = sample.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            for _ in 0..300 {
                let mut text = sample.to_owned();
                let at = digits[rng.below(digits.len() as u32) as usize];
                let damage = ["0", "1", "9", "", "-", "é]", "2147483647", "4294967295", "1e308"];
                text.replace_range(at..=at, damage[rng.below(damage.len() as u32) as usize]);
                super::fuzz_parsers(&text);
            }
        }
    }
}
