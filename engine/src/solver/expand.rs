//! Tries every input on stored states. This is the work that threads share.

use std::ops::Range;
use std::sync::atomic::AtomicU32;

use super::codec::Codec;
use super::frontier::Features;
use super::store::{StateId, Store, hash_of};
use super::terms::Goal;
use crate::job::Stop;
use crate::{Format, Input, Level, State};

/// A state that one input leads to, not yet looked up in the store.
pub(super) struct Child {
    pub hash: u64,
    pub parent: StateId,
    pub packed: Range<u32>,
    pub features: Range<u32>,
    /// Set, by whichever thread has its shard, if the state is new.
    pub stored_as: AtomicU32,
}

/// The children of a stretch of a batch, in order.
#[derive(Default)]
pub(super) struct Successors {
    pub children: Vec<Child>,
    /// The first parent and input that win. Nothing after them is tried.
    pub win: Option<(StateId, Input)>,
    pub stopped: bool,
    bytes: Vec<u8>,
    features: Vec<u32>,
}

impl Successors {
    #[inline]
    pub fn packed(&self, child: &Child) -> &[u8] {
        &self.bytes[child.packed.start as usize..child.packed.end as usize]
    }

    #[inline]
    pub fn features(&self, child: &Child) -> &[u32] {
        &self.features[child.features.start as usize..child.features.end as usize]
    }
}

/// What every worker of one search reads.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub level: &'a Level,
    pub store: &'a Store,
    pub goal: &'a Goal,
    pub novelty_of: Option<Features>,
    pub stop: Stop<'a>,
}

/// One thread's state to play on. Aligned so that two threads never write to one cache line.
#[repr(align(128))]
pub(super) struct Worker {
    pub state: State,
    pub codec: Codec,
}

impl Worker {
    pub fn new(level: &Level) -> Worker {
        Worker { state: State::new(level), codec: Codec::new(level) }
    }

    pub fn expand(&mut self, shared: Shared, parents: &[StateId]) -> Successors {
        let (level, inputs) = (shared.level, shared.level.inputs());
        let mut found = Successors { children: Vec::with_capacity(4 * parents.len()), ..Successors::default() };
        found.bytes.reserve(64 * parents.len());
        for (index, &parent) in parents.iter().enumerate() {
            if (index % 16 == 0 || self.state.world.board.living() > 500) && (shared.stop)() {
                return Successors { stopped: true, ..found };
            }
            let parent_packed = shared.store.packed(parent);
            self.codec.unpack(level, parent_packed, &mut self.state);
            for &input in inputs {
                if !shared.goal.step(level, &mut self.state, input) {
                    continue;
                }
                if self.state.won() {
                    return Successors { win: Some((parent, input)), ..found };
                }
                if self.state.world.board.has_changed() || level.is_scripted() || level.format() >= Format::Two {
                    self.add_child(shared, parent, parent_packed, &mut found);
                }
                self.state.take_back(level);
            }
        }
        found
    }

    #[inline]
    fn add_child(&self, shared: Shared, parent: StateId, parent_packed: &[u8], found: &mut Successors) {
        let (first_byte, first_feature) = (found.bytes.len(), found.features.len());
        self.codec.pack(shared.level, &self.state, &mut found.bytes);
        let packed = &found.bytes[first_byte..];
        if packed == parent_packed {
            return found.bytes.truncate(first_byte);
        }
        if let Some(novelty_of) = shared.novelty_of {
            novelty_of.note_features(&self.state, &mut found.features);
        }
        found.children.push(Child {
            hash: hash_of(packed),
            parent,
            packed: first_byte as u32..found.bytes.len() as u32,
            features: first_feature as u32..found.features.len() as u32,
            stored_as: StateId::NONE.0.into(),
        });
    }
}
