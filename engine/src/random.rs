//! Seeded chance, for the generator and for pattern rules.

/// Tommy Ettinger's mulberry32. All its arithmetic is on 32 bits, so it is the same on every machine.
#[derive(Clone, Debug)]
pub struct Mulberry32(u32);

impl Mulberry32 {
    pub fn new(seed: u32) -> Mulberry32 {
        Mulberry32(seed)
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(self.0 | 1);
        let mixed = mixed ^ mixed.wrapping_add((mixed ^ (mixed >> 7)).wrapping_mul(mixed | 61));
        mixed ^ (mixed >> 14)
    }

    /// From 0 to `count - 1`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.next_u32()) * count as u64) >> 32) as usize
    }

    /// Both ends included.
    pub(crate) fn between(&mut self, least: u8, most: u8) -> u8 {
        least + self.below(usize::from(most - least) + 1) as u8
    }

    pub(crate) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    pub(crate) fn one_of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }

    /// Each item is as likely as its weight says.
    pub(crate) fn weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> T {
        let mut left = self.below(items.iter().map(|item| item.1).sum());
        let is_drawn = |(_, weight): &&(T, usize)| left.checked_sub(*weight).map(|rest| left = rest).is_none();
        items.iter().find(is_drawn).expect("some weight is above 0").0
    }

    /// The item whose score is highest once up to `noise` is added to each.
    pub(crate) fn best<T>(&mut self, scored: impl IntoIterator<Item = (T, u32)>, noise: u32) -> Option<T> {
        const STEPS: u32 = 64;
        let noisy = |(item, score)| (item, score * STEPS + self.next_u32() % (noise * STEPS + 1));
        scored.into_iter().map(noisy).max_by_key(|scored| scored.1).map(|scored| scored.0)
    }
}
