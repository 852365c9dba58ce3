//! Random commands against a plain model of the record. None may lose a move, a comment or a
//! result, unless that is its purpose.

use railroad_engine::game::{Game, Move, Side};
use railroad_engine::record::{Cursor, Record, TreeNode};

use crate::support::*;

#[derive(Clone, Debug, Default, PartialEq)]
struct Node {
    played: String,
    comment: String,
    /// By resignation.
    result: Option<String>,
    children: Vec<Node>,
}

#[derive(Default)]
struct Model {
    root: Node,
    here: Vec<String>,
    /// The moves taken back since the last `goto`, with their ranks.
    taken_back: Vec<(String, usize)>,
    has_departed: bool,
    /// For each move of `here`, since all were played or gone back to.
    trials: Vec<Trial>,
}

struct Trial {
    was_known: bool,
    /// The tree before the move, until that is edited otherwise.
    before: Option<Node>,
}

impl Model {
    fn node(&mut self) -> &mut Node {
        self.here.iter().fold(&mut self.root, |node, played| {
            node.children.iter_mut().find(|child| child.played == *played).unwrap()
        })
    }

    fn rank_of(&mut self, played: &str) -> Option<usize> {
        self.node().children.iter().position(|child| child.played == played)
    }

    fn play(&mut self, played: &str) {
        let mut wanted = self.has_departed.then_some(0);
        if let Some((other, rank)) = self.taken_back.pop() {
            wanted = Some(rank);
            if other != played {
                self.taken_back.clear();
                self.has_departed = true;
            }
        }
        let known = self.rank_of(played);
        self.trials.push(Trial { was_known: known.is_some(), before: Some(self.root.clone()) });
        let Node { children, result, .. } = self.node();
        *result = None;
        let rank = known.unwrap_or(children.len());
        let new = Node { played: played.to_owned(), ..Node::default() };
        let child = known.map_or(new, |rank| children.remove(rank));
        children.insert(rank.min(wanted.unwrap_or(rank)), child);
        self.here.push(played.to_owned());
    }

    fn note_edit(&mut self) {
        self.trials.iter_mut().for_each(|trial| trial.before = None);
    }

    fn undo(&mut self) {
        let ((played, rank), trial) = (self.back(), self.trials.pop().unwrap());
        self.taken_back.push((played, rank));
        let Node { children, comment, result, .. } = &mut self.node().children[rank];
        *result = None;
        let is_bare = children.is_empty() && comment.is_empty();
        match trial.before {
            Some(before) => self.root = before,
            None if is_bare && !trial.was_known => drop(self.node().children.remove(rank)),
            None => {}
        }
    }

    /// Steps back, and gives the move with its rank.
    fn back(&mut self) -> (String, usize) {
        let played = self.here.pop().unwrap();
        let rank = self.rank_of(&played).unwrap();
        (played, rank)
    }

    fn go_to(&mut self, moves: usize) {
        self.here.truncate(moves);
        let left = self.trials.split_off(moves);
        if left.iter().any(|trial| trial.before.as_ref() != Some(&self.root)) {
            self.note_edit();
        }
        self.taken_back.clear();
        self.has_departed = false;
    }
}

fn subtree(tree: &[TreeNode], index: usize) -> Node {
    let children = (index..tree.len()).filter(|&child| tree[child].parent == Some(index));
    Node {
        played: tree[index].played.map(|played| played.to_string()).unwrap_or_default(),
        comment: tree[index].comment.clone(),
        result: Some(tree[index].result.to_string()).filter(|result| result.ends_with('R')),
        children: children.map(|child| subtree(tree, child)).collect(),
    }
}

#[test]
fn no_command_loses_what_it_is_not_meant_to() {
    let mut dice = Dice(1);
    let mut engine = Engine::start(&[]);
    let mut model = Model::default();
    let mut results_kept = 0;
    for step in 0..4000 {
        if step % 200 == 0 {
            engine.ok("newgame size=4 tiles=36,14,25 first=rail");
            model = Model::default();
        }
        let legal = engine.ok("legal_moves");
        let legal: Vec<_> = legal.split_terminator(' ').take(3).collect();
        let can_resign = model.node().children.is_empty() && model.node().result.is_none();
        let command = match dice.below(16) {
            0..7 if !legal.is_empty() => {
                let played = dice.pick(&legal);
                model.play(played);
                format!("play {played}")
            }
            7..10 if !model.here.is_empty() => {
                model.undo();
                "undo".to_owned()
            }
            10 if model.here.len() > 2 => {
                let (_, rank) = model.back();
                model.node().children.remove(rank);
                model.go_to(model.here.len());
                "delete_variation".to_owned()
            }
            11 if model.node().children.is_empty() => {
                let line = std::mem::take(&mut model.here);
                for played in line {
                    let rank = model.rank_of(&played).unwrap();
                    model.node().children[..=rank].rotate_right(1);
                    model.here.push(played);
                }
                "promote".to_owned()
            }
            12 => {
                model.node().comment = step.to_string();
                format!("comment {step}")
            }
            13 if can_resign && !legal.is_empty() => {
                model.node().result = Some("W+R".to_owned());
                "resign rail".to_owned()
            }
            13 => {
                engine.refusal("resign");
                "status".to_owned()
            }
            _ => {
                model.go_to(dice.below(model.here.len() + 1));
                format!("goto {}", model.here.len())
            }
        };
        if ["delete", "promote", "comment", "resign"].iter().any(|edit| command.starts_with(edit)) {
            model.note_edit();
        }
        engine.ok(&command);
        let record: Record = engine.ok("printsgf").parse().unwrap();
        assert_eq!(subtree(&record.tree(), 0), model.root, "step {step}: {command}");
        let main_line = std::iter::successors(Some(&model.root), |node| node.children.first());
        let resigned = main_line.last().unwrap().result.clone();
        assert_eq!(Some(engine.ok("result")).filter(|result| result.ends_with('R')), resigned);
        results_kept += usize::from(resigned.is_some());
    }
    assert!(results_kept > 100, "{results_kept}");
}

/// Mostly one that the record has, and at times after a forced pass that is left out.
fn some_move(cursor: &Cursor, dice: &mut Dice) -> Option<(Side, Move)> {
    let mut position = *cursor.game().position();
    if position.must_pass() && dice.below(2) == 0 {
        position.play(Move::Pass).unwrap();
    } else if !cursor.variations().is_empty() && dice.below(3) > 0 {
        let turn = *dice.pick(&cursor.variations());
        return Some((turn.side, turn.played));
    }
    let moves = Vec::from_iter(position.legal_moves().take(4));
    (!moves.is_empty()).then(|| (position.turn(), *dice.pick(&moves)))
}

/// Gives the number of moves that it tried.
fn search(cursor: &mut Cursor, dice: &mut Dice, depth: usize) -> usize {
    let before = (cursor.record().clone(), cursor.game().clone(), cursor.variations());
    let mut tried = 0;
    for _ in 0..depth.min(1 + dice.below(2)) {
        let Some((side, played)) = some_move(cursor, dice) else { break };
        cursor.play(side, played).unwrap();
        tried += 1 + search(cursor, dice, depth - 1);
        cursor.undo().unwrap();
        assert_eq!(cursor.record().to_string(), before.0.to_string());
        assert!(cursor.record().game().turns().eq(before.0.game().turns()));
        assert_eq!((cursor.game(), &cursor.variations()), (&before.1, &before.2));
    }
    tried
}

#[test]
fn any_tree_of_play_and_undo_leaves_any_record_as_it_was() {
    let (mut dice, mut tried) = (Dice(2), 0);
    let rules = "size=4 tiles=36,14,25,13".parse().unwrap();
    for round in 0..300 {
        let mut cursor = Cursor::new(Record::new(Game::new(&rules, Some(Side::Rail))));
        for step in 0..60 {
            let moves = cursor.game().move_count();
            match (dice.below(12), some_move(&cursor, &mut dice)) {
                (0..6, Some((side, played))) => cursor.play(side, played).unwrap(),
                (6, _) => cursor.set_comment(&step.to_string()),
                (7, _) => _ = cursor.resign(Side::Rail),
                (8, _) => _ = cursor.undo(),
                (9, _) => _ = cursor.take_back(),
                _ => cursor.go_to(dice.below(moves + 1)).unwrap(),
            }
        }
        if round % 2 == 0 {
            // As another program would write it.
            let text =
                cursor.record().to_string().replace("RE[Void]", ["", "RE[W+Time]"][round / 2 % 2]);
            cursor = Cursor::new(text.parse().unwrap());
            cursor.go_to(dice.below(cursor.game().move_count() + 1)).unwrap();
        }
        tried += search(&mut cursor, &mut dice, 7);
    }
    assert!(tried > 3000, "{tried}");
}
