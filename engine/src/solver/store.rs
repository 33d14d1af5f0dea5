//! The states that a search has seen, each with the one that it was reached from.
//!
//! The store is split by hash into shards, so that threads can add to it at once without locks, and so that no single
//! growth of a table is large.

use std::hash::Hasher;

use hashbrown::hash_table::{Entry, HashTable};

const SHARD_BITS: u32 = 4;
pub(super) const SHARDS: usize = 1 << SHARD_BITS;
/// Records start at even offsets, which lets a 32-bit id reach 8 GB.
const ALIGNMENT: usize = 2;
/// The length byte that says a four-byte length follows.
const LONG: u8 = u8::MAX;
/// States that a shard's first table holds.
const FIRST_CAPACITY: usize = 28;

/// A stored state: its record's offset above its shard's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StateId(pub u32);

impl StateId {
    /// The parent of the first state.
    pub const NONE: StateId = StateId(u32::MAX);
}

#[inline]
pub(super) fn hash_of(packed: &[u8]) -> u64 {
    let mut hasher = rustc_hash::FxHasher::default();
    hasher.write(packed);
    // Spreads a hash that is only 32 bits wide on some targets.
    hasher.finish().wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
}

/// Uses bits that the shard's own table does not.
#[inline]
pub(super) fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

/// Aligned so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Shard {
    /// Records of parent, length and packed state.
    arena: Vec<u8>,
    table: HashTable<StateId>,
}

#[inline]
fn offset_of(id: StateId) -> usize {
    (id.0 >> SHARD_BITS) as usize * ALIGNMENT
}

fn word_at(arena: &[u8], offset: usize) -> u32 {
    u32::from_le_bytes(*arena[offset..].first_chunk().expect("a record is whole"))
}

#[inline]
fn id_at(offset: usize, shard: usize) -> StateId {
    StateId(((offset / ALIGNMENT) << SHARD_BITS | shard) as u32)
}

/// Where the packed state of the record at `offset` is.
#[inline]
fn packed_range(arena: &[u8], offset: usize) -> std::ops::Range<usize> {
    let (start, length) = match arena[offset + 4] {
        LONG => (offset + 9, word_at(arena, offset + 5) as usize),
        length => (offset + 5, length.into()),
    };
    start..start + length
}

#[inline]
fn packed_at(arena: &[u8], id: StateId) -> &[u8] {
    &arena[packed_range(arena, offset_of(id))]
}

fn hash_at(arena: &[u8], id: StateId) -> u64 {
    hash_of(packed_at(arena, id))
}

impl Shard {
    /// Stores a state that belongs in this shard. `None` if it is already there.
    #[inline]
    pub fn insert(&mut self, hash: u64, packed: &[u8], parent: StateId) -> Option<StateId> {
        if self.table.len() == self.table.capacity() {
            self.grow(shard_of(hash));
        }
        let (id, arena) = (id_at(self.arena.len(), shard_of(hash)), &mut self.arena);
        let entry = self.table.entry(hash, |&known| packed_at(arena, known) == packed, |&id| hash_at(arena, id));
        let Entry::Vacant(free) = entry else { return None };
        free.insert(id);
        if arena.capacity() - arena.len() < packed.len() + 16 {
            // Doubling would leave up to half of the memory unused.
            arena.reserve_exact(arena.len() / 8 + packed.len() + 1024);
        }
        arena.extend_from_slice(&parent.0.to_le_bytes());
        if packed.len() < LONG.into() {
            arena.push(packed.len() as u8);
        } else {
            arena.push(LONG);
            arena.extend_from_slice(&(packed.len() as u32).to_le_bytes());
        }
        arena.extend_from_slice(packed);
        arena.resize(arena.len().next_multiple_of(ALIGNMENT), 0);
        Some(id)
    }

    /// Builds a table of twice the size from the records, which lie in a row and so are quick to read. The old table is
    /// freed first, so the two never add up.
    #[cold]
    fn grow(&mut self, shard: usize) {
        let held = std::mem::take(&mut self.table).len();
        self.table = HashTable::with_capacity((2 * held).max(FIRST_CAPACITY));
        let (arena, mut offset) = (&self.arena, 0);
        while offset < arena.len() {
            let id = id_at(offset, shard);
            self.table.insert_unique(hash_at(arena, id), id, |&id| hash_at(arena, id));
            offset = packed_range(arena, offset).end.next_multiple_of(ALIGNMENT);
        }
    }
}

#[derive(Default)]
pub(super) struct Store {
    pub shards: [Shard; SHARDS],
}

impl Store {
    /// The most that ids can address, with room for the batch that finds it out.
    pub const MOST_BYTES: u64 = 7 << 30;

    pub fn insert(&mut self, packed: &[u8], parent: StateId) -> Option<StateId> {
        let hash = hash_of(packed);
        self.shards[shard_of(hash)].insert(hash, packed, parent)
    }

    #[inline]
    pub fn packed(&self, id: StateId) -> &[u8] {
        packed_at(&self.shards[id.0 as usize % SHARDS].arena, id)
    }

    /// The states from the first to `last`.
    pub fn trail(&self, last: StateId) -> Vec<StateId> {
        let parent = |id: &StateId| StateId(word_at(&self.shards[id.0 as usize % SHARDS].arena, offset_of(*id)));
        let mut trail: Vec<_> =
            std::iter::successors(Some(last), |id| Some(parent(id)).filter(|&id| id != StateId::NONE)).collect();
        trail.reverse();
        trail
    }

    pub fn len(&self) -> u64 {
        self.shards.iter().map(|shard| shard.table.len() as u64).sum()
    }

    /// Bytes in records. Unlike [`Store::bytes`], it is the same on every machine.
    pub fn record_bytes(&self) -> u64 {
        self.shards.iter().map(|shard| shard.arena.len() as u64).sum()
    }

    /// Bytes reserved.
    pub fn bytes(&self) -> u64 {
        self.shards.iter().map(|shard| (shard.arena.capacity() + shard.table.allocation_size()) as u64).sum()
    }

    /// An upper bound on what tables would reserve anew if `states` more came.
    pub fn growth_for(&self, states: usize) -> u64 {
        let is_nearly_full = |shard: &&Shard| shard.table.len() + states > shard.table.capacity();
        self.shards.iter().filter(is_nearly_full).map(|shard| shard.table.allocation_size() as u64).sum()
    }
}
