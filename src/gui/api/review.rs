//! A review in the page. It asks for one position at a time, so that it can show
//! progress and stop, and at the end sends all answers back to have the record marked.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};

use super::analysis::Request;
use crate::game::{Game, Move, Side};
use crate::gui::error::ApiError;
use crate::gui::server::Server;
use crate::record::Record;
use crate::review::{self, Assessment};
use crate::session::Evaluation;

/// Counted for each player, so that a weak opponent's mistakes do not hide one's own.
const MISTAKES_PER_SIDE: usize = 5;

/// For the side to move.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Assessed {
    win_rate: f32,
    margin: f32,
    proved: bool,
    line: Vec<String>,
}

pub async fn assess(
    State(server): State<Arc<Server>>,
    Json(request): Json<Request>,
) -> Result<Json<Assessed>, ApiError> {
    let assessment = server.bot.assess(request.line.game()?, request.playouts).await?;
    Ok(Json(Assessed {
        win_rate: assessment.evaluation.win_rate,
        margin: assessment.evaluation.margin,
        proved: assessment.evaluation.proved,
        line: assessment.best_line.iter().map(Move::to_string).collect(),
    }))
}

/// The record with the worst moves of a line marked, given an answer for each of its positions.
pub fn mark(record: &Record, line: &Game, answers: Vec<Assessed>) -> Result<Record, ApiError> {
    let mut assessments = Vec::new();
    for answer in answers {
        let best_line = answer.line.iter().map(|text| text.parse::<Move>());
        assessments.push(Assessment {
            evaluation: Evaluation {
                win_rate: answer.win_rate,
                margin: answer.margin,
                proved: answer.proved,
            },
            best_line: best_line.collect::<Result<_, _>>()?,
        });
    }
    let mut mistakes = Vec::new();
    for side in Side::ALL {
        let mut own = review::mistakes(line, &assessments);
        own.retain(|mistake| mistake.turn.side == side);
        mistakes.extend(review::worst(own, MISTAKES_PER_SIDE));
    }
    let mut record = record.clone();
    review::mark_line(&mut record, line, &mistakes);
    Ok(record)
}
