//! Records as one line of moves, with names and comments.

use axum::Json;
use axum::body::Bytes;
use serde::{Deserialize, Serialize};

use crate::game::Side;
use crate::gui::error::ApiError;
use crate::gui::line::Line;
use crate::record::Record;

#[derive(Deserialize, Serialize)]
pub struct MainLine {
    #[serde(flatten)]
    line: Line,
    /// Rail's, then road's.
    names: [String; 2],
    /// On the start, and then on each move.
    comments: Vec<Option<String>>,
}

pub async fn save(Json(saved): Json<MainLine>) -> Result<Json<String>, ApiError> {
    let mut game = saved.line.start()?;
    for text in &saved.line.moves {
        let played = text.parse().map_err(ApiError::Unreadable)?;
        game.play(game.position().turn(), played).map_err(ApiError::Unrecordable)?;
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
    Ok(Json(record.to_string()))
}

pub async fn open(file: Bytes) -> Result<Json<MainLine>, ApiError> {
    let record = Record::from_bytes(&file).map_err(ApiError::BadRecord)?;
    let game = record.game();
    let comment = |moves| record.comment(moves).map(str::to_owned);
    Ok(Json(MainLine {
        line: Line::of(game),
        names: Side::ALL.map(|side| record.player(side).unwrap_or_default().to_owned()),
        comments: (0..=game.move_count()).map(comment).collect(),
    }))
}
