//! One move in the search tree. Threads share nodes without locks.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI64, AtomicU32, AtomicU64};

use crate::bot::eval::Forecast;
use crate::game::Move;

/// What a point of margin is worth beside a win, which is 1. Enough to press on
/// when the game is decided, too little to risk the game for.
const POINT_UTILITY: f32 = 0.008;
/// Sums are whole numbers of these steps, so that threads can add to them.
const STEP: f32 = 1.0 / 65536.0;

impl Forecast {
    /// What the search maximises.
    #[inline(always)]
    pub fn utility(self) -> f32 {
        self.win + POINT_UTILITY * self.margin
    }
}

/// Where a node's children lie in the tree.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Children {
    pub first: u32,
    pub count: u16,
    /// Whether these are all the legal moves.
    pub complete: bool,
}

/// The statistics are from the view of the side that plays the move.
#[derive(Default)]
pub struct Node {
    /// The move in the low half, and the upper half of its prior as an `f32`.
    label: AtomicU32,
    visits: AtomicU32,
    children: AtomicU64,
    /// Of utility plus 1. A visit is counted on the way down and its result added
    /// later, so meanwhile it looks like a loss and sends other threads elsewhere.
    utility_sum: AtomicI64,
    margin_sum: AtomicI64,
}

impl Node {
    #[inline(always)]
    pub fn reset(&self, played: Move, prior: f32) {
        self.label.store(prior.to_bits() & 0xffff_0000 | u32::from(played.code()), Relaxed);
        self.visits.store(0, Relaxed);
        self.children.store(0, Relaxed);
        self.utility_sum.store(0, Relaxed);
        self.margin_sum.store(0, Relaxed);
    }

    pub fn copy_from(&self, other: &Node) {
        self.label.store(other.label.load(Relaxed), Relaxed);
        self.visits.store(other.visits(), Relaxed);
        self.set_children(other.children());
        self.utility_sum.store(other.utility_sum.load(Relaxed), Relaxed);
        self.margin_sum.store(other.margin_sum.load(Relaxed), Relaxed);
    }

    #[inline(always)]
    pub fn played(&self) -> Move {
        Move::from_code(self.label.load(Relaxed) as u16)
    }

    #[inline(always)]
    pub fn prior(&self) -> f32 {
        f32::from_bits(self.label.load(Relaxed) & 0xffff_0000)
    }

    #[inline(always)]
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// Counts a visit, and gives the number of earlier ones.
    #[inline(always)]
    pub fn begin_visit(&self) -> u32 {
        self.visits.fetch_add(1, Relaxed)
    }

    #[inline(always)]
    pub fn end_visit(&self, result: Forecast) {
        self.utility_sum.fetch_add(((result.utility() + 1.0) / STEP) as i64, Relaxed);
        self.margin_sum.fetch_add((result.margin / STEP) as i64, Relaxed);
    }

    /// The mean utility over `visits` visits.
    #[inline(always)]
    pub fn utility(&self, visits: u32) -> f32 {
        self.utility_sum.load(Relaxed) as f32 * STEP / visits as f32 - 1.0
    }

    /// The mean result of a node that has been visited.
    pub fn forecast(&self) -> Forecast {
        let visits = self.visits().max(1);
        let margin = self.margin_sum.load(Relaxed) as f32 * STEP / visits as f32;
        Forecast { win: (self.utility(visits) - POINT_UTILITY * margin).clamp(-1.0, 1.0), margin }
    }

    #[inline(always)]
    pub fn children(&self) -> Children {
        let bits = self.children.load(Acquire);
        Children { first: bits as u32, count: (bits >> 32) as u16, complete: bits >> 48 != 0 }
    }

    #[inline(always)]
    pub fn set_children(&self, Children { first, count, complete }: Children) {
        let bits = u64::from(first) | u64::from(count) << 32 | u64::from(complete) << 48;
        self.children.store(bits, Release);
    }
}
