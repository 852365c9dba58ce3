//! The memory of the search: nodes in pages, under a fixed limit.

use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::node::{Children, Node};
use crate::game::{Move, Position};

/// Nodes to a page. Siblings share a page, so no node has more children.
pub const PAGE: usize = 2048;
/// The most nodes that survive pruning: few enough to copy in a millisecond or two.
const MOST_KEPT: usize = 16 * PAGE;
/// How many moves below the old root a new root is looked for.
const REUSE_DEPTH: u32 = 3;

pub struct Tree {
    /// A page is allocated when first used, so a short search costs little memory.
    pages: Vec<OnceLock<Box<[Node]>>>,
    pages_used: AtomicU32,
    root: OwnCacheLine<Node>,
    position: Position,
}

/// Keeps a value that all threads write away from those that they only read.
#[derive(Default)]
#[repr(align(128))]
struct OwnCacheLine<T>(T);

/// The unused part of the page that one thread fills.
#[derive(Default)]
pub struct Allotment(Range<u32>);

impl Tree {
    pub fn new(position: &Position, bytes: usize) -> Tree {
        let pages = (bytes / (PAGE * size_of::<Node>())).max(8);
        Tree {
            pages: (0..pages).map(|_| OnceLock::new()).collect(),
            pages_used: AtomicU32::new(0),
            root: OwnCacheLine::default(),
            position: *position,
        }
    }

    pub fn root(&self) -> &Node {
        &self.root.0
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    #[inline(always)]
    pub fn nodes(&self, children: Children) -> &[Node] {
        let first = children.first as usize;
        match self.pages[first / PAGE].get() {
            Some(page) => &page[first % PAGE..][..usize::from(children.count)],
            None => &[],
        }
    }

    pub fn children(&self, node: &Node) -> &[Node] {
        self.nodes(node.children())
    }

    /// The place for `count` siblings, or `None` when the tree is full.
    #[inline(always)]
    pub fn allocate(&self, allotment: &mut Allotment, count: usize) -> Option<u32> {
        if allotment.0.len() < count {
            let page = self.pages_used.fetch_add(1, Relaxed);
            self.pages
                .get(page as usize)?
                .get_or_init(|| (0..PAGE).map(|_| Node::default()).collect());
            allotment.0 = page * PAGE as u32..(page + 1) * PAGE as u32;
        }
        allotment.0.start += count as u32;
        Some(allotment.0.start - count as u32)
    }

    pub fn is_full(&self) -> bool {
        self.pages_used.load(Relaxed) as usize > self.pages.len()
    }

    /// Forgets everything, but keeps the pages.
    pub fn clear(&mut self) {
        self.root.0.reset(Move::Pass, 1.0);
        self.pages_used.store(0, Relaxed);
    }

    /// Makes `position` the root, keeping what is known below it.
    pub fn move_root(&mut self, position: &Position) {
        match self.find(&self.root.0, &self.position, position, REUSE_DEPTH) {
            Some(node) => self.root.0.copy_from(node),
            None => self.clear(),
        }
        self.position = *position;
    }

    fn find<'a>(
        &'a self,
        node: &'a Node,
        here: &Position,
        wanted: &Position,
        depth: u32,
    ) -> Option<&'a Node> {
        if here == wanted {
            return Some(node);
        }
        // A tile that was played is still there, or was captured.
        let mover = here.turn();
        let plausible = wanted.covered(mover) | wanted.enclosed(!mover);
        let fits = |child: &&Node| {
            child.played().placement().is_none_or(|tile| plausible.meets(tile.slot().bitboard()))
        };
        let depth = depth.checked_sub(1)?;
        (self.children(node).iter().filter(|child| child.visits() > 0).filter(fits))
            .find_map(|child| self.find(child, &here.after(child.played()), wanted, depth))
    }

    /// Frees most of the tree. The most visited nodes keep their children; the
    /// others keep their statistics and grow again when visited.
    pub fn prune(&mut self) {
        let budget = MOST_KEPT.min(self.pages.len() * PAGE / 4);
        let mut kept = vec![Node::default()];
        kept[0].copy_from(&self.root.0);
        // Each family as its parent in `kept`, and its own place there.
        let mut families = Vec::new();
        let mut waiting = BinaryHeap::from([(self.root.0.visits(), 0)]);
        while let Some((_, parent)) = waiting.pop() {
            let children = kept[parent].children();
            kept[parent].set_children(Children::default());
            if children.count == 0 || kept.len() + usize::from(children.count) > budget {
                continue;
            }
            families.push((parent, kept.len(), children));
            for child in self.nodes(children) {
                if child.children().count > 0 {
                    waiting.push((child.visits(), kept.len()));
                }
                kept.push(Node::default());
                kept[kept.len() - 1].copy_from(child);
            }
        }
        self.pages_used.store(0, Relaxed);
        let mut allotment = Allotment::default();
        // Backwards, so that a node knows its children's place before it is copied.
        for (parent, start, mut children) in families.into_iter().rev() {
            let Some(first) = self.allocate(&mut allotment, usize::from(children.count)) else {
                continue;
            };
            children.first = first;
            self.nodes(children)
                .iter()
                .zip(&kept[start..])
                .for_each(|(to, from)| to.copy_from(from));
            kept[parent].set_children(children);
        }
        self.root.0.copy_from(&kept[0]);
    }
}
