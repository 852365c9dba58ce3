//! Reading the game from the tree.
//!
//! A position belongs to the node of the move that led to it, and to the nodes
//! without a move that follow on the main line. Only the main line must be legal;
//! a variation is judged when someone enters it.

use std::collections::HashSet;

use super::error::{Cause, Fault};
use super::header::COLOURS;
use super::sgf::{Collection, Node, NodeId};
use crate::game::{Game, Move, Side, Turn};
use crate::notation::WrittenMove;

/// A move, and the node that holds it.
#[derive(Clone, Copy, Debug)]
pub struct MoveNode {
    pub node: NodeId,
    pub turn: Turn,
}

pub fn node_of(turn: Turn) -> Node {
    let value = turn.played.placement().map(|tile| tile.to_string()).unwrap_or_default();
    Node::new(&[&[(COLOURS[turn.side], &value)]])
}

/// Whether a node has more than its move, and what a referee or this program noted as that was made.
pub fn is_annotated(node: &Node) -> bool {
    const ROUTINE: [&str; 14] =
        ["B", "W", "BL", "WL", "OB", "OW", "MT", "V", "SBKV", "DL", "LR", "RA", "RH", "RT"];
    node.properties().any(|property| !ROUTINE.iter().any(|name| property.is(name)))
}

/// The move of a node that follows this game, if it has one. It is legal there.
pub fn read_turn(sgf: &Collection, node: NodeId, game: &Game) -> Result<Option<Turn>, Fault> {
    let mut found = None;
    for property in sgf[node].properties() {
        let fault = |cause| Fault { node, offset: property.offset(), cause };
        if ["AB", "AW", "AE"].into_iter().any(|name| property.is(name)) {
            return Err(fault(Cause::SetupStones));
        }
        if let Some(side) = Side::ALL.into_iter().find(|&side| property.is(COLOURS[side])) {
            if found.is_some() || property.has_further_values() {
                return Err(fault(Cause::TwoMoves));
            }
            found = Some((side, property));
        }
    }
    let Some((side, property)) = found else { return Ok(None) };
    judge(game, side, &property.line()).map_err(|cause| Fault {
        node,
        offset: property.offset(),
        cause,
    })
}

fn judge(game: &Game, side: Side, text: &str) -> Result<Option<Turn>, Cause> {
    let number = || game.move_count() + 1 + usize::from(game.leaves_out_pass(side));
    let written = match text.replace(' ', "").as_str() {
        "" => WrittenMove::PASS,
        text => text.parse().map_err(|why| Cause::NoMove { number: number(), why })?,
    };
    // Some programs close a game with passes.
    if written == WrittenMove::PASS && game.position().is_over() {
        return Ok(None);
    }
    match written.judge(game, side) {
        Ok(played) => Ok(Some(Turn { side, played })),
        Err(why) => Err(Cause::Illegal { number: number(), written: text.to_owned(), why }),
    }
}

/// Plays a move that [`read_turn`] gave for this game.
pub fn replay(game: &mut Game, turn: Turn) {
    game.play(turn.side, turn.played).expect("the move was judged in this position");
}

/// The next move on the main line below `from`, the node of the game's last move.
pub fn next_move(sgf: &Collection, from: NodeId, game: &Game) -> Result<Option<MoveNode>, Fault> {
    for node in sgf.main_line(from).skip(1) {
        if let Some(turn) = read_turn(sgf, node, game)? {
            return Ok(Some(MoveNode { node, turn }));
        }
    }
    Ok(None)
}

/// Plays the main line below `from` into the game, up to its end or its first fault.
pub fn follow(
    sgf: &Collection,
    mut from: NodeId,
    game: &mut Game,
) -> (Vec<MoveNode>, Option<Fault>) {
    let mut line = Vec::new();
    loop {
        match next_move(sgf, from, game) {
            Ok(Some(next)) => {
                replay(game, next.turn);
                from = next.node;
                line.push(next);
            }
            Ok(None) => return (line, None),
            Err(fault) => return (line, Some(fault)),
        }
    }
}

/// The legal moves that the tree has after `from`, each once, the main line's first.
pub fn continuations(sgf: &Collection, from: NodeId, game: &Game) -> Vec<MoveNode> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    let mut pending = Vec::from_iter(sgf.first_child(from));
    while let Some(node) = pending.pop() {
        pending.extend(sgf.next_sibling(node));
        match read_turn(sgf, node, game) {
            Ok(Some(turn)) if seen.insert(turn) => found.push(MoveNode { node, turn }),
            Ok(None) => pending.extend(sgf.first_child(node)),
            Ok(Some(_)) | Err(_) => {}
        }
    }
    found
}

/// The nodes that belong to the game's position: `from`, and those without a move after it.
pub fn nodes_of_position(sgf: &Collection, from: NodeId, game: &Game) -> Vec<NodeId> {
    let has_no_move = |&node: &NodeId| matches!(read_turn(sgf, node, game), Ok(None));
    let following = sgf.main_line(from).skip(1).take_while(has_no_move);
    std::iter::once(from).chain(following).collect()
}

/// Removes all that follows the game's position.
pub fn drop_continuations(sgf: &mut Collection, from: NodeId, game: &Game) {
    let own = nodes_of_position(sgf, from, game);
    for (index, &node) in own.iter().enumerate() {
        sgf.retain_children(node, |child| own.get(index + 1) == Some(&child));
    }
}

/// Removes a move that follows `from`, with any nodes that only introduce its variation.
pub fn drop_variation(sgf: &mut Collection, from: NodeId, last_move: NodeId) {
    let is_after_fork = |&node: &NodeId| sgf.parent(node).is_some_and(|up| sgf.is_fork(up));
    let first = sgf.ancestors(last_move).take_while(|&node| node != from).find(is_after_fork);
    sgf.remove(first.unwrap_or(last_move));
}

/// The comments of these nodes as one.
pub fn comment_of(sgf: &Collection, nodes: impl IntoIterator<Item = NodeId>) -> Option<String> {
    let mut comment: Option<String> = None;
    for property in nodes.into_iter().flat_map(|node| sgf[node].all("C")) {
        let comment = comment.get_or_insert_default();
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&property.text());
    }
    comment
}

/// Gives each forced pass that the first game leaves out a node, in every
/// variation. Then each move has one, and all who count moves agree.
pub fn insert_left_out_passes(sgf: &mut Collection, start: &Game) {
    let mut game = start.clone();
    // Each node to visit, with the number of moves before it.
    let mut pending = vec![(sgf.root(), 0)];
    while let Some((node, moves_before)) = pending.pop() {
        pending.extend(sgf.next_sibling(node).map(|sibling| (sibling, moves_before)));
        game.truncate(moves_before);
        match read_turn(sgf, node, &game) {
            Ok(Some(turn)) => replay(&mut game, turn),
            Ok(None) => {}
            Err(_) => continue,
        }
        if sgf.first_child(node).is_some() && game.position().must_pass() {
            insert_pass_below(sgf, node, &game);
        }
        pending.extend(sgf.first_child(node).map(|child| (child, game.move_count())));
    }
}

/// Moves the children that skip the forced pass under one node that has it.
fn insert_pass_below(sgf: &mut Collection, parent: NodeId, game: &Game) {
    let pass = Turn { side: game.position().turn(), played: Move::Pass };
    let mut pass_node = None;
    for child in sgf.detach_children(parent) {
        match read_turn(sgf, child, game) {
            Ok(Some(turn)) if turn != pass => {
                let pass_node =
                    pass_node.get_or_insert_with(|| sgf.add(Some(parent), node_of(pass)));
                sgf.attach(*pass_node, child);
            }
            _ => sgf.attach(parent, child),
        }
    }
}
