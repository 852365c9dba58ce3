//! The controller's side of the protocol: child engines, matches, regression
//! files and the compliance check.

pub mod check;
pub mod client;
pub mod matches;
pub mod regress;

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
