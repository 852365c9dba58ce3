//! Random commands against a plain model of the record. None may lose a move, a comment or a
//! result, unless that is its purpose.

use railroad_engine::record::{Record, TreeNode};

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
        let Node { children, result, .. } = self.node();
        *result = None;
        let rank = known.unwrap_or(children.len());
        let new = Node { played: played.to_owned(), ..Node::default() };
        let child = known.map_or(new, |rank| children.remove(rank));
        children.insert(rank.min(wanted.unwrap_or(rank)), child);
        self.here.push(played.to_owned());
    }

    /// Steps back, and gives the move with its rank.
    fn back(&mut self) -> (String, usize) {
        let played = self.here.pop().unwrap();
        let rank = self.rank_of(&played).unwrap();
        (played, rank)
    }

    fn go_to(&mut self, moves: usize) {
        self.here.truncate(moves);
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
                let (played, rank) = model.back();
                if model.node().children[rank].children.is_empty() {
                    model.node().children.remove(rank);
                }
                model.taken_back.push((played, rank));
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
