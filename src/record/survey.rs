//! What a record holds besides the lines of its [tree](Record::tree).

use std::collections::{BTreeMap, HashSet};

use schemars::JsonSchema;
use serde::Serialize;

use super::sgf::NodeId;
use super::{Record, moves};

/// The first game's variations that are in no tree, and all its properties.
///
/// ```
/// use railroad_engine::record::Record;
///
/// let mut record: Record = "(;GM[Rail/Road]EV[Club];B[a3w-b3e](;W[a1n-b1e])(;W[a3w-b3e]))".parse()?;
/// assert_eq!((record.survey().illegal, record.survey().properties["EV"].as_str()), (1, "Club"));
/// record.drop_illegal_moves();
/// assert_eq!(record.survey().illegal, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Survey {
    /// The variations that come to a move which breaks the rules.
    pub illegal: usize,
    /// Those that start with the same move as one of higher rank.
    pub repeated: usize,
    /// Each name, with its value on the root, if it has one there.
    pub properties: BTreeMap<String, String>,
}

impl Record {
    /// [`Survey`] has an example.
    pub fn survey(&self) -> Survey {
        let (illegal, repeated) = self.dead_ends();
        let root = self.sgf.root();
        let names = self.sgf.subtree(root).flat_map(|node| self.sgf[node].properties());
        let mut properties = BTreeMap::from_iter(names.map(|each| (each.name(), String::new())));
        properties.extend(self.sgf[root].properties().map(|each| (each.name(), each.line())));
        Survey { illegal: illegal.len(), repeated, properties }
    }

    /// Drops each move that breaks the rules, with all that follows it.
    pub fn drop_illegal_moves(&mut self) {
        self.dead_ends().0.into_iter().for_each(|node| self.sgf.remove(node));
    }

    /// The nodes of illegal moves, and how many moves repeat a sibling.
    fn dead_ends(&self) -> (Vec<NodeId>, usize) {
        let (mut illegal, mut repeated) = (Vec::new(), 0);
        let mut game = self.start.clone();
        let mut pending = vec![(self.sgf.root(), None, 0)];
        while let Some((node, turn, moves_before)) = pending.pop() {
            game.truncate(moves_before);
            turn.into_iter().for_each(|turn| moves::replay(&mut game, turn));
            let mut seen = HashSet::new();
            let mut below = Vec::from_iter(self.sgf.children(node));
            while let Some(child) = below.pop() {
                match moves::read_turn(&self.sgf, child, &game) {
                    Ok(Some(turn)) => {
                        repeated += usize::from(!seen.insert(turn));
                        pending.push((child, Some(turn), game.move_count()));
                    }
                    Ok(None) => below.extend(self.sgf.children(child)),
                    Err(_) => illegal.push(child),
                }
            }
        }
        (illegal, repeated)
    }
}
