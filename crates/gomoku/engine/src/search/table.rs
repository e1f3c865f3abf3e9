//! The transposition table, shared by all threads without locks.

use crate::position::{CELLS, Cell};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub depth: i32,
    pub best: Option<Cell>,
    pub bound: Bound,
}

impl Entry {
    pub(super) fn is_at_least(&self, score: i32) -> bool {
        self.bound != Bound::AtMost && self.score >= score
    }

    pub(super) fn is_at_most(&self, score: i32) -> bool {
        self.bound != Bound::AtLeast && self.score <= score
    }

    fn pack(self, age: u8) -> u64 {
        let best = self.best.unwrap_or(CELLS) as u64;
        let depth = self.depth.max(0) as u16;
        u64::from(self.score as u16)
            | u64::from(depth) << 16
            | best << 32
            | (self.bound as u64) << 48
            | u64::from(age) << 56
    }

    fn unpack(data: u64) -> Self {
        Self {
            score: i32::from(data as i16),
            depth: i32::from((data >> 16) as u16),
            best: Some(usize::from((data >> 32) as u16)).filter(|&cell| cell < CELLS),
            bound: [Bound::Exact, Bound::AtMost, Bound::AtLeast, Bound::Exact]
                [(data >> 48) as usize & 3],
        }
    }
}

/// The whole key is kept, since proofs pass through here. It is stored mixed with the data, so
/// that an entry half written by another thread matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key && data != 0).then_some(data)
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        Self { buckets: std::iter::repeat_with(Bucket::default).take(count).collect(), age: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored as the first to be replaced.
    pub(crate) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        // SAFETY: a prefetch only hints, and every x86-64 processor has it.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|slot| slot.read(key)).map(Entry::unpack)
    }

    pub(super) fn put(&self, key: u64, entry: Entry) {
        let slots = &self.bucket(key).0;
        let worth = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            let is_current = (data >> 56) as u8 == self.age;
            (slot.read(key).is_none(), is_current, (data >> 16) as u16)
        };
        let slot = slots.iter().min_by_key(worth).unwrap_or(&slots[0]);
        let data = entry.pack(self.age);
        slot.data.store(data, Relaxed);
        slot.check.store(key ^ data, Relaxed);
    }
}
