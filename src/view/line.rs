//! A game as it travels in a request.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Failure;
use crate::game::Game;
use crate::notation::{GameOptions, ParseError, WrittenMove, game_from_position_string};

/// A start, and the moves from there.
///
/// ```
/// use railroad_engine::view::Line;
///
/// let line: Line = serde_json::from_str(r#"{"rules": "size=6", "moves": ["a3w-b3e"]}"#)?;
/// assert_eq!(line.game(&Default::default())?.move_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["moves"]))]
pub struct Line {
    /// Options as `newgame` takes them.
    pub rules: Option<String>,
    /// A position string, in place of those.
    pub position: Option<String>,
    /// Forced passes may be left out.
    pub moves: Vec<String>,
}

impl Line {
    /// `usual` serves if the line names no start, and its seed for a toss that has none.
    pub fn game(&self, usual: &GameOptions) -> Result<Game, Failure> {
        let mut game = match (&self.rules, &self.position) {
            (Some(_), Some(_)) => Err(ParseError::new("give rules or position, not both"))?,
            (None, Some(position)) => game_from_position_string(position)?,
            (rules, None) => {
                let options = rules.as_deref().map_or(Ok(usual.clone()), str::parse)?;
                GameOptions { seed: options.seed.or(usual.seed), ..options }.game()
            }
        };
        let moves = self.moves.iter().map(|text| text.parse::<WrittenMove>());
        game.play_line(&moves.collect::<Result<Vec<_>, _>>()?)?;
        Ok(game)
    }
}
