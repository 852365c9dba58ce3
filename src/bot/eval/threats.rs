//! The loops that one side could close: how many tiles each lacks, what it
//! would catch, and which cells it needs.

use super::routes::{FAR, RIM_GROUP, Routes, shade};
use super::tally::Tally;
use crate::game::Direction::{self, East, North};
use crate::game::{Bitboard, Pattern, PerCell, Position, Side, Slot, Slots};

/// Loops are followed up to this many missing tiles.
pub const HORIZON: usize = 4;

/// What the loops through a cell would win. Nibble `n` is for loops that lack
/// at most `n + 1` tiles, and holds the best one's grade as a run of low bits,
/// so that OR keeps the better of two.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Stakes(u16);

impl Stakes {
    /// The number of values of [`Stakes::index`]: rising runs of four grades from 0 to 4.
    pub const COUNT: usize = 70;

    #[inline(always)]
    fn new(tiles_lacking: usize, worth: u32) -> Stakes {
        let grade = [1, 5, 12, 26].iter().filter(|&&least| worth >= least).count();
        Stakes((((1 << grade) - 1) * 0x1111) << (4 * (tiles_lacking - 1)))
    }

    /// The rank of the four grades in the combinatorial number system.
    #[inline(always)]
    pub fn index(self) -> usize {
        // What each of the two bytes adds.
        static RANKS: [[u8; 256]; 2] = {
            const BINOMIALS: [[u8; 5]; 4] =
                [[0, 1, 2, 3, 4], [0, 1, 3, 6, 10], [0, 1, 4, 10, 20], [0, 1, 5, 15, 35]];
            let (mut ranks, mut byte) = ([[0; 256]; 2], 0usize);
            while byte < 256 {
                let (low, high) = ((byte & 15).count_ones(), (byte >> 4).count_ones());
                ranks[0][byte] = BINOMIALS[0][low as usize] + BINOMIALS[1][high as usize];
                ranks[1][byte] = BINOMIALS[2][low as usize] + BINOMIALS[3][high as usize];
                byte += 1;
            }
            ranks
        };
        let [low, high] = self.0.to_le_bytes();
        usize::from(RANKS[0][usize::from(low)]) + usize::from(RANKS[1][usize::from(high)])
    }
}

/// A way to close a loop with one tile from the hand.
#[derive(Clone, Copy)]
pub struct Closer {
    pub slot: Slot,
    /// The two points that the tile needs.
    pub points: Pattern,
    /// The value of the tiles that it captures.
    pub captured: u32,
    /// The cells that become territory.
    pub area: u32,
}

pub struct Threats {
    pub routes: Routes,
    pub stakes: PerCell<Stakes>,
    /// The cells that `n + 1` more tiles could enclose.
    enclosable: [Bitboard; HORIZON],
    /// 0 for territory, then 1 to [`HORIZON`], or one more.
    pub tiles_to_enclose: Tally,
    /// The worth of the best loop that lacks exactly `n + 1` tiles.
    pub best: [u32; HORIZON],
    /// In the order of their slots.
    pub closers: Vec<Closer>,
    /// The cells of their slots.
    enclosing_cells: Bitboard,
}

impl Threats {
    pub fn new() -> Threats {
        Threats {
            routes: Routes::new(),
            stakes: PerCell([Stakes(0); 128]),
            enclosable: [Bitboard::EMPTY; HORIZON],
            tiles_to_enclose: Tally::ZERO,
            best: [0; HORIZON],
            // 180 slots with 15 pairs of points each, so it never grows.
            closers: Vec::with_capacity(180 * 15),
            enclosing_cells: Bitboard::EMPTY,
        }
    }

    #[inline(always)]
    pub fn find(&mut self, position: &Position, side: Side) {
        self.routes.trace(position, side);
        self.stakes.0.fill(Stakes(0));
        (self.enclosable, self.best) = Default::default();
        self.closers.clear();
        self.enclosing_cells = Bitboard::EMPTY;
        let prize = Prize::new(position, side);
        self.join_routes(&prize, position.hand(side).len());
        self.pass_stakes_to_the_rim();
        self.find_closers(&prize, position, side);
        let mut out_of_reach = [!position.enclosed(side); HORIZON + 1];
        for tiles in 0..HORIZON {
            out_of_reach[tiles + 1] = out_of_reach[tiles] & !self.enclosable[tiles];
        }
        self.tiles_to_enclose = Tally::of(out_of_reach);
    }

    #[inline(always)]
    pub fn closers_on(&self, slot: Slot) -> &[Closer] {
        if !self.enclosing_cells.meets(slot.bitboard()) {
            return &[];
        }
        let from = self.closers.partition_point(|closer| closer.slot.index() < slot.index());
        let count = self.closers[from..].iter().take_while(|closer| closer.slot == slot).count();
        &self.closers[from..from + count]
    }

    /// Every step that no route takes joins two routes into a loop, and the
    /// cheapest loop through the rim round any cell is one of those.
    #[inline(always)]
    fn join_routes(&mut self, prize: &Prize, tiles_held: usize) {
        let Threats { routes, stakes, enclosable, best, .. } = self;
        let beyond_rim = !prize.position.geometry().cells;
        for direction in Direction::ALL {
            let back = direction.opposite();
            // A step inside the board is listed from both ends; take it once.
            let inner =
                if matches!(direction, North | East) { routes.reached } else { Bitboard::EMPTY };
            let ends = inner.shift(back) | !(!beyond_rim).shift(back);
            for cell in (routes.spare_steps[direction as usize] & routes.reached & ends).cells() {
                let other = cell.step(direction);
                let tiles = usize::from(routes.cost[cell] + routes.cost[other]).div_ceil(2);
                if !(1..=HORIZON.min(tiles_held)).contains(&tiles) {
                    continue;
                }
                let won = prize
                    .cells(routes.shadow[cell] ^ routes.shadow[other] ^ shade(cell, direction));
                if won.is_empty() {
                    continue;
                }
                let worth = prize.worth(won);
                enclosable[tiles - 1] |= won;
                best[tiles - 1] = best[tiles - 1].max(worth);
                // Only `find_closers` knows if one tile from the hand will do.
                let stake = Stakes::new(tiles.max(2), worth);
                stakes[cell].0 |= stake.0;
                stakes[other].0 |= stake.0;
            }
        }
    }

    /// Marks each loop on all its cells, and on equally short detours.
    #[inline(always)]
    fn pass_stakes_to_the_rim(&mut self) {
        let Threats { routes, stakes, .. } = self;
        for &cell in routes.order().iter().rev() {
            let stake = stakes[cell].0;
            let cost = routes.cost[cell];
            if stake == 0 || cost == FAR {
                continue;
            }
            stakes[routes.parent[cell]].0 |= stake;
            if routes.usable.contains(cell) {
                for direction in Direction::ALL {
                    let neighbour = cell.step(direction);
                    stakes[neighbour].0 |= stake * u16::from(routes.cost[neighbour] + 1 == cost);
                }
            }
        }
    }

    /// The slots where a tile could meet one of the side's points, and another or the rim.
    #[inline(always)]
    fn slots_with_two_contacts(&self, position: &Position, side: Side) -> Slots {
        let own = position.covered(side);
        let mut once = Bitboard::EMPTY;
        let mut twice = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let rim = !position.geometry().cells.shift(direction);
            let contacts = (position.points(direction) & own).shift(direction) | rim;
            twice |= once & contacts;
            once |= contacts;
        }
        let usable = self.routes.usable;
        let with_two = Slots::within(usable, twice).or(Slots::within(usable & once, once));
        with_two.and(Slots::within(usable, position.faced_from(own)))
    }

    #[inline(always)]
    fn find_closers(&mut self, prize: &Prize, position: &Position, side: Side) {
        for slot in self.slots_with_two_contacts(position, side).iter() {
            let contacts = position.contacts(side, slot);
            let fitting = position.fitting(side, slot);
            let mut ends = [(0, RIM_GROUP, Bitboard::EMPTY); 6];
            for (count, point) in contacts.points().enumerate() {
                let (cell, direction) = slot.point(point);
                let neighbour = cell.step(direction);
                let mut shadow = self.routes.shadow[neighbour] ^ shade(cell, direction);
                if cell != slot.anchor() {
                    shadow ^= shade(slot.anchor(), slot.spine());
                }
                let (bit, group) = (1 << point, self.routes.group[neighbour]);
                for &(other_bit, other_group, other_shadow) in &ends[..count] {
                    let held =
                        fitting.touching(Pattern::new(bit)).touching(Pattern::new(other_bit));
                    if group == other_group && !held.is_empty() {
                        let won = prize.cells(shadow ^ other_shadow);
                        self.add_closer(prize, slot, Pattern::new(bit | other_bit), won);
                    }
                }
                ends[count] = (bit, group, shadow);
            }
        }
    }

    #[inline(always)]
    fn add_closer(&mut self, prize: &Prize, slot: Slot, points: Pattern, won: Bitboard) {
        let won = won & !slot.bitboard();
        if won.is_empty() {
            return;
        }
        let captured = prize.position.value_on(won & prize.victims);
        self.closers.push(Closer { slot, points, captured, area: won.count() });
        self.enclosing_cells |= slot.bitboard();
        self.enclosable[0] |= won;
        for cell in slot.cells() {
            self.stakes[cell].0 |= Stakes::new(1, prize.worth(won)).0;
        }
    }
}

/// Judges what a loop wins for one side.
pub(super) struct Prize<'a> {
    position: &'a Position,
    /// The crossings that are not yet the side's territory.
    open: Bitboard,
    /// The cells that the side does not cover.
    winnable: Bitboard,
    victims: Bitboard,
}

impl Prize<'_> {
    #[inline(always)]
    pub fn new(position: &Position, side: Side) -> Prize<'_> {
        Prize {
            position,
            open: position.geometry().crossings & !position.enclosed(side),
            winnable: position.geometry().cells & !position.covered(side),
            victims: position.covered(!side),
        }
    }

    /// The cells that become territory, given the crossings on one side of a loop.
    #[inline(always)]
    pub fn cells(&self, one_side: Bitboard) -> Bitboard {
        let mut won = Bitboard::EMPTY;
        for part in [self.open & one_side, self.open & !one_side] {
            if self.position.geometry().is_territory(part, self.position.edges()) {
                won |= part;
            }
        }
        let both_upper_corners = won & won.shift(East);
        both_upper_corners & both_upper_corners.shift(North) & self.winnable
    }

    /// A covered cell counts three times: it is room, and about two points.
    #[inline(always)]
    pub fn worth(&self, cells: Bitboard) -> u32 {
        cells.count() + 2 * (cells & self.victims).count()
    }
}
