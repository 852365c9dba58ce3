//! The cheapest way to run one side's line from the rim to each cell.
//!
//! A breadth-first search starts at the rim. An empty cell costs half a tile,
//! the side's own tiles cost nothing, and all else is a wall.
//!
//! Each cell also gets a *shadow*: the crossings that lie east of an odd number
//! of the route's steps. Two routes that meet form a loop through the rim, and
//! by the even-odd rule the XOR of their shadows is one side of that loop. So
//! what a loop would enclose takes two instructions, not a flood fill.
//!
//! ```text
//!   . . . . .       a step north or south shades the rest of its row;
//!   . .|# # #       leaving by the west rim shades all the rows above
//!   . .|# # #
//! ```

use crate::game::Direction::{self, North, South, West};
use crate::game::{Bitboard, Cell, PerCell, Position, Side};

/// The cost, in half tiles, from which routes are too long to matter.
pub const FAR: u8 = 9;
/// The group of the rim, and of all lines that reach it.
pub const RIM_GROUP: u8 = 0;

pub struct Routes {
    /// Half tiles from the rim; a gap of odd length still takes whole tiles.
    pub cost: PerCell<u8>,
    pub shadow: PerCell<Bitboard>,
    /// For the side's own cells: equal where its lines join them.
    pub group: PerCell<u8>,
    pub parent: PerCell<Cell>,
    /// Empty cells, outside both territories, that a tile can still cover.
    pub usable: Bitboard,
    /// Cells with a cost under [`FAR`].
    pub reached: Bitboard,
    /// By direction, the cells where a line could go on but no route does.
    pub spare_steps: [Bitboard; 4],
    order: [Cell; 128],
    visited: usize,
}

/// What a line that leaves `cell` in this direction adds to a shadow.
#[inline(always)]
pub fn shade(cell: Cell, direction: Direction) -> Bitboard {
    static SHADES: [PerCell<Bitboard>; 4] = {
        let mut shades = [const { PerCell([Bitboard::EMPTY; 128]) }; 4];
        let mut index = 0;
        while let Some(cell) = Cell::new(index % 10, index / 10) {
            let (x, y, bit) = (cell.column() + 1, cell.row() + 1, cell.bit() as usize);
            shades[North as usize].0[bit] = Bitboard::rectangle(x, y, 10, y);
            shades[South as usize].0[bit] = Bitboard::rectangle(x, y - 1, 10, y - 1);
            if x == 1 {
                shades[West as usize].0[bit] = Bitboard::rectangle(0, y, 10, 10);
            }
            index += 1;
        }
        shades
    };
    SHADES[direction as usize][cell]
}

impl Routes {
    pub fn new() -> Routes {
        let nowhere = Cell::from_bit(0);
        Routes {
            cost: PerCell([0; 128]),
            shadow: PerCell([Bitboard::EMPTY; 128]),
            group: PerCell([RIM_GROUP; 128]),
            parent: PerCell([nowhere; 128]),
            usable: Bitboard::EMPTY,
            reached: Bitboard::EMPTY,
            spare_steps: [Bitboard::EMPTY; 4],
            order: [nowhere; 128],
            visited: 0,
        }
    }

    /// The cells of all routes, each after its parent.
    #[inline(always)]
    pub fn order(&self) -> &[Cell] {
        &self.order[..self.visited]
    }

    /// Cells beyond the rim keep the cost, shadow and group that
    /// [`Routes::new`] gave them, so one value serves one board size only.
    #[inline(always)]
    pub fn trace(&mut self, position: &Position, side: Side) {
        let (own, board) = (position.covered(side), position.geometry().cells);
        self.usable = position.free_cells(side).pairable() & !position.enclosed(side);
        self.visited = 0;
        let mut exits = [Bitboard::EMPTY; 4];
        for direction in Direction::ALL {
            let tracks = position.points(direction) | position.spines(direction);
            exits[direction as usize] = self.usable | tracks & own;
        }
        let mut to_rim = exits;
        for direction in Direction::ALL {
            let (index, back) = (direction as usize, direction.opposite());
            to_rim[index] &= !board.shift(back);
            self.spare_steps[index] =
                to_rim[index] | exits[index] & exits[back as usize].shift(back);
        }

        let mut unseen = own | self.usable;
        let anchored = self.visit(to_rim, own, 0, RIM_GROUP);
        let mut front = self.spread(anchored, own, &mut unseen, 0, RIM_GROUP);
        let (mut groups, mut odd_front) = (RIM_GROUP, Bitboard::EMPTY);
        for cost in 1..FAR {
            let mut steps = self.steps_to(front);
            if cost == 1 {
                (0..4).for_each(|index| steps[index] |= to_rim[index]);
            }
            front = self.visit(steps, self.usable & unseen, cost, RIM_GROUP);
            unseen &= !front;
            if cost % 2 == 1 {
                odd_front = front;
                continue;
            }
            // Each group is entered at one cell only, so that shadows inside it
            // follow its own lines.
            let entries = self.steps_to(front | odd_front);
            let doors = entries[0] | entries[1] | entries[2] | entries[3];
            while (doors & own).meets(unseen) {
                groups += 1;
                let door = self.visit(entries, (doors & own & unseen).lowest(), cost, groups);
                front |= self.spread(door, own, &mut unseen, cost, groups);
            }
            if front.is_empty() {
                break;
            }
        }
        self.reached = (own | self.usable) & !unseen;
        while let Some(cell) = (own & unseen).cells().next() {
            groups += 1;
            (self.cost[cell], self.group[cell]) = (FAR, groups);
            self.shadow[cell] = Bitboard::EMPTY;
            self.spread(Bitboard::of(cell), own, &mut unseen, FAR, groups);
        }
        for cell in (board & !own & !self.reached).cells() {
            self.cost[cell] = FAR;
        }
    }

    /// By direction, the cells from which that step leads into `targets`.
    #[inline(always)]
    fn steps_to(&self, targets: Bitboard) -> [Bitboard; 4] {
        let mut steps = self.spare_steps;
        for direction in Direction::ALL {
            steps[direction as usize] &= targets.shift(direction.opposite());
        }
        steps
    }

    /// Visits all of the side's cells that its lines join to `start`.
    #[inline(always)]
    fn spread(
        &mut self,
        start: Bitboard,
        own: Bitboard,
        unseen: &mut Bitboard,
        cost: u8,
        group: u8,
    ) -> Bitboard {
        let (mut all, mut front) = (start, start);
        while !front.is_empty() {
            *unseen &= !front;
            front = self.visit(self.steps_to(front), own & *unseen, cost, group);
            all |= front;
        }
        all
    }

    /// Gives each of `allowed` that has a step in `steps` that step as its route.
    #[inline(always)]
    fn visit(&mut self, steps: [Bitboard; 4], allowed: Bitboard, cost: u8, group: u8) -> Bitboard {
        let mut left = allowed;
        let mut taken = steps;
        for direction in Direction::ALL {
            let index = direction as usize;
            taken[index] &= left;
            left &= !taken[index];
            self.spare_steps[index] &= !taken[index];
            self.spare_steps[direction.opposite() as usize] &= !taken[index].shift(direction);
        }
        let (odd, high) = (taken[1] | taken[3], taken[2] | taken[3]);
        let found = allowed & !left;
        for cell in found.cells() {
            let index = usize::from(odd.contains(cell)) + 2 * usize::from(high.contains(cell));
            let direction = Direction::ALL[index];
            let parent = cell.step(direction);
            self.shadow[cell] = self.shadow[parent] ^ shade(cell, direction);
            (self.cost[cell], self.group[cell], self.parent[cell]) = (cost, group, parent);
            self.order[self.visited % 128] = cell;
            self.visited += 1;
        }
        found
    }
}
