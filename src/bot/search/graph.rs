//! The memory of the search: nodes by the keys of their positions, under a limit.
//!
//! The keys are spread over many small shards, each with a lock and an equal share of the
//! limit. A full shard frees its own least useful nodes. So most of the memory stays in use
//! however large the limit is, and no pause grows with it.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::{Edge, Node};
use crate::game::Move;

/// Freeing part of a shard of this size takes a few tens of microseconds.
const SHARD_BYTES: usize = 256 << 10;
const FEWEST_SHARDS: usize = 16;
/// A node's entry in a hash table that may be half empty, and the allocator's overhead.
/// A constant, so that every machine frees the same nodes.
const NODE_BYTES: usize = 192;

pub struct Graph {
    shards: Vec<Mutex<Shard>>,
    /// The limit of each shard. It falls if the system refuses memory.
    shard_bytes: AtomicUsize,
    /// Counts the searches, so that nodes of earlier ones are freed first.
    search: u32,
}

#[derive(Default)]
struct Shard {
    nodes: HashMap<u64, Node, BuildHasherDefault<KeyHasher>>,
    bytes: usize,
}

/// A key is a hash already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn bytes_of(node: &Node) -> usize {
    NODE_BYTES + node.edges.len() * size_of::<Edge>()
}

impl Graph {
    pub fn new(bytes: usize) -> Graph {
        let count = (bytes / SHARD_BYTES).max(FEWEST_SHARDS).next_power_of_two();
        Graph {
            shards: (0..count).map(|_| Mutex::default()).collect(),
            shard_bytes: AtomicUsize::new(bytes / count),
            search: 0,
        }
    }

    pub fn start_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    pub fn clear(&mut self) {
        self.shards.fill_with(Mutex::default);
    }

    #[inline(always)]
    fn shard(&self, key: u64) -> MutexGuard<'_, Shard> {
        // The hash table uses the lowest bits and the highest.
        let index = (key >> 32) as usize & (self.shards.len() - 1);
        self.shards[index].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `work` on the node, if there is one. No other thread has the node meanwhile.
    #[inline(always)]
    pub fn with_node<R>(&self, key: u64, work: impl FnOnce(&mut Node) -> R) -> Option<R> {
        let mut shard = self.shard(key);
        let node = shard.nodes.get_mut(&key)?;
        node.last_search = self.search;
        Some(work(node))
    }

    /// Gives these moves to the node of this key, which starts as `new` if there is none.
    /// Says whether the system had the memory.
    pub fn add(&self, key: u64, new: Node, moves: &[(Move, f32)], complete: bool) -> bool {
        let shard = &mut *self.shard(key);
        let limit = self.shard_bytes.load(Relaxed);
        if shard.bytes > limit {
            shard.free_down_to(limit / 4 * 3, key);
        }
        let added = shard.add(key, Node { last_search: self.search, ..new }, moves, complete);
        if !added {
            self.shard_bytes.fetch_min(shard.bytes / 4 * 3, Relaxed);
            shard.free_down_to(shard.bytes / 2, key);
        }
        added
    }

    /// The bytes that the nodes count for.
    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.shards.iter().map(|shard| shard.lock().unwrap().bytes).sum()
    }

    #[cfg(test)]
    pub fn for_each_node(&self, mut look: impl FnMut(&Node)) {
        self.shards
            .iter()
            .for_each(|shard| shard.lock().unwrap().nodes.values().for_each(&mut look));
    }
}

impl Shard {
    fn add(&mut self, key: u64, new: Node, moves: &[(Move, f32)], complete: bool) -> bool {
        if self.nodes.try_reserve(1).is_err() {
            return false;
        }
        let node = self.nodes.entry(key).or_insert_with(|| {
            self.bytes += bytes_of(&new);
            new
        });
        self.bytes -= bytes_of(node);
        let widened = node.widen(moves, complete);
        self.bytes += bytes_of(node);
        widened.is_ok()
    }

    /// Frees the nodes of earlier searches, and then the least visited. The edges into
    /// them keep their values, and they grow again if the search comes back.
    #[cold]
    fn free_down_to(&mut self, bytes: usize, spared: u64) {
        let mut order = Vec::new();
        if order.try_reserve_exact(self.nodes.len()).is_err() {
            return;
        }
        let idle =
            self.nodes.iter().filter(|&(&key, node)| key != spared && !node.is_being_visited());
        order.extend(idle.map(|(&key, node)| (node.last_search, node.visits, key)));
        order.sort_unstable();
        for (.., key) in order {
            if self.bytes <= bytes {
                break;
            }
            self.bytes -= self.nodes.remove(&key).map_or(0, |node| bytes_of(&node));
        }
    }
}
