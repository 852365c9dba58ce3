//! The protocol of `railroad analyze`: each request or record becomes questions
//! about positions, and each question gets one line of JSON.

mod request;

use std::io::{self, Read};
use std::sync::Arc;

use serde_json::{Value, json};

use super::json;
use super::lines::LineReader;
use crate::game::{Game, Move, Position};
use crate::notation::GameOptions;
use crate::session::{Focus, Limits, Search, Session};

/// Room for a list of all the moves of any position, several times over.
const MAX_REQUEST_BYTES: usize = 1 << 20;

/// How each position is searched and reported.
#[derive(Clone)]
pub struct Plan {
    pub limits: Limits,
    pub focus: Focus,
    pub max_moves: usize,
    pub seed: u64,
}

/// What a request leaves out.
#[derive(Clone)]
pub struct Defaults {
    pub rules: GameOptions,
    pub plan: Plan,
}

/// The work for one line of the output.
pub struct Question {
    id: Value,
    subject: Result<Subject, String>,
}

struct Subject {
    move_number: usize,
    position: Position,
    /// The game's next move, if it has one.
    played: Option<Move>,
    plan: Arc<Plan>,
}

impl Question {
    /// One that is answered with this error.
    pub fn refused(id: Value, error: impl ToString) -> Question {
        Question { id, subject: Err(error.to_string()) }
    }

    pub fn is_refused(&self) -> bool {
        self.subject.is_err()
    }

    /// The answer, which does not depend on what the session was asked before.
    pub fn answer(&self, session: &mut Session, watcher: impl FnMut(&Search) -> bool) -> String {
        let mut answer = match &self.subject {
            Ok(subject) => subject.answer(session, watcher),
            Err(error) => json!({ "error": error }),
        };
        answer["id"] = self.id.clone();
        answer.to_string()
    }
}

impl Subject {
    fn answer(&self, session: &mut Session, watcher: impl FnMut(&Search) -> bool) -> Value {
        let Plan { limits, focus, max_moves, seed } = &*self.plan;
        session.reseed(*seed);
        let mut analysis = session.analyze_focused(&self.position, *limits, focus, watcher);
        analysis.moves.truncate(*max_moves);
        let mut answer = json::analysis(&analysis);
        answer["move_number"] = json!(self.move_number);
        answer["played"] = json!(self.played.map(|played| played.to_string()));
        answer
    }
}

/// The questions about a game after each of these numbers of moves, which it must have.
pub fn questions(
    id: &Value,
    game: &Game,
    move_numbers: impl IntoIterator<Item = usize>,
    plan: Plan,
) -> Vec<Question> {
    let positions: Vec<_> = game.positions().collect();
    let plan = Arc::new(plan);
    let question = |move_number| {
        let subject = Subject {
            move_number,
            position: positions[move_number],
            played: game.turns().nth(move_number).map(|turn| turn.played),
            plan: Arc::clone(&plan),
        };
        Question { id: id.clone(), subject: Ok(subject) }
    };
    move_numbers.into_iter().map(question).collect()
}

/// The questions of each request, as the lines come.
pub fn requests(
    input: impl Read + Send + 'static,
    defaults: Defaults,
) -> impl Iterator<Item = io::Result<Vec<Question>>> + Send {
    let mut reader = LineReader::new(input, MAX_REQUEST_BYTES);
    let lines = std::iter::from_fn(move || reader.next_piece().transpose());
    lines.map(move |line| {
        let line = line?;
        let text = line.text.trim_start_matches('\u{feff}').trim();
        Ok(if line.is_cut {
            let error = format!("the request is longer than {MAX_REQUEST_BYTES} bytes");
            vec![Question::refused(Value::Null, error)]
        } else if text.is_empty() {
            Vec::new()
        } else {
            request::read(text, &defaults)
        })
    })
}
