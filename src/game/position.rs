use super::Direction::{self, East, North, South, West};
use super::fence::Fence;
use super::points::Points;
use super::size::Geometry;
use super::{
    Bitboard, Cell, Connect, Edges, IllegalMove, Move, Outcome, Pattern, Placement, Rules, Side,
    Size, Slot, TileSet,
};

/// Everything needed to play on: the rules, the board, the hands and the turn.
///
/// It is a plain value that never allocates; copy it to try a move.
///
/// ```
/// use railroad_engine::game::{Position, Rules, Side};
///
/// let start = Position::new(&Rules::default(), Side::Rail);
/// let mut next = start;
/// next.play("a3w-b3e".parse()?)?;
/// assert_eq!((start.penalty(Side::Rail), next.penalty(Side::Rail)), (84, 82));
/// assert_eq!(next.turn(), Side::Road);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The cells that each side's tiles cover.
    covered: [Bitboard; 2],
    points: Points,
    /// The anchors of the flat tiles, and of the upright ones.
    anchors: [Bitboard; 2],
    /// The crossings inside each side's territory.
    enclosed: [Bitboard; 2],
    pub(super) hands: [TileSet; 2],
    pub(super) captured: [TileSet; 2],
    pub(super) starting_penalties: [u8; 2],
    geometry: &'static Geometry,
    connect: Connect,
    edges: Edges,
    turn: Side,
    /// Whether the side has used its free first placement.
    pub(super) opened: [bool; 2],
    /// Whether the side's lines leave more than one region that is not territory.
    divided: [bool; 2],
}

impl Position {
    /// The empty board, with `first` to move.
    pub fn new(rules: &Rules, first: Side) -> Position {
        Position {
            covered: Default::default(),
            points: Default::default(),
            anchors: Default::default(),
            enclosed: Default::default(),
            hands: Side::ALL.map(|side| *rules.tiles(side)),
            captured: [TileSet::EMPTY; 2],
            starting_penalties: rules.starting_penalties,
            geometry: rules.size.geometry(),
            connect: rules.connect,
            edges: rules.edges,
            turn: first,
            opened: [false; 2],
            divided: [false; 2],
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.geometry.size
    }

    /// The side to move.
    #[inline(always)]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The tiles that a player still holds.
    #[inline(always)]
    pub fn hand(&self, side: Side) -> &TileSet {
        &self.hands[side]
    }

    /// The tiles that a player has lost.
    pub fn captured(&self, side: Side) -> &TileSet {
        &self.captured[side]
    }

    /// The value of a player's tiles that are not on the board, and any starting penalty.
    #[inline(always)]
    pub fn penalty(&self, side: Side) -> u32 {
        let unplaced = self.hands[side].value() + self.captured[side].value();
        unplaced + u32::from(self.starting_penalties[side])
    }

    /// Adds to a player's starting penalty, up to the limit.
    #[cfg(feature = "train")]
    pub(crate) fn penalise(&mut self, side: Side, points: u32) {
        let total = u32::from(self.starting_penalties[side]) + points;
        self.starting_penalties[side] = total.min(Rules::MAX_STARTING_PENALTY) as u8;
    }

    /// The opponent's penalty less the player's own: positive when ahead.
    #[inline(always)]
    pub fn lead(&self, side: Side) -> i32 {
        self.penalty(!side) as i32 - self.penalty(side) as i32
    }

    /// The result, once neither player can place a tile.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::from_rail_lead(self.lead(Side::Rail)))
    }

    /// The empty cells of a player's territory, row by row from the bottom.
    pub fn territory(&self, side: Side) -> impl Iterator<Item = Cell> + use<> {
        (self.enclosed[side] & self.empty()).cells()
    }

    /// A player's tiles on the board, in the order of their first cells.
    pub fn placements(&self, side: Side) -> impl Iterator<Item = Placement> {
        self.placements_on(self.covered[side])
    }

    /// The tile that covers a cell, and its owner.
    pub fn tile_at(&self, cell: Cell) -> Option<(Side, Placement)> {
        let side = Side::ALL.into_iter().find(|&side| self.covered[side].contains(cell))?;
        Some((side, self.placements(side).find(|tile| tile.cells().contains(&cell))?))
    }

    /// Plays a move for the side to move. A refused move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.check(chosen)?;
        self.play_unchecked(chosen);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, chosen: Move) {
        if let Move::Place(placement) = chosen {
            self.place(placement, self.pointing_window(placement.slot()));
        }
        self.end_turn();
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self) {
        self.turn = !self.turn;
    }

    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, chosen: Move) -> Position {
        let mut next = *self;
        next.play_unchecked(chosen);
        next
    }

    /// Lays a legal tile, given its slot's [`Position::pointing_window`]. The turn stays.
    #[inline(always)]
    pub(super) fn place(&mut self, placement: Placement, pointing: u64) {
        let (side, slot) = (self.turn, placement.slot());
        let contacts =
            self.contact_window(side, slot, pointing) & slot.faced_by(placement.pattern());
        self.hands[side].remove(placement.tile());
        // Only a tile that meets its own lines or the rim twice can close a loop.
        if contacts.count_ones() < 2 {
            return self.put(side, placement);
        }
        let board = (self.geometry, self.edges);
        let extended = if self.divided[side] {
            None
        } else {
            let contacts = slot.points_facing(contacts);
            Fence::of(self, side).extend(board, self.enclosed[side], slot, contacts)
        };
        self.put(side, placement);
        match extended {
            Some(enclosed) => self.enclosed[side] = enclosed,
            None => self.survey(side),
        }
        if self.enclosed[side].meets(self.covered[!side]) {
            self.capture_from(!side);
        }
    }

    /// Puts a tile on the board, and does no more.
    #[inline(always)]
    pub(super) fn put(&mut self, side: Side, placement: Placement) {
        let slot = placement.slot();
        self.points.add(placement);
        self.covered[side] |= slot.bitboard();
        self.anchors[usize::from(slot.is_upright())] |= Bitboard::of(slot.anchor());
        self.opened[side] = true;
    }

    /// Works out a side's territory afresh.
    #[cold]
    pub(super) fn survey(&mut self, side: Side) {
        (self.enclosed[side], self.divided[side]) =
            Fence::of(self, side).survey(self.geometry, self.edges);
    }

    #[cold]
    fn capture_from(&mut self, victim: Side) {
        let lost = self.covered[victim] & self.enclosed[!victim];
        let mut captured = self.captured[victim];
        self.placements_on(lost).for_each(|placement| captured.insert(placement.tile()));
        self.captured[victim] = captured;
        self.points.clear(lost);
        for cells in self.anchors.iter_mut().chain(&mut self.covered) {
            *cells &= !lost;
        }
        // The lost tiles may have been the wall of a territory.
        self.survey(victim);
    }

    fn placements_on(&self, cells: Bitboard) -> impl Iterator<Item = Placement> {
        ((self.anchors[0] | self.anchors[1]) & cells).cells().map(|anchor| {
            let slot = Slot::new(anchor, self.anchors[1].contains(anchor));
            let bit = |point| {
                let (cell, direction) = slot.point(point);
                u8::from(self.points(direction).contains(cell)) << point
            };
            Placement::at(slot, Pattern::new((0..6).map(bit).sum()))
        })
    }
}

/// The board as bitboards, for move generation and the bot.
impl Position {
    #[inline(always)]
    pub(crate) const fn geometry(&self) -> &'static Geometry {
        self.geometry
    }

    #[inline(always)]
    pub(crate) const fn connect(&self) -> Connect {
        self.connect
    }

    #[inline(always)]
    pub(crate) const fn edges(&self) -> Edges {
        self.edges
    }

    #[inline(always)]
    pub(crate) fn covered(&self, side: Side) -> Bitboard {
        self.covered[side]
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> Bitboard {
        self.geometry.cells & !(self.covered[0] | self.covered[1])
    }

    /// The crossings inside a side's territory. A cell that the side does not
    /// cover has all four corners in one region, so its own bit tells.
    #[inline(always)]
    pub(crate) fn enclosed(&self, side: Side) -> Bitboard {
        self.enclosed[side]
    }

    #[inline(always)]
    pub(crate) fn points(&self, direction: Direction) -> Bitboard {
        self.points.towards(direction)
    }

    /// The cells whose tile goes on in this direction.
    #[inline(always)]
    pub(crate) fn spines(&self, direction: Direction) -> Bitboard {
        match direction {
            North | East => self.anchors[usize::from(direction == North)],
            South => self.anchors[1].shift(North),
            West => self.anchors[0].shift(East),
        }
    }

    /// The cells, those beyond the rim included, that one of the side's lines
    /// joins to the next cell `North` or `East`.
    #[cfg(feature = "bot")]
    #[inline(always)]
    pub(crate) fn lines(&self, side: Side, onward: Direction) -> Bitboard {
        self.lines_with(side, onward, Bitboard::EMPTY)
    }

    /// The same if the side also had the cells of `added`, each with a point in every direction.
    #[inline(always)]
    pub(super) fn lines_with(&self, side: Side, onward: Direction, added: Bitboard) -> Bitboard {
        debug_assert!(matches!(onward, North | East));
        let (own, board, back) = (self.covered[side], self.geometry.cells, onward.opposite());
        let leaving = self.points(onward) & own | added;
        let arriving = (self.points(back) & own | added).shift(back);
        let spines = self.spines(onward) & own;
        spines | leaving & (arriving | !board.shift(back)) | arriving & !board
    }

    /// The neighbours of a slot that point at it, as a window at its anchor.
    #[inline(always)]
    pub(super) fn pointing_window(&self, slot: Slot) -> u64 {
        self.points.aimed_at(slot)
    }

    /// The neighbours of a slot where a point would become one of the side's
    /// lines: its own tiles among those `pointing` at it, and the rim.
    #[inline(always)]
    pub(super) fn contact_window(&self, side: Side, slot: Slot, pointing: u64) -> u64 {
        pointing & self.covered[side].window(slot.anchor())
            | !self.geometry.cells.window(slot.anchor())
    }
}
