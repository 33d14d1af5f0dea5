//! Step 8: what destroys what by touching it.

use super::{Limit, Turn};
use crate::Property;
use crate::level::{Sink, Tie};
use crate::record::DestroyCause;
use crate::state::Slot;

impl Turn<'_> {
    #[inline]
    pub fn contacts(&mut self) -> Result<(), Limit> {
        let options = self.level.file.options;
        if self.board.any(Property::SINK) {
            self.contact(DestroyCause::Sink, Property::SINK, |turn, sink, victims| {
                let board = &*turn.board;
                // The first SINK among those that touch speaks for them all.
                if !board.is_alone(sink)
                    && board.touching(sink).find(|&other| board.is(other, Property::SINK)) == Some(sink)
                    && board.touching_others(sink).next().is_some()
                {
                    victims.extend(
                        board
                            .touching(sink)
                            .filter(|&other| options.sink == Sink::Both || !board.is(other, Property::SINK)),
                    );
                }
            })?;
        }
        self.contact(DestroyCause::Weak, Property::WEAK, |turn, weak, victims| {
            victims.extend(turn.board.touching_others(weak).next().map(|_| weak));
        })?;
        if self.board.any(Property::HOT) {
            self.contact(DestroyCause::Melt, Property::MELT, |turn, melt, victims| {
                victims.extend(turn.touches(melt, Property::HOT).then_some(melt));
            })?;
        }
        if self.board.any(Property::DEFEAT) {
            self.contact(DestroyCause::Defeat, Property::YOU, |turn, you, victims| {
                let defeated =
                    turn.touches(you, Property::DEFEAT) && !(options.tie == Tie::Win && turn.touches_win(you));
                victims.extend(defeated.then_some(you));
            })?;
        }
        if self.board.any(Property::OPEN) {
            let mut used = rustc_hash::FxHashSet::default();
            self.contact(DestroyCause::Unlock, Property::SHUT, |turn, shut, victims| {
                let key =
                    turn.board.touching(shut).find(|&key| turn.board.is(key, Property::OPEN) && !used.contains(&key));
                if let Some(key) = key.filter(|_| !used.contains(&shut)) {
                    used.extend([shut, key]);
                    victims.extend([shut, key]);
                }
            })?;
        }
        Ok(())
    }

    #[inline(always)]
    fn touches(&self, slot: Slot, property: Property) -> bool {
        self.board.touches(slot, |other| self.board.is(other, property))
    }

    /// One row of the contact table: `pick` names victims for each holder of `property`, and then they all go, by id.
    #[inline]
    fn contact(
        &mut self,
        cause: DestroyCause,
        property: Property,
        mut pick: impl FnMut(&Self, Slot, &mut Vec<Slot>),
    ) -> Result<(), Limit> {
        let mut victims = Vec::new();
        for slot in self.board.holders(property) {
            pick(self, slot, &mut victims);
            self.board.check_effort()?;
        }
        if victims.is_empty() {
            return Ok(());
        }
        victims.sort_unstable();
        victims.dedup();
        victims.into_iter().try_for_each(|victim| self.destroy(victim, cause))
    }
}
