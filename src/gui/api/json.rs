//! The JSON forms that several routes share.

use serde_json::{Value, json};

use crate::game::{Connect, Edges, Rules, Side};
use crate::record::{GameResult, Record, WinBy};

/// Moves, cells or tiles as a list of strings.
pub fn texts(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn by_side<T: Into<Value>>(of: impl Fn(Side) -> T) -> Value {
    json!({ "rail": of(Side::Rail).into(), "road": of(Side::Road).into() })
}

pub fn rules(rules: &Rules) -> Value {
    json!({
        "size": [rules.size.width(), rules.size.height()],
        "connect": if rules.connect == Connect::Own { "own" } else { "any" },
        "edges": if rules.edges == Edges::Adjacent { "adjacent" } else { "any" },
        "tiles": by_side(|side| texts(rules.tiles(side).iter())),
    })
}

/// `null` while the game is open.
pub fn result(result: GameResult) -> Value {
    let (winner, how) = match result {
        GameResult::Open => return Value::Null,
        GameResult::Draw => return json!({ "winner": "draw" }),
        GameResult::Win(winner, how) => (winner.to_string(), how),
    };
    match how {
        WinBy::Points(points) => json!({ "winner": winner, "by": "points", "points": points }),
        WinBy::Resignation => json!({ "winner": winner, "by": "resignation" }),
        WinBy::Time => json!({ "winner": winner, "by": "time" }),
        WinBy::Forfeit => json!({ "winner": winner, "by": "forfeit" }),
        WinBy::Unstated => json!({ "winner": winner }),
    }
}

/// What a list of games shows of one.
pub fn summary(record: &Record) -> Value {
    let size = record.game().position().size();
    json!({
        "names": by_side(|side| record.player(side).unwrap_or_default()),
        "date": record.root().get("DT").map(|date| date.line()),
        "size": [size.width(), size.height()],
        "moves": record.game().move_count(),
        "result": result(record.result()),
    })
}
