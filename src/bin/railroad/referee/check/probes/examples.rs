//! Commands that several probes share.

/// Rail captures two tiles, and has the territory a1 b1 a2 b2; road is to move.
pub const EXAMPLE: [&str; 6] = [
    "newgame first=rail",
    "play rail a3w-b3e",
    "play road a1n-b1e",
    "play rail c2s-c3w",
    "play road a2s-b2n",
    "play rail c1ns-d1e",
];

/// One for each rule, after [`EXAMPLE`].
pub const ILLEGAL: [&str; 9] = [
    "rail e1w-f1e",
    "road d1w-d2n",
    "road b1n-b2n",
    "road g7w-h7e",
    "road e1nw-f1",
    "road e1w-g1e",
    "road e1ew-f1n",
    "road k1w-l1e",
    "road pass",
];
