//! The states that a search has seen, each with the one that it was reached from.
//!
//! The store is split by hash into shards, so that threads can add to it at once without locks, and so that no single
//! growth of a table is large.

use std::hash::Hasher;

use super::index::Index;

const SHARD_BITS: u32 = 4;
pub(super) const SHARDS: usize = 1 << SHARD_BITS;
/// Records start at even offsets, which lets a 32-bit id reach 8 GB.
const ALIGNMENT: usize = 2;
/// The length byte that says a four-byte length follows.
const LONG: u8 = u8::MAX;

/// Lookups whose memory is fetched together.
pub(super) const WARMED_AT_ONCE: usize = 64;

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
    table: Index,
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

impl Shard {
    /// Stores a state that belongs in this shard. `None` if it is already there.
    #[inline]
    pub fn insert(&mut self, hash: u64, packed: &[u8], parent: StateId) -> Option<StateId> {
        if self.table.len() == self.table.capacity() {
            self.grow(shard_of(hash));
        }
        let (id, arena) = (id_at(self.arena.len(), shard_of(hash)), &mut self.arena);
        if !self.table.insert(hash, id.0, |known| packed_at(arena, StateId(known)) == packed) {
            return None;
        }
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

    /// Has memory fetch the bucket of a state that is about to be inserted.
    #[inline]
    pub fn warm_bucket(&self, hash: u64) -> u8 {
        self.table.warm(hash)
    }

    /// The same for the record that it will most likely be compared with.
    #[inline]
    pub fn warm_record(&self, hash: u64) -> u8 {
        self.table.first_candidate(hash).map_or(0, |id| self.arena[offset_of(StateId(id)) + 4])
    }

    /// Builds a larger table from the records, which lie in a row and so are quick to read.
    #[cold]
    fn grow(&mut self, shard: usize) {
        self.table.grow_empty();
        let (mut offset, mut group) = (0, Vec::with_capacity(WARMED_AT_ONCE));
        while offset < self.arena.len() {
            while offset < self.arena.len() && group.len() < WARMED_AT_ONCE {
                let (id, bytes) = (id_at(offset, shard), packed_range(&self.arena, offset));
                offset = bytes.end.next_multiple_of(ALIGNMENT);
                group.push((hash_of(&self.arena[bytes]), id));
            }
            std::hint::black_box(group.iter().fold(0, |all, &(hash, _)| all ^ self.table.warm(hash)));
            group.drain(..).for_each(|(hash, id)| _ = self.table.insert(hash, id.0, |_| false));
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
        self.shards.iter().map(|shard| (shard.arena.capacity() + shard.table.bytes()) as u64).sum()
    }

    /// An upper bound on what tables would reserve anew if `states` more came.
    pub fn growth_for(&self, states: usize) -> u64 {
        let is_nearly_full = |shard: &&Shard| shard.table.len() + states > shard.table.capacity();
        self.shards.iter().filter(is_nearly_full).map(|shard| shard.table.bytes() as u64 / 2).sum()
    }
}
