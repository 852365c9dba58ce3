//! A position as an SVG picture.

use crate::game::{Cell, Coordinates, Placement, Position, Side};
use crate::text::xml_escaped;

/// The side of a cell. The style sheet's widths are made for it.
const CELL: i32 = 40;
const MARGIN: i32 = 22;
const CAPTION_LINE: i32 = 18;
/// Wide enough for the caption under the smallest board.
const LEAST_WIDTH: i32 = 6 * CELL;

/// How tiles and territories look, here and in the browser board.
pub const BOARD_STYLE: &str = include_str!("board.css");

/// The board with its tiles and territories, the last move, and the penalties.
pub fn draw_svg(
    position: &Position,
    last: Option<Placement>,
    players: [Option<&str>; 2],
) -> String {
    let size = position.size();
    let (width, height) = (CELL * i32::from(size.width()), CELL * i32::from(size.height()));
    let corner =
        |cell: Cell| (CELL * i32::from(cell.column()), height - CELL * (i32::from(cell.row()) + 1));
    let (full_width, full_height) =
        (width.max(LEAST_WIDTH) + 2 * MARGIN, height + 2 * MARGIN + 2 * CAPTION_LINE);
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{full_width}" height="{full_height}" viewBox="-{MARGIN} -{MARGIN} {full_width} {full_height}">"#
        ),
        format!("<style>\n{BOARD_STYLE}</style>"),
        format!(
            r#"<rect class="frame" x="-{MARGIN}" y="-{MARGIN}" width="{full_width}" height="{full_height}" rx="8"/>"#
        ),
    ];
    for cell in size.cells() {
        let ((x, y), owner) = (
            corner(cell),
            Side::ALL.into_iter().find(|&side| position.territory(side).any(|own| own == cell)),
        );
        let class = owner.map_or("cell".to_owned(), |side| format!("cell {side}"));
        parts.push(format!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#
        ));
        let (middle_x, middle_y) = (x + CELL / 2, y + CELL / 2);
        parts.extend(owner.map(|side| {
            format!(r#"<path class="claim {side}" d="M{middle_x} {middle_y}{}"/>"#, CLAIMS[side])
        }));
        if cell.row() == 0 {
            parts.push(format!(
                r#"<text class="label" x="{middle_x}" y="{}">{}</text>"#,
                height + 15,
                Coordinates::letter(cell.column())
            ));
        }
        if cell.column() == 0 {
            parts.push(format!(
                r#"<text class="label" x="-11" y="{}">{}</text>"#,
                middle_y + 4,
                cell.row() + 1
            ));
        }
    }
    for (side, line) in Side::ALL.into_iter().zip(1..) {
        for tile in position.placements(side) {
            let (x, y) = corner(tile.cells()[0]);
            parts.push(format!(
                r#"<g class="tile {side}" transform="translate({x} {y})">{}</g>"#,
                tile_parts(tile, last == Some(tile))
            ));
        }
        let name =
            players[side].map(|name| format!(" ({})", xml_escaped(name))).unwrap_or_default();
        let (y, penalty) = (height + MARGIN + line * CAPTION_LINE - 8, position.penalty(side));
        parts.push(format!(
            r#"<text class="caption" x="0" y="{y}">{side}: penalty {penalty}{name}</text>"#
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}

/// The mark on a territory's cells, so that its owner shows without colour: a grid or a ring.
const CLAIMS: [&str; 2] =
    ["m-5 -2h10m-10 4h10m-7.5 -6.5v9m5 -9v9", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0"];

/// A tile whose anchor's top left corner is the origin: its face, then the same
/// tracks four times, for the style sheet to stroke as the layers of a rail or a road.
fn tile_parts(tile: Placement, is_last: bool) -> String {
    let (right, up) = tile.slot().spine().step();
    let (across, down) = (CELL * i32::from(right), -CELL * i32::from(up));
    let middle = CELL / 2;
    let mut tracks = format!("M{middle} {middle}l{across} {down}");
    for (half, along) in tile.halves().into_iter().zip(0..) {
        // Each point's track runs from the middle of the spine, so that its bend is a join.
        for (right, up) in half.points().map(|direction| direction.step()) {
            let (x, y) = (middle + along * across, middle + along * down);
            let (from_x, from_y) = (middle + across / 2, middle + down / 2);
            tracks += &format!(
                "M{from_x} {from_y}L{x} {y}l{} {}",
                middle * i32::from(right),
                -middle * i32::from(up)
            );
        }
    }
    let outline = |class| {
        format!(
            r#"<rect class="{class}" x="1" y="{}" width="{}" height="{}" rx="5"/>"#,
            down + 1,
            CELL + across - 2,
            CELL - down - 2
        )
    };
    let layers = ["bed", "edge", "way", "marking"]
        .map(|layer| format!(r#"<path class="{layer}" d="{tracks}"/>"#));
    outline("face") + &layers.concat() + &if is_last { outline("last") } else { String::new() }
}
