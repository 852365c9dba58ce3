//! The page's requests, each as a few protocol commands. To write a GUI of your
//! own, send what these functions send.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::engines::{Ask, Engines, Trouble};
use super::records;
use crate::game::{Position, Side};
use crate::notation::changed_rules_text;

/// The most playouts that the page may ask for: a few seconds' worth.
const MOST_PLAYOUTS: u32 = 200_000;

pub fn routes() -> Router<Arc<Engines>> {
    Router::new()
        .route("/api/engines", get(engines))
        .route("/api/new", blocking(new_game))
        .route("/api/view", blocking(view))
        .route("/api/move", blocking(choose_move))
        .route("/api/evaluate", blocking(evaluate))
        .route("/api/save", post(records::save))
        .route("/api/open", post(records::open))
}

impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        match self {
            Trouble::Refused(why) => (StatusCode::UNPROCESSABLE_ENTITY, why).into_response(),
            Trouble::Broken(why) => (StatusCode::BAD_GATEWAY, why).into_response(),
        }
    }
}

/// A route whose work waits for an engine, and so runs on a thread of its own.
fn blocking<R: DeserializeOwned + Send + 'static>(
    work: fn(&Engines, R) -> Result<Value, Trouble>,
) -> MethodRouter<Arc<Engines>> {
    post(move |State(engines): State<Arc<Engines>>, Json(request): Json<R>| async move {
        let done = tokio::task::spawn_blocking(move || work(&engines, request)).await;
        done.unwrap_or_else(|error| Err(Trouble::Broken(error.to_string()))).map(Json)
    })
}

async fn engines(State(engines): State<Arc<Engines>>) -> Json<Value> {
    Json(
        json!({ "bot": cfg!(feature = "bot"), "guest": engines.guest.as_ref().map(|seat| &seat.command.text) }),
    )
}

/// A game, as a position string and the moves from there, passes included.
#[derive(Deserialize)]
pub struct Line {
    pub start: String,
    pub moves: Vec<String>,
}

impl Line {
    /// Plays the game into an engine, with only the basic commands if it starts
    /// on an empty board. Gives the side to move.
    fn replay(&self, ask: Ask) -> Result<Side, Trouble> {
        let start: Position =
            self.start.parse().map_err(|why| Trouble::Refused(format!("{why}")))?;
        let mut side = start.turn();
        match start.is_start() {
            true => {
                ask(format!("newgame first={side} {}", changed_rules_text(&start.rules()))
                    .trim_end())?
            }
            false => ask(&format!("position {start}"))?,
        };
        for played in &self.moves {
            ask(&format!("play {side} {played}"))?;
            side = !side;
        }
        Ok(side)
    }
}

#[derive(Deserialize)]
struct NewGame {
    options: String,
}

fn new_game(engines: &Engines, request: NewGame) -> Result<Value, Trouble> {
    engines.rules.converse(|ask| {
        let first = ask(&format!("newgame {}", request.options))?;
        Ok(json!({ "first": first, "start": ask("position")? }))
    })
}

/// The value of a key in a position string.
fn setting<'a>(position: &'a str, key: &str) -> &'a str {
    position
        .split(' ')
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
        .unwrap_or_default()
}

fn list(text: &str, separator: char) -> Value {
    text.split_terminator(separator).collect()
}

fn view(engines: &Engines, line: Line) -> Result<Value, Trouble> {
    engines.rules.converse(|ask| {
        line.replay(ask)?;
        let (position, score, status) = (ask("position")?, ask("score")?, ask("status")?);
        let mut view = json!({
            "size": setting(&position, "size").split('x').filter_map(|side| side.parse::<u8>().ok()).collect::<Value>(),
            "turn": setting(&position, "turn"),
            "winner": status.strip_prefix("over "),
            "legal": list(&ask("legal_moves")?, ' '),
        });
        for (side, penalty) in Side::ALL.into_iter().zip(score.split(' ').filter_map(|word| word.parse::<u32>().ok())) {
            view[side.to_string()] = json!({
                "tiles": list(setting(&position, &format!("{side}_board")), ','),
                "territory": list(&ask(&format!("territory {side}"))?, ' '),
                "hand": list(&ask(&format!("hand {side}"))?, ' '),
                "lost": list(&ask(&format!("captured {side}"))?, ' '),
                "penalty": penalty,
            });
        }
        Ok(view)
    })
}

#[derive(Deserialize)]
struct MoveRequest {
    #[serde(flatten)]
    line: Line,
    /// Without one, the guest engine moves.
    level: Option<u8>,
}

fn choose_move(
    engines: &Engines,
    MoveRequest { mut line, level }: MoveRequest,
) -> Result<Value, Trouble> {
    let seat = if level.is_some() { Some(&engines.bot) } else { engines.guest.as_ref() };
    let seat = seat.ok_or_else(|| {
        Trouble::Refused("no other engine is seated: start the board with -e".into())
    })?;
    let chosen = seat.converse(|ask| {
        level.iter().try_for_each(|level| ask(&format!("set_option level {level}")).map(drop))?;
        let side = line.replay(ask)?;
        ask(&format!("genmove {side}"))
    })?;
    line.moves.push(chosen.clone());
    engines.rules.converse(|ask| {
        let unplayable = |why| {
            Trouble::Broken(format!(
                "{} answered {}: {why}",
                seat.command.text,
                crate::text::quoted(&chosen)
            ))
        };
        match line.replay(ask) {
            Err(Trouble::Refused(why)) => Err(unplayable(why)),
            // The history has the move in its canonical form.
            other => other.and_then(|_| Ok(json!(ask("history")?.rsplit(' ').next()))),
        }
    })
}

#[derive(Deserialize)]
struct Evaluation {
    #[serde(flatten)]
    line: Line,
    playouts: u32,
}

fn evaluate(engines: &Engines, request: Evaluation) -> Result<Value, Trouble> {
    engines.analyst.converse(|ask| {
        request.line.replay(ask)?;
        let report = ask(&format!("evaluate {}", request.playouts.min(MOST_PLAYOUTS)))?;
        let field = |name| report.split_whitespace().skip_while(|&word| word != name).nth(1);
        let figure = |name| field(name).and_then(|text| text.parse::<f64>().ok()).unwrap_or_default();
        Ok(json!({ "move": field("move"), "winRate": figure("winrate") / 1e4, "margin": figure("margin") }))
    })
}
