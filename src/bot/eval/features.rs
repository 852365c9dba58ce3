//! A position as the network sees it: a graph whose nodes each name a few look-up rows.
//! All is from the view of the side to move.
//!
//! The nodes are the cells, zone by zone, and then a few that stand for walls: the rim,
//! and the blank side of a tile. A cell is *open* if it and a neighbour are empty. Only
//! open cells have edges, one to each side.

use std::ops::Range;

use super::globals::Globals;
use super::routes::FAR;
use super::tally::Tally;
use super::threats::{HORIZON, Stakes, Threats};
use crate::cpu::Cpu;
use crate::game::{Bitboard, Cell, Direction, PerCell, Position, Side, Size};

/// The open cells that are shared, the mover's, and the opponent's; then all other cells.
pub const ZONES: usize = 4;
/// A power of two, so that a mask can stand for a bounds check.
pub const MOST_NODES: usize = 128;
const MOST_CELLS: usize = 100;
const PER_NODE: usize = 6;

const COSTS: usize = FAR as usize + 1;
/// Already territory, 1 to `HORIZON` tiles away from it, or further.
const RISKS: usize = HORIZON + 2;
const DEPTHS: usize = 5;
/// By the number of tiles, or of sockets, in a group of joined tiles.
const GROUP_GRADES: [u8; 9] = [0, 1, 2, 3, 3, 4, 4, 4, 5];
/// What lies beside an empty cell: an empty one, a blank side, either side's point, the rim.
const SIDE_KINDS: usize = 5;
const SURROUNDINGS: usize = pairs(pairs(SIDE_KINDS));
/// The sizes from which a room of joined empty cells gets each grade above 0.
const ROOM_GRADES: [u32; 11] = [2, 3, 4, 5, 6, 7, 8, 10, 13, 18, 30];
/// A room's grade, who can enter it, and which colour of the chequerboard it has more of.
const ROOMS: usize = (ROOM_GRADES.len() + 1) * 4 * 3;

const EMPTY_SIZES: [usize; PER_NODE] = [
    Stakes::COUNT,
    Stakes::COUNT,
    COSTS * COSTS * DEPTHS,
    RISKS * RISKS * DEPTHS,
    SURROUNDINGS * 3,
    ROOMS,
];
const COVERED_SIZES: [usize; PER_NODE] =
    [RISKS * 4, Stakes::COUNT, COSTS * RISKS, 6 * 6, 4 * DEPTHS, 1];
const EMPTY_ROWS: usize = total(EMPTY_SIZES);
const COVERED_ROWS: usize = total(COVERED_SIZES);
/// A blank side for each owner and risk, and the rim.
const WALLS: usize = 2 * RISKS + 1;
const FIRST_WALL_ROW: usize = EMPTY_ROWS + 2 * COVERED_ROWS;
const FILLER_ROW: usize = FIRST_WALL_ROW + WALLS;
pub const CELL_ROWS: usize = FILLER_ROW + 1;

pub type NodeRows = [u16; PER_NODE];

const fn total(sizes: [usize; PER_NODE]) -> usize {
    sizes[0] + sizes[1] + sizes[2] + sizes[3] + sizes[4] + sizes[5]
}

/// The number of unordered pairs of `kinds` things.
const fn pairs(kinds: usize) -> usize {
    kinds * (kinds + 1) / 2
}

#[inline(always)]
fn unordered_pair(one: u8, other: u8) -> u8 {
    let larger = one.max(other);
    larger * (larger + 1) / 2 + one.min(other)
}

/// Gives each feature its own range of rows, from `start` on.
#[inline(always)]
fn rows(mut start: usize, sizes: [usize; PER_NODE], values: [usize; PER_NODE]) -> NodeRows {
    let mut rows = [0; PER_NODE];
    for index in 0..PER_NODE {
        debug_assert!(values[index] < sizes[index]);
        rows[index] = (start + values[index]) as u16;
        start += sizes[index];
    }
    rows
}

/// The features of one position. Reused from position to position.
pub struct Features {
    size: Size,
    /// How many cells lie between a cell and the nearest side, and the nearest side across that.
    depths: PerCell<[u8; 2]>,
    /// The side to move, then its opponent.
    pub threats: [Threats; 2],
    pub globals: Globals,
    /// A cell's node, or for a place beyond the rim the rim's.
    pub node_of: PerCell<u8>,
    /// The same, but for a covered cell the node of its blank sides.
    wall_of: PerCell<u8>,
    nodes: [NodeRows; MOST_NODES],
    /// The first node of each zone, and of the walls.
    zone_starts: [usize; ZONES + 1],
    neighbours: [[u8; 4]; MOST_CELLS],
}

impl Features {
    pub fn new(size: Size) -> Features {
        let mut depths = PerCell([[0; 2]; 128]);
        for cell in size.cells() {
            let across = cell.column().min(size.width() - 1 - cell.column());
            let up = cell.row().min(size.height() - 1 - cell.row());
            depths[cell] = [across.min(up), across.max(up)];
        }
        let cells = size.cells().count();
        let mut nodes = [[FILLER_ROW as u16; PER_NODE]; MOST_NODES];
        for wall in 0..WALLS {
            nodes[cells + wall][0] = (FIRST_WALL_ROW + wall) as u16;
        }
        let rim = PerCell([(cells + WALLS - 1) as u8; 128]);
        Features {
            size,
            depths,
            threats: [Threats::new(), Threats::new()],
            globals: Globals::new(),
            node_of: rim.clone(),
            wall_of: rim,
            nodes,
            zone_starts: [0; ZONES + 1],
            neighbours: [[0; 4]; MOST_CELLS],
        }
    }

    #[inline(always)]
    pub fn nodes(&self) -> &[NodeRows] {
        &self.nodes[..self.zone_starts[ZONES] + WALLS]
    }

    #[inline(always)]
    pub fn zone(&self, zone: usize) -> Range<usize> {
        self.zone_starts[zone]..self.zone_starts[zone + 1]
    }

    /// For each open cell, the nodes round it, by direction.
    #[inline(always)]
    pub fn neighbours(&self) -> &[[u8; 4]] {
        &self.neighbours[..self.zone_starts[ZONES - 1]]
    }

    #[inline(always)]
    pub fn extract(&mut self, cpu: impl Cpu, position: &Position, with_symmetry: bool) {
        if self.size != position.size() {
            self.resize(position.size());
        }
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
                self.number_cells(position, sides);
                for (view, side) in sides.into_iter().enumerate() {
                    self.describe_tiles(position, view, side);
                }
                self.describe_empty_cells(position, sides);
                self.link_open_cells(position);
            },
        );
        cpu.run(
            #[inline(always)]
            || {
                self.globals.describe(position, &self.threats);
                if with_symmetry {
                    self.globals.describe_symmetry(position);
                }
            },
        );
    }

    #[cold]
    fn resize(&mut self, size: Size) {
        *self = Features::new(size);
    }

    #[inline(always)]
    fn number_cells(&mut self, position: &Position, sides: [Side; 2]) {
        let open = position.empty().pairable();
        let zones = [
            open & position.shared_cells(),
            open & position.enclosed(sides[0]),
            open & position.enclosed(sides[1]) & !position.enclosed(sides[0]),
            position.geometry().cells & !open,
        ];
        let mut count = 0;
        for (zone, cells) in zones.into_iter().enumerate() {
            for cell in cells.cells() {
                self.node_of[cell] = count;
                self.wall_of[cell] = count;
                count += 1;
            }
            self.zone_starts[zone + 1] = count.into();
        }
    }

    #[inline(always)]
    fn set_rows(nodes: &mut [NodeRows; MOST_NODES], node: u8, rows: NodeRows) {
        nodes[usize::from(node) % MOST_NODES] = rows;
    }

    #[inline(always)]
    fn link_open_cells(&mut self, position: &Position) {
        for cell in position.empty().pairable().cells() {
            let around = &mut self.neighbours[usize::from(self.node_of[cell])];
            for direction in Direction::ALL {
                around[direction as usize] = self.wall_of[cell.step(direction)];
            }
        }
        let open = position.empty().pairable();
        for direction in Direction::ALL {
            let back = direction.opposite();
            for cell in (position.points(back).shift(back) & open).cells() {
                self.neighbours[usize::from(self.node_of[cell])][direction as usize] =
                    self.node_of[cell.step(direction)];
            }
        }
    }

    #[inline(always)]
    fn describe_empty_cells(&mut self, position: &Position, sides: [Side; 2]) {
        let empty = position.empty();
        let surroundings = surroundings(position, sides);
        let squares = squares(empty);
        let sockets = [position.socket_cells(sides[0]), position.socket_cells(sides[1])];
        let [mine, theirs] = &self.threats;
        for room in empty.components() {
            let grade = ROOM_GRADES.iter().filter(|&&least| room.count() >= least).count();
            let can_enter =
                |view: usize| room.meets(sockets[view] & position.free_cells(sides[view]));
            let kind = (grade * 2 + usize::from(can_enter(0))) * 2 + usize::from(can_enter(1));
            let dark_surplus = 2 * (room & Bitboard::DARK).count() as i32 - room.count() as i32;
            let by_colour = [1 + dark_surplus.signum(), 1 - dark_surplus.signum()];
            for cell in room.cells() {
                let [near, far] = self.depths[cell].map(usize::from);
                let costs = usize::from(mine.routes.cost[cell]) * COSTS
                    + usize::from(theirs.routes.cost[cell]);
                let risks =
                    mine.tiles_to_enclose.at(cell) * RISKS + theirs.tiles_to_enclose.at(cell);
                let values = [
                    mine.stakes[cell].index(),
                    theirs.stakes[cell].index(),
                    costs * DEPTHS + near,
                    risks * DEPTHS + far,
                    usize::from(surroundings[cell]) * 3 + squares.at(cell).min(2),
                    kind * 3 + by_colour[cell.bit() as usize % 2] as usize,
                ];
                Self::set_rows(&mut self.nodes, self.node_of[cell], rows(0, EMPTY_SIZES, values));
            }
        }
    }

    #[inline(always)]
    fn describe_tiles(&mut self, position: &Position, view: usize, side: Side) {
        let owner = &self.threats[view];
        let rival = &self.threats[1 - view];
        let mut points = [Bitboard::EMPTY; 4];
        let mut sockets = [Bitboard::EMPTY; 4];
        for direction in Direction::ALL {
            points[direction as usize] = position.points(direction);
            sockets[direction as usize] =
                position.points(direction) & owner.routes.usable.shift(direction.opposite());
        }
        let points = Tally::of(points);
        let sockets = Tally::of(sockets);
        let mut group_cells = [0u8; 64];
        let mut group_sockets = [0u8; 64];
        let group = |cell: Cell| usize::from(owner.routes.group[cell]) % 64;
        for cell in position.covered(side).cells() {
            group_cells[group(cell)] += 1;
            group_sockets[group(cell)] += sockets.at(cell) as u8;
        }
        let grade = |count: u8| usize::from(GROUP_GRADES[usize::from(count.min(8))]);
        for cell in position.covered(side).cells() {
            let risk = rival.tiles_to_enclose.at(cell);
            let values = [
                risk * 4 + sockets.at(cell),
                owner.stakes[cell].index(),
                usize::from(owner.routes.cost[cell]) * RISKS + risk,
                grade(group_cells[group(cell)] / 2) * 6 + grade(group_sockets[group(cell)]),
                points.at(cell) * DEPTHS + usize::from(self.depths[cell][0]),
                0,
            ];
            let rows = rows(EMPTY_ROWS + view * COVERED_ROWS, COVERED_SIZES, values);
            Self::set_rows(&mut self.nodes, self.node_of[cell], rows);
            self.wall_of[cell] = (self.zone_starts[ZONES] + view * RISKS + risk) as u8;
        }
    }
}

/// What lies on the four sides of each cell, as one number for all its turns and mirror images.
#[inline(always)]
fn surroundings(position: &Position, sides: [Side; 2]) -> PerCell<u8> {
    let mut kinds = [const { Tally::ZERO }; 4];
    for direction in Direction::ALL {
        let back = direction.opposite();
        let rim = !position.geometry().cells.shift(back);
        let pointing = position.points(back).shift(back);
        let theirs = position.covered(sides[1]).shift(back);
        let filled = !position.empty().shift(back);
        kinds[direction as usize] =
            Tally::of([filled, pointing | rim, pointing & theirs | rim, rim]);
    }
    let [north, east, south, west] = &kinds;
    let mut surroundings = PerCell([0; 128]);
    for bit in 0..128 {
        let upright = unordered_pair(north.0.0[bit], south.0.0[bit]);
        let across = unordered_pair(east.0.0[bit], west.0.0[bit]);
        surroundings.0[bit] = unordered_pair(upright, across);
    }
    surroundings
}

/// How many empty squares of two by two hold each cell.
#[inline(always)]
fn squares(empty: Bitboard) -> Tally {
    use Direction::{East, North, South, West};
    let with_east = empty & empty.shift(West);
    let lower_left = with_east & with_east.shift(South);
    let upper_left = lower_left.shift(North);
    Tally::of([lower_left, lower_left.shift(East), upper_left, upper_left.shift(East)])
}
