//! From a request's line to what it asks.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Plan;
use super::queue::MAX_REQUEST_BYTES;
use crate::game::Game;
use crate::notation::{GameOptions, ParseError};
use crate::session::{Extra, Limits};
use crate::streams::lines::Piece;
use crate::view::wishes::{Count, OrAll, Wishes};
use crate::view::{Failure, FailureKind, Line};

/// Five times the longest game.
const MOST_MOVE_NUMBERS: usize = 1000;
/// Each answer repeats the id.
const MAX_ID_BYTES: usize = 4096;

pub enum Request {
    Action(Action),
    Query(Box<Query>),
}

#[derive(Deserialize, Serialize)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Terminate { terminate_id: Value },
    TerminateAll {},
}

/// A key whose value is `null` counts as left out.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Query {
    rules: Option<String>,
    position: Option<String>,
    moves: Option<Vec<String>>,
    move_numbers: Option<OrAll<Vec<Count>>>,
    playouts: Option<Count>,
    min_moves: Option<OrAll<Count>>,
    max_moves: Option<OrAll<Count>>,
    allow_moves: Option<Vec<String>>,
    avoid_moves: Option<Vec<String>>,
    include: Option<Vec<Extra>>,
}

/// A line's id, and its request. `None` for a blank line.
pub fn read(line: &Piece) -> Option<(Value, Result<Request, Failure>)> {
    let refusal = |why: String| Some((Value::Null, Err(FailureKind::SyntaxError.because(why))));
    let text = line.text.trim_start_matches('\u{feff}').trim();
    let mut fields = match serde_json::from_str(text) {
        _ if line.is_cut => {
            return refusal(format!("the request is longer than {MAX_REQUEST_BYTES} bytes"));
        }
        _ if text.is_empty() => return None,
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return refusal(ParseError::not(text, "a JSON object").to_string()),
        Err(why) => return refusal(why.to_string()),
    };
    let id = fields.remove("id").unwrap_or_default();
    if id.to_string().len() > MAX_ID_BYTES {
        return refusal(format!("the id is longer than {MAX_ID_BYTES} bytes"));
    }
    let request = if fields.contains_key("action") {
        typed(fields.into()).map(Request::Action)
    } else {
        typed(fields.into()).map(Request::Query)
    };
    Some((id, request))
}

/// An error names the key.
fn typed<T: DeserializeOwned>(fields: Value) -> Result<T, Failure> {
    serde_path_to_error::deserialize(fields)
        .map_err(|why| FailureKind::SyntaxError.because(why.to_string()))
}

impl Query {
    /// The game, the positions of it to search, and how.
    pub fn resolve(
        self,
        rules: &GameOptions,
        usual: &Plan,
    ) -> Result<(Game, Vec<usize>, Plan), Failure> {
        let line = Line {
            rules: self.rules,
            position: self.position,
            moves: self.moves.unwrap_or_default(),
        };
        let game =
            line.game(&GameOptions { seed: rules.seed.or(Some(usual.seed)), ..rules.clone() })?;
        let move_numbers = move_numbers(self.move_numbers, game.move_count())?;
        let mut plan = usual.clone();
        match self.playouts {
            Some(Count(0)) => Err(ParseError::new("playouts: '0' is not a whole number from 1"))?,
            Some(Count(playouts)) => plan.limits = Limits::playouts(playouts as u64),
            None => {}
        }
        let Query { min_moves, max_moves, allow_moves, avoid_moves, include, .. } = self;
        let wishes = Wishes { min_moves, max_moves, allow_moves, avoid_moves, include };
        let asked =
            game.positions().enumerate().filter(|(number, _)| move_numbers.contains(number));
        plan.focus =
            wishes.focus(plan.focus, &Vec::from_iter(asked.map(|(_, position)| position)))?;
        plan.extras = wishes.include.unwrap_or(plan.extras);
        Ok((game, move_numbers, plan))
    }
}

fn move_numbers(wanted: Option<OrAll<Vec<Count>>>, last: usize) -> Result<Vec<usize>, ParseError> {
    let numbers: Vec<_> = match wanted {
        None => vec![last],
        Some(OrAll::All(_)) => (0..=last).collect(),
        Some(OrAll::Only(list)) => list.iter().map(|count| count.0).collect(),
    };
    if !(1..=MOST_MOVE_NUMBERS).contains(&numbers.len()) || numbers.iter().any(|&each| each > last)
    {
        let wanted = format!("a list of 1 to {MOST_MOVE_NUMBERS} numbers from 0 to {last}");
        return Err(ParseError::new(format!("move_numbers: give {wanted}")));
    }
    Ok(numbers)
}
