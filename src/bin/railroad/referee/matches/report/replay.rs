//! Games as what changes on the board with each move, so that `viewer.js` needs no rule.

use std::collections::HashMap;

use serde::Serialize;

use crate::game::{Cell, Move, Placement, Position, Side};
use crate::notation::{CLAIMS, draw_tile};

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
    /// SVG, from the top left corner of a cell.
    drawings: Vec<String>,
    /// The side, the cell's column and row, the drawing, and for a tile its move.
    marks: Vec<(u8, u8, u8, usize, String)>,
    /// The board's width and height, the side that starts, and the steps from the empty board.
    games: Vec<(u8, u8, u8, Vec<Step>)>,
    #[serde(skip)]
    numbers: HashMap<(Side, Mark), u32>,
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
        self.games.push((start.size().width(), start.size().height(), start.turn() as u8, steps));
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
            .chain(changes.into_iter().map(|(side, mark)| self.number(side, mark)))
            .collect()
    }

    fn number(&mut self, side: Side, mark: Mark) -> u32 {
        *self.numbers.entry((side, mark)).or_insert_with(|| {
            let (cell, drawing, name) = match mark {
                Mark::Tile(tile) => (tile.cells()[0], draw_tile(tile), tile.to_string()),
                Mark::Territory(cell) => (cell, draw_territory(side), String::new()),
            };
            let index =
                self.drawings.iter().position(|known| *known == drawing).unwrap_or_else(|| {
                    self.drawings.push(drawing);
                    self.drawings.len() - 1
                });
            self.marks.push((side as u8, cell.column(), cell.row(), index, name));
            self.marks.len() as u32 - 1
        })
    }
}

fn territory_of(position: &Position) -> Vec<(Side, Mark)> {
    let cells = |side| position.territory(side).map(move |cell| (side, Mark::Territory(cell)));
    Side::ALL.into_iter().flat_map(cells).collect()
}

fn draw_territory(side: Side) -> String {
    let claim = CLAIMS[side];
    format!(
        r#"<rect class="cell {side}" width="40" height="40"/><path class="claim {side}" d="M20 20{claim}"/>"#
    )
}
