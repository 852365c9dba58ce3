//! What is proved of positions, shared by all threads without a lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::game::Move;

/// The entries among which a key may lie: one line of the cache.
const BUCKET: usize = 4;
const FEWEST_BUCKETS: usize = 1 << 8;

/// Bounds on what the side to move will still add to its lead.
#[derive(Clone, Copy)]
pub struct Entry {
    pub least: i16,
    pub most: i16,
    /// The move that proved `least`.
    pub best: Move,
    /// The logarithm of the nodes that it took. The cheapest of a bucket is replaced.
    pub effort: u8,
}

impl Entry {
    fn to_bits(self) -> u64 {
        let words = [self.least as u16, self.most as u16, self.best.code(), self.effort.into()];
        words.into_iter().rev().fold(0, |bits, word| bits << 16 | u64::from(word))
    }

    fn from_bits(bits: u64) -> Entry {
        let word = |index: u32| (bits >> (16 * index)) as u16;
        let (least, most) = (word(0) as i16, word(1) as i16);
        Entry { least, most, best: Move::from_code(word(2)), effort: word(3) as u8 }
    }
}

/// Each entry's bits, after its key xor those. So one that two threads have half written fits no key.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; BUCKET]);

impl Bucket {
    /// The key and the bits.
    #[inline(always)]
    fn read(&self, index: usize) -> (u64, u64) {
        let [check, bits] = self.0[index].each_ref().map(|word| word.load(Relaxed));
        (check ^ bits, bits)
    }
}

pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
}

impl Table {
    pub fn new(most_bytes: usize) -> Table {
        let buckets = (0..FEWEST_BUCKETS).map(|_| Bucket::default()).collect();
        Table { buckets, most_buckets: most_bytes / size_of::<Bucket>() }
    }

    /// Grows until it has room for more than these entries, and says for how many: for any number,
    /// once its limit or the system's keeps it from growing.
    pub fn room_for(&mut self, entries: u64) -> u64 {
        while (BUCKET * self.buckets.len()) as u64 <= entries {
            let count = self.buckets.len();
            if 2 * count > self.most_buckets || self.buckets.try_reserve_exact(count).is_err() {
                return u64::MAX;
            }
            self.double();
        }
        (BUCKET * self.buckets.len()) as u64
    }

    fn double(&mut self) {
        let count = self.buckets.len();
        self.buckets.resize_with(2 * count, Bucket::default);
        let (old, new) = self.buckets.split_at_mut(count);
        for (old, new) in old.iter_mut().zip(new) {
            for index in 0..BUCKET {
                if old.read(index).0 as usize & count != 0 {
                    std::mem::swap(&mut old.0[index], &mut new.0[index]);
                }
            }
        }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = self.bucket(key);
        let found = (0..BUCKET).map(|index| bucket.read(index)).find(|entry| entry.0 == key);
        found.map(|(_, bits)| Entry::from_bits(bits))
    }

    #[inline(always)]
    pub fn put(&self, key: u64, entry: Entry) {
        let bucket = self.bucket(key);
        let worth = |&index: &usize| match bucket.read(index) {
            (own, _) if own == key => None,
            (own, bits) => Some((own != 0, Entry::from_bits(bits).effort)),
        };
        let [check, bits] = &bucket.0[(0..BUCKET).min_by_key(worth).unwrap_or(0)];
        check.store(key ^ entry.to_bits(), Relaxed);
        bits.store(entry.to_bits(), Relaxed);
    }
}
