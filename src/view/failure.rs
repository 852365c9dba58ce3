//! Why a command or a request failed.

use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, from_value, json};

use crate::game::{Cell, IllegalLine, IllegalMove, Side};
use crate::notation::{ParseError, Unresolved};
use crate::openings::NoOpening;
use crate::record::RecordError;

/// As text it is a fixed phrase and then the cause. As JSON it is the reply to `last_error`.
///
/// ```
/// use railroad_engine::game::IllegalMove;
/// use railroad_engine::view::{Failure, FailureKind};
///
/// let failure = Failure::from(IllegalMove::Taken("b2".parse()?));
/// assert_eq!(failure.kind(), FailureKind::IllegalMove);
/// assert_eq!(failure.to_string(), "illegal move: b2 is already taken");
/// assert_eq!(serde_json::to_value(failure)?["cells"][0], "b2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Failure {
    error: String,
    #[schemars(with = "String")]
    kind: FailureKind,
    #[serde(flatten)]
    #[schemars(schema_with = "details_schema")]
    details: Map<String, Value>,
}

/// The details that the board reads, to word a failure in its own languages.
fn details_schema(generator: &mut SchemaGenerator) -> Schema {
    let text = generator.subschema_for::<String>();
    json_schema!({
        "type": "object",
        "properties": {
            "rule": text,
            "cells": generator.subschema_for::<Vec<Cell>>(),
            "player": generator.subschema_for::<Side>(),
            "fault": text,
            "line": generator.subschema_for::<Option<usize>>(),
            "typed": text,
        },
    })
}

/// The phrase that a [`Failure`] starts with. `protocol.md` says when each is used.
///
/// ```
/// let failure = railroad_engine::view::FailureKind::OutOfTime.because("it is late");
/// assert_eq!(failure.to_string(), "out of time: it is late");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its phrase")]
#[non_exhaustive]
pub enum FailureKind {
    UnknownCommand,
    SyntaxError,
    IllegalMove,
    AmbiguousMove,
    UnacceptableSize,
    NoSuchMove,
    CannotUndo,
    CannotChangeRecord,
    CannotLoadRecord,
    CannotLoadFile,
    CannotSaveFile,
    TooMuchWork,
    OutOfTime,
    Interrupted,
    NoBot,
    EngineFailed,
    NoEvenOpening,
}

impl fmt::Display for FailureKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            FailureKind::UnknownCommand => "unknown command",
            FailureKind::SyntaxError => "syntax error",
            FailureKind::IllegalMove => "illegal move",
            FailureKind::AmbiguousMove => "ambiguous move",
            FailureKind::UnacceptableSize => "unacceptable size",
            FailureKind::NoSuchMove => "no such move",
            FailureKind::CannotUndo => "cannot undo",
            FailureKind::CannotChangeRecord => "cannot change record",
            FailureKind::CannotLoadRecord => "cannot load record",
            FailureKind::CannotLoadFile => "cannot load file",
            FailureKind::CannotSaveFile => "cannot save file",
            FailureKind::TooMuchWork => "too much work",
            FailureKind::OutOfTime => "out of time",
            FailureKind::Interrupted => "interrupted",
            FailureKind::NoBot => "no bot",
            FailureKind::EngineFailed => "engine failed",
            FailureKind::NoEvenOpening => "no even opening",
        })
    }
}

impl Serialize for FailureKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FailureKind {
    /// A failure of this kind.
    pub fn because(self, cause: impl fmt::Display) -> Failure {
        Failure { error: format!("{self}: {cause:#}"), kind: self, details: Map::new() }
    }
}

impl Failure {
    /// What a build without the bot says when it is asked to think.
    #[cfg(not(feature = "bot"))]
    pub fn no_bot() -> Failure {
        FailureKind::NoBot.because("this engine was built without the cargo feature 'bot'")
    }

    /// What a program can rely on.
    pub fn kind(&self) -> FailureKind {
        self.kind
    }

    /// The text after the phrase.
    pub fn cause(&self) -> &str {
        self.error.split_once(": ").map_or("", |(_, cause)| cause)
    }

    /// The rule that an illegal move breaks, and the cells where it does. Else both are empty.
    pub fn broken_rule(&self) -> (String, Vec<String>) {
        let part = |key| self.details.get(key).cloned().unwrap_or_default();
        (
            from_value(part("rule")).unwrap_or_default(),
            from_value(part("cells")).unwrap_or_default(),
        )
    }

    /// Adds where it happened.
    pub fn at(self, place: impl fmt::Display) -> Failure {
        Failure { error: format!("{} ({place})", self.error), ..self }
    }

    /// Names the rule that a move breaks, and the cells where it does.
    pub fn breaking(self, rule: &str, cells: &[impl Serialize]) -> Failure {
        self.with("rule", rule).with("cells", cells)
    }

    /// Adds what a program can act on.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Failure {
        self.details.insert(key.to_owned(), json!(value));
        self
    }

    fn explained_by(self, why: IllegalMove) -> Failure {
        use IllegalMove::*;
        match why {
            GameOver => self.breaking("game_over", NO_CELLS),
            LaterMoves => self.breaking("later_moves", NO_CELLS),
            OutOfTurn(side) => self.breaking("out_of_turn", NO_CELLS).with("player", side),
            NeedlessPass(_, example) => {
                self.breaking("needless_pass", NO_CELLS).with("move", example)
            }
            OffBoard { cell, .. } => self.breaking("off_board", &[cell]),
            NotNeighbours(one, other) => self.breaking("not_neighbours", &[one, other]),
            InwardPoint(cell, _) => self.breaking("inward_point", &[cell]),
            NoPoints => self.breaking("no_points", NO_CELLS),
            NotInHand(_, tile) => self.breaking("not_in_hand", NO_CELLS).with("tile", tile),
            Taken(cell) => self.breaking("taken", &[cell]),
            InTerritory(cell, side) => self.breaking("in_territory", &[cell]).with("player", side),
            NoConnection(placement, ..) => self.breaking("no_connection", &placement.cells()),
        }
    }
}

const NO_CELLS: &[()] = &[];

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error)
    }
}

impl std::error::Error for Failure {}

impl From<ParseError> for Failure {
    fn from(why: ParseError) -> Failure {
        if why.is_about_size { FailureKind::UnacceptableSize } else { FailureKind::SyntaxError }
            .because(why)
    }
}

impl From<NoOpening> for Failure {
    fn from(why: NoOpening) -> Failure {
        FailureKind::NoEvenOpening.because(why)
    }
}

impl From<RecordError> for Failure {
    fn from(why: RecordError) -> Failure {
        FailureKind::CannotLoadRecord
            .because(&why)
            .with("fault", why.code())
            .with("line", why.line())
    }
}

impl From<IllegalMove> for Failure {
    fn from(why: IllegalMove) -> Failure {
        FailureKind::IllegalMove.because(&why).explained_by(why)
    }
}

impl From<IllegalLine> for Failure {
    fn from(line: IllegalLine) -> Failure {
        FailureKind::IllegalMove.because(&line).explained_by(line.why)
    }
}

impl From<Unresolved> for Failure {
    fn from(why: Unresolved) -> Failure {
        match &why {
            Unresolved::Illegal(why) => why.clone().into(),
            Unresolved::WrongTurn => {
                FailureKind::IllegalMove.because(why).breaking("wrong_turn", NO_CELLS)
            }
            Unresolved::Ambiguous(readings) => {
                FailureKind::AmbiguousMove.because(&why).with("readings", readings)
            }
        }
    }
}
