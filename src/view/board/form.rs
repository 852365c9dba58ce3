//! The fields of the form for a new game, as people type them. A failure names its `fault` and
//! what was `typed`, so that the page can tell it in its own language.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::game::{Rules, Side, Size, Tile, TimeControl};
use crate::notation::{GameOptions, ParseError, read_time_control};
use crate::view::Failure;

const STANDARD: &str = "standard";

/// The rules of a new game, who starts it, and a seed, which may be too long for a JSON number.
#[derive(Deserialize, JsonSchema)]
pub(super) struct NewGame {
    rules: Rules,
    first: String,
    seed: Option<String>,
}

impl NewGame {
    pub fn options(self) -> Result<GameOptions, ParseError> {
        let seed = self.seed.map(|seed| seed.parse().map_err(ParseError::new)).transpose()?;
        Ok(GameOptions { rules: self.rules, first: self.first.parse()?, seed })
    }
}

fn refusal(fault: &str, typed: &str, why: ParseError) -> Failure {
    Failure::from(why).with("fault", fault).with("typed", typed.trim())
}

/// Also `6 × 8`, `6 by 8`, `6 8` and `standard`.
pub(super) fn size(typed: &str) -> Result<Size, Failure> {
    let mut text = typed.trim().to_lowercase();
    if text.is_empty() || text == STANDARD {
        return Ok(Size::default());
    }
    for times in ["×", "*", "by", "sur", "par", ","] {
        text = text.replace(times, "x");
    }
    let sides = if text.contains('x') {
        Vec::from_iter(text.split('x').map(str::trim))
    } else {
        Vec::from_iter(text.split_whitespace())
    };
    sides.join("x").parse().map_err(|why| refusal("size", typed, why))
}

/// Any number of them, since the list may be half typed. `standard` stands for a whole set.
pub(super) fn tiles(typed: &str) -> Result<Vec<Tile>, Failure> {
    let mut tiles = Vec::new();
    for word in typed.replace([',', ';'], " ").split_whitespace() {
        if word.eq_ignore_ascii_case(STANDARD) {
            tiles.extend(Rules::default().tiles(Side::Rail).iter());
        } else {
            tiles.push(word.parse().map_err(|why| refusal("tile", word, why))?);
        }
    }
    Ok(tiles)
}

/// A main time without a unit is minutes.
pub(super) fn clock(typed: &str) -> Result<TimeControl, Failure> {
    read_time_control(typed, 60.0)
        .ok_or_else(|| refusal("clock", typed, ParseError::not(typed, "a clock")))
}
