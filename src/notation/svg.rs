//! A position as an SVG picture, and the parts of it that the browser board draws too.

use crate::game::{Cell, Coordinates, Game, Placement, Side, Size};
use crate::text::xml_escaped;

/// The side of a cell. The style sheet's widths are made for it.
const CELL: i32 = 40;
const MARGIN: i32 = 22;
const CAPTION_LINE: i32 = 18;
/// Wide enough for the caption under the smallest board.
const LEAST_WIDTH: i32 = 6 * CELL;

/// How tiles and territories look, as CSS.
///
/// ```
/// assert!(railroad_engine::notation::BOARD_STYLE.contains(".rail"));
/// ```
pub const BOARD_STYLE: &str = include_str!("board.css");

/// The mark on a territory's cells, so that its owner shows without colour: a grid or a ring, as a
/// path from the cell's centre.
///
/// ```
/// # use railroad_engine::{game::*, notation::*};
/// println!(r#"<path class="claim rail" d="M20 20{}"/>"#, CLAIMS[Side::Rail]);
/// ```
pub const CLAIMS: [&str; 2] =
    ["m-5 -2h10m-10 4h10m-7.5 -6.5v9m5 -9v9", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0"];

/// The board with its tiles and territories, the last move, and the penalties.
///
/// ```
/// use railroad_engine::game::{Game, Side};
/// use railroad_engine::notation::draw_svg;
///
/// let mut game = Game::new(&Default::default(), None);
/// game.play(Side::Rail, "a1w-b1e".parse()?)?;
/// assert!(draw_svg(&game, [Some("North"), None]).contains("North"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw_svg(game: &Game, players: [Option<&str>; 2]) -> String {
    draw_with(game, players, Vec::new(), None)
}

/// With these pieces on top, and perhaps a further line below.
pub(super) fn draw_with(
    game: &Game,
    players: [Option<&str>; 2],
    marks: Vec<Piece>,
    note: Option<String>,
) -> String {
    let position = game.position();
    // A note names another move, which the outline is then for.
    let last = game
        .turns()
        .next_back()
        .and_then(|turn| turn.played.placement())
        .filter(|_| note.is_none());
    let size = position.size();
    let (board_width, board_height) = extent(size);
    let mut parts = vec![format!("<style>\n{BOARD_STYLE}</style>")];
    for (side, line) in Side::ALL.into_iter().zip(1..) {
        parts.extend(position.territory(side).map(|cell| Piece::territory(size, side, cell).svg()));
        parts.extend(position.placements(side).map(|tile| Piece::tile(size, side, tile).svg()));
        let name =
            players[side].map(|name| format!(" ({})", xml_escaped(name))).unwrap_or_default();
        let y = board_height + MARGIN + line * CAPTION_LINE - 8;
        let penalty = position.penalty(side);
        parts.push(format!(
            r#"<text class="caption" x="0" y="{y}">{side}: penalty {penalty}{name}</text>"#
        ));
    }
    parts.extend(last.map(|tile| Piece::outline(size, tile, "last").svg()));
    parts.extend(marks.into_iter().map(Piece::svg));
    let (lines, y) = (2 + i32::from(note.is_some()), board_height + MARGIN + 3 * CAPTION_LINE - 8);
    parts.extend(note.map(|note| format!(r#"<text class="caption" x="0" y="{y}">{note}</text>"#)));
    framed(size, (board_width.max(LEAST_WIDTH), board_height + lines * CAPTION_LINE), parts)
}

/// Two pictures that each have a note, in one.
pub(super) fn side_by_side(size: Size, [left, right]: [String; 2]) -> String {
    let (board_width, board_height) = extent(size);
    let (each, height) =
        (board_width.max(LEAST_WIDTH) + 2 * MARGIN, board_height + 3 * CAPTION_LINE + 2 * MARGIN);
    let (shift, width) = (each + MARGIN / 2, 2 * each + MARGIN / 2);
    let head = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    );
    format!("{head}\n{left}<g transform=\"translate({shift} 0)\">\n{right}</g>\n</svg>\n")
}

/// The picture of an empty board, to which a page can add [`Piece`]s.
#[doc(hidden)]
pub fn draw_empty_board(size: Size) -> String {
    framed(size, extent(size), Vec::new())
}

/// Something on the board: a drawing, and where its origin lies.
#[doc(hidden)]
pub struct Piece {
    pub origin: (i32, i32),
    pub drawing: String,
}

impl Piece {
    pub fn tile(size: Size, side: Side, tile: Placement) -> Piece {
        Piece::at(
            size,
            tile.cells()[0],
            format!(r#"<g class="tile {side}">{}</g>"#, draw_tile(tile)),
        )
    }

    pub fn territory(size: Size, side: Side, cell: Cell) -> Piece {
        let (middle, claim) = (CELL / 2, CLAIMS[side]);
        let square = format!(r#"<rect class="cell {side}" width="{CELL}" height="{CELL}"/>"#);
        Piece::at(
            size,
            cell,
            format!(r#"{square}<path class="claim {side}" d="M{middle} {middle}{claim}"/>"#),
        )
    }

    pub(super) fn outline(size: Size, tile: Placement, class: &str) -> Piece {
        Piece::at(size, tile.cells()[0], draw_outline(tile, class))
    }

    /// A square in the middle of a cell, with this share of its area.
    pub(super) fn patch(size: Size, cell: Cell, class: &str, share: f32) -> Piece {
        let side = CELL as f32 * share.sqrt();
        let corner = (CELL as f32 - side) / 2.0;
        Piece::at(
            size,
            cell,
            format!(
                r#"<rect class="{class}" x="{corner:.1}" y="{corner:.1}" width="{side:.1}" height="{side:.1}"/>"#
            ),
        )
    }

    /// A label in the middle of a tile.
    pub(super) fn label(size: Size, tile: Placement, text: impl std::fmt::Display) -> Piece {
        let (across, down) = spine(tile);
        let (x, y) = ((CELL + across) / 2, (CELL + down) / 2);
        let disc = format!(r#"<circle class="disc" cx="{x}" cy="{y}" r="10"/>"#);
        Piece::at(
            size,
            tile.cells()[0],
            format!(r#"{disc}<text class="on-disc" x="{x}" y="{}">{text}</text>"#, y + 4),
        )
    }

    /// For a tile that is not on the board.
    pub(super) fn faint(self) -> Piece {
        Piece { drawing: format!(r#"<g opacity=".6">{}</g>"#, self.drawing), ..self }
    }

    fn at(size: Size, cell: Cell, drawing: String) -> Piece {
        Piece { origin: top_left(size, cell), drawing }
    }

    fn svg(self) -> String {
        let Piece { origin: (x, y), drawing } = self;
        format!(r#"<g transform="translate({x} {y})">{drawing}</g>"#)
    }
}

fn extent(size: Size) -> (i32, i32) {
    (CELL * i32::from(size.width()), CELL * i32::from(size.height()))
}

/// A whole picture: the empty board, in a frame with this much room, and these parts on it.
fn framed(size: Size, room: (i32, i32), parts: Vec<String>) -> String {
    let (width, height) = (room.0 + 2 * MARGIN, room.1 + 2 * MARGIN);
    let extent = format!(r#"width="{width}" height="{height}""#);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {extent} viewBox="-{MARGIN} -{MARGIN} {width} {height}">"#
        ),
        format!(r#"<rect class="frame" x="-{MARGIN}" y="-{MARGIN}" {extent} rx="8"/>"#),
    ];
    lines.extend(size.cells().map(|cell| draw_cell(size, cell)).chain(parts));
    lines.join("\n") + "\n</svg>\n"
}

fn top_left(size: Size, cell: Cell) -> (i32, i32) {
    let rows_above = size.height() - cell.row() - 1;
    (CELL * i32::from(cell.column()), CELL * i32::from(rows_above))
}

/// The square, and at the rim the name of its column or row.
fn draw_cell(size: Size, cell: Cell) -> String {
    let (x, y) = top_left(size, cell);
    let mut svg = format!(r#"<rect class="cell" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#);
    if cell.row() == 0 {
        let (middle, below, letter) =
            (x + CELL / 2, y + CELL + 15, Coordinates::letter(cell.column()));
        svg += &format!(r#"<text class="label" x="{middle}" y="{below}">{letter}</text>"#);
    }
    if cell.column() == 0 {
        let (baseline, number) = (y + CELL / 2 + 4, cell.row() + 1);
        svg += &format!(r#"<text class="label" x="-11" y="{baseline}">{number}</text>"#);
    }
    svg
}

/// A tile whose anchor's top left corner is the origin: its face, then the same tracks four times,
/// for the style sheet to stroke as the layers of a rail or a road.
///
/// ```
/// # use railroad_engine::{game::*, notation::*};
/// let shape = Placement::shapes_of("36".parse().unwrap()).next().unwrap();
/// assert!(draw_tile(shape).contains("<path"));
/// ```
pub fn draw_tile(tile: Placement) -> String {
    let (across, down) = spine(tile);
    let middle = CELL / 2;
    // Each point's track runs from the middle of the spine, so that its bend is a join.
    let (from_x, from_y) = (middle + across / 2, middle + down / 2);
    let mut tracks = format!("M{middle} {middle}l{across} {down}");
    for (half, along) in tile.halves().into_iter().zip(0..) {
        let (x, y) = (middle + along * across, middle + along * down);
        for (right, up) in half.points().map(|direction| direction.step()) {
            let (out_x, out_y) = (middle * i32::from(right), -middle * i32::from(up));
            tracks += &format!("M{from_x} {from_y}L{x} {y}l{out_x} {out_y}");
        }
    }
    let layers = ["bed", "edge", "way", "marking"]
        .map(|layer| format!(r#"<path class="{layer}" d="{tracks}"/>"#));
    draw_outline(tile, "face") + &layers.concat()
}

fn draw_outline(tile: Placement, class: &str) -> String {
    let (across, down) = spine(tile);
    let top = down + 1;
    let (width, height) = (CELL + across - 2, CELL - down - 2);
    format!(r#"<rect class="{class}" x="1" y="{top}" width="{width}" height="{height}" rx="5"/>"#)
}

/// From the centre of the anchor to that of the other half.
fn spine(tile: Placement) -> (i32, i32) {
    let (right, up) = tile.slot().spine().step();
    (CELL * i32::from(right), -CELL * i32::from(up))
}
