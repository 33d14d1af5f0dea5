//! A value for each of a few entities, at no cost for the others.

use super::entity::Slot;

#[derive(Clone, Debug)]
pub(crate) struct SlotMap<T> {
    /// Each slot that has had a value since the map was cleared, once, in the order of their first values.
    listed: Vec<Slot>,
    /// By slot: whether it is listed, and its value.
    entries: Vec<(bool, Option<T>)>,
}

impl<T> Default for SlotMap<T> {
    fn default() -> SlotMap<T> {
        SlotMap { listed: Vec::new(), entries: Vec::new() }
    }
}

impl<T: Copy> SlotMap<T> {
    pub const EMPTY: SlotMap<T> = SlotMap { listed: Vec::new(), entries: Vec::new() };

    #[inline]
    pub fn get(&self, slot: Slot) -> Option<T> {
        self.entries.get(slot.index())?.1
    }

    #[inline]
    pub fn has(&self, slot: Slot) -> bool {
        self.get(slot).is_some()
    }

    #[inline]
    pub fn insert(&mut self, slot: Slot, value: T) {
        if self.entries.len() <= slot.index() {
            self.entries.resize(slot.index() + 1, (false, None));
        }
        let (was_listed, _) = std::mem::replace(&mut self.entries[slot.index()], (true, Some(value)));
        if !was_listed {
            self.listed.push(slot);
        }
    }

    #[inline]
    pub fn remove(&mut self, slot: Slot) -> Option<T> {
        self.entries.get_mut(slot.index())?.1.take()
    }

    #[inline]
    pub fn clear(&mut self) {
        self.listed.drain(..).for_each(|slot| self.entries[slot.index()] = (false, None));
    }

    /// There are no more values than this.
    #[inline]
    pub fn most(&self) -> usize {
        self.listed.len()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Slot, T)> {
        self.listed.iter().filter_map(|&slot| Some((slot, self.get(slot)?)))
    }
}
