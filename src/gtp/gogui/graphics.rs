//! The board in GoGui's terms: stones, coloured points and labels.

use super::clicks::{Menu, Stage, spine};
use super::prompt::Prompt;
use crate::game::{Cell, Direction, Game, Half, Placement, Position, Side};
use crate::notation::track_glyph;

const TILES: [&str; 2] = ["#7a4a21", "#6f7f90"];
const TERRITORIES: [&str; 2] = ["#ff7800", "#3c8cff"];
const THREATENED: [&str; 2] = ["#ffc890", "#a8ccff"];
const THREAT: &str = "#ff3030";
const LEGAL: &str = "#a8d890";
const CHOSEN: &str = "#ff7060";
const LAST_TILE: &str = "#ffff00";
const PROMPT: &str = "#ffffff";
/// Neighbouring menu entries differ in shade, so that each reads as one tile.
const MENU: [&str; 2] = ["#ffffff", "#00b000"];
/// As wide as a piece of track, and no separator to GoGui.
const FIGURE_SPACE: char = '\u{2007}';

pub fn point(cell: Cell) -> String {
    cell.to_string().to_ascii_uppercase()
}

/// Rows from the top, of `X`, `O` and `.`.
pub fn stones(position: &Position, stage: &Stage) -> String {
    let stone = |cell| match position.tile_at(cell) {
        Some((side, _)) if !stage.menu_covers(cell) => ["X", "O"][side],
        _ => ".",
    };
    let cells: Vec<_> = position.size().cells().map(stone).collect();
    let rows = cells.chunks(usize::from(position.size().width())).rev();
    rows.map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Lines of GoGui's graphics language. A later line paints over an earlier one.
#[derive(Default)]
pub struct Graphics {
    lines: Vec<String>,
}

impl Graphics {
    /// The tiles and the territories, with the last tile marked.
    pub fn of_board(game: &Game) -> Graphics {
        let position = game.position();
        let last = game.turns().rev().find_map(|turn| turn.played.placement());
        let mut graphics = Graphics::default();
        for side in Side::ALL {
            graphics.colour(TERRITORIES[side], position.territory(side));
            for tile in position.placements(side) {
                graphics.tile(side, tile, if Some(tile) == last { LAST_TILE } else { TILES[side] });
            }
        }
        graphics
    }

    /// The board, with each side's largest threat and the cells that it would win.
    pub fn of_threats(game: &Game) -> Graphics {
        let mut graphics = Graphics::of_board(game);
        let told = Side::ALL.map(|side| {
            let Some(threat) = game.position().threats(side).into_iter().next() else {
                return format!("{side} has no threat");
            };
            graphics.colour(THREATENED[side], threat.effect.encloses.iter().copied());
            graphics.tile(side, threat.tile, THREAT);
            format!("{side} threatens {threat}")
        });
        graphics.status(&told.join("; "));
        graphics
    }

    /// The board, with what may be clicked next and the prompt.
    pub fn of_stage(game: &Game, stage: &Stage) -> Graphics {
        let position = game.position();
        let mut graphics = Graphics::of_board(game);
        let legal = stage.legal_clicks(position);
        match stage {
            Stage::FirstCell => graphics.legal_cells(position, &legal),
            Stage::SecondCell(first) => {
                graphics.legal_cells(position, &legal);
                graphics.colour(CHOSEN, [*first]);
            }
            Stage::Menu(menu) => graphics.menu(position.turn(), menu),
        }
        let prompt = Prompt::of(position, stage);
        for (cell, word) in prompt.on_board(position, stage) {
            if !legal.contains(&cell) && !stage.chosen_cells().contains(&cell) {
                graphics.colour(PROMPT, [cell]);
            }
            graphics.label(cell, word);
        }
        let [rail, road] = Side::ALL.map(|side| position.penalty(side));
        graphics.status(&format!("{} (penalties: rail {rail}, road {road})", prompt.sentence));
        graphics
    }

    pub fn tile(&mut self, side: Side, tile: Placement, colour: &str) {
        self.colour(colour, tile.cells());
        let onward = spine(tile.cells());
        for (half, spine) in tile.halves().into_iter().zip([onward, onward.opposite()]) {
            self.label(half.cell(), &track_label(side, half, spine));
        }
    }

    /// Sets the status line.
    pub fn status(&mut self, text: &str) {
        self.lines.push(format!("TEXT {text}"));
    }

    pub fn into_text(self) -> String {
        self.lines.join("\n")
    }

    /// In the player's own territory a dot marks them, and the tint stays.
    fn legal_cells(&mut self, position: &Position, legal: &[Cell]) {
        let territory = Vec::from_iter(position.territory(position.turn()));
        let (inside, outside): (Vec<_>, _) =
            legal.iter().partition(|cell| territory.contains(cell));
        self.colour(LEGAL, outside);
        for cell in inside {
            self.label(cell, "•");
        }
    }

    fn menu(&mut self, side: Side, menu: &Menu) {
        self.colour(CHOSEN, menu.slot);
        for &entry in &menu.entries {
            let [anchor, other] = entry.cells();
            let shade = if anchor.column() == other.column() {
                anchor.column() + anchor.row() / 2
            } else {
                anchor.column() / 2 + anchor.row()
            };
            // Faint stones cover GoGui's grid, whose lines would pass for tracks.
            self.lines.push(format!("VAR W {} W {}", point(anchor), point(other)));
            self.tile(side, entry, MENU[usize::from(shade % 2)]);
        }
        if let Some(more) = menu.more {
            self.colour(LEGAL, [more]);
            self.label(more, "more");
        }
    }

    fn colour(&mut self, colour: &str, cells: impl IntoIterator<Item = Cell>) {
        let points: Vec<_> = cells.into_iter().map(point).collect();
        if !points.is_empty() {
            self.lines.push(format!("COLOR {colour} {}", points.join(" ")));
        }
    }

    fn label(&mut self, cell: Cell, text: &str) {
        self.lines.push(format!("LABEL {} {text}", point(cell)));
    }
}

/// Three characters, so that a track runs out to the sides of its cell.
fn track_label(side: Side, half: Half, spine: Direction) -> String {
    let arm = |direction| {
        if half.has_point(direction) || spine == direction {
            track_glyph(side, [Direction::West, Direction::East])
        } else {
            FIGURE_SPACE
        }
    };
    String::from_iter([
        arm(Direction::West),
        track_glyph(side, half.points().chain([spine])),
        arm(Direction::East),
    ])
}
