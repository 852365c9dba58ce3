//! Why a move was a mistake. Like a remark it is a property, which the comment repeats in a sentence.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sgf::Node;
use crate::game::{Cell, Move};

/// The cause, the points, the decisive move, the cells split by commas, and the line. A `-` is none.
pub(super) const EXPLANATION: &str = "RX";

/// What a mistake did. [`Explanation`] has an example.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "docs/review.md has the fact that each states")]
#[non_exhaustive]
pub enum Cause {
    AllowedCapture,
    MissedCapture,
    AllowedLoop,
    LostRoom,
    WastedTile,
    BadPacking,
    Positional,
}

/// As in JSON, such as `allowed_capture`.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A fact about a mistake, which shows when its line and the better line are played.
///
/// ```
/// use railroad_engine::record::{Cause, Record};
///
/// let text = "(;GM[Rail/Road];B[a3w-b3e]RX[allowed_capture 2 c1s-c2w a3,b3 c1s-c2w])";
/// let why = text.parse::<Record>()?.tree()[1].explanation.clone().unwrap();
/// assert_eq!(why.cause, Cause::AllowedCapture);
/// assert_eq!(why.sentence, "It lets c1s-c2w capture a3 b3, worth 2 points.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Explanation {
    /// What kind of mistake it was.
    pub cause: Cause,
    /// The value of the tiles that are captured, or else the points of margin that are lost.
    pub points: u32,
    /// The move that punishes the mistake, or that its player has missed.
    pub decisive: Option<Move>,
    /// Where it happens.
    pub cells: Vec<Cell>,
    /// The best play after the mistake.
    pub line: Vec<Move>,
    /// All this in English.
    pub sentence: String,
}

impl Explanation {
    pub(crate) fn new(
        cause: Cause,
        points: u32,
        decisive: Option<Move>,
        cells: Vec<Cell>,
        line: Vec<Move>,
    ) -> Explanation {
        let place = Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
        let other = decisive.unwrap_or(Move::Pass);
        let sum = format!("{points} point{}", if points == 1 { "" } else { "s" });
        let cost = if points == 0 { String::new() } else { format!(", which costs {sum}") };
        let sentence = match cause {
            Cause::AllowedCapture => format!("It lets {other} capture {place}, worth {sum}."),
            Cause::MissedCapture => {
                format!("It misses the capture of {place} by {other}, worth {sum}.")
            }
            Cause::AllowedLoop => format!("It lets {other} close a loop round {place}{cost}."),
            Cause::LostRoom => format!("It gives up the room on {place}, after {other}{cost}."),
            Cause::WastedTile => {
                format!("It spends the tile that {other} needs later on {place}{cost}.")
            }
            Cause::BadPacking => {
                format!("It packs the territory badly on {place}: {other} fits {sum} more.")
            }
            Cause::Positional if points == 0 => "The loss is positional.".to_owned(),
            Cause::Positional => format!("The loss is positional, about {sum}."),
        };
        Explanation { cause, points, decisive, cells, line, sentence }
    }

    pub(super) fn of(node: &Node) -> Option<Explanation> {
        let text = node.value(EXPLANATION)?;
        let mut words = text.split(' ');
        let cause = serde_json::from_value(words.next()?.into()).ok()?;
        let (points, decisive) = (words.next()?.parse().ok()?, words.next()?.parse().ok());
        let cells = words.next()?.split(',').map_while(|cell| cell.parse().ok()).collect();
        Some(Explanation::new(
            cause,
            points,
            decisive,
            cells,
            words.map_while(|word| word.parse().ok()).collect(),
        ))
    }

    pub(super) fn value(&self) -> String {
        let cells = Vec::from_iter(self.cells.iter().map(Cell::to_string)).join(",");
        let decisive = self.decisive.map(|played| played.to_string()).unwrap_or_default();
        let mut words = vec![self.cause.to_string(), self.points.to_string()];
        words.extend([decisive, cells].map(|word| if word.is_empty() { "-".into() } else { word }));
        words.extend(self.line.iter().map(Move::to_string));
        words.join(" ")
    }
}
