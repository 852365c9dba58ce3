//! Finding the moves of a game that lost most, and marking them in its record.

mod remarks;

use std::fmt;

pub use remarks::mark;
#[cfg(feature = "gui")]
pub use remarks::mark_line;

use crate::game::{Game, Move, Turn};
use crate::session::{Evaluation, Limits, Search, Session};

/// A loss of utility under this is within the noise of the search.
const LEAST_LOSS: f32 = 0.03;
/// A loss of utility from which a move is very bad: a quarter of a win.
const VERY_BAD: f32 = 0.5;

/// What the bot thinks of one position of a game.
pub struct Assessment {
    /// For the side to move.
    pub evaluation: Evaluation,
    /// The best move and what follows it; empty after the end.
    pub best_line: Vec<Move>,
}

pub struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub turn: Turn,
    /// The better move and what follows it.
    pub better_line: Vec<Move>,
    /// For the player, after the better move.
    pub best: Evaluation,
    /// For the player, after the move played.
    pub actual: Evaluation,
}

impl Mistake {
    pub fn is_very_bad(&self) -> bool {
        self.loss() >= VERY_BAD
    }

    fn loss(&self) -> f32 {
        self.best.utility() - self.actual.utility()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Mistake { turn, better_line, best, actual, .. } = self;
        write!(f, "{} leaves {actual}; better is {}, with {best}", turn.played, better_line[0])
    }
}

/// Searches the session's present position.
pub fn assess(
    session: &mut Session,
    limits: Limits,
    watcher: impl FnMut(&Search) -> bool,
) -> Assessment {
    match session.best_move(limits, watcher).reasons {
        Some(best) => Assessment { evaluation: best.evaluation, best_line: best.line },
        None => {
            Assessment { evaluation: Evaluation::of_end(session.position()), best_line: Vec::new() }
        }
    }
}

/// The `count` worst moves, in the order of the game, given the assessments of
/// its start and of the position after each move.
pub fn worst_moves(game: &Game, assessments: &[Assessment], count: usize) -> Vec<Mistake> {
    worst(mistakes(game, assessments), count)
}

/// All moves that lost more than noise, given the same assessments.
pub fn mistakes(game: &Game, assessments: &[Assessment]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (index, (turn, pair)) in game.turns().zip(assessments.windows(2)).enumerate() {
        let mistake = Mistake {
            number: index + 1,
            turn,
            better_line: pair[0].best_line.clone(),
            best: pair[0].evaluation,
            actual: pair[1].evaluation.for_opponent(),
        };
        let has_better = mistake.better_line.first().is_some_and(|&best| best != turn.played);
        if has_better && mistake.loss() >= LEAST_LOSS {
            mistakes.push(mistake);
        }
    }
    mistakes
}

/// The `count` worst, in the order of the game.
pub fn worst(mut mistakes: Vec<Mistake>, count: usize) -> Vec<Mistake> {
    mistakes.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
    mistakes.truncate(count);
    mistakes.sort_by_key(|mistake| mistake.number);
    mistakes
}
