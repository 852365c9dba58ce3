//! Records to and from the page. They travel as text, so the page never names a file.

use axum::Json;
use axum::body::Bytes;
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::Line;
use super::engines::Trouble;
use crate::game::{Game, Side};
use crate::notation::Record;

#[derive(Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    line: Line,
    /// Rail's, then road's.
    names: [String; 2],
    /// On the start, and then on each move.
    comments: Vec<Option<String>>,
}

pub async fn save(Json(saved): Json<Saved>) -> Result<Json<String>, Trouble> {
    let write = || {
        let mut game = Game::from_position(saved.line.start.parse()?);
        for played in &saved.line.moves {
            game.play(game.position().turn(), played.parse()?)?;
        }
        let mut record = Record::new(game);
        for side in Side::ALL {
            record.set_player(side, &saved.names[side]);
        }
        for (moves, comment) in saved.comments.iter().enumerate() {
            if let Some(comment) = comment {
                record.add_comment(moves, comment);
            }
        }
        anyhow::Ok(Json(record.to_string()))
    };
    write().map_err(|why| Trouble::Refused(why.to_string()))
}

pub async fn open(file: Bytes) -> Result<Json<Value>, Trouble> {
    let record = Record::from_bytes(&file).map_err(|why| Trouble::Refused(why.to_string()))?;
    let game = record.game();
    Ok(Json(json!({
        "start": game.start().to_string(),
        "moves": game.turns().map(|turn| turn.played.to_string()).collect::<Value>(),
        "names": Side::ALL.map(|side| record.player(side).unwrap_or_default()),
        "comments": (0..=game.turns().len()).map(|moves| record.comment(moves)).collect::<Value>(),
    })))
}
