//! Taking in another copy of a game, as a file or a link brings it.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use schemars::JsonSchema;
use serde::Serialize;

use super::{Summary, check_size};
use crate::record::{GameResult, Merged, Record};
use crate::view::{Failure, FailureKind};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct MergedGame {
    sgf: String,
    summary: Summary,
    taken: Merged,
    /// Whether the game has gone on or changed course since the other copy.
    is_behind: bool,
}

impl MergedGame {
    pub fn of(mut record: Record, other: &Record) -> Result<MergedGame, Failure> {
        let taken =
            record.merge(other).map_err(|why| FailureKind::CannotChangeRecord.because(why))?;
        let sgf = record.to_string();
        check_size(&sgf)?;
        let is_behind =
            !record.game().turns().eq(other.game().turns()) || record.result() != other.result();
        Ok(MergedGame { sgf, summary: Summary::of(&record), taken, is_behind })
    }
}

/// For each game without an id, the first of the held ones that seems to be another state of it: it
/// has the same players, rules and date, and one of the two has all the lines and results of the other.
pub(super) fn relatives(games: &[String], held: &[String]) -> Vec<Option<usize>> {
    let hasher = RandomState::new();
    let outline = |text: &String| Some(outline(&text.parse().ok()?, &hasher));
    let mut by_heading = HashMap::<_, Vec<_>>::new();
    for (index, text) in held.iter().enumerate() {
        if let Some((heading, lines)) = outline(text) {
            by_heading.entry(heading).or_default().push((index, lines));
        }
    }
    let relative = |text| {
        let (heading, own) = outline(text)?;
        let mut alike = by_heading.get(&heading)?.iter();
        Some(alike.find(|(_, lines)| lines.is_subset(&own) || own.is_subset(lines))?.0)
    };
    games.iter().map(relative).collect()
}

/// Hashes of what all states of a game share, and of each line and result.
fn outline(record: &Record, hasher: &RandomState) -> (u64, HashSet<u64>) {
    let tree = record.tree();
    // Without a date, a shorter one may well be another game.
    let date = record.property(0, "DT").ok_or(tree.len());
    let names = ["PB", "PW"].map(|name| record.property(0, name).unwrap_or_default());
    let heading = hasher.hash_one((names, date, record.game().start().rules().to_string()));
    let (mut lines, mut results) = (Vec::<u64>::new(), Vec::new());
    for node in tree {
        let line = hasher.hash_one((node.parent.map(|up| lines[up]), node.side, node.played));
        lines.push(line);
        if node.result != GameResult::Open {
            results.push(hasher.hash_one((line, node.result)));
        }
    }
    (heading, lines.into_iter().chain(results).collect())
}
