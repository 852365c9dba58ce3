//! The features of the whole position: the hands, the room that is left, and the best threats.

use super::threats::Threats;
use crate::bot::breaking::Breach;
use crate::game::{Bitboard, Connect, Edges, Move, Position, Side, Tile, TileSet};

/// The features that are a number, as opposed to a tile in hand.
const NUMBERS: usize = 40;
/// Every number has this many rows; larger values share the last.
const RANGE: usize = 32;
/// The rows that every version of the network has.
pub const ROWS_BEFORE_SYMMETRY: usize = NUMBERS * RANGE + 2 * Tile::COUNT;
/// Whether the mover is copied or can copy, what would break the symmetry, and who wins if nothing does.
const SYMMETRY_ROWS: usize = 2 * 3 * 3;
pub const GLOBAL_ROWS: usize = ROWS_BEFORE_SYMMETRY + SYMMETRY_ROWS;

pub struct Globals {
    rows: [u16; NUMBERS + 2 * Tile::COUNT + 1],
    count: usize,
    /// The final lead if both sides fill their share of the room and nothing is captured.
    pub projected_lead: i32,
    /// The move that copies the last one, if the network sees symmetry.
    pub image: Option<Move>,
}

impl Globals {
    pub fn new() -> Globals {
        Globals { rows: [0; _], count: 0, projected_lead: 0, image: None }
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.count]
    }

    #[inline(always)]
    fn push_numbers<const COUNT: usize>(&mut self, numbers: [u32; COUNT]) {
        for number in numbers {
            self.rows[self.count] = (self.count * RANGE + (number as usize).min(RANGE - 1)) as u16;
            self.count += 1;
        }
    }

    #[inline(always)]
    pub fn describe(&mut self, position: &Position, threats: &[Threats; 2]) {
        self.count = 0;
        self.image = None;
        let sides = [position.turn(), !position.turn()];
        let sockets = position.socket_cells(sides[0]) | position.socket_cells(sides[1]);
        // A room that no point faces stays empty.
        let reachable = position.empty().pairable().joined_to(sockets);
        let shared = reachable & position.shared_cells();
        let mut shared_room = 0;
        // The shared rooms for one tile, for two, and for more.
        let mut rooms = [0; 3];
        for room in shared.components() {
            let tiles = room.room_for_tiles();
            shared_room += tiles;
            rooms[tiles.clamp(1, 3) as usize - 1] += 1;
        }
        // What each side will place, with all the shared room and with one tile less.
        let mut gains = [[0; 2]; 2];
        for (view, side) in sides.into_iter().enumerate() {
            let hand = Hand::of(position.hand(side));
            let own_room = (reachable & position.enclosed(side)).room_for_tiles();
            let room = |shared_room: u32| own_room + (shared_room + 1 - view as u32) / 2;
            gains[view][0] = hand.best_value(room(shared_room)) as i32;
            gains[view][1] = hand.best_value(room(shared_room.saturating_sub(1))) as i32;
            self.push_numbers([
                hand.tiles,
                hand.best_value(3),
                own_room,
                (room(shared_room) + 16).saturating_sub(hand.tiles),
                hand.best_value(room(shared_room) + 2) - gains[view][0] as u32,
            ]);
            self.describe_threats(position, side, &threats[view], shared);
        }
        let lead = position.lead(sides[0]);
        self.projected_lead = lead + gains[0][0] - gains[1][0];
        let flags = [
            position.connect() == Connect::Own,
            position.edges() == Edges::Adjacent,
            position.has_opened(sides[0]),
            position.can_place(sides[1]),
        ];
        self.push_numbers([
            signed(lead / 2),
            signed(self.projected_lead),
            signed(self.projected_lead / 4),
            signed(lead + gains[0][1] - gains[1][1]),
            shared_room,
            shared_room % 2 * 16 + shared.count().saturating_sub(2 * shared_room).min(15),
            rooms[0].min(7) * 4 + rooms[2].min(3),
            rooms[1].min(7) * 4 + rooms[2].min(3),
            compress(position.geometry().cells.count()),
            flags.into_iter().fold(0, |bits, flag| bits << 1 | u32::from(flag)),
        ]);
        debug_assert_eq!(self.count, NUMBERS);
        for (view, side) in sides.into_iter().enumerate() {
            for tile in Tile::all() {
                self.rows[self.count] =
                    (NUMBERS * RANGE + view * Tile::COUNT + tile.index()) as u16;
                self.count += usize::from(position.hand(side).copies(tile) > 0);
            }
        }
    }

    /// Adds a row to those of [`Globals::describe`], in a position that is or can be made symmetric.
    #[inline(always)]
    pub fn describe_symmetry(&mut self, position: &Position) {
        self.image = position.copying_move();
        let symmetric = match self.image {
            Some(image) => position.after(image),
            None if position.is_symmetric() => *position,
            None => return,
        };
        let result = (symmetric.lead(position.turn()).signum() + 1) as usize;
        let kind = usize::from(self.image.is_some()) * 3 + Breach::of(position) as usize;
        self.rows[self.count] = (ROWS_BEFORE_SYMMETRY + kind * 3 + result) as u16;
        self.count += 1;
    }

    #[inline(always)]
    fn describe_threats(
        &mut self,
        position: &Position,
        side: Side,
        threats: &Threats,
        shared: Bitboard,
    ) {
        let mut captured = 0;
        let mut area = 0;
        let mut captures = 0;
        let mut needed_by_all = !Bitboard::EMPTY;
        for closer in &threats.closers {
            captured = captured.max(closer.captured);
            area = area.max(closer.area);
            if closer.captured > 0 {
                captures += 1;
                needed_by_all &= closer.slot.bitboard();
            }
        }
        self.push_numbers([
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
}

/// A hand by the values of its tiles.
struct Hand {
    tiles: u32,
    /// How many tiles are worth more than 0, more than 1, and so on.
    worth_more: [u32; 6],
}

impl Hand {
    #[inline(always)]
    fn of(hand: &TileSet) -> Hand {
        let worth_more = hand.counts_above_each_value();
        Hand { tiles: worth_more[0], worth_more }
    }

    /// The value of the `count` best tiles.
    #[inline(always)]
    fn best_value(&self, count: u32) -> u32 {
        self.worth_more.iter().map(|&tiles| tiles.min(count)).sum()
    }
}

/// Exact for small counts and coarser for large ones: 0 to 15 for counts up to 127.
#[inline(always)]
fn compress(count: u32) -> u32 {
    static ROOTS: [u8; 128] = {
        let mut roots = [0; 128];
        let mut count = 0usize;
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
    (value + RANGE as i32 / 2).max(0) as u32
}
