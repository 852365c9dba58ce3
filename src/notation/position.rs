//! Position strings: a format tag, then `key=value` words.

use std::fmt;
use std::str::FromStr;

use super::ParseError;
use super::options::{board_rules_text, read_rules, tile_list};
use crate::game::{Game, Move, Placement, Position, Setup, Side, TileSet};
use crate::grammar::word;
use crate::text::quoted;

const FORMAT: &str = "rr1";
/// The turn before the first move of a game that either player may open.
const EITHER: &str = "either";

/// The position now, with who may open if nobody has.
///
/// ```
/// use railroad_engine::notation::{game_from_position_string, position_string};
///
/// let game = game_from_position_string("rr1 turn=either rail_hand=36 road_hand=14")?;
/// assert!(game.first().is_none() && position_string(&game).contains("turn=either"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn position_string(game: &Game) -> String {
    let position = game.position();
    if game.is_open_to_either() { write(position, &EITHER) } else { position.to_string() }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(self, &self.turn()))
    }
}

fn write(position: &Position, turn: &dyn fmt::Display) -> String {
    let mut text = format!("{FORMAT} {} turn={turn}", board_rules_text(&position.rules()));
    for side in Side::ALL {
        let board: Vec<_> = position.placements(side).map(|tile| tile.to_string()).collect();
        let hand = tile_list(position.hand(side));
        let lost = tile_list(position.captured(side));
        text += &format!(" {side}_board={} {side}_hand={hand} {side}_lost={lost}", board.join(","));
    }
    text
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Position, ParseError> {
        Ok(*game_from_position_string(text)?.position())
    }
}

/// The game that starts there.
///
/// ```
/// # use railroad_engine::{game::*, notation::*};
/// let game = game_from_position_string("rr1 turn=road rail_hand=36 road_hand=14").unwrap();
/// assert_eq!(game.first(), Some(Side::Road));
/// ```
pub fn game_from_position_string(text: &str) -> Result<Game, ParseError> {
    let (mut turn, mut hands) = (None, [None; 2]);
    let (mut board, mut captured) = ([Vec::new(), Vec::new()], [TileSet::EMPTY; 2]);
    let settings = after_format_tag(text)?;
    let rules = read_rules(settings, |key, value| {
        let part_of = |side: Side| Some((side, key.strip_prefix(&format!("{side}_"))?));
        let part = Side::ALL.into_iter().find_map(part_of);
        match (key, part) {
            ("turn", _) if value == EITHER => turn = Some(None),
            ("turn", _) => turn = Some(Some(value.parse()?)),
            (_, Some((side, "board"))) => board[side] = placements(value)?,
            (_, Some((side, "hand"))) => hands[side] = Some(value.parse()?),
            (_, Some((side, "lost"))) => captured[side] = value.parse()?,
            _ => return Err(ParseError::not(key, "a part of a position")),
        }
        Ok(())
    })?;
    if settings.to_ascii_lowercase().contains("tiles=") {
        return Err(ParseError::new("a position gives tiles as rail_hand and road_hand"));
    }
    let (Some(turn), [Some(rail), Some(road)]) = (turn, hands) else {
        return Err(ParseError::new("a position needs turn, rail_hand and road_hand"));
    };
    let setup =
        Setup { rules, turn: turn.unwrap_or(Side::Rail), board, hands: [rail, road], captured };
    let position = setup.build().map_err(ParseError::new)?;
    match turn {
        Some(_) => Ok(Game::from_position(position)),
        None if position.is_start() => Ok(Game::new(&position.rules(), None)),
        None => Err(ParseError::new("turn=either is only for a game without a move")),
    }
}

fn after_format_tag(text: &str) -> Result<&str, ParseError> {
    let (rest, tag) = word(text).unwrap_or_default();
    let tag = tag.to_ascii_lowercase();
    match tag.strip_prefix("rr").map(str::parse::<u64>) {
        Some(Ok(1)) => Ok(rest),
        Some(Ok(2..)) => Err(ParseError::new(format!(
            "position format {} is newer than this program's {FORMAT}",
            quoted(&tag)
        ))),
        _ => {
            Err(ParseError::not(text.trim(), format_args!("a position: those start with {FORMAT}")))
        }
    }
}

fn placements(list: &str) -> Result<Vec<Placement>, ParseError> {
    let read = |text: &str| {
        text.parse::<Move>()?.placement().ok_or_else(|| ParseError::not(text, "a placement"))
    };
    list.split_terminator(',').take(TileSet::MAX_LEN + 1).map(read).collect()
}
