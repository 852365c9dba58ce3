//! A placement as clicks on single points: one cell, the other cell, then a
//! tile from a menu that is drawn over the board.
//!
//! GoGui may send a click twice, so no click is ever legal twice running. The
//! games that it saves are lists of clicks, so no entry of a menu may ever move.

use crate::game::{Cell, Direction, Half, Move, Placement, Position};

/// The two cells of a tile, the left or lower one first.
type Slot = [Cell; 2];

/// What the next click chooses, given the clicks of this move so far.
pub enum Stage {
    FirstCell,
    SecondCell(Cell),
    Menu(Menu),
}

pub struct Menu {
    /// Where the tile will go.
    pub slot: Slot,
    /// Each way to lay a tile there, drawn as a tile somewhere else on the board.
    pub entries: Vec<Placement>,
    /// Turns the page, on a board too small for all entries.
    pub more: Option<Cell>,
    last_click: Cell,
}

fn placements(position: &Position) -> impl Iterator<Item = Placement> {
    position.legal_moves().filter_map(Move::placement)
}

/// The direction from a slot's first cell to its second.
pub fn spine([first, second]: Slot) -> Direction {
    if first.row() == second.row() { Direction::East } else { Direction::North }
}

/// The same tile in another slot that lies the same way.
fn moved(tile: Placement, slot: Slot) -> Option<Placement> {
    let [first, second] = tile.halves();
    Placement::new(Half::new(slot[0], first.points()), Half::new(slot[1], second.points())).ok()
}

impl Stage {
    /// `clicks` must each have been legal in turn.
    pub fn after(position: &Position, clicks: &[Cell]) -> Stage {
        match *clicks {
            [] => Stage::FirstCell,
            [first] => Stage::SecondCell(first),
            [first, second, ref page_turns @ ..] => {
                let slot = [first.min(second), first.max(second)];
                Stage::Menu(Menu::new(
                    position,
                    slot,
                    page_turns.len(),
                    *page_turns.last().unwrap_or(&second),
                ))
            }
        }
    }

    /// The points that may be clicked, in order.
    pub fn legal_clicks(&self, position: &Position) -> Vec<Cell> {
        let slots = placements(position).map(Placement::cells);
        let mut cells: Vec<_> = match self {
            Stage::FirstCell => slots.flatten().collect(),
            Stage::SecondCell(first) => slots
                .filter(|cells| cells.contains(first))
                .flatten()
                .filter(|cell| cell != first)
                .collect(),
            Stage::Menu(menu) => {
                let cells = menu.entries.iter().flat_map(|entry| entry.cells());
                cells.filter(|&cell| cell != menu.last_click).chain(menu.more).collect()
            }
        };
        cells.sort();
        cells.dedup();
        cells
    }

    /// The cells that have been picked for the tile so far.
    pub fn chosen_cells(&self) -> Vec<Cell> {
        match self {
            Stage::FirstCell => Vec::new(),
            Stage::SecondCell(first) => vec![*first],
            Stage::Menu(menu) => menu.slot.into(),
        }
    }

    /// Whether the menu is drawn over this cell.
    pub fn menu_covers(&self, cell: Cell) -> bool {
        let Stage::Menu(menu) = self else { return false };
        menu.more == Some(cell) || menu.entries.iter().any(|entry| entry.cells().contains(&cell))
    }

    /// The placement that a legal click completes, if it does.
    pub fn completed_by(&self, click: Cell) -> Option<Placement> {
        let Stage::Menu(menu) = self else { return None };
        let entry = menu.entries.iter().find(|entry| entry.cells().contains(&click))?;
        moved(*entry, menu.slot)
    }

    /// The next click on the way to a legal placement; `None` if the clicks so far rule it out.
    #[cfg(feature = "bot")]
    pub fn click_towards(&self, goal: Placement) -> Option<Cell> {
        let [anchor, other] = goal.cells();
        match self {
            Stage::FirstCell => Some(anchor),
            Stage::SecondCell(first) => [(anchor, other), (other, anchor)]
                .into_iter()
                .find(|pair| pair.0 == *first)
                .map(|pair| pair.1),
            Stage::Menu(menu) if menu.slot != goal.cells() => None,
            Stage::Menu(menu) => {
                match menu.entries.iter().find(|&&entry| moved(entry, menu.slot) == Some(goal)) {
                    Some(entry) => entry.cells().into_iter().find(|&cell| cell != menu.last_click),
                    None => menu.more,
                }
            }
        }
    }
}

impl Menu {
    fn new(position: &Position, slot: Slot, page: usize, last_click: Cell) -> Menu {
        let mut tiles: Vec<_> = placements(position).filter(|tile| tile.cells() == slot).collect();
        tiles.sort_by_key(|tile| tile.tile());
        let mut places = menu_places(position, slot);
        let mut more = None;
        if tiles.len() > places.len() {
            // The button changes cell with each page, so that a repeated click turns only one.
            more =
                places.pop().and_then(|place| place.into_iter().find(|&cell| cell != last_click));
            let pages = tiles.len().div_ceil(places.len());
            tiles.drain(..page % pages * places.len());
        }
        places.truncate(tiles.len());
        places.sort_by_key(|[first, _]| (std::cmp::Reverse(first.row()), first.column()));
        let entries = tiles.into_iter().zip(places).filter_map(|(tile, place)| moved(tile, place));
        Menu { slot, entries: entries.collect(), more, last_click }
    }
}

/// The board paved with slots that lie like `chosen`, those first that hide least of the game.
fn menu_places(position: &Position, chosen: Slot) -> Vec<Slot> {
    let size = position.size();
    let spine = spine(chosen);
    let pair_from = |cell: Cell| {
        let along = if spine == Direction::North { cell.row() } else { cell.column() };
        let other = cell.neighbour(spine).filter(|&other| size.contains(other))?;
        along.is_multiple_of(2).then_some([cell, other])
    };
    let mut places: Vec<_> = size.cells().filter_map(pair_from).collect();
    places.sort_by_key(|place| {
        let (here, there) = (place[0], chosen[0]);
        let distance = here.column().abs_diff(there.column()).max(here.row().abs_diff(there.row()));
        let hidden = place.iter().filter(|&&cell| position.tile_at(cell).is_some()).count();
        let hides_chosen = place.iter().any(|cell| chosen.contains(cell));
        (hides_chosen, distance <= 2, hidden, std::cmp::Reverse(distance))
    });
    places
}
