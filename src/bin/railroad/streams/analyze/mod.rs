//! The protocol of `railroad analyze`: each request or game becomes questions
//! about positions, and each question gets one line of JSON.

mod queue;
mod request;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub use queue::requests;
use serde::Serialize;
use serde_json::{Value, json};

use crate::game::{Game, Move, Position};
use crate::session::{Analysis, Extra, Focus, Limits, SearchRequest, Session};
use crate::view::Failure;

/// How each position is searched and reported.
#[derive(Clone)]
pub struct Plan {
    pub limits: Limits,
    pub focus: Focus,
    pub extras: Vec<Extra>,
    pub seed: u64,
}

/// A request, or a game of a file: what its answers repeat, and whether they are still wanted.
#[derive(Default, Serialize)]
pub struct Source {
    id: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    #[serde(skip)]
    is_terminated: AtomicBool,
}

/// The work for one line of the output.
pub struct Question {
    source: Arc<Source>,
    subject: Subject,
}

enum Subject {
    /// `played` is the game's next move, if it has one.
    Position {
        move_number: usize,
        position: Box<Position>,
        played: Option<Move>,
        plan: Arc<Plan>,
    },
    Action(request::Action),
    Refusal(Failure),
}

#[derive(Serialize)]
struct Answer<'a, T> {
    #[serde(flatten)]
    source: &'a Source,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize)]
struct Finding {
    move_number: usize,
    played: Option<Move>,
    #[serde(flatten)]
    analysis: Analysis,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    terminated: bool,
}

impl Source {
    /// `game` counts from 1.
    pub fn of_file(path: &str, game: usize) -> Arc<Source> {
        Arc::new(Source { id: json!(path), game: Some(game), ..Source::default() })
    }

    /// The questions about a game after each of these numbers of moves, which it must have.
    pub fn questions(
        self: Arc<Self>,
        game: &Game,
        move_numbers: impl IntoIterator<Item = usize>,
        plan: Plan,
    ) -> Vec<Question> {
        let positions: Vec<_> = game.positions().collect();
        let plan = Arc::new(plan);
        let question = |move_number| {
            let subject = Subject::Position {
                move_number,
                position: Box::new(positions[move_number]),
                played: game.turns().nth(move_number).map(|turn| turn.played),
                plan: Arc::clone(&plan),
            };
            Question { source: Arc::clone(&self), subject }
        };
        move_numbers.into_iter().map(question).collect()
    }

    /// One question, which is answered with this error.
    pub fn refused(self: Arc<Self>, why: Failure) -> Vec<Question> {
        vec![Question { source: self, subject: Subject::Refusal(why) }]
    }

    fn answer(&self, content: impl Serialize) -> String {
        json!(Answer { source: self, content }).to_string()
    }
}

impl Question {
    pub fn is_refused(&self) -> bool {
        matches!(self.subject, Subject::Refusal(_))
    }

    /// The answer, which does not depend on what the session was asked before.
    pub fn answer(&self, session: &mut Session) -> String {
        let source = &self.source;
        match self.subject {
            Subject::Action(ref action) => source.answer(action),
            Subject::Refusal(ref why) => source.answer(why),
            Subject::Position { move_number, ref position, played, ref plan } => {
                session.reseed(plan.seed);
                session.resume(Game::from_position(**position));
                let is_terminated = || source.is_terminated.load(Relaxed);
                let request = SearchRequest::from(plan.limits)
                    .focus(plan.focus.clone())
                    .include(plan.extras.clone());
                match session.search(request.watcher(|_| !is_terminated())) {
                    Ok(analysis) => source.answer(Finding {
                        move_number,
                        played,
                        analysis,
                        terminated: is_terminated(),
                    }),
                    Err(why) => source.answer(Failure::from(why)),
                }
            }
        }
    }
}
