//! From a request's line to its questions.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::{Defaults, Plan, Question, questions};
use crate::game::{Game, Move, Side, Size};
use crate::notation::{GameOptions, ParseError, WrittenMove, game_from_position_string};
use crate::protocol::Failure;
use crate::rng::Rng;
use crate::session::{Limits, Restriction, RestrictionKind};

const KEYS: [&str; 10] = [
    "id",
    "rules",
    "position",
    "moves",
    "move_numbers",
    "playouts",
    "min_moves",
    "max_moves",
    "allow_moves",
    "avoid_moves",
];
const PLAYOUTS: RangeInclusive<u64> = 1..=2_000_000_000;
/// Five times the longest game.
const MOST_MOVE_NUMBERS: usize = 1000;
/// Each answer repeats the id.
const MAX_ID_BYTES: usize = 4096;

/// A bad request gives one question, whose answer is the error.
pub fn read(line: &str, defaults: &Defaults) -> Vec<Question> {
    let refusal = |id: &Value, why: Failure| vec![Question::refused(id.clone(), why)];
    let request = match serde_json::from_str(line) {
        Ok(Value::Object(fields)) => Request(fields),
        Ok(_) => return refusal(&Value::Null, ParseError::not(line, "a JSON object").into()),
        Err(why) => return refusal(&Value::Null, ParseError::new(why).into()),
    };
    let id = request.get("id").unwrap_or(&Value::Null);
    if id.to_string().len() > MAX_ID_BYTES {
        let why = ParseError::new(format_args!("the id is longer than {MAX_ID_BYTES} bytes"));
        return refusal(&Value::Null, why.into());
    }
    request.questions(id, defaults).unwrap_or_else(|why| refusal(id, why))
}

struct Request(Map<String, Value>);

impl Request {
    fn questions(&self, id: &Value, defaults: &Defaults) -> Result<Vec<Question>, Failure> {
        if let Some(key) = self.0.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(ParseError::not(key, format_args!("a key: use {}", KEYS.join(", "))).into());
        }
        let mut game = self.start(defaults)?;
        game.play_line(&self.moves("moves")?.unwrap_or_default()).map_err(Failure::IllegalLine)?;
        let move_numbers = self.move_numbers(game.move_count())?;
        let plan = self.plan(&defaults.plan, game.position().size())?;
        if self.get("allow_moves").is_some() {
            require_legal(&game, &move_numbers, &plan.focus.restrictions[0].moves)?;
        }
        Ok(questions(id, &game, move_numbers, plan))
    }

    fn start(&self, defaults: &Defaults) -> Result<Game, ParseError> {
        let options: GameOptions = match (self.text("rules")?, self.text("position")?) {
            (Some(_), Some(_)) => return Err(ParseError::new("give rules or position, not both")),
            (None, Some(position)) => return game_from_position_string(position),
            (Some(rules), None) => rules.parse()?,
            (None, None) => defaults.rules.clone(),
        };
        let mut coin = Rng::new(options.seed.unwrap_or(defaults.plan.seed));
        Ok(Game::new(&options.rules, options.first.decide(&mut coin)))
    }

    fn move_numbers(&self, last: usize) -> Result<Vec<usize>, ParseError> {
        let key = "move_numbers";
        match self.get(key) {
            None => Ok(vec![last]),
            Some(all) if all == "all" => Ok((0..=last).collect()),
            Some(Value::Array(list)) if (1..=MOST_MOVE_NUMBERS).contains(&list.len()) => {
                let number = |value| whole_number(key, value, 0..=last as u64);
                list.iter().map(|value| Ok(number(value)? as usize)).collect()
            }
            Some(other) => Err(wrong(
                key,
                other,
                &format!("\"all\" or a list of 1 to {MOST_MOVE_NUMBERS} numbers"),
            )),
        }
    }

    fn plan(&self, default: &Plan, size: Size) -> Result<Plan, Failure> {
        let mut plan = default.clone();
        if let Some(playouts) = self.get("playouts") {
            plan.limits = Limits::playouts(whole_number("playouts", playouts, PLAYOUTS)?);
        }
        for (key, kind) in
            [("allow_moves", RestrictionKind::Allow), ("avoid_moves", RestrictionKind::Avoid)]
        {
            let Some(written) = self.moves(key)? else { continue };
            let moves: Vec<_> =
                written.iter().map(|named| named.on_board(size)).collect::<Result<_, _>>()?;
            if kind == RestrictionKind::Allow {
                plan.focus.min_moves = moves.len();
            }
            // Whichever side is to move in each position.
            for side in Side::ALL {
                plan.focus.restrictions.push(Restriction {
                    kind,
                    side,
                    moves: moves.clone(),
                    plies: 1,
                });
            }
        }
        plan.focus.min_moves = self.count("min_moves")?.unwrap_or(plan.focus.min_moves);
        plan.max_moves =
            self.count("max_moves")?.unwrap_or(plan.max_moves.max(plan.focus.min_moves));
        Ok(plan)
    }

    /// A key whose value is `null` counts as left out.
    fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key).filter(|value| !value.is_null())
    }

    fn text(&self, key: &str) -> Result<Option<&str>, ParseError> {
        self.get(key)
            .map(|value| value.as_str().ok_or_else(|| wrong(key, value, "a string")))
            .transpose()
    }

    fn count(&self, key: &str) -> Result<Option<usize>, ParseError> {
        match self.get(key) {
            None => Ok(None),
            Some(all) if all == "all" => Ok(Some(usize::MAX)),
            Some(value) => Ok(Some(whole_number(key, value, 0..=u32::MAX.into())? as usize)),
        }
    }

    fn moves(&self, key: &str) -> Result<Option<Vec<WrittenMove>>, ParseError> {
        let Some(list) = self.get(key) else { return Ok(None) };
        let list = list.as_array().ok_or_else(|| wrong(key, list, "a list of moves"))?;
        let read =
            |value: &Value| value.as_str().ok_or_else(|| wrong(key, value, "a move"))?.parse();
        list.iter().map(read).collect::<Result<_, _>>().map(Some)
    }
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

fn whole_number(key: &str, value: &Value, range: RangeInclusive<u64>) -> Result<u64, ParseError> {
    // Data frames write whole numbers as 100.0.
    let number = value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
    number.map(|number| number as u64).filter(|number| range.contains(number)).ok_or_else(|| {
        wrong(key, value, &format!("a whole number from {} to {}", range.start(), range.end()))
    })
}

fn wrong(key: &str, value: &Value, wanted: &str) -> ParseError {
    ParseError::new(format_args!("{key}: {}", ParseError::not(&value.to_string(), wanted)))
}
