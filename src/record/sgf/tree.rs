//! The games of a file, as trees. Nodes lie in one list and nothing recurses,
//! so a line of a million nodes is no danger to the stack.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::Node;
use super::journal::Change;

/// Names a node until that is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    node: Node,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// All of an SGF file. It has at least one game.
#[derive(Clone, Debug)]
pub struct Collection {
    pub(super) entries: Vec<Entry>,
    /// The entries of removed nodes, to use again.
    pub(super) vacant: Vec<NodeId>,
    /// Counts the changes.
    pub(super) version: u64,
    /// The changes since the outermost open journal began.
    pub(super) changes: Option<Vec<Change>>,
    /// The root of each game, after the text that stands before it.
    pub(super) games: Vec<(Box<str>, NodeId)>,
    /// What follows the last game.
    pub(super) trailer: Box<str>,
}

impl Collection {
    /// One game of one node.
    pub fn new(root: Node) -> Collection {
        let mut collection = Collection::without_games();
        let root = collection.add(None, root);
        collection.games.push(("".into(), root));
        collection.trailer = "\n".into();
        collection
    }

    pub(super) fn without_games() -> Collection {
        Collection {
            entries: Vec::new(),
            vacant: Vec::new(),
            version: 0,
            changes: None,
            games: Vec::new(),
            trailer: "".into(),
        }
    }

    /// The root of the first game.
    pub fn root(&self) -> NodeId {
        self.games[0].1
    }

    pub fn roots(&self) -> Vec<NodeId> {
        self.games.iter().map(|&(_, root)| root).collect()
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.entries[node.index()].parent
    }

    /// The child on the main line.
    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.entries[node.index()].first_child
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.entries[node.index()].next_sibling
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// Whether the node has more than one child.
    pub fn is_fork(&self, node: NodeId) -> bool {
        self.children(node).nth(1).is_some()
    }

    /// The node, its first child, that one's first child, and so on.
    pub fn main_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&node| self.first_child(node))
    }

    /// The node, its parent, and so on to the root.
    pub fn ancestors(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(from), |&node| self.parent(node))
    }

    /// The node and all below it, each before its children.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        let mut pending = vec![top];
        std::iter::from_fn(move || {
            pending.pop().inspect(|&node| pending.extend(self.children(node)))
        })
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        let is_first = |node| self.parent(node).is_none_or(|up| self.first_child(up) == Some(node));
        self.ancestors(node).all(is_first)
    }

    /// Adds a last child, or with no parent a root.
    pub fn add(&mut self, parent: Option<NodeId>, node: Node) -> NodeId {
        let id = self.vacant.pop().unwrap_or_else(|| {
            self.entries.push(Entry::default());
            let count = u32::try_from(self.entries.len()).ok().and_then(NonZeroU32::new);
            NodeId(count.expect("four billion nodes would not fit in memory"))
        });
        self.note(|_| Change::Taken(id));
        self[id] = node;
        if let Some(parent) = parent {
            self.attach(parent, id);
        }
        id
    }

    /// Makes a node that has no parent the last child of one.
    pub fn attach(&mut self, parent: NodeId, child: NodeId) {
        self.entry_mut(child).parent = Some(parent);
        match self.entry_mut(parent).last_child.replace(child) {
            Some(last) => self.entry_mut(last).next_sibling = Some(child),
            None => self.entry_mut(parent).first_child = Some(child),
        }
    }

    /// Takes all children from a node. Each must then be attached again, or freed.
    pub fn detach_children(&mut self, parent: NodeId) -> Vec<NodeId> {
        let children: Vec<_> = self.children(parent).collect();
        for child in &children {
            self.entry_mut(*child).parent = None;
            self.entry_mut(*child).next_sibling = None;
        }
        self.entry_mut(parent).first_child = None;
        self.entry_mut(parent).last_child = None;
        children
    }

    /// Removes the children that are not to be kept, with all below them.
    pub fn retain_children(&mut self, parent: NodeId, keep: impl Fn(NodeId) -> bool) {
        for child in self.detach_children(parent) {
            if keep(child) {
                self.attach(parent, child);
            } else {
                self.free(child);
            }
        }
    }

    /// Removes a node that is no root, with all below it.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.retain_children(parent, |child| child != node);
        }
    }

    /// Moves the properties of this name, as they are written.
    pub fn move_property(&mut self, name: &str, from: NodeId, to: NodeId) {
        let mut source = std::mem::take(&mut self[from]);
        source.give(name, &mut self[to]);
        self[from] = source;
    }

    /// Ranks the variation that leads to a node just above the one that leads to its rival.
    pub fn put_before(&mut self, node: NodeId, rival: NodeId) {
        let paths = [node, rival].map(|end| Vec::from_iter(self.ancestors(end)));
        let mut pairs = paths[0].iter().rev().zip(paths[1].iter().rev());
        let Some((&own, &other)) = pairs.find(|(own, other)| own != other) else { return };
        let Some(fork) = self.parent(own) else { return };
        for child in self.detach_children(fork) {
            if child == other {
                self.attach(fork, own);
            }
            if child != own {
                self.attach(fork, child);
            }
        }
    }

    /// Puts a node on the main line. Other variations keep their order.
    pub fn promote(&mut self, node: NodeId) {
        for child in Vec::from_iter(self.ancestors(node)) {
            let first = self.parent(child).and_then(|parent| self.first_child(parent));
            if let Some(first) = first.filter(|&first| first != child) {
                self.put_before(child, first);
            }
        }
    }

    /// See [`Node::fill_blank_lines`].
    pub fn fill_blank_lines(&mut self) {
        for entry in &mut self.entries {
            entry.node.fill_blank_lines();
        }
    }

    fn entry_mut(&mut self, id: NodeId) -> &mut Entry {
        self.note(|sgf| Change::Edited(id, sgf.entries[id.index()].clone()));
        &mut self.entries[id.index()]
    }

    fn free(&mut self, top: NodeId) {
        for node in Vec::from_iter(self.subtree(top)) {
            *self.entry_mut(node) = Entry::default();
            self.vacant.push(node);
            self.note(|_| Change::Freed);
        }
    }
}

impl Index<NodeId> for Collection {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.entries[id.index()].node
    }
}

impl IndexMut<NodeId> for Collection {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.entry_mut(id).node
    }
}
