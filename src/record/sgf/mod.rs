//! SGF as a tree of nodes, with no knowledge of any game. What is read can be
//! written again whole: unknown properties, further games, and the text around them.

mod charset;
mod grammar;
mod journal;
mod node;
mod parse;
mod tree;
mod write;

pub use charset::{CharsetError, decode};
pub use journal::Journal;
pub use node::{Node, Property};
pub use parse::{NodeOffsets, SyntaxError, parse, split_first_game};
pub use tree::{Collection, NodeId};
