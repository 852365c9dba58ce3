//! A game on its way to another process.

use serde::{Deserialize, Serialize};

use super::{Failure, FailureKind};
use crate::notation::PlayerMove;
use crate::record::LazyCursor;

/// A record and a place in it, as the packages pickle them or write them as JSON.
///
/// ```
/// use railroad_engine::{record::LazyCursor, view::SavedGame};
///
/// let saved = SavedGame::of(&LazyCursor::new("(;GM[Rail/Road];W[a3w-b3e])".parse()?));
/// assert_eq!(saved.line, ["road a3w-b3e"]);
/// assert_eq!(saved.open()?.game().move_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The whole record.
    pub sgf: String,
    /// The moves of the present line, each after its player.
    pub line: Vec<String>,
    /// How many of those are played.
    pub place: usize,
}

impl SavedGame {
    /// At the cursor's place.
    pub fn of(cursor: &LazyCursor) -> SavedGame {
        let line = cursor.line().into_iter().map(|turn| format!("{} {}", turn.side, turn.played));
        let (sgf, place) = (cursor.record().to_string(), cursor.game().move_count());
        SavedGame { sgf, line: line.collect(), place }
    }

    /// As a record that was loaded, and then entered up to the place.
    pub fn open(&self) -> Result<LazyCursor, Failure> {
        let mut opened = LazyCursor::new(self.sgf.parse()?);
        let cursor = opened.cursor();
        let no_such_move = |why| FailureKind::NoSuchMove.because(why);
        cursor.go_to(0).map_err(no_such_move)?;
        for typed in &self.line {
            let (side, played) = typed.parse::<PlayerMove>()?.resolve(cursor.game())?;
            cursor.play(side, played)?;
        }
        // From the start, or `undo` would keep each move as one that was only followed.
        cursor.go_to(0).and_then(|()| cursor.go_to(self.place)).map_err(no_such_move)?;
        Ok(opened)
    }
}
