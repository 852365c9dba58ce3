//! Putting properties where this program keeps them, which SGF does not demand of a file.

use super::error::Fault;
use super::header::COLOURS;
use super::line_result::LINE_RESULT;
use super::sgf::{Collection, NodeId};
use super::{GameResult, moves};
use crate::game::Game;

/// The game-info properties that this program reads, but for the result.
const GAME_INFO: [&str; 4] = ["DT", "PB", "PW", "RU"];
/// The properties that tell of a move: SGF's, and ours.
const OF_A_MOVE: [&str; 18] = [
    "C", "BM", "DO", "IT", "TE", "KO", "MN", "BL", "WL", "OB", "OW", "V", "SBKV", "MT", "RC", "RL",
    "RM", "DL",
];

/// SGF allows names and the like on any one node of a line.
pub fn gather_game_info(sgf: &mut Collection) {
    let root = sgf.root();
    let next = |&node: &NodeId| sgf.first_child(node).filter(|_| !sgf.is_fork(node));
    let has_info = |&node: &NodeId| {
        sgf[node].properties().any(|property| GAME_INFO.iter().any(|name| property.is(name)))
    };
    for node in Vec::from_iter(std::iter::successors(next(&root), next).filter(has_info)) {
        for name in GAME_INFO {
            if sgf[root].get(name).is_none() {
                sgf.move_property(name, node, root);
            }
        }
    }
}

/// An `RE` below the root goes to the root if it is the main line's, and else to its line's end.
pub fn gather_results(sgf: &mut Collection) {
    let root = sgf.root();
    let with_result = |node| Some((node, sgf[node].value("RE")?));
    for (node, result) in Vec::from_iter(sgf.subtree(root).skip(1).filter_map(with_result)) {
        let has_move = |&node: &NodeId| COLOURS.iter().any(|name| sgf[node].get(name).is_some());
        let place = if sgf.is_on_main_line(node) {
            let is_open = |stated: String| stated.parse() == Ok(GameResult::Open);
            sgf[root].value("RE").is_none_or(is_open).then_some((root, "RE"))
        } else {
            sgf.main_line(node).filter(has_move).last().map(|end| (end, LINE_RESULT))
        };
        if let Some((place, name)) = place {
            sgf[node].remove("RE");
            sgf[place].set(name, &result);
        }
    }
}

/// SGF allows a move in the root, but the start needs a node of its own.
pub fn move_off_root(sgf: &mut Collection, start: &Game) -> Result<(), Fault> {
    let root = sgf.root();
    let Some(turn) = moves::read_turn(sgf, root, start)? else { return Ok(()) };
    sgf[root].remove(COLOURS[turn.side]);
    let children = sgf.detach_children(root);
    let node = sgf.add(Some(root), moves::node_of(turn));
    for name in OF_A_MOVE {
        sgf.move_property(name, root, node);
    }
    for child in children {
        sgf.attach(node, child);
    }
    Ok(())
}
