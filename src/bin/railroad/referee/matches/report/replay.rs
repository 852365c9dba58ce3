//! Games as what changes on the board with each move, so that `viewer.js` needs no rule and no drawing.

use std::collections::HashMap;

use serde::Serialize;

use crate::game::{Cell, Move, Placement, Position, Side, Size};
use crate::notation::{Piece, draw_empty_board};

/// What a side has on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    Tile(Placement),
    Territory(Cell),
}

/// The penalties, and the marks that come or go. The first of them is the tile that is laid.
type Step = Vec<u32>;

#[derive(Default, Serialize)]
pub struct Replays {
    /// SVG: the empty boards, and the pieces.
    drawings: Vec<String>,
    /// The drawing, where its origin lies, and for a tile its move.
    marks: Vec<(usize, i32, i32, String)>,
    /// The empty board's drawing, the side that starts, and the steps from there.
    games: Vec<(usize, u8, Vec<Step>)>,
    #[serde(skip)]
    numbers: HashMap<(Size, Side, Mark), u32>,
    #[serde(skip)]
    boards: HashMap<Size, usize>,
}

impl Replays {
    /// Gives the game's index.
    pub fn add(&mut self, start: Position, moves: &[Move]) -> usize {
        let tiles = |side| start.placements(side).map(move |tile| (side, Mark::Tile(tile)));
        let mut territory = territory_of(&start);
        let present = Side::ALL.into_iter().flat_map(tiles).chain(territory.iter().copied());
        let mut steps = vec![self.step(&start, present)];
        let mut position = start;
        for &played in moves {
            let side = position.turn();
            let Ok(effect) = position.preview(played) else { break };
            position.play(played).expect("a move with a preview is legal");
            let before = std::mem::replace(&mut territory, territory_of(&position));
            let mut changes =
                Vec::from_iter(played.placement().map(|tile| (side, Mark::Tile(tile))));
            changes.extend(effect.captures.iter().map(|&tile| (!side, Mark::Tile(tile))));
            if before != territory {
                changes.extend(before.iter().filter(|mark| !territory.contains(mark)));
                changes.extend(territory.iter().filter(|mark| !before.contains(mark)));
            }
            steps.push(self.step(&position, changes));
        }
        let draw = || index_in(&mut self.drawings, draw_empty_board(start.size()));
        let board = *self.boards.entry(start.size()).or_insert_with(draw);
        self.games.push((board, start.turn() as u8, steps));
        self.games.len() - 1
    }

    fn step(
        &mut self,
        position: &Position,
        changes: impl IntoIterator<Item = (Side, Mark)>,
    ) -> Step {
        let penalties = Side::ALL.map(|side| position.penalty(side));
        penalties
            .into_iter()
            .chain(changes.into_iter().map(|(side, mark)| self.number(position.size(), side, mark)))
            .collect()
    }

    fn number(&mut self, size: Size, side: Side, mark: Mark) -> u32 {
        *self.numbers.entry((size, side, mark)).or_insert_with(|| {
            let (Piece { origin: (x, y), drawing }, name) = match mark {
                Mark::Tile(tile) => (Piece::tile(size, side, tile), tile.to_string()),
                Mark::Territory(cell) => (Piece::territory(size, side, cell), String::new()),
            };
            self.marks.push((index_in(&mut self.drawings, drawing), x, y, name));
            self.marks.len() as u32 - 1
        })
    }
}

/// Adds the drawing if it is new.
fn index_in(drawings: &mut Vec<String>, drawing: String) -> usize {
    drawings.iter().position(|known| *known == drawing).unwrap_or_else(|| {
        drawings.push(drawing);
        drawings.len() - 1
    })
}

fn territory_of(position: &Position) -> Vec<(Side, Mark)> {
    let cells = |side| position.territory(side).map(move |cell| (side, Mark::Territory(cell)));
    Side::ALL.into_iter().flat_map(cells).collect()
}
