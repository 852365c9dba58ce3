//! The games of a file.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Summary, check_size};
use crate::notation::game_from_position_string;
use crate::record::Record;
use crate::rng::mix;
use crate::view::Failure;

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Imported {
    Game(ImportedGame),
    Unreadable { failure: Failure },
}

#[derive(Serialize, JsonSchema)]
pub(super) struct ImportedGame {
    sgf: String,
    summary: Summary,
    /// Names this very text.
    origin: String,
    id: Option<String>,
}

/// Each game of a collection, or the one that starts at a position string. The [module](super) has
/// an example.
pub fn games_of(file: &[u8]) -> Result<Vec<Result<Record, Failure>>, Failure> {
    let text = encoding_rs::UTF_8.decode(file).0;
    // As the protocol takes one, or gives it.
    let words = text.trim_start().trim_start_matches(['=', ' ']).trim_start_matches("position ");
    if let [b'r' | b'R', b'r' | b'R', b'0'..=b'9', ..] = words.as_bytes() {
        let game = game_from_position_string(words).map_err(Failure::from);
        return Ok(vec![game.map(Record::new).map_err(|why| why.with("fault", "position"))]);
    }
    let games = Record::each_from_bytes(file)?;
    Ok(games.map(|(text, record)| check_size(&text).and_then(|()| Ok(record?))).collect())
}

impl Imported {
    pub fn of(game: Result<Record, Failure>) -> Imported {
        match game {
            Ok(record) => {
                let sgf = record.to_string();
                // Libraries store it, so it must stay the same.
                let origin = format!("{:016x}", sgf.trim().bytes().map(u64::from).fold(0, mix));
                Imported::Game(ImportedGame {
                    sgf,
                    summary: Summary::of(&record),
                    origin,
                    id: record.id(),
                })
            }
            Err(failure) => Imported::Unreadable { failure },
        }
    }
}
