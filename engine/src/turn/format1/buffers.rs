//! The memory that format 1's steps work in.

use std::ops::Range;

use super::push::Pushes;
use crate::Noun;
use crate::board::Slot;

pub(super) type Turn<'a> = crate::turn::context::Turn<'a, Format1>;

#[derive(Clone, Debug, Default)]
pub(in crate::turn) struct Format1 {
    pub(super) conditions: MetConditions,
    pub(super) pushes: Pushes,
    pub(super) values: Values,
}

/// Which conditional rules covered each entity when conditions were last tested.
#[derive(Clone, Debug, Default)]
pub(super) struct MetConditions {
    pub revision: u64,
    /// Places in the rule table, ascending for each entity.
    pub met: Vec<u16>,
    /// By slot; meaningful only for entities whose noun has a conditional rule.
    pub spans: Vec<Range<u32>>,
}

impl MetConditions {
    pub fn met_by(&self, slot: Slot) -> &[u16] {
        let span = &self.spans[slot.index()];
        &self.met[span.start as usize..span.end as usize]
    }
}

/// The nouns that one verb gives one entity.
#[derive(Clone, Debug, Default)]
pub(super) struct Values {
    /// In the order of the rule table, each once, none denied.
    pub given: Vec<Noun>,
    pub denied: Vec<Noun>,
    /// ALL was among those given.
    pub from_all: bool,
    /// The entity's own noun was given by name, and not only as part of ALL.
    pub names_itself: bool,
}
