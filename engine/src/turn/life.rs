//! Putting a whole board in place: at the start, after a death, or from a stored state.

use super::{Limit, Turn};
use crate::Property;
use crate::state::{Entity, Life, Slot};

impl Turn<'_> {
    /// Begins the first life on a board that holds the level's start.
    pub fn load(&mut self) -> Result<(), Limit> {
        self.appraise_all()?;
        self.begin_life()
    }

    pub(super) fn respawn(&mut self) -> Result<(), Limit> {
        if let Some(record) = &mut self.record {
            (record.died, record.respawn_seq) = (true, Some(record.entries));
        }
        self.counters.deaths = self.counters.deaths.saturating_add(1);
        for slot in (0..self.board.slot_count() as u32).map(Slot) {
            let start =
                self.level.start.get(slot.index()).copied().unwrap_or(Entity { alive: false, ..self.board[slot] });
            if self.board[slot] != start {
                self.board.edit(slot, |entity| *entity = start);
            }
        }
        self.holds.clear();
        self.appraise_all()?;
        self.begin_life()
    }

    fn begin_life(&mut self) -> Result<(), Limit> {
        let level = self.level;
        self.counters.life =
            Life { next_id: level.start.len() as u32, clock: level.file.options.clock, ..Life::default() };
        self.read_words()?;
        if !level.program.is_empty() {
            self.react_to_new_life()?;
        }
        self.counters.control_lost = !self.board.any(Property::YOU);
        Ok(())
    }

    /// Makes the board the level's start with `edited` originals, by id, and `made` entities. The counters stay.
    #[inline]
    pub fn rearrange(&mut self, edited: &[Entity], made: &[Entity]) -> Result<(), Limit> {
        self.board.mark();
        let reacts = !self.level.program.is_empty();
        // Properties are only carried over where that is sure to be right, and cheaper.
        let mut stale = reacts || self.table.has_conditions;
        let mut slots = std::mem::take(&mut self.scratch.slots);
        slots.clear();
        slots.extend(self.board.edited());
        let mut wanted = edited.iter().map(|entity| entity.id).peekable();
        for &slot in &slots {
            while wanted.next_if(|&id| id < slot.0).is_some() {}
            if wanted.peek() != Some(&slot.0) {
                stale |= self.put(slot, self.level.start[slot.index()]);
                self.board.forget_edit(slot);
            }
        }
        self.scratch.slots = slots;
        for &entity in edited {
            stale |= self.put(Slot(entity.id), entity);
        }
        if self.board.slot_count() > self.level.start.len() || !made.is_empty() {
            stale = true;
            self.board.clear_made();
            for &entity in made {
                self.board.add(entity);
            }
        }
        self.holds.clear();
        if stale {
            self.appraise_all()?;
        }
        if self.board.needs_scan {
            self.read_words()?;
        }
        if reacts { self.rebuild_holds() } else { Ok(()) }
    }

    /// True if the entity's properties may now be wrong.
    #[inline]
    fn put(&mut self, slot: Slot, new: Entity) -> bool {
        let old = self.board[slot];
        if old != new {
            self.board.edit(slot, |entity| *entity = new);
        }
        new.alive && (!old.alive || old.kind != new.kind)
    }
}
