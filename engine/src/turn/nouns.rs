//! What nouns as values do: transformation, HAS and MAKE; and the making and destroying of entities.

use std::mem::take;

use super::{Limit, Turn};
use crate::record::{CreateCause, Creation, DestroyCause, Destruction, Transformation};
use crate::sentence::Verb;
use crate::state::{Entity, EntityView, Marks, Slot};
use crate::{Kind, Noun, Property, Word, limits};

/// The nouns that one verb gives one entity.
#[derive(Clone, Debug, Default)]
pub(super) struct Values {
    /// In the order of the rule table, each once, none denied.
    given: Vec<Noun>,
    denied: Vec<Noun>,
    /// ALL was among those given.
    from_all: bool,
    /// The entity's own noun was given by name, and not only as part of ALL.
    names_itself: bool,
}

impl Turn<'_> {
    /// Runs `act` with the entity's values under `verb`.
    fn with_values(
        &mut self,
        slot: Slot,
        verb: Verb,
        act: impl FnOnce(&mut Self, &Values) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let own = self.board[slot].kind.noun();
        let mut values = take(&mut self.scratch.values);
        values.given.clear();
        values.denied.clear();
        (values.from_all, values.names_itself) = (false, false);
        for place in &self.table.of(own).further {
            let rule = &self.table.rules[usize::from(*place)];
            let Word::Noun(value) = rule.value else { continue };
            if rule.verb != verb
                || !(rule.conditions.is_empty() || self.scratch.judged.met_by(slot).binary_search(place).is_ok())
            {
                continue;
            }
            values.from_all |= value == Noun::ALL && !rule.value_negated;
            values.names_itself |= value == own && !rule.value_negated;
            let side = if rule.value_negated { &mut values.denied } else { &mut values.given };
            for noun in if value == Noun::ALL { self.level.all.as_slice() } else { std::slice::from_ref(&value) } {
                self.board.spend(1 + side.len() as u64 / 16);
                side.extend(Some(*noun).filter(|noun| !side.contains(noun)));
            }
        }
        self.board.spend(self.table.of(own).further.len() as u64);
        values.given.retain(|noun| !values.denied.contains(noun));
        let result = self.board.check_effort().and_then(|()| act(self, &values));
        self.scratch.values = values;
        result
    }

    #[inline]
    pub(super) fn transform(&mut self) -> Result<(), Limit> {
        self.for_each_holder(Property::TRANSFORMS, |turn, slot| {
            turn.with_values(slot, Verb::Is, |turn, values| turn.transform_one(slot, values))
        })
    }

    fn transform_one(&mut self, slot: Slot, values: &Values) -> Result<(), Limit> {
        let kind = self.board[slot].kind;
        let mut products = values.given.iter().map(|&noun| kind.product(noun));
        if values.denied.contains(&kind.noun()) {
            self.remove(slot, DestroyCause::Transform);
        } else if values.names_itself {
            // X IS X keeps it as it is.
        } else if values.from_all {
            for product in products {
                self.create_if_lacking(product, slot, CreateCause::Transform)?;
            }
        } else if let Some(first) = products.next() {
            self.change_kind(slot, first)?;
            products.try_for_each(|product| self.create(product, slot, CreateCause::Transform))?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn make(&mut self) -> Result<(), Limit> {
        self.for_each_holder(Property::MAKES, |turn, slot| {
            turn.with_values(slot, Verb::Make, |turn, values| {
                let kind = turn.board[slot].kind;
                values
                    .given
                    .iter()
                    .try_for_each(|&noun| turn.create_if_lacking(kind.product(noun), slot, CreateCause::Make).map(drop))
            })
        })
    }

    pub fn change_kind(&mut self, slot: Slot, kind: Kind) -> Result<(), Limit> {
        if let Some(record) = &mut self.record {
            let (seq, entity, lexicon) = (record.next_seq(), &self.board[slot], &self.level.lexicon);
            let (from, to) = (lexicon.name(entity.kind), lexicon.name(kind));
            record.transformations.push(Transformation { seq, id: entity.id, from, to, at: entity.pos });
        }
        self.board.edit(slot, |entity| entity.kind = kind);
        self.appraise(slot)
    }

    /// True if the cell of `beside` had nothing of that kind, and now has.
    pub fn create_if_lacking(&mut self, kind: Kind, beside: Slot, cause: CreateCause) -> Result<bool, Limit> {
        let lacks = self.board.at(self.board[beside].pos).all(|other| self.board[other].kind != kind);
        if lacks {
            self.create(kind, beside, cause)?;
        }
        self.board.check_effort().map(|()| lacks)
    }

    /// Makes an entity with the cell and facing of `beside`, which may be dead.
    fn create(&mut self, kind: Kind, beside: Slot, cause: CreateCause) -> Result<(), Limit> {
        let id = self.counters.life.next_id;
        // What a turn makes and destroys again keeps its slot until the turn is over.
        let has_room = self.board.living() < limits::ENTITIES && self.board.slot_count() < 2 * limits::ENTITIES;
        self.counters.life.next_id = id.checked_add(1).filter(|_| has_room).ok_or(Limit::Entities)?;
        let entity = Entity { id, kind, alive: true, marks: Marks::NONE, ..self.board[beside] };
        let slot = self.board.add(entity);
        self.board.spend(10);
        self.appraise(slot)?;
        if let Some(record) = &mut self.record {
            let (seq, entity) = (record.next_seq(), EntityView::new(self.level, &entity, self.board.properties(slot)));
            record.creations.push(Creation { seq, entity, cause });
        }
        Ok(())
    }

    /// Destroys an entity, which leaves what it HAS.
    pub fn destroy(&mut self, slot: Slot, cause: DestroyCause) -> Result<(), Limit> {
        self.remove(slot, cause);
        let kind = self.board[slot].kind;
        if self.table.of(kind.noun()).further.is_empty() {
            return Ok(());
        }
        self.with_values(slot, Verb::Has, |turn, values| {
            values.given.iter().try_for_each(|&noun| turn.create(kind.product(noun), slot, CreateCause::Has))
        })
    }

    fn remove(&mut self, slot: Slot, cause: DestroyCause) {
        let properties = self.board.properties(slot);
        if let Some(record) = &mut self.record {
            let (seq, Entity { id, kind, pos, .. }) = (record.next_seq(), self.board[slot]);
            let (was_you, was_hidden) = (properties.has(Property::YOU), properties.has(Property::HIDDEN));
            record.destructions.push(Destruction {
                seq,
                id,
                name: self.level.lexicon.name(kind),
                at: pos,
                cause,
                was_you,
                was_hidden,
            });
        }
        if !self.level.program.is_empty() {
            self.scratch.reactions.note_destroyed(slot, properties);
        }
        self.board.edit(slot, |entity| entity.alive = false);
    }
}
