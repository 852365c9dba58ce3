//! The best way for one side to fill its own territory, with nobody in its way.
//!
//! The search lays *blanks*: slots whose tile is not chosen yet. A blank only
//! records the points that it needs, one to connect and one for each blank that
//! hangs on it. Which tile goes where is then a bipartite matching, so the search
//! never tries the orders of the tiles. It branches on *doors*, the sides by which
//! a free cell could connect: each is either used or shut for good, so it never
//! tries the orders of the moves either.
//!
//! The bound gives the blanks their best tiles, and lets the best of the others lie
//! anywhere, as many as the cells that are left can hold. The search asks for the
//! bound itself, and lowers its goal only when that is shown to be out of reach.

use crate::game::{
    Bitboard, Cell, Direction, Pattern, Placement, Position, Side, Slot, Tile, TileSet,
};
use crate::rng::{Rng, mix};

const MOST_TILES: usize = TileSet::MAX_LEN;
/// An unlucky early choice can cost any time, while another order of the same choices
/// succeeds at once. So the search restarts after this many nodes, and then ever more.
const FIRST_RESTART: u64 = 200;

/// By direction, the cells that can connect to their neighbour that way.
type Doors = [Bitboard; 4];

/// One side's territory and hand.
pub struct Territory<'a> {
    cells: Bitboard,
    /// The doors that the points on the board give.
    sockets: Doors,
    hand: &'a TileSet,
}

/// Placements in a legal order.
pub struct Packing {
    pub value: u32,
    pub placements: Vec<Placement>,
}

impl Territory<'_> {
    /// Any tile next to an empty cell of the territory lies in it too, so it is the
    /// side's own, and the `connect` option makes no difference.
    pub fn of(position: &Position, side: Side) -> Territory<'_> {
        let cells = (position.empty() & position.enclosed(side)).pairable();
        let sockets = Direction::ALL.map(|direction| {
            let back = direction.opposite();
            position.points(back).shift(back) & cells
        });
        Territory { cells, sockets, hand: position.hand(side) }
    }

    pub fn key(&self) -> u64 {
        let boards = self.sockets.into_iter().chain([self.cells]);
        self.hand.mix_into(boards.flat_map(Bitboard::words).fold(0, mix))
    }

    /// The packing of the greatest value, or `None` if `go_on` says no before it is
    /// proved. That gets the nodes so far, and is asked at each.
    pub fn pack(&self, go_on: &mut dyn FnMut(u64) -> bool) -> Option<Packing> {
        let mut search = Search {
            sockets: self.sockets,
            tiles: self.hand.iter().collect(),
            blanks: Vec::with_capacity(MOST_TILES),
            goal: u32::MAX,
            next_goal: 0,
            nodes: 0,
            restart_at: 0,
            rng: Rng::new(0),
            go_on,
        };
        search.tiles.reverse();
        let mut patience = FIRST_RESTART;
        loop {
            search.blanks.clear();
            search.next_goal = 0;
            search.restart_at = search.nodes + patience;
            match search.grow(self.cells, self.sockets) {
                Ok(()) => search.goal = search.next_goal,
                Err(Halt::Restart) => patience += patience / 2,
                Err(Halt::Found(packing)) => return Some(packing),
                Err(Halt::Stopped) => return None,
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Blank {
    slot: Slot,
    /// The points that its tile must have, as a pattern's bits.
    needs: u8,
}

/// Why a search ended before it had tried everything.
enum Halt {
    Found(Packing),
    Restart,
    Stopped,
}

struct Search<'a> {
    sockets: Doors,
    /// The hand, best first.
    tiles: Vec<Tile>,
    /// Each after the one that it hangs on.
    blanks: Vec<Blank>,
    goal: u32,
    /// The highest bound that fell short of the goal.
    next_goal: u32,
    nodes: u64,
    restart_at: u64,
    rng: Rng,
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl Search<'_> {
    /// Tries every way to add blanks on `free` that could reach the goal.
    fn grow(&mut self, mut free: Bitboard, mut doors: Doors) -> Result<(), Halt> {
        loop {
            self.count_node()?;
            let entrances = doors[0] | doors[1] | doors[2] | doors[3];
            free = free.pairable().joined_to(entrances);
            let room = free.room_for_tiles().min((self.tiles.len() - self.blanks.len()) as u32);
            let Some(assignment) = Assignment::best(&self.blanks, &self.tiles, room) else {
                return Ok(());
            };
            if assignment.value < self.goal {
                self.next_goal = self.next_goal.max(assignment.value);
                return Ok(());
            }
            if room == 0 {
                return Err(Halt::Found(assignment.packing(&self.blanks, &self.tiles)));
            }
            let (cell, direction) = self.choose_door(free, doors);
            doors[direction as usize] ^= Bitboard::of(cell);
            self.enter(cell, direction, free, doors)?;
        }
    }

    fn count_node(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if !(self.go_on)(self.nodes) {
            return Err(Halt::Stopped);
        }
        if self.nodes > self.restart_at { Err(Halt::Restart) } else { Ok(()) }
    }

    /// A door into the smallest room, where a dead end shows soonest. Best is a door
    /// that asks least of the tile behind it, and then one into a tight corner.
    fn choose_door(&mut self, free: Bitboard, doors: Doors) -> (Cell, Direction) {
        let room = free.components().min_by_key(|room| room.count()).unwrap_or(free);
        let mut best = (u32::MAX, Cell::from_bit(0), Direction::North);
        for direction in Direction::ALL {
            for cell in (doors[direction as usize] & room).cells() {
                let host = self.host(cell, direction);
                let burden = host.map_or(0, |host| self.blanks[host].needs.count_ones());
                let partners = (Bitboard::of(cell).neighbours() & free).count();
                let cost = 4 * (burden + partners) + self.rng.below(6);
                if cost < best.0 {
                    best = (cost, cell, direction);
                }
            }
        }
        (best.1, best.2)
    }

    /// The blank behind a door, unless a tile on the board is.
    fn host(&self, cell: Cell, direction: Direction) -> Option<usize> {
        if self.sockets[direction as usize].contains(cell) {
            return None;
        }
        self.blanks.iter().rposition(|blank| blank.slot.bitboard().contains(cell.step(direction)))
    }

    /// Tries each blank that covers `cell` and connects in this direction.
    fn enter(
        &mut self,
        cell: Cell,
        direction: Direction,
        free: Bitboard,
        doors: Doors,
    ) -> Result<(), Halt> {
        let host = self.host(cell, direction).map(|index| (index, self.blanks[index]));
        if let Some((index, Blank { slot, .. })) = host {
            self.blanks[index].needs |= slot.point_bit(cell.step(direction), direction.opposite());
        }
        let first = self.rng.below(4) as usize;
        for turn in 0..4 {
            let spine = Direction::ALL[(first + turn) % 4];
            if !free.contains(cell.step(spine)) {
                continue;
            }
            let slot = Slot::towards(cell, spine);
            let doors = Direction::ALL
                .map(|way| doors[way as usize] | slot.bitboard().shift(way.opposite()));
            self.blanks.push(Blank { slot, needs: slot.point_bit(cell, direction) });
            self.grow(free & !slot.bitboard(), doors)?;
            self.blanks.pop();
        }
        if let Some((index, blank)) = host {
            self.blanks[index] = blank;
        }
        Ok(())
    }
}

/// A tile for each blank. Sets of blanks are bits, by their indices.
struct Assignment {
    /// With that of the tiles that may lie anywhere.
    value: u32,
    /// For each tile, the blanks whose needs it meets.
    fits: [u64; MOST_TILES],
    /// For each blank, its tile's index.
    tile_of: [u8; MOST_TILES],
    unfilled: u64,
}

impl Assignment {
    /// The best tiles for the blanks and for `spare` places that take any tile; `None` if
    /// a blank gets none. The sets of tiles that fit form a matroid, so greed is exact.
    fn best(blanks: &[Blank], tiles: &[Tile], mut spare: u32) -> Option<Assignment> {
        let mut needing = [0u64; 6];
        for (index, blank) in blanks.iter().enumerate() {
            Pattern::new(blank.needs).points().for_each(|point| needing[point] |= 1 << index);
        }
        let all = (1 << blanks.len()) - 1;
        let mut assignment =
            Assignment { value: 0, fits: [0; MOST_TILES], tile_of: [0; MOST_TILES], unfilled: all };
        for (index, tile) in tiles.iter().enumerate() {
            if assignment.unfilled == 0 && spare == 0 {
                break;
            }
            for pattern in tile.patterns().iter() {
                let lacking = Pattern::new(!pattern.index() as u8).points();
                assignment.fits[index] |= lacking.fold(all, |fits, point| fits & !needing[point]);
            }
            if assignment.unfilled != 0 && assignment.find_blank(index, &mut 0) {
                assignment.value += tile.value();
            } else if spare > 0 {
                spare -= 1;
                assignment.value += tile.value();
            }
        }
        (assignment.unfilled == 0).then_some(assignment)
    }

    /// Gives the tile a blank, moving other tiles on if it must.
    fn find_blank(&mut self, tile: usize, tried: &mut u64) -> bool {
        let unfilled = self.fits[tile] & self.unfilled;
        if unfilled != 0 {
            let blank = unfilled.trailing_zeros() as usize;
            self.unfilled ^= 1 << blank;
            self.tile_of[blank] = tile as u8;
            return true;
        }
        while self.fits[tile] & !*tried != 0 {
            let blank = (self.fits[tile] & !*tried).trailing_zeros() as usize;
            *tried |= 1 << blank;
            if self.find_blank(self.tile_of[blank].into(), tried) {
                self.tile_of[blank] = tile as u8;
                return true;
            }
        }
        false
    }

    fn packing(&self, blanks: &[Blank], tiles: &[Tile]) -> Packing {
        let place = |(blank, &tile): (&Blank, &u8)| {
            let mut patterns = tiles[usize::from(tile)].patterns().iter();
            let pattern = patterns.find(|pattern| blank.needs & !(pattern.index() as u8) == 0);
            Placement::at(blank.slot, pattern.expect("the tile was chosen because it fits"))
        };
        let placements = blanks.iter().zip(&self.tile_of).map(place).collect();
        Packing { value: self.value, placements }
    }
}
