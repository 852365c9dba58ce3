//! How many tiles fit on a set of cells, whatever their points.
//!
//! A tile covers a dark and a light cell of a chequerboard, so this is a maximum
//! bipartite matching. Augmenting paths are searched from all cells at once.

use super::{Bitboard, Direction};

/// An augmenting path passes each of the 50 dark cells at most once.
const LONGEST_PATH: usize = 50;

impl Bitboard {
    /// Rows have an odd length, so the even bits are a chequerboard.
    pub const DARK: Bitboard = Bitboard(u128::MAX / 3);

    /// The most tiles that these cells can hold.
    #[inline(always)]
    pub fn room_for_tiles(self) -> u32 {
        let mut matching = Matching::greedy(self.pairable());
        while matching.augment() {}
        (matching.light & !matching.single_light).count()
    }
}

struct Matching {
    light: Bitboard,
    single_dark: Bitboard,
    single_light: Bitboard,
    /// By direction, the dark cells whose partner lies that way.
    pairs: [Bitboard; 4],
}

impl Matching {
    #[inline(always)]
    fn greedy(cells: Bitboard) -> Matching {
        let mut matching = Matching {
            light: cells & !Bitboard::DARK,
            single_dark: cells & Bitboard::DARK,
            single_light: cells & !Bitboard::DARK,
            pairs: [Bitboard::EMPTY; 4],
        };
        for direction in Direction::ALL {
            let paired = matching.single_dark & matching.single_light.shift(direction.opposite());
            matching.pairs[direction as usize] = paired;
            matching.single_dark ^= paired;
            matching.single_light ^= paired.shift(direction);
        }
        matching
    }

    /// Makes one more pair, if that is possible.
    #[inline(always)]
    fn augment(&mut self) -> bool {
        if self.single_dark.is_empty() || self.single_light.is_empty() {
            return false;
        }
        let mut fronts = [Bitboard::EMPTY; LONGEST_PATH];
        let mut front = self.single_dark;
        let mut unseen = self.light;
        for length in 0..LONGEST_PATH {
            fronts[length] = front;
            let reached = front.neighbours() & unseen;
            if reached.is_empty() {
                break;
            }
            if reached.meets(self.single_light) {
                self.flip_path((reached & self.single_light).lowest(), &fronts[..=length]);
                return true;
            }
            unseen ^= reached;
            front = Bitboard::EMPTY;
            for direction in Direction::ALL {
                front |= self.pairs[direction as usize] & reached.shift(direction.opposite());
            }
        }
        false
    }

    /// Walks back from a single light cell, giving each dark cell on the way a new partner.
    #[inline(always)]
    fn flip_path(&mut self, mut light: Bitboard, fronts: &[Bitboard]) {
        self.single_light ^= light;
        for &front in fronts.iter().rev() {
            let dark = (light.neighbours() & front).lowest();
            let mut left_alone = Bitboard::EMPTY;
            for direction in Direction::ALL {
                let pairs = &mut self.pairs[direction as usize];
                left_alone |= (*pairs & dark).shift(direction);
                *pairs = *pairs & !dark | dark & light.shift(direction.opposite());
            }
            self.single_dark &= !dark;
            light = left_alone;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    fn slow_room(cells: Bitboard) -> u32 {
        let first = cells.lowest();
        if first.is_empty() {
            return 0;
        }
        let rest = cells ^ first;
        let partners = (first.neighbours() & rest).cells();
        let with_first = partners.map(|partner| 1 + slow_room(rest ^ Bitboard::of(partner)));
        // Some largest matching covers any given cell that has a neighbour.
        with_first.max().unwrap_or_else(|| slow_room(rest))
    }

    #[test]
    fn agrees_with_trying_every_tiling() {
        let mut rng = Rng::new(1);
        for area in [Bitboard::rectangle(1, 1, 6, 6), Bitboard::rectangle(1, 8, 10, 10)] {
            for _ in 0..300 {
                let kept = area.cells().filter(|_| rng.below(4) > 0);
                let cells = kept.fold(Bitboard::EMPTY, |cells, cell| cells | Bitboard::of(cell));
                assert_eq!(cells.room_for_tiles(), slow_room(cells), "{cells:?}");
            }
        }
    }
}
