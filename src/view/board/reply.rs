//! What the page is told.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::clock::Clocks;
use super::{Imported, MergedGame, Seat};
use crate::game::{Move, Placement, Rules, Side, Tile};
use crate::notation::{BySide, CLAIMS, draw_tile};
use crate::record::{GameResult, Record, Survey, TreeNode};
use crate::session::{Analysis, Mistake};
use crate::view::{Preview, State, Threats, tile_shapes};

/// What [`answer`](super::answer) gives. The [module](super) has an example.
#[derive(Serialize, JsonSchema)]
pub struct Answer(pub(super) Reply);

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Reply {
    Setup(Box<Setup>),
    Position(Box<View>),
    Preview(Preview),
    Record(Box<GameRecord>),
    Games(Vec<Imported>),
    Merged(MergedGame),
    Relatives(Vec<Option<usize>>),
    Size([u8; 2]),
    Tiles(Vec<Tile>),
    /// A move, or `resign`.
    Decision(String),
    Analysis(Analysis),
    Threats([Threats; 2]),
    Mistake(Option<Mistake>),
}

/// The protocol's `state`, and the legal moves.
#[derive(Serialize, JsonSchema)]
pub(super) struct View {
    #[serde(flatten)]
    pub state: State,
    pub legal: Vec<Move>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameRecord {
    sgf: String,
    summary: Summary,
    seats: BySide<String>,
    rules: Rules,
    /// Whether it starts from a position.
    is_set_up: bool,
    /// The moves that the players were given.
    opening_length: usize,
    nodes: Vec<TreeNode>,
    clocks: Option<Clocks>,
    survey: Survey,
}

/// What a list of games shows of one.
///
/// ```
/// let summary = railroad_engine::view::board::Summary::of(&"(;GM[Rail/Road]PB[Ann])".parse()?);
/// assert_eq!(serde_json::to_value(summary)?["names"]["rail"], "Ann");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Serialize, JsonSchema)]
pub struct Summary {
    names: BySide<String>,
    date: Option<String>,
    size: [u8; 2],
    moves: usize,
    /// Who is to move at its end.
    turn: Side,
    result: GameResult,
    /// A referee's reason.
    forfeit: Option<String>,
    /// In the file, of which this is the first.
    games: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Basics")]
pub(super) struct Setup {
    standard: Rules,
    art: Art,
}

#[derive(Serialize, JsonSchema)]
struct Art {
    /// For each tile its four clockwise turns, as moves on a1.
    shapes: BTreeMap<Tile, Vec<Placement>>,
    /// For each of those, SVG.
    pictures: BTreeMap<String, String>,
    claims: BySide<&'static str>,
}

impl Reply {
    pub fn of_record(record: &Record) -> Reply {
        let start = record.game().start();
        Reply::Record(Box::new(GameRecord {
            sgf: record.to_string(),
            summary: Summary::of(record),
            seats: BySide::of(|side| Seat::of(record, side).to_string()),
            rules: start.rules(),
            is_set_up: !start.is_start(),
            opening_length: record.opening_length(),
            nodes: record.tree(),
            clocks: Clocks::of(record),
            survey: record.survey(),
        }))
    }
}

impl Summary {
    /// Of the record's main line.
    pub fn of(record: &Record) -> Summary {
        let size = record.game().position().size();
        Summary {
            names: BySide::of(|side| record.player(side).unwrap_or_default().to_owned()),
            date: record.property(0, "DT"),
            size: [size.width(), size.height()],
            moves: record.game().move_count(),
            turn: record.game().position().turn(),
            result: record.result(),
            forfeit: record.property(0, "FR").or_else(|| old_forfeit(record)),
            games: record.game_count(),
        }
    }
}

/// The first matches gave the reason only in a comment: `road forfeits: illegal move (…)`.
fn old_forfeit(record: &Record) -> Option<String> {
    let (_, cause) = record.comment(record.game().move_count())?.split_once(" forfeits: ")?;
    Some(cause.split(" (").next()?.replace(' ', "_"))
}

impl Setup {
    pub fn new() -> Setup {
        let shapes = Tile::all().flat_map(Placement::shapes_of);
        let art = Art {
            shapes: tile_shapes(None),
            pictures: shapes.map(|shape| (shape.to_string(), draw_tile(shape))).collect(),
            claims: BySide::of(|side| CLAIMS[side]),
        };
        Setup { standard: Rules::default(), art }
    }
}
