use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two players. `!side` is the opponent.
///
/// ```
/// use railroad_engine::game::Side;
///
/// assert_eq!(!Side::Rail, Side::Road);
/// assert_eq!(Side::Road.to_string(), "road");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Black in GTP and SGF, player 1 in UGI.
    Rail,
    /// White in GTP and SGF, player 2 in UGI.
    Road,
}

impl Side {
    /// Both players, rail first.
    pub const ALL: [Side; 2] = [Side::Rail, Side::Road];
}

impl Not for Side {
    type Output = Side;

    #[inline(always)]
    fn not(self) -> Side {
        match self {
            Side::Rail => Side::Road,
            Side::Road => Side::Rail,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["rail", "road"][*self])
    }
}
