//! Game records in SGF FF\[4\].

#[cfg(feature = "bot")]
pub(super) mod annotate;
mod read;
mod syntax;
mod write;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::game::{Game, Side};

/// The value of `GM`. SGF has no number for this game.
const GAME_NAME: &str = "Rail/Road";
/// The value of `RV`. Raise it when older programs would misread new records.
const FORMAT_VERSION: u64 = 1;

/// A game with its players and comments; as text, an SGF file.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::notation::Record;
///
/// let record: Record = "(;GM[Rail/Road]SZ[6]PB[North];B[a3w-b3e];W[a1n-b1e])".parse()?;
/// assert_eq!(record.player(Side::Rail), Some("North"));
/// assert_eq!(record.game().turns().len(), 2);
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    players: [Option<String>; 2],
    /// A result that the moves do not give, such as `W+R`.
    result: Option<String>,
    /// By the number of moves played.
    comments: BTreeMap<usize, String>,
}

impl Record {
    /// A record of the game, with no names yet.
    pub fn new(game: Game) -> Record {
        Record { game, players: Default::default(), result: None, comments: BTreeMap::new() }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who played a side.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.players[side].as_deref()
    }

    /// Names who played a side.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.players[side] =
            Some(crate::text::printable(name.trim()).into_owned()).filter(|name| !name.is_empty());
    }

    /// The comment on the position after this many moves.
    pub fn comment(&self, moves: usize) -> Option<&str> {
        self.comments.get(&moves).map(String::as_str)
    }

    /// Gives the game a result that its moves do not, in SGF's form.
    #[cfg(feature = "referee")]
    pub(crate) fn set_result(&mut self, result: &str) {
        self.result = Some(result.to_owned());
    }

    /// Adds a paragraph to the comment on the last move.
    pub(crate) fn add_comment(&mut self, text: &str) {
        let comment = self.comments.entry(self.game.turns().len()).or_default();
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
    }

    /// Changes the game, and drops the result and comments that no longer apply.
    pub(crate) fn change<T, E>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<T, E>,
    ) -> Result<T, E> {
        let done = change(&mut self.game)?;
        self.result = None;
        self.comments.split_off(&(self.game.turns().len() + 1));
        Ok(done)
    }
}

/// Reads the main line of the first game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Record::read(&crate::text::plain_lines(text), usize::MAX)
    }
}

/// Why a text is no record of a Rail/Road game, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    line: usize,
    cause: String,
}

impl RecordError {
    fn new(file: &str, offset: usize, cause: &str) -> RecordError {
        RecordError { line: 1 + file[..offset].matches('\n').count(), cause: cause.to_owned() }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for RecordError {}
