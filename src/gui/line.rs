//! A game as it travels in a request.

use serde::{Deserialize, Serialize};

use super::error::ApiError;
use crate::game::{Game, Move};
use crate::notation::WrittenMove;

/// A position string, and the moves from there, passes included.
#[derive(Deserialize, Serialize)]
pub struct Line {
    pub start: String,
    pub moves: Vec<String>,
}

impl Line {
    pub fn of(game: &Game) -> Line {
        Line {
            start: game.start().to_string(),
            moves: game.turns().map(|turn| turn.played.to_string()).collect(),
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<Game, ApiError> {
        let position = self.start.parse().map_err(ApiError::Unreadable)?;
        Ok(Game::from_position(position))
    }

    pub fn game(&self) -> Result<Game, ApiError> {
        let mut game = self.start()?;
        for text in &self.moves {
            let played = read_move(text, &game)?;
            // As in the session, a pass after the end changes nothing.
            if played != Move::Pass || !game.position().is_over() {
                game.play(game.position().turn(), played)?;
            }
        }
        Ok(game)
    }
}

/// A move that lies on the game's board, but may yet be illegal.
pub fn read_move(text: &str, game: &Game) -> Result<Move, ApiError> {
    let written: WrittenMove = text.trim().parse()?;
    Ok(written.on_board(game.position().size())?)
}
