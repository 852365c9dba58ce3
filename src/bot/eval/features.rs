//! A position as the networks see it: a few row numbers for each cell, and a
//! few for the whole. All are from the view of the side to move, and none
//! depends on the board's size or on which way up it lies.

use super::routes::FAR;
use super::tally::Tally;
use super::threats::{HORIZON, Stakes, Threats};
use crate::cpu::Cpu;
use crate::game::{
    Bitboard, Cell, Connect, Direction, Edges, PerCell, Position, Side, Size, Tile, TileSet,
};

pub const PER_CELL: usize = 5;
pub const GLOBALS: usize = 34;
/// Every global feature has this many rows; larger values share the last.
const GLOBAL_RANGE: usize = 32;
pub const GLOBAL_ROWS: usize = GLOBALS * GLOBAL_RANGE;

const COSTS: usize = FAR as usize + 1;
/// Already territory, 1 to `HORIZON` tiles away from it, or further.
const RISKS: usize = HORIZON + 2;
const DEPTHS: usize = 5;
/// By the number of tiles, or of sockets, in a group of joined tiles.
const GROUP_GRADES: [usize; 9] = [0, 1, 2, 3, 3, 4, 4, 4, 5];

const EMPTY_SIZES: [usize; PER_CELL] =
    [Stakes::COUNT, Stakes::COUNT, COSTS * COSTS, RISKS * RISKS * DEPTHS, 3 * 3 * 5 * DEPTHS];
const COVERED_SIZES: [usize; PER_CELL] =
    [RISKS * 4, Stakes::COUNT, COSTS * RISKS, 6 * 6, 4 * DEPTHS];
const EMPTY_ROWS: usize = total(EMPTY_SIZES);
const COVERED_ROWS: usize = total(COVERED_SIZES);
const BLANK_SIDE_START: usize = EMPTY_ROWS + 2 * COVERED_ROWS;
const RIM_ROW: usize = BLANK_SIDE_START + 2 * RISKS;
const FILLER_ROW: usize = RIM_ROW + 1;
pub const CELL_ROWS: usize = FILLER_ROW + 1;

pub type CellRows = [u16; PER_CELL];

const fn total(sizes: [usize; PER_CELL]) -> usize {
    sizes[0] + sizes[1] + sizes[2] + sizes[3] + sizes[4]
}

/// Gives each feature its own range of rows, from `start` on.
#[inline(always)]
fn rows(mut start: usize, sizes: [usize; PER_CELL], values: [usize; PER_CELL]) -> CellRows {
    let mut rows = [0; PER_CELL];
    for index in 0..PER_CELL {
        debug_assert!(values[index] < sizes[index]);
        rows[index] = (start + values[index]) as u16;
        start += sizes[index];
    }
    rows
}

const fn single_row(row: usize) -> CellRows {
    let mut rows = [FILLER_ROW as u16; PER_CELL];
    rows[0] = row as u16;
    rows
}

/// The features of one position. Reused from position to position.
pub struct Features {
    /// The position described, if any yet.
    position: Option<Position>,
    size: Size,
    /// How many cells lie between a cell and the nearest side, and the nearest side across that.
    depths: PerCell<[u8; 2]>,
    /// The side to move, then its opponent.
    pub threats: [Threats; 2],
    pub cells: PerCell<CellRows>,
    /// A covered cell as seen from a neighbour that it turns a blank side to.
    blank_sides: PerCell<u16>,
    pub globals: [u16; GLOBALS],
    /// The final lead if both sides fill their share of the room and nothing is captured.
    pub projected_lead: i32,
}

impl Features {
    pub fn new(size: Size) -> Features {
        let mut depths = PerCell([[0; 2]; 128]);
        for cell in size.cells() {
            let across = cell.column().min(size.width() - 1 - cell.column());
            let up = cell.row().min(size.height() - 1 - cell.row());
            depths[cell] = [across.min(up), across.max(up)];
        }
        Features {
            position: None,
            size,
            depths,
            threats: [Threats::new(), Threats::new()],
            cells: PerCell([single_row(RIM_ROW); 128]),
            blank_sides: PerCell([0; 128]),
            globals: [0; GLOBALS],
            projected_lead: 0,
        }
    }

    /// Costs nothing if the position is the last one again.
    pub fn extract(&mut self, cpu: impl Cpu, position: &Position) {
        if self.position.as_ref() == Some(position) {
            return;
        }
        if self.size != position.size() {
            *self = Features::new(position.size());
        }
        self.position = Some(*position);
        let sides = [position.turn(), !position.turn()];
        for (threats, side) in self.threats.iter_mut().zip(sides) {
            cpu.run(
                #[inline(always)]
                || threats.find(position, side),
            );
        }
        cpu.run(
            #[inline(always)]
            || {
                self.describe_empty_cells(position, sides);
                for (view, side) in sides.into_iter().enumerate() {
                    self.describe_tiles(position, view, side);
                }
                self.describe_whole(position, sides);
            },
        );
    }

    #[inline(always)]
    pub fn blank_side(&self, cell: Cell) -> CellRows {
        single_row(usize::from(self.blank_sides[cell]))
    }

    #[inline(always)]
    fn describe_empty_cells(&mut self, position: &Position, sides: [Side; 2]) {
        let empty = position.empty();
        let (mut aimed, mut room) = ([[Bitboard::EMPTY; 4]; 2], [Bitboard::EMPTY; 4]);
        for direction in Direction::ALL {
            room[direction as usize] = empty.shift(direction);
            for view in 0..2 {
                let points = position.points(direction) & position.covered(sides[view]);
                aimed[view][direction as usize] = points.shift(direction);
            }
        }
        let (aimed, room) = ([Tally::of(aimed[0]), Tally::of(aimed[1])], Tally::of(room));
        let [mine, theirs] = &self.threats;
        for cell in empty.cells() {
            let [near, far] = self.depths[cell].map(usize::from);
            let sockets = aimed[0].at(cell).min(2) * 3 + aimed[1].at(cell).min(2);
            let values = [
                mine.stakes[cell].index(),
                theirs.stakes[cell].index(),
                usize::from(mine.routes.cost[cell]) * COSTS + usize::from(theirs.routes.cost[cell]),
                (mine.tiles_to_enclose.at(cell) * RISKS + theirs.tiles_to_enclose.at(cell))
                    * DEPTHS
                    + far,
                (sockets * 5 + room.at(cell)) * DEPTHS + near,
            ];
            self.cells[cell] = rows(0, EMPTY_SIZES, values);
        }
    }

    #[inline(always)]
    fn describe_tiles(&mut self, position: &Position, view: usize, side: Side) {
        let (owner, rival) = (&self.threats[view], &self.threats[1 - view]);
        let (mut points, mut sockets) = ([Bitboard::EMPTY; 4], [Bitboard::EMPTY; 4]);
        for direction in Direction::ALL {
            points[direction as usize] = position.points(direction);
            sockets[direction as usize] =
                position.points(direction) & owner.routes.usable.shift(direction.opposite());
        }
        let (points, sockets) = (Tally::of(points), Tally::of(sockets));
        let (mut group_cells, mut group_sockets) = ([0u8; 64], [0u8; 64]);
        let group = |cell: Cell| usize::from(owner.routes.group[cell]) % 64;
        for cell in position.covered(side).cells() {
            group_cells[group(cell)] += 1;
            group_sockets[group(cell)] += sockets.at(cell) as u8;
        }
        let grade = |count: u8| GROUP_GRADES[usize::from(count.min(8))];
        for cell in position.covered(side).cells() {
            let risk = rival.tiles_to_enclose.at(cell);
            let values = [
                risk * 4 + sockets.at(cell),
                owner.stakes[cell].index(),
                usize::from(owner.routes.cost[cell]) * RISKS + risk,
                grade(group_cells[group(cell)] / 2) * 6 + grade(group_sockets[group(cell)]),
                points.at(cell) * DEPTHS + usize::from(self.depths[cell][0]),
            ];
            self.cells[cell] = rows(EMPTY_ROWS + view * COVERED_ROWS, COVERED_SIZES, values);
            self.blank_sides[cell] = (BLANK_SIDE_START + view * RISKS + risk) as u16;
        }
    }

    #[inline(always)]
    fn describe_whole(&mut self, position: &Position, sides: [Side; 2]) {
        let shared = self.threats[0].routes.usable & self.threats[1].routes.usable;
        let shared_room = room_for_tiles(shared);
        let (mut values, mut count) = ([0; GLOBALS], 0);
        let mut push = |more: &[u32]| {
            values[count..count + more.len()].copy_from_slice(more);
            count += more.len();
        };
        let mut to_place = [0; 2];
        for (view, side) in sides.into_iter().enumerate() {
            let (hand, threats) = (position.hand(side), &self.threats[view]);
            let own_room = room_for_tiles(position.empty() & position.enclosed(side));
            let room = own_room + (shared_room + 1 - view as u32) / 2;
            to_place[view] = best_value(hand, room) as i32;
            let (mut captured, mut area, mut captures) = (0, 0, 0);
            let mut needed_by_all = !Bitboard::EMPTY;
            for closer in &threats.closers {
                (captured, area) = (captured.max(closer.captured), area.max(closer.area));
                if closer.captured > 0 {
                    captures += 1;
                    needed_by_all &= closer.slot.bitboard();
                }
            }
            push(&[
                hand.len() as u32,
                best_value(hand, 3),
                own_room,
                (room + 16).saturating_sub(hand.len() as u32),
                compress(position.open_slots(side).running_counts()[4]),
                (position.faced_from(position.covered(side)) & shared).count(),
                compress(captured),
                compress(area),
                captures.min(7) * 3 + needed_by_all.count().min(2),
                compress(threats.best[0]),
                compress(threats.best[1]),
                compress(threats.best[2]),
                compress(threats.best[3]),
                compress(position.captured(side).value()),
            ]);
        }
        let lead = position.lead(sides[0]);
        self.projected_lead = lead + to_place[0] - to_place[1];
        let flags = [
            position.connect() == Connect::Own,
            position.edges() == Edges::Adjacent,
            position.has_opened(sides[0]),
            position.can_place(sides[1]),
        ];
        push(&[
            signed(lead / 2),
            signed(self.projected_lead),
            signed(self.projected_lead / 4),
            shared_room,
            compress(position.geometry().cells.count()),
            flags.into_iter().fold(0, |bits, flag| bits << 1 | u32::from(flag)),
        ]);
        debug_assert_eq!(count, GLOBALS);
        for (index, value) in values.into_iter().enumerate() {
            self.globals[index] =
                (index * GLOBAL_RANGE + (value as usize).min(GLOBAL_RANGE - 1)) as u16;
        }
    }
}

/// Exact for small counts and coarser for large ones: 0 to 15 for counts up to 127.
#[inline(always)]
fn compress(count: u32) -> u32 {
    static ROOTS: [u8; 128] = {
        let (mut roots, mut count) = ([0; 128], 0usize);
        while count < 128 {
            roots[count] = (2 * count).isqrt() as u8;
            count += 1;
        }
        roots
    };
    ROOTS[count.min(127) as usize].into()
}

#[inline(always)]
fn signed(value: i32) -> u32 {
    (value + GLOBAL_RANGE as i32 / 2).max(0) as u32
}

/// At most how many tiles fit: each covers a dark and a light cell.
#[inline(always)]
fn room_for_tiles(cells: Bitboard) -> u32 {
    // Rows have an odd length, so every other bit is a chequerboard.
    const DARK: Bitboard = Bitboard(u128::MAX / 3);
    let cells = cells.pairable();
    (cells & DARK).count().min((cells & !DARK).count())
}

/// The value of the `count` best tiles.
#[inline(always)]
fn best_value(hand: &TileSet, mut count: u32) -> u32 {
    let mut value = 0;
    for tile in Tile::all().rev() {
        let taken = count.min(hand.copies(tile) as u32);
        value += taken * tile.value();
        count -= taken;
    }
    value
}
