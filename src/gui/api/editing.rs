//! Making and changing records. The page keeps a record's text, and sends it with each edit.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::Value;

#[cfg(feature = "bot")]
use super::review;
use super::{outline, positions};
use crate::game::{Game, Side};
use crate::gui::error::ApiError;
use crate::gui::given::MAX_RECORD_BYTES;
use crate::gui::line::Line;
use crate::gui::seat::Seat;
use crate::gui::server::Server;
use crate::record::{GameResult, Record};
use crate::session::Session;

/// Leaves the largest file room to grow.
const MAX_EDITED_BYTES: usize = 2 * MAX_RECORD_BYTES;
/// The record and a comment, each with all its characters escaped.
pub const MAX_REQUEST_BYTES: usize = 8 * MAX_EDITED_BYTES;

#[derive(Deserialize)]
pub struct Player {
    name: String,
    seat: Seat,
}

#[derive(Deserialize)]
pub struct Players {
    rail: Player,
    road: Player,
}

#[derive(Deserialize)]
pub struct CreateRequest {
    #[serde(flatten)]
    line: Line,
    players: Players,
}

pub async fn create(Json(request): Json<CreateRequest>) -> Result<Json<Value>, ApiError> {
    let mut session = Session::new(None);
    session.new_game(request.line.game()?);
    Ok(Json(outline::describe(&seat(&session, &request.players))))
}

#[derive(Deserialize)]
pub struct ReadRequest {
    sgf: String,
}

pub async fn read(Json(request): Json<ReadRequest>) -> Result<Json<Value>, ApiError> {
    let record = request.sgf.parse().map_err(ApiError::BadRecord)?;
    Ok(Json(outline::describe(&record)))
}

/// What is done at the end of a line, which the record gains if it lacks it.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Edit {
    Promote,
    Delete,
    Comment {
        text: String,
    },
    Resign {
        side: String,
    },
    /// Makes it the main line, with no result but the board's.
    Reopen,
    Seat {
        players: Players,
    },
    #[cfg(feature = "bot")]
    Review {
        assessments: Vec<review::Assessed>,
    },
}

#[derive(Deserialize)]
pub struct EditRequest {
    sgf: String,
    line: Line,
    edit: Edit,
}

pub async fn edit(Json(request): Json<EditRequest>) -> Result<Json<Value>, ApiError> {
    let line = request.line.game()?;
    let mut session = open_at(&request.sgf, &line)?;
    let record = apply(request.edit, &mut session, &line)?;
    Ok(Json(describe_as_stored(&record)?))
}

#[derive(Deserialize)]
pub struct PlayRequest {
    sgf: String,
    line: Line,
}

/// The record with this line in it, and the view at the line's end: all that a move needs.
pub async fn play(
    State(server): State<Arc<Server>>,
    Json(request): Json<PlayRequest>,
) -> Result<Json<Value>, ApiError> {
    server.make_way_for_drawing();
    let line = request.line.game()?;
    let session = open_at(&request.sgf, &line)?;
    let mut record = describe_as_stored(session.record())?;
    record["view"] = positions::describe_end(line)?;
    Ok(Json(record))
}

fn open_at(sgf: &str, line: &Game) -> Result<Session, ApiError> {
    let mut session = Session::new(None);
    session.open(sgf.parse().map_err(ApiError::BadRecord)?);
    session.go_to(0).map_err(ApiError::Navigation)?;
    for turn in line.turns() {
        session.play(turn.side, turn.played)?;
    }
    Ok(session)
}

/// Reads the record's text back, or the page could keep one that it can never open again.
fn describe_as_stored(record: &Record) -> Result<Value, ApiError> {
    let text = record.to_string();
    if text.len() > MAX_EDITED_BYTES {
        return Err(ApiError::TooLarge { limit: MAX_EDITED_BYTES });
    }
    let record = text.parse().map_err(ApiError::BadRecord)?;
    Ok(outline::describe(&record))
}

fn apply(edit: Edit, session: &mut Session, line: &Game) -> Result<Record, ApiError> {
    match edit {
        Edit::Promote => session.promote().map_err(ApiError::Navigation)?,
        Edit::Delete => session.delete_variation().map_err(ApiError::Navigation)?,
        Edit::Comment { text } => set_comment(session, &text),
        Edit::Resign { side } => {
            // A record's result is that of its main line.
            session.promote().map_err(ApiError::Navigation)?;
            session.resign(side.parse()?)?;
        }
        Edit::Reopen => {
            session.promote().map_err(ApiError::Navigation)?;
            let mut record = session.record().clone();
            record.set_result(GameResult::of_board(line.position()));
            return Ok(record);
        }
        Edit::Seat { players } => return Ok(seat(session, &players)),
        #[cfg(feature = "bot")]
        Edit::Review { assessments } => return review::mark(session.record(), line, assessments),
    }
    Ok(session.record().clone())
}

/// The page shows a review's remarks apart, so they stay.
fn set_comment(session: &mut Session, text: &str) {
    let old = session.comment().unwrap_or_default();
    let (_, mut lines) = outline::split_comment(&old);
    if !text.is_empty() {
        lines.insert(0, text);
    }
    session.set_comment(&lines.join("\n"));
}

fn seat(session: &Session, players: &Players) -> Record {
    let mut record = session.record().clone();
    for (side, player) in Side::ALL.into_iter().zip([&players.rail, &players.road]) {
        record.set_player(side, &player.name);
        player.seat.note_in(&mut record, side);
    }
    record
}
