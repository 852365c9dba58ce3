//! The board in GoGui's terms: stones, coloured points and labels.

use super::clicks::Stage;
use crate::game::{Cell, Placement, Position, Side};
use crate::notation::{halves_with_spines, track_glyph};

const TILES: [&str; 2] = ["#7a4a21", "#6f7f90"];
const TERRITORIES: [&str; 2] = ["#ff7800", "#3c8cff"];
const LEGAL: &str = "#a8d890";
const CHOSEN: &str = "#ff7060";
/// Neighbouring menu entries differ in shade, so that each reads as one tile.
const MENU: [&str; 2] = ["#ffffff", "#fff0a0"];

pub fn point(cell: Cell) -> String {
    cell.to_string().to_ascii_uppercase()
}

fn under_menu(stage: &Stage, cell: Cell) -> bool {
    let Stage::Menu(menu) = stage else { return false };
    menu.more == Some(cell) || menu.entries.iter().any(|entry| entry.cells().contains(&cell))
}

/// Rows from the top, of `X`, `O` and `.`.
pub fn stones(position: &Position, stage: &Stage) -> String {
    let stone = |cell| match position.tile_at(cell) {
        Some((side, _)) if !under_menu(stage, cell) => ["X", "O"][side],
        _ => ".",
    };
    let cells: Vec<_> = position.size().cells().map(stone).collect();
    let rows = cells.chunks(usize::from(position.size().width())).rev();
    rows.map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Lines of GoGui's graphics language. A later line paints over an earlier one.
#[derive(Default)]
pub struct Graphics(pub Vec<String>);

impl Graphics {
    pub fn colour(&mut self, colour: &str, cells: impl IntoIterator<Item = Cell>) {
        let points: Vec<_> = cells.into_iter().map(point).collect();
        if !points.is_empty() {
            self.0.push(format!("COLOR {colour} {}", points.join(" ")));
        }
    }

    pub fn label(&mut self, cell: Cell, text: impl std::fmt::Display) {
        self.0.push(format!("LABEL {} {text}", point(cell)));
    }

    pub fn tile(&mut self, side: Side, tile: Placement, colour: &str) {
        self.colour(colour, tile.cells());
        for (half, spine) in halves_with_spines(tile) {
            self.label(half.cell(), track_glyph(side, half, spine));
        }
    }

    /// The tiles and the territories.
    pub fn of_board(position: &Position) -> Graphics {
        let mut graphics = Graphics::default();
        for side in Side::ALL {
            graphics.colour(TERRITORIES[side], position.territory(side));
            position.placements(side).for_each(|tile| graphics.tile(side, tile, TILES[side]));
        }
        graphics
    }

    /// The board, with what may be clicked next.
    pub fn of_stage(position: &Position, stage: &Stage) -> Graphics {
        let (mut graphics, side) = (Graphics::of_board(position), position.turn());
        let legal = stage.legal_clicks(position);
        let prompt = match stage {
            _ if position.is_over() => "game over".to_owned(),
            _ if legal.is_empty() => format!("{side} must pass"),
            Stage::FirstCell | Stage::SecondCell(_) => {
                // In the player's own territory a dot marks them, and the tint stays.
                let (inside, outside): (Vec<_>, _) =
                    legal.iter().partition(|&&cell| position.enclosed(side).contains(cell));
                graphics.colour(LEGAL, outside);
                inside.into_iter().for_each(|cell| graphics.label(cell, '•'));
                if let Stage::SecondCell(first) = stage {
                    graphics.colour(CHOSEN, [*first]);
                    format!("{side}: click the other cell")
                } else {
                    format!("{side}: click a cell")
                }
            }
            Stage::Menu(menu) => {
                graphics.colour(CHOSEN, menu.slot.cells());
                for &entry in &menu.entries {
                    let (anchor, upright) =
                        (entry.slot().anchor(), u8::from(entry.slot().is_upright()));
                    let shade = anchor.column() / (2 - upright) + anchor.row() / (1 + upright);
                    graphics.tile(side, entry, MENU[usize::from(shade % 2)]);
                }
                if let Some(more) = menu.more {
                    graphics.colour(LEGAL, [more]);
                    graphics.label(more, "more");
                }
                format!("{side}: click a tile")
            }
        };
        let [rail, road] = Side::ALL.map(|side| position.penalty(side));
        graphics.0.push(format!("TEXT {prompt} (penalties: rail {rail}, road {road})"));
        graphics
    }
}
