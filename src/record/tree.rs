//! All lines of a record at once, for a view that shows the whole tree.

use schemars::JsonSchema;
use serde::Serialize;

use super::moves::MoveNode;
use super::{Explanation, GameResult, NodeId, Record, Remark, moves, remark};
use crate::game::{Game, Move, Position, Side};

/// The start of a game, or one of its moves.
///
/// ```
/// use railroad_engine::record::Record;
///
/// let text = "(;GM[Rail/Road](;B[a3w-b3e]BM[1]RL[e5w-f5e]RC[40 -1.0 60 +2.0])(;B[e5w-f5e]C[!]))";
/// let tree = text.parse::<Record>()?.tree();
/// assert_eq!((tree[2].parent, tree[2].comment.as_str()), (Some(0), "!"));
/// assert_eq!(tree[1].mark, Some("?"));
/// assert_eq!(tree[1].remark.map(|remark| remark.best.percent), Some(60.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeNode {
    /// An index into the tree. The start has none.
    pub parent: Option<usize>,
    /// Who made the move.
    pub side: Option<Side>,
    /// The move.
    #[serde(rename = "move")]
    pub played: Option<Move>,
    /// Who moves next.
    pub turn: Side,
    /// The game's start: given there and for first moves, which may differ in who opens.
    pub start: Option<Position>,
    /// What people wrote.
    pub comment: String,
    /// Whether its line goes on with the first move after it. If not, all such moves are variations.
    pub goes_on: bool,
    /// That of a line which ends here.
    pub result: GameResult,
    /// SGF's judgement of the move in the signs of chess, such as `?` or `!!`.
    pub mark: Option<&'static str>,
    /// What a review says of the move.
    pub remark: Option<Remark>,
    /// Why the review calls it a mistake.
    pub explanation: Option<Explanation>,
    /// The review's better move, and what follows it.
    pub better_line: Vec<Move>,
    /// Rail's accuracy and road's, by a review of the line that ends here.
    pub accuracy: [Option<f32>; 2],
}

impl Record {
    /// The start, and each move that can be reached. A move comes after its parent, and before
    /// the variations that rank below it.
    pub fn tree(&self) -> Vec<TreeNode> {
        let mut tree = Vec::new();
        let mut game = self.start.clone();
        let mut pending = vec![(self.sgf.root(), None, None, 0)];
        while let Some((node, parent, turn, moves_before)) = pending.pop() {
            game.truncate(moves_before);
            if let Some(turn) = turn {
                moves::replay(&mut game, turn);
            }
            let continuations = moves::continuations(&self.sgf, node, &game);
            for next in continuations.iter().rev() {
                pending.push((next.node, Some(tree.len()), Some(next.turn), game.move_count()));
            }
            tree.push(TreeNode { parent, ..self.describe(node, &game, continuations.first()) });
        }
        tree
    }

    fn describe(&self, node: NodeId, game: &Game, next: Option<&MoveNode>) -> TreeNode {
        let last = game.turns().next_back();
        // Reading a node's properties is most of the work, so the usual node is spared it.
        let is_next_below = next.is_some_and(|next| self.sgf.first_child(node) == Some(next.node));
        let own = if is_next_below {
            vec![node]
        } else {
            moves::nodes_of_position(&self.sgf, node, game)
        };
        let comment = moves::comment_of(&self.sgf, own).unwrap_or_default();
        let judged = Some(&self.sgf[node]).filter(|node| remark::is_judged(node));
        let remark = judged.zip(last).and_then(|(node, last)| Remark::of(node, last.played));
        let mut better_line = judged.map(remark::better_line).unwrap_or_default();
        better_line.extend(remark.map(|remark| remark.better).filter(|_| better_line.is_empty()));
        let goes_on =
            is_next_below || matches!(moves::next_move(&self.sgf, node, game), Ok(Some(_)));
        let start = if last.is_some() { game.start() } else { self.game().start() };
        TreeNode {
            parent: None,
            side: last.map(|last| last.side),
            played: last.map(|last| last.played),
            turn: last.map_or(start.turn(), |last| !last.side),
            start: (game.move_count() <= 1).then_some(start),
            comment: judged
                .zip(last)
                .map(|(node, last)| remark::without_sentences(&comment, node, last.played))
                .unwrap_or(comment),
            goes_on,
            result: if goes_on { GameResult::Open } else { self.result_at(node, game.position()) },
            mark: judged.and_then(remark::mark),
            remark,
            explanation: judged.and_then(Explanation::of),
            better_line,
            accuracy: judged.map(remark::accuracy).unwrap_or_default(),
        }
    }
}
