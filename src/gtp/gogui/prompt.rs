//! What the player is asked to do. GoGui clears its status line after every
//! click, so the prompt is also spelt out on the board, a short word to a cell.

use std::cmp::Reverse;

use super::clicks::Stage;
use crate::game::{Cell, Direction, Position};

pub struct Prompt {
    /// For the status line.
    pub sentence: String,
    /// Four letters fit into a cell.
    words: [&'static str; 2],
}

impl Prompt {
    pub fn of(position: &Position, stage: &Stage) -> Prompt {
        let side = position.turn();
        let (sentence, words) = match stage {
            _ if position.is_over() => ("game over".to_owned(), ["the", "end"]),
            _ if position.must_pass() => (format!("{side} must pass"), ["now", "pass"]),
            Stage::FirstCell => (format!("{side}: click a cell"), ["pick", "cell"]),
            Stage::SecondCell(_) => (format!("{side}: click the other cell"), ["2nd", "cell"]),
            Stage::Menu(_) => (format!("{side}: click a tile"), ["pick", "tile"]),
        };
        Prompt { sentence, words }
    }

    /// The words, on the two neighbouring cells that hide least and are nearest the top left.
    pub fn on_board(&self, position: &Position, stage: &Stage) -> Vec<(Cell, &'static str)> {
        const HIDES_TILE: u32 = 10;
        let legal = stage.legal_clicks(position);
        let cost = |cell: Cell| match stage {
            _ if stage.menu_covers(cell) => 10 * HIDES_TILE,
            _ if position.tile_at(cell).is_some() => HIDES_TILE,
            Stage::Menu(menu) if menu.slot.contains(&cell) => 0,
            _ if legal.contains(&cell) || stage.chosen_cells().contains(&cell) => 2,
            _ => 1,
        };
        let size = position.size();
        let mut pairs = Vec::new();
        for cell in size.cells() {
            for direction in [Direction::East, Direction::South] {
                let next = cell.neighbour(direction).filter(|&next| size.contains(next));
                pairs.extend(next.map(|next| [cell, next]));
            }
        }
        let rank = |&[first, second]: &[Cell; 2]| {
            let is_upright = first.row() != second.row();
            (cost(first) + cost(second), is_upright, Reverse(first.row()), first.column())
        };
        let Some(best) = pairs.into_iter().min_by_key(rank) else { return Vec::new() };
        // A menu must stay readable, and a finished board is left as it is.
        let hides = |cell: &Cell| stage.menu_covers(*cell) || position.is_over() && cost(*cell) > 1;
        if best.iter().any(hides) { Vec::new() } else { best.into_iter().zip(self.words).collect() }
    }
}
