//! All that a board needs to draw a game.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::game::{Cell, Clock, Effect, Game, IllegalMove, Move, Placement, Position, Side, Tile};
use crate::notation::{PlayerMove, Unresolved, position_string};
use crate::record::Cursor;
use crate::session::Session;

/// A session's position, and its place in the record: the reply to `state`.
///
/// ```
/// use railroad_engine::{session::Session, view::State};
///
/// let state = serde_json::to_value(State::of(&Session::new(None)))?;
/// assert_eq!(state["rail"]["penalty"], 84);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct State {
    size: [u8; 2],
    turn: Option<Side>,
    must_pass: bool,
    playable: Vec<Tile>,
    rail: Holdings,
    road: Holdings,
    last: Option<Preview>,
    move_number: usize,
    line: Vec<Move>,
    variations: Vec<Move>,
    result: String,
    comment: Option<String>,
    position: String,
    rules: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Holdings {
    name: Option<String>,
    board: Vec<Placement>,
    hand: Vec<Tile>,
    lost: Vec<Tile>,
    territory: Vec<Cell>,
    penalty: u32,
    clock: Option<TimeLeft>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct TimeLeft {
    seconds: f64,
    moves: u32,
}

/// A move with what it wins: the reply to `preview`.
///
/// ```
/// use railroad_engine::{session::Session, view::Preview};
///
/// let corner = Preview::of(Session::new(None).position(), "a2w-b2s".parse()?)?;
/// assert_eq!(serde_json::to_value(corner)?["tile"], "13");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Preview {
    player: Side,
    #[serde(rename = "move")]
    played: Move,
    tile: Option<Tile>,
    /// The opposing tiles that leave the board.
    captures: Vec<Placement>,
    /// The cells that the territory gains.
    encloses: Vec<Cell>,
}

/// How every tile, or one, lies on a1 after each clockwise quarter turn: the reply to `tile_shapes`.
///
/// ```
/// assert_eq!(railroad_engine::view::tile_shapes(None).len(), 35);
/// ```
pub fn tile_shapes(wanted: Option<Tile>) -> BTreeMap<Tile, Vec<Placement>> {
    let tiles = Tile::all().filter(|&tile| wanted.is_none_or(|wanted| wanted == tile));
    tiles.map(|tile| (tile, Placement::shapes_of(tile).collect())).collect()
}

impl State {
    /// At the session's present place.
    pub fn of(session: &Session) -> State {
        State::with_clocks(session.cursor(), Side::ALL.map(|side| *session.clock(side)))
    }

    /// At a place in a record, without clocks.
    pub fn at(cursor: &Cursor) -> State {
        State::with_clocks(cursor, Default::default())
    }

    fn with_clocks(cursor: &Cursor, clocks: [Clock; 2]) -> State {
        let (game, position) = (cursor.game(), cursor.game().position());
        let [rail, road] = Side::ALL.map(|side| Holdings::of(cursor, side, &clocks[side]));
        let mut playable: Vec<_> =
            position.legal_moves().filter_map(Move::placement).map(Placement::tile).collect();
        playable.sort();
        playable.dedup();
        let last = game.positions().zip(game.turns()).last();
        State {
            size: [position.size().width(), position.size().height()],
            turn: (!position.is_over()).then(|| position.turn()),
            must_pass: position.must_pass(),
            playable,
            rail,
            road,
            last: last.and_then(|(before, turn)| Preview::of(&before, turn.played).ok()),
            move_number: game.move_count(),
            line: cursor.line().map(|turn| turn.played).collect(),
            variations: cursor.variations().iter().map(|turn| turn.played).collect(),
            result: cursor.record().result().to_string(),
            comment: cursor.comment(),
            position: position_string(game),
            rules: position.rules().to_string(),
        }
    }
}

impl Holdings {
    fn of(cursor: &Cursor, side: Side, clock: &Clock) -> Holdings {
        let position = cursor.game().position();
        let seconds = clock.left().map(|left| left.as_millis() as f64 / 1000.0);
        Holdings {
            name: cursor.record().player(side).map(str::to_owned),
            board: position.placements(side).collect(),
            hand: position.hand(side).iter().collect(),
            lost: position.captured(side).iter().collect(),
            territory: position.territory(side).collect(),
            penalty: position.penalty(side),
            clock: seconds.map(|seconds| TimeLeft { seconds, moves: clock.moves_due() }),
        }
    }
}

impl Preview {
    /// A move as someone typed it, of either player.
    pub fn in_game(game: &Game, typed: &PlayerMove) -> Result<Preview, Unresolved> {
        let (side, played) = typed.resolve(game)?;
        let position =
            if game.position().is_over() { *game.position() } else { game.position_for(side)? };
        Ok(Preview::of(&position, played)?)
    }

    /// A move of the side to move. As in a session, a pass after the end does nothing.
    pub fn of(position: &Position, played: Move) -> Result<Preview, IllegalMove> {
        let is_idle = played == Move::Pass && position.is_over();
        let effect = if is_idle { Default::default() } else { position.preview(played)? };
        Ok(Preview::new(position.turn(), played, effect))
    }

    pub(super) fn new(
        player: Side,
        played: Move,
        Effect { captures, encloses }: Effect,
    ) -> Preview {
        Preview {
            player,
            played,
            tile: played.placement().map(Placement::tile),
            captures,
            encloses,
        }
    }
}
