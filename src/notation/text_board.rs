//! The board and the hands, drawn in characters.
//!
//! A cell is four columns by two rows, and shares its border with its
//! neighbours. Tiles have a thin outline; rails are double and roads heavy.

use crate::game::Direction::{self, East, North, South, West};
use crate::game::{Cell, Coordinates, Game, Half, Outcome, Placement, Position, Side, Slot, Tile};

/// How [`draw_text`] draws.
///
/// ```
/// # use railroad_engine::{game::*, notation::*};
/// let style = TextStyle { colour: true, ..TextStyle::default() };
/// assert!(draw_text(&Game::new(&Rules::default(), None), style).contains('\x1b'));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct TextStyle {
    /// Without box-drawing characters.
    pub ascii: bool,
    /// With ANSI colour codes.
    pub colour: bool,
}

/// Each string is indexed by directions: north 1, east 2, south 4, west 8.
const OUTLINES: [&str; 2] = [" │─└││┌├─┘─┴┐┤┬┼", " |-+||++-+-+++++"];
const TRACKS: [&str; 2] = [" ║═╚║║╔╠═╝═╩╗╣╦╬", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"];
/// A track through an outline: running up and down, and sideways.
const CROSSINGS: [[char; 2]; 2] = [['╫', '╪'], ['╂', '┿']];
const ASCII_TRACKS: [char; 2] = ['X', 'O'];
const TERRITORY: [char; 2] = ['x', 'o'];
/// ANSI bold yellow and bold cyan.
const COLOURS: [&str; 2] = ["\x1b[1;33m", "\x1b[1;36m"];
const TILES_TO_A_ROW: usize = 10;

fn glyph(table: &str, directions: impl IntoIterator<Item = Direction>) -> char {
    let index = directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as usize);
    table.chars().nth(index).unwrap_or(' ')
}

/// The character of a side's track that runs from a cell's centre in these directions.
///
/// ```
/// use railroad_engine::game::{Direction, Side};
///
/// let corner = [Direction::North, Direction::East];
/// assert_eq!(railroad_engine::notation::track_glyph(Side::Rail, corner), '╚');
/// ```
pub fn track_glyph(side: Side, directions: impl IntoIterator<Item = Direction>) -> char {
    glyph(TRACKS[side], directions)
}

/// The halves of a tile, each with the direction of the other.
fn halves_with_spines(tile: Placement) -> [(Half, Direction); 2] {
    let [anchor, other] = tile.halves();
    let spine = tile.slot().spine();
    [(anchor, spine), (other, spine.opposite())]
}

impl TextStyle {
    fn paint(self, side: Side, text: impl std::fmt::Display) -> String {
        if self.colour { format!("{}{text}\x1b[0m", COLOURS[side]) } else { text.to_string() }
    }

    fn track(self, side: Side, unicode: char) -> String {
        self.paint(side, if self.ascii { ASCII_TRACKS[side] } else { unicode })
    }
}

/// The board, the hands and the penalties, as `showboard` has them. No line of it is blank.
///
/// ```
/// use railroad_engine::game::Game;
/// use railroad_engine::notation::{TextStyle, draw_text};
///
/// let game = Game::new(&Default::default(), None);
/// assert!(draw_text(&game, TextStyle { ascii: true, colour: false }).is_ascii());
/// ```
pub fn draw_text(game: &Game, style: TextStyle) -> String {
    let position = game.position();
    let last = game.turns().next_back();
    let mut lines =
        Canvas::of(position, last.and_then(|turn| turn.played.placement()), style).lines();
    for side in Side::ALL {
        let key = format!(
            "{} track, {} territory",
            style.track(side, track_glyph(side, [East, West])).repeat(3),
            TERRITORY[side]
        );
        let lost = match position.captured(side) {
            tiles if tiles.is_empty() => String::new(),
            tiles => format!(", lost {tiles}"),
        };
        lines.push(format!(
            "{} ({key}): penalty {}{lost}",
            style.paint(side, side),
            position.penalty(side)
        ));
        let hand: Vec<_> = position.hand(side).iter().collect();
        for row in hand.chunks(TILES_TO_A_ROW) {
            lines.push(
                row.iter()
                    .map(|&tile| draw_held_tile(side, tile, style))
                    .collect::<Vec<_>>()
                    .join(" "),
            );
            lines.push(row.iter().map(|tile| format!("{tile:^7} ")).collect());
        }
    }
    let last = last
        .map(|turn| format!("last move (*): {} {}; ", turn.side, turn.played))
        .unwrap_or_default();
    lines.push(match position.outcome() {
        None if position.must_pass() => format!("{last}{} must pass", position.turn()),
        None => format!("{last}{} to move", position.turn()),
        Some(Outcome::Draw) => format!("{last}game over: a draw"),
        Some(Outcome::Win(side)) => {
            format!("{last}game over: {side} wins by {}", position.lead(side))
        }
    });
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A tile on one line, such as `[═╩═╗ ]`, or `[-'-, ]` in ASCII.
fn draw_held_tile(side: Side, tile: Tile, style: TextStyle) -> String {
    let flat = Placement::at(Slot::new(Cell::from_bit(12), false), tile.pattern());
    let [left, right] = flat.halves();
    let bar = if style.ascii { '-' } else { track_glyph(side, [East, West]) };
    let end = |half: Half, direction| if half.has_point(direction) { bar } else { ' ' };
    let centre = |half: Half, spine| match (half.has_point(North), half.has_point(South)) {
        _ if !style.ascii => track_glyph(side, half.points().chain([spine])),
        (false, false) => '-',
        (true, false) => '\'',
        (false, true) => ',',
        (true, true) => '|',
    };
    let face = [end(left, West), centre(left, East), bar, centre(right, West), end(right, East)];
    format!("[{}]", style.paint(side, String::from_iter(face)))
}

struct Canvas {
    /// Rows from the top, of one (perhaps coloured) character a column.
    rows: Vec<Vec<String>>,
    style: TextStyle,
}

impl Canvas {
    fn of(position: &Position, last: Option<Placement>, style: TextStyle) -> Canvas {
        let width = usize::from(position.size().width());
        let height = usize::from(position.size().height());
        let mut canvas =
            Canvas { rows: vec![vec![" ".to_owned(); 4 * width + 1]; 2 * height + 1], style };
        for cell in position.size().cells() {
            canvas.put(cell, (0, 0), if style.ascii { '.' } else { '·' });
        }
        canvas.draw_outlines(position);
        for side in Side::ALL {
            position
                .territory(side)
                .for_each(|cell| canvas.put(cell, (0, 0), style.paint(side, TERRITORY[side])));
            position.placements(side).for_each(|tile| canvas.draw_tracks(position, side, tile));
        }
        if let Some(tile) = last {
            let [low, high] = tile.cells();
            let (second, third) = if tile.slot().is_upright() { (high, low) } else { (low, high) };
            for (cell, corner) in
                [(low, (-2, -1)), (second, (-2, 1)), (third, (2, -1)), (high, (2, 1))]
            {
                canvas.put(cell, corner, '*');
            }
        }
        canvas
    }

    /// The column and row that lie `right` and `up` from a cell's centre.
    fn locate(&self, cell: Cell, (right, up): (i8, i8)) -> (usize, usize) {
        let (x, y) = (4 * cell.column() as i8 + 2 + right, 2 * cell.row() as i8 + 1 + up);
        (x as usize, self.rows.len() - 1 - y as usize)
    }

    fn put(&mut self, cell: Cell, offset: (i8, i8), text: impl ToString) {
        let (x, y) = self.locate(cell, offset);
        self.rows[y][x] = text.to_string();
    }

    /// The rim and the tiles' outlines, joined up where they meet.
    fn draw_outlines(&mut self, position: &Position) {
        let mut strokes = vec![vec![Vec::new(); self.rows[0].len()]; self.rows.len()];
        for cell in position.size().cells() {
            for edge in Direction::ALL {
                let on_rim = !position.geometry().cells.contains(cell.step(edge));
                if !on_rim && (position.empty() | position.spines(edge)).contains(cell) {
                    continue;
                }
                let (right, up) = edge.step();
                let (reach, onward) = if up == 0 { (1, North) } else { (2, East) };
                for along in -reach..=reach {
                    let (x, y) =
                        self.locate(cell, if up == 0 { (2 * right, along) } else { (along, up) });
                    strokes[y][x].extend((along < reach).then_some(onward));
                    strokes[y][x].extend((along > -reach).then_some(onward.opposite()));
                }
            }
        }
        for (text, strokes) in self.rows.iter_mut().flatten().zip(strokes.into_iter().flatten()) {
            if !strokes.is_empty() {
                *text = glyph(OUTLINES[usize::from(self.style.ascii)], strokes).to_string();
            }
        }
    }

    fn draw_tracks(&mut self, position: &Position, side: Side, tile: Placement) {
        let style = self.style;
        let occupied = position.covered(side) | position.covered(!side);
        for (half, spine) in halves_with_spines(tile) {
            let cell = half.cell();
            self.put(
                cell,
                (0, 0),
                style.track(side, track_glyph(side, half.points().chain([spine]))),
            );
            for direction in half.points().chain([spine]) {
                let (right, up) = direction.step();
                let next = cell.step(direction);
                let straight =
                    style.track(side, track_glyph(side, [direction, direction.opposite()]));
                if up == 0 {
                    self.put(cell, (right, 0), &straight);
                }
                // The outline stays whole where the track goes no further: at a
                // blank side or an opposing tile.
                let linked =
                    (position.points(direction.opposite()) & position.covered(side)).contains(next);
                if direction == spine {
                    self.put(cell, (2 * right, up), straight);
                } else if linked || !occupied.contains(next) {
                    self.put(
                        cell,
                        (2 * right, up),
                        style.track(side, CROSSINGS[side][usize::from(up == 0)]),
                    );
                }
            }
        }
    }

    fn lines(&self) -> Vec<String> {
        let columns = (self.rows[0].len() / 4) as u8;
        let letters: String =
            (0..columns).map(|column| format!("   {}", Coordinates::letter(column))).collect();
        let rows = self.rows.iter().enumerate().map(|(y, row)| {
            let label =
                if y % 2 == 1 { ((self.rows.len() - y) / 2).to_string() } else { String::new() };
            format!("{label:>2} {} {label}", row.concat())
        });
        let letters = format!("  {letters}");
        std::iter::once(letters.clone()).chain(rows).chain([letters]).collect()
    }
}
