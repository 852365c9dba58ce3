//! The logic of the browser board: one function from a request to its answer. A host, such as the
//! server of `railroad gui`, only carries them to and from the page, as JSON.
//!
//! Each request brings its own game, so a reload, a second tab or a restarted host cannot fall out
//! of step. The keys of requests and answers serve that page alone, and may change with it.
//!
//! ```
//! use railroad_engine::session::Session;
//! use railroad_engine::view::board::{self, Request};
//!
//! let text = r#"{"kind": "position", "line": {"rules": "size=5", "moves": ["a3w-b3e"]}}"#;
//! let request: Request = serde_json::from_str(text)?;
//! let answer = board::answer(&mut Session::new(None), request, |_| true)?;
//! assert_eq!(serde_json::to_value(answer)?["turn"], "road");
//! assert_eq!(board::games_of(b"(;GM[Rail/Road])(;GM[Rail/Road])")?.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod edit;
mod form;
#[doc(hidden)]
pub mod host;
mod import;
mod merge;
mod reply;
mod seat;

use edit::{Author, Edit, Players};
use form::NewGame;
use import::Imported;
pub use import::games_of;
use merge::MergedGame;
pub use reply::{Answer, Summary};
use reply::{Reply, Setup, View};
use schemars::JsonSchema;
use seat::Seat;
use serde::Deserialize;

use crate::game::{Game, Move, Side};
use crate::notation::ParseError;
use crate::openings::play_even;
use crate::record::{Cursor, Record};
use crate::session::{Extra, Focus, Limits, Search, SearchRequest, Session};
use crate::view::{Failure, FailureKind, Line, Preview, State, Threats};

/// The most that one request may ask for: a few seconds' worth.
const MOST_PLAYOUTS: u64 = 200_000;

/// A thousand times a game.
#[doc(hidden)]
pub const MAX_GAME_BYTES: usize = 2 << 20;

/// What the page asks. The [module](self) has an example.
#[derive(Deserialize, JsonSchema)]
pub struct Request(Question);

#[derive(Deserialize, JsonSchema)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase",
    deny_unknown_fields
)]
enum Question {
    Setup,
    Position {
        line: Line,
    },
    Preview {
        line: Line,
        placement: Move,
    },
    Size {
        typed: String,
    },
    Tiles {
        typed: String,
    },
    /// A new record, with `comments` for its start and each move.
    Create {
        id: Option<String>,
        start: Start,
        players: Players,
        date: Option<String>,
        /// As it was typed.
        clock: Option<String>,
        #[serde(default)]
        comments: Vec<Option<String>>,
        /// Whether an even opening is played on the empty board.
        #[serde(default)]
        fair_start: bool,
    },
    /// Each character of `file` is a byte.
    Import {
        file: String,
    },
    Merge {
        sgf: String,
        other: String,
    },
    /// Both are texts of records.
    Relatives {
        games: Vec<String>,
        held: Vec<String>,
    },
    Read {
        sgf: String,
    },
    /// `taken_back` is the line that was being played, if its last moves have been taken back.
    Edit {
        sgf: String,
        line: Line,
        taken_back: Option<Line>,
        edit: Edit,
        author: Author,
    },
    Choose {
        line: Line,
        seat: Seat,
    },
    Analyze {
        line: Line,
        playouts: u64,
        max_moves: usize,
        #[serde(default)]
        include: Vec<Extra>,
    },
    /// Those of rail, and of road.
    Threats {
        line: Line,
    },
    /// What is wrong with a move at the end of the line.
    Explain {
        line: Line,
        played: Move,
        playouts: u64,
    },
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Start {
    New(Box<NewGame>),
    Line(Line),
}

/// How long a [`Request`] takes, by which a host can choose a thread and a session for it.
///
/// ```
/// # use railroad_engine::view::board::*;
/// let request: Request = serde_json::from_str(r#"{"kind": "setup"}"#).unwrap();
/// assert_eq!(request.work(), Work::Quick);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// It is answered at once.
    Quick,
    /// A search for a move, which a person waits for.
    Move,
    /// A search that adds to those before it in the same session.
    Analysis,
}

impl Request {
    /// How long it takes.
    pub fn work(&self) -> Work {
        match self.0 {
            Question::Choose { .. } | Question::Create { fair_start: true, .. } => Work::Move,
            Question::Analyze { .. } | Question::Explain { .. } => Work::Analysis,
            _ => Work::Quick,
        }
    }
}

/// Answers a request. Of the session only its bot matters, and the watcher can end a search. The
/// [module](self) has an example.
pub fn answer(
    session: &mut Session,
    Request(question): Request,
    watcher: impl FnMut(&Search) -> bool,
) -> Result<Answer, Failure> {
    Ok(Answer(match question {
        Question::Setup => Reply::Setup(Box::new(Setup::new())),
        Question::Position { line } => {
            session.resume(game(&line)?);
            let legal = session.position().legal_moves().collect();
            Reply::Position(Box::new(View { state: State::of(session), legal }))
        }
        Question::Preview { line, placement } => {
            Reply::Preview(Preview::of(game(&line)?.position(), placement)?)
        }
        Question::Size { typed } => {
            form::size(&typed).map(|size| Reply::Size([size.width(), size.height()]))?
        }
        Question::Tiles { typed } => Reply::Tiles(form::tiles(&typed)?),
        Question::Create { id, start, players, date, clock, comments, fair_start } => {
            let (mut record, seed) = match start {
                Start::New(new) => new.options().map(|new| (Record::new(new.game()), new.seed))?,
                Start::Line(line) => (Record::new(game(&line)?), None),
            };
            if let Some(typed) = clock {
                clock::note_control(&mut record, form::clock(&typed)?);
            }
            if fair_start {
                let mut cursor = Cursor::new(record);
                play_even(&mut cursor, seed)?;
                record = cursor.record().clone();
            }
            for (moves, comment) in comments.iter().enumerate() {
                comment.iter().for_each(|comment| record.add_comment(moves, comment));
            }
            date.iter().for_each(|date| _ = record.set_property(0, "DT", date));
            players.seat_in(&mut record);
            id.iter().for_each(|id| record.set_id(id));
            Reply::of_record(&record)
        }
        Question::Import { file } => {
            let file = Vec::from_iter(file.chars().map(|byte| byte as u8));
            Reply::Games(games_of(&file)?.into_iter().map(Imported::of).collect())
        }
        Question::Merge { sgf, other } => {
            Reply::Merged(MergedGame::of(sgf.parse()?, &other.parse()?)?)
        }
        Question::Relatives { games, held } => Reply::Relatives(merge::relatives(&games, &held)),
        Question::Read { sgf } => Reply::of_record(&sgf.parse()?),
        Question::Edit { sgf, line, taken_back, edit, author } => {
            let (before, taken_back) = (sgf.parse()?, taken_back.as_ref().map(game).transpose()?);
            let record = edit.make(session, &before, &game(&line)?, taken_back.as_ref())?;
            Reply::of_record(&author.sign(record, &before)?)
        }
        Question::Choose { line, seat: Seat::Bot(strength) } => {
            session.resume(game(&line)?);
            let request = SearchRequest::for_move().strength(strength).watcher(watcher);
            Reply::Decision(session.generate_move(request)?.to_string())
        }
        Question::Choose { seat, .. } => Err(ParseError::not(&seat.to_string(), "the bot's seat"))?,
        Question::Analyze { line, playouts, max_moves, include } => {
            session.resume(game(&line)?);
            let request = SearchRequest::from(Limits::playouts(playouts.min(MOST_PLAYOUTS)))
                .focus(Focus { max_moves: Some(max_moves), ..Focus::default() });
            Reply::Analysis(session.search(request.include(include).watcher(watcher))?)
        }
        Question::Threats { line } => {
            let game = game(&line)?;
            Reply::Threats(Side::ALL.map(|side| Threats::of(game.position(), side)))
        }
        Question::Explain { line, played, playouts } => {
            session.resume(game(&line)?);
            let request = SearchRequest::from(Limits::playouts(playouts.min(MOST_PLAYOUTS)));
            Reply::Mistake(session.explain(played, request.watcher(watcher))?)
        }
    }))
}

fn game(line: &Line) -> Result<Game, Failure> {
    line.game(&Default::default())
}

fn check_size(game: &str) -> Result<(), Failure> {
    if game.len() <= MAX_GAME_BYTES {
        return Ok(());
    }
    let why =
        format_args!("the game is larger than the board's limit of {} MiB", MAX_GAME_BYTES >> 20);
    Err(FailureKind::CannotLoadRecord.because(why).with("fault", "game_too_large"))
}
