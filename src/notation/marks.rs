//! What a picture can show besides the position.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Piece;
use super::svg::{draw_with, side_by_side};
use crate::game::{Cell, Game, IllegalMove, Move, Position, Side};

/// The share of its cell that the square of a sure holder covers.
const SURE_HOLDER: f32 = 0.3;

/// What [`draw_marked`] adds to a picture. The default is nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Marks {
    /// On each tile, the number of its move.
    pub numbers: bool,
    /// Each side's largest threat, and the cells that it would win.
    pub threats: bool,
    /// As an analysis gives it, for the side to move. A surer cell gets a larger square.
    pub ownership: BTreeMap<Cell, f32>,
    /// Cells to tint; with two moves, on the board of the played one.
    pub cells: Vec<Cell>,
    /// A move of the side to move.
    pub played: Option<Move>,
    /// Another. With both, each gets a board of its own.
    pub better: Option<Move>,
}

/// As [`draw_svg`](super::draw_svg), with marks. It fails if one of their moves is not legal.
///
/// ```
/// use railroad_engine::game::{Game, Side};
/// use railroad_engine::notation::{Marks, draw_marked};
///
/// let mut game = Game::new(&Default::default(), None);
/// game.play(Side::Rail, "a1w-b1e".parse()?)?;
/// let mut marks = Marks::default();
/// marks.better = Some("e5w-f5e".parse()?);
/// assert!(draw_marked(&game, [None; 2], &marks)?.contains("better: e5w-f5e"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_marked(
    game: &Game,
    players: [Option<&str>; 2],
    marks: &Marks,
) -> Result<String, IllegalMove> {
    let (position, size) = (game.position(), game.position().size());
    [marks.played, marks.better]
        .into_iter()
        .flatten()
        .try_for_each(|shown| position.check(shown))?;
    let draw = |cells: &[Cell], shown: Option<(Move, &str, &str)>| {
        let cells = cells.iter().filter(|&&cell| size.contains(cell));
        let mut pieces =
            Vec::from_iter(cells.map(|&cell| Piece::patch(size, cell, "at-stake", 1.0)));
        pieces.extend(marks.threats.then(|| threats(position)).into_iter().flatten());
        if let Some((Move::Place(tile), class, _)) = shown {
            pieces.extend([
                Piece::tile(size, position.turn(), tile),
                Piece::outline(size, tile, class),
            ]);
        }
        pieces.extend(holders(position, &marks.ownership));
        pieces.extend(marks.numbers.then(|| numbers(game)).into_iter().flatten());
        draw_with(game, players, pieces, shown.map(|(shown, _, word)| format!("{word}: {shown}")))
    };
    let played = marks.played.map(|played| (played, "played", "played"));
    let better = marks.better.map(|better| (better, "preferred", "better"));
    Ok(match (played, better) {
        (Some(_), Some(_)) => side_by_side(size, [draw(&marks.cells, played), draw(&[], better)]),
        _ => draw(&marks.cells, played.or(better)),
    })
}

fn threats(position: &Position) -> Vec<Piece> {
    let (size, mut pieces) = (position.size(), Vec::new());
    for side in Side::ALL {
        let Some(threat) = position.threats(side).into_iter().next() else { continue };
        let class = format!("at-stake {side}");
        pieces.extend(
            threat.effect.encloses.iter().map(|&cell| Piece::patch(size, cell, &class, 1.0)),
        );
        pieces.push(Piece::tile(size, side, threat.tile).faint());
        pieces.push(Piece::outline(size, threat.tile, &format!("threat {side}")));
    }
    pieces
}

fn holders(position: &Position, ownership: &BTreeMap<Cell, f32>) -> impl Iterator<Item = Piece> {
    ownership.iter().filter_map(|(&cell, &share)| {
        let side = if share > 0.0 { position.turn() } else { !position.turn() };
        // A tile that stays is no news, and the square would hide its track.
        let stays = position.tile_at(cell).is_some_and(|(owner, _)| owner == side);
        let area = SURE_HOLDER * share.abs().min(1.0);
        (position.size().contains(cell) && !stays && area > 0.0)
            .then(|| Piece::patch(position.size(), cell, &format!("holder {side}"), area))
    })
}

/// A captured tile has none.
fn numbers(game: &Game) -> impl Iterator<Item = Piece> {
    let position = game.position();
    let laid = (1..)
        .zip(game.turns())
        .filter_map(|(number, turn)| Some((number, turn.side, turn.played.placement()?)));
    laid.filter(|&(_, side, tile)| position.tile_at(tile.cells()[0]) == Some((side, tile)))
        .map(|(number, _, tile): (usize, _, _)| Piece::label(position.size(), tile, number))
}
