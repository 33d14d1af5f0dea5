//! A hash table of state ids, made for searches that are far larger than any cache.
//!
//! A general table would do, but not as fast: here a lookup touches one cache line, which the caller can have fetched
//! ahead of time, and the table grows by half and not by double.

const SLOTS: usize = 12;
/// The table grows when it holds this many for each bucket.
const FULL: usize = 10;

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Bucket {
    /// Eight bits of each entry's hash, never 0; then 0 for the free slots. The last byte is the number in use.
    tags: [u8; 16],
    ids: [u32; SLOTS],
}

#[derive(Default)]
pub(super) struct Index {
    buckets: Vec<Bucket>,
    len: usize,
}

impl Index {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn capacity(&self) -> usize {
        self.buckets.len() * FULL
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    /// Empties the table and makes it larger. The old one is freed first, so the two never add up.
    pub fn grow_empty(&mut self) {
        let buckets = std::mem::take(&mut self.buckets).len();
        *self = Index { buckets: vec![Bucket::default(); buckets + buckets / 2 + 2], len: 0 };
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        (((hash & u64::from(u32::MAX)) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Reads the hash's bucket. Many of these in a row wait for memory together, and not in turn.
    #[inline]
    pub fn warm(&self, hash: u64) -> u8 {
        self.buckets.get(self.home(hash)).map_or(0, |bucket| bucket.tags[0])
    }

    /// The first id in the hash's own bucket that may be its.
    #[inline]
    pub fn first_candidate(&self, hash: u64) -> Option<u32> {
        let bucket = self.buckets.get(self.home(hash))?;
        bucket.candidates(tag_of(hash)).next()
    }

    /// Adds `id`, unless `is_same` holds for one that is there. There must be room.
    #[inline]
    pub fn insert(&mut self, hash: u64, id: u32, is_same: impl Fn(u32) -> bool) -> bool {
        let (tag, mut place) = (tag_of(hash), self.home(hash));
        loop {
            let bucket = &mut self.buckets[place];
            if bucket.candidates(tag).any(&is_same) {
                return false;
            }
            let used = usize::from(bucket.tags[15]);
            if used < SLOTS {
                (bucket.tags[used], bucket.ids[used]) = (tag, id);
                bucket.tags[15] += 1;
                self.len += 1;
                return true;
            }
            place = if place + 1 == self.buckets.len() { 0 } else { place + 1 };
        }
    }
}

#[inline]
fn tag_of(hash: u64) -> u8 {
    ((hash >> 56) as u8).max(1)
}

impl Bucket {
    /// Compares all tags at once: the top bit of a byte of `same` is set where the tag is equal.
    #[inline]
    fn candidates(&self, tag: u8) -> impl Iterator<Item = u32> {
        const LOW_BITS: u128 = u128::MAX / 255 * 0x7F;
        let different = u128::from_le_bytes(self.tags) ^ u128::from_le_bytes([tag; 16]);
        let mut same = !(((different & LOW_BITS) + LOW_BITS) | different | LOW_BITS) & (u128::MAX >> (128 - 8 * SLOTS));
        std::iter::from_fn(move || {
            let slot = same.trailing_zeros() as usize / 8;
            same &= same.wrapping_sub(1);
            self.ids.get(slot).copied()
        })
    }
}
