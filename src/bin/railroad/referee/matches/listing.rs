//! The games themselves, for the report's page.

use std::path::Path;

use super::folder::forfeits::TraceFiles;
use super::folder::records;
use super::summary::{Forfeit, GameSummary};
use crate::game::{Move, Position, Side};
use crate::record::Record;
use crate::storage;

/// A page of more would be too large for a browser.
const MOST_GAMES: usize = 100_000;

#[derive(Default)]
pub struct Listing {
    pub games: Vec<ListedGame>,
}

pub struct ListedGame {
    pub number: u64,
    pub seats: [usize; 2],
    pub winner: Option<Side>,
    /// In points.
    pub lead: u32,
    pub forfeit: Option<Forfeit>,
    pub files: Option<TraceFiles>,
    /// `None` if its record is lost.
    pub moves: Option<(Position, Vec<Move>)>,
}

impl Listing {
    pub fn add(
        &mut self,
        seats: [usize; 2],
        summary: &GameSummary,
        files: Option<TraceFiles>,
        folder: Option<&Path>,
    ) {
        if self.games.len() == MOST_GAMES {
            return;
        }
        let record = match &summary.record {
            Some(text) => text.parse::<Record>().ok(),
            None => folder
                .and_then(|folder| storage::load_record(&records::path(folder, summary.game)).ok()),
        };
        let game = record.as_ref().map(Record::game);
        self.games.push(ListedGame {
            number: summary.game,
            seats,
            winner: Side::ALL.into_iter().find(|&side| summary.half_points(side) == 2),
            lead: summary.margin.unsigned_abs(),
            forfeit: summary.forfeit.clone(),
            files,
            moves: game.map(|game| (game.start(), game.turns().map(|turn| turn.played).collect())),
        });
    }
}
