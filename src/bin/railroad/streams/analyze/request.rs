//! From a request's line to what it asks.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Plan;
use super::queue::MAX_REQUEST_BYTES;
use crate::game::{Game, Move, Side};
use crate::notation::{GameOptions, ParseError, WrittenMove};
use crate::session::{Limits, Restriction, RestrictionKind};
use crate::streams::lines::Piece;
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
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it takes \"all\" or whole numbers from 0")]
enum OrAll<T> {
    All(All),
    Only(T),
}

#[derive(Deserialize)]
enum All {
    #[serde(rename = "all")]
    All,
}

/// Data frames write whole numbers as 100.0.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Count(usize);

impl TryFrom<f64> for Count {
    type Error = ParseError;

    fn try_from(number: f64) -> Result<Count, ParseError> {
        crate::grammar::number(&number.to_string(), 0..=u32::MAX as usize).map(Count)
    }
}

impl OrAll<Count> {
    fn get(self) -> usize {
        if let OrAll::Only(Count(count)) = self { count } else { usize::MAX }
    }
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
        let focus = &mut plan.focus;
        for (written, kind) in
            [(self.allow_moves, RestrictionKind::Allow), (self.avoid_moves, RestrictionKind::Avoid)]
        {
            let Some(written) = written else { continue };
            let read = |text: &String| {
                Ok(text.parse::<WrittenMove>()?.on_board(game.position().size())?)
            };
            let moves = written.iter().map(read).collect::<Result<Vec<_>, Failure>>()?;
            if kind == RestrictionKind::Allow {
                require_legal(&game, &move_numbers, &moves)?;
                focus.min_moves = moves.len();
            }
            // Whichever side is to move in each position.
            let restriction = |side| Restriction { kind, side, moves: moves.clone(), plies: 1 };
            focus.restrictions.extend(Side::ALL.map(restriction));
        }
        focus.min_moves = self.min_moves.map_or(focus.min_moves, OrAll::get);
        let usual_most = focus.max_moves.map(|most| most.max(focus.min_moves));
        focus.max_moves = self.max_moves.map(OrAll::get).or(usual_most);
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

/// A move that is named to get its value must have one.
fn require_legal(game: &Game, move_numbers: &[usize], moves: &[Move]) -> Result<(), Failure> {
    if moves.is_empty() {
        return Err(ParseError::new("allow_moves names no move").into());
    }
    for (number, position) in game.positions().enumerate() {
        if move_numbers.contains(&number) {
            moves.iter().try_for_each(|&named| position.check(named))?;
        }
    }
    Ok(())
}
