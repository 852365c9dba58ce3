//! All lines of a record at once, for a view that shows the whole tree.

use std::collections::HashSet;

use super::cursor::LINE_RESULT;
use super::sgf::{Node, NodeId};
use super::{GameResult, Record, moves};
use crate::game::{Game, Position, Turn};

/// The start of the game, or a move.
pub struct OutlineNode<'a> {
    /// An index into the outline.
    pub parent: Option<usize>,
    pub turn: Option<Turn>,
    /// For the start and the first moves, which may differ in who opens.
    pub start: Option<Position>,
    pub comment: Option<String>,
    /// Open unless a line ends here with a result.
    pub result: GameResult,
    pub properties: &'a Node,
}

impl Record {
    /// The start and each move that a cursor can reach. A move comes after its
    /// parent, and before the variations that rank below it.
    pub(crate) fn outline(&self) -> Vec<OutlineNode<'_>> {
        let mut outline = Vec::new();
        let mut game = self.start.clone();
        let mut pending = vec![(self.sgf.root(), None, None, 0)];
        while let Some((node, parent, turn, moves_before)) = pending.pop() {
            game.truncate(moves_before);
            if let Some(turn) = turn {
                moves::replay(&mut game, turn);
            }
            let mut seen = HashSet::new();
            let mut following = moves::continuations(&self.sgf, node, &game);
            following.retain(|next| seen.insert((next.turn.side, next.turn.played)));
            for next in following.iter().rev() {
                pending.push((next.node, Some(outline.len()), Some(next.turn), game.move_count()));
            }
            let start = match game.move_count() {
                0 => Some(self.game().start()),
                1 => Some(game.start()),
                _ => None,
            };
            let own_nodes = moves::nodes_of_position(&self.sgf, node, &game);
            outline.push(OutlineNode {
                parent,
                turn,
                start,
                comment: moves::comment_of(&self.sgf, own_nodes),
                result: self.result_at(node, &game),
                properties: &self.sgf[node],
            });
        }
        outline
    }

    /// The properties of the whole game.
    pub(crate) fn root(&self) -> &Node {
        &self.sgf[self.sgf.root()]
    }

    fn result_at(&self, node: NodeId, game: &Game) -> GameResult {
        if self.main_line().nodes.last() == Some(&node) {
            return self.result();
        }
        let kept = self.sgf[node].get(LINE_RESULT);
        let kept = kept.and_then(|result| GameResult::read(&result.line()));
        kept.unwrap_or_else(|| GameResult::of_board(game.position()))
    }
}
