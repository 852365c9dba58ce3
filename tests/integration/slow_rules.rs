//! The rules once more, slow and obvious, to check the fast ones against.
//!
//! Lines are painted on a picture in which a cell is two pixels wide: odd
//! coordinates are cell centres, even ones grid lines. Regions are its unpainted parts.

use std::collections::BTreeSet;

type Xy = (i32, i32);
const STEPS: [(char, Xy); 4] = [('n', (0, 1)), ('e', (1, 0)), ('s', (0, -1)), ('w', (-1, 0))];

#[derive(Clone)]
pub struct Laid {
    name: String,
    /// The pixels of the two centres.
    centres: [Xy; 2],
    /// The pixels where its points lie, on the grid lines.
    points: Vec<Xy>,
}

pub struct SlowGame {
    pub size: Xy,
    pub connect_own: bool,
    pub edges_adjacent: bool,
    pub starting_penalties: [u32; 2],
    pub hands: [Vec<String>; 2],
    pub board: [Vec<Laid>; 2],
    pub lost: [Vec<String>; 2],
}

fn cell_name((x, y): Xy) -> String {
    format!("{}{}", char::from(b"abcdefghjk"[x as usize / 2]), y / 2 + 1)
}

impl Laid {
    pub fn text(&self) -> String {
        let half = |&(x, y): &Xy| {
            let letters =
                STEPS.iter().filter(|(_, step)| self.points.contains(&(x + step.0, y + step.1)));
            cell_name((x, y)) + &letters.map(|step| step.0).collect::<String>()
        };
        let (one, other) =
            (self.centres[0].min(self.centres[1]), self.centres[0].max(self.centres[1]));
        format!("{}-{}", half(&one), half(&other))
    }

    /// The tile with its left half at `centre`, after some quarter turns.
    fn new(name: &str, centre: Xy, turns: usize) -> Laid {
        const POINTS: [Xy; 6] = [(0, 1), (2, 1), (3, 0), (2, -1), (0, -1), (-1, 0)];
        let place = |offset: Xy| {
            let (x, y) = (0..turns).fold(offset, |(x, y), _| (y, -x));
            (centre.0 + x, centre.1 + y)
        };
        let points = name.bytes().map(|digit| place(POINTS[usize::from(digit - b'1')])).collect();
        Laid { name: name.to_owned(), centres: [centre, place((2, 0))], points }
    }
}

impl SlowGame {
    fn pixels(&self) -> impl Iterator<Item = Xy> + use<> {
        let (width, height) = self.size;
        (0..=2 * height).flat_map(move |y| (0..=2 * width).map(move |x| (x, y)))
    }

    fn empty_centres(&self) -> Vec<Xy> {
        let is_empty =
            |pixel: &Xy| !self.board.iter().flatten().any(|tile| tile.centres.contains(pixel));
        self.pixels().filter(|(x, y)| x % 2 == 1 && y % 2 == 1).filter(is_empty).collect()
    }

    fn enclosed(&self, side: usize) -> BTreeSet<Xy> {
        let (right, top) = (2 * self.size.0, 2 * self.size.1);
        let mut open: BTreeSet<_> = self.pixels().collect();
        for tile in &self.board[side] {
            let [one, other] = tile.centres;
            let is_line = |point: &Xy| {
                let meeting =
                    self.board[side].iter().filter(|tile| tile.points.contains(point)).count();
                meeting == 2 || [0, right].contains(&point.0) || [0, top].contains(&point.1)
            };
            let spine = [one, other, ((one.0 + other.0) / 2, (one.1 + other.1) / 2)];
            for pixel in tile.points.iter().copied().filter(is_line).chain(spine) {
                open.remove(&pixel);
            }
        }
        let mut enclosed = BTreeSet::new();
        while let Some(seed) = open.pop_first() {
            let (mut region, mut next) = (vec![seed], 0);
            while let Some(&(x, y)) = region.get(next) {
                region.extend(
                    STEPS.iter().filter_map(|(_, step)| open.take(&(x + step.0, y + step.1))),
                );
                next += 1;
            }
            let touches = |wanted: &dyn Fn(&Xy) -> bool| region.iter().any(wanted);
            let spans = touches(&|p| p.0 == 0) && touches(&|p| p.0 == right)
                || touches(&|p| p.1 == 0) && touches(&|p| p.1 == top);
            let crossings = region.iter().filter(|(x, y)| x % 2 == 0 && y % 2 == 0).count() as i32;
            if !spans
                || (!self.edges_adjacent && 2 * crossings < (self.size.0 + 1) * (self.size.1 + 1))
            {
                enclosed.extend(region);
            }
        }
        enclosed
    }

    pub fn territory(&self, side: usize) -> Vec<String> {
        let enclosed = self.enclosed(side);
        self.empty_centres()
            .into_iter()
            .filter(|centre| enclosed.contains(centre))
            .map(cell_name)
            .collect()
    }

    /// Symmetric tiles and copies give the same placement more than once.
    pub fn placements(&self, side: usize) -> Vec<Laid> {
        let closed = self.enclosed(1 - side);
        let free: BTreeSet<_> =
            self.empty_centres().into_iter().filter(|centre| !closed.contains(centre)).collect();
        let partners = (0..2)
            .filter(|&owner| owner == side || !self.connect_own)
            .flat_map(|owner| &self.board[owner]);
        let sockets: BTreeSet<_> = partners.flat_map(|tile| tile.points.clone()).collect();
        let is_first = self.board[side].is_empty() && self.lost[side].is_empty();
        let mut found = Vec::new();
        for name in self.hands[side].iter().collect::<BTreeSet<_>>() {
            let tiles = free
                .iter()
                .flat_map(|&centre| (0..4).map(move |turns| Laid::new(name, centre, turns)));
            let tiles = tiles.filter(|tile| free.contains(&tile.centres[1]));
            found.extend(tiles.filter(|tile| {
                is_first || tile.points.iter().any(|point| sockets.contains(point))
            }));
        }
        found
    }

    pub fn place(&mut self, side: usize, tile: Laid) {
        let held = self.hands[side].iter().position(|name| *name == tile.name).unwrap();
        self.hands[side].remove(held);
        self.board[side].push(tile);
        let enclosed = self.enclosed(side);
        let taken = self.board[1 - side].extract_if(.., |tile| enclosed.contains(&tile.centres[0]));
        self.lost[1 - side].extend(taken.map(|tile| tile.name));
    }

    pub fn penalty(&self, side: usize) -> u32 {
        let unplaced = self.hands[side].iter().chain(&self.lost[side]);
        self.starting_penalties[side] + unplaced.map(|name| name.len() as u32).sum::<u32>()
    }
}
