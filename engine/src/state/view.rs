//! A state by name, as `miau run --json` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::play::State;
use crate::Level;
use crate::board::Entity;
use crate::record::EntityView;
use crate::sentence::RuleRecord;
use crate::turn::{Ending, with_holds};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StateView {
    pub width: u16,
    pub height: u16,
    pub moves: u32,
    pub deaths: u32,
    pub won: bool,
    pub control_lost: bool,
    pub gravity_reversed: bool,
    pub clock: Option<u32>,
    pub bonus: u32,
    /// The nouns that LEVEL turned into, each once. A word that it wrote is in capitals.
    pub became: Vec<String>,
    pub ending: Option<Ending>,
    pub counters: BTreeMap<String, u16>,
    /// The ids of the rules that have fired in this life.
    pub fired: Vec<String>,
    pub rules: Vec<RuleRecord>,
    pub entities: Vec<EntityView>,
}

impl State {
    pub fn view(&self, level: &Level) -> StateView {
        let entity = |slot| {
            let marks = with_holds(self.world.board[slot].marks, slot, &self.world.holds, level);
            EntityView::new(
                &level.lexicon,
                &Entity { marks, ..self.world.board[slot] },
                self.world.board.properties(slot),
            )
        };
        let mut became = self.became().to_vec();
        let mut seen = std::collections::BTreeSet::new();
        became.retain(|&kind| seen.insert(kind));
        StateView {
            width: level.size().width,
            height: level.size().height,
            moves: self.moves(),
            deaths: self.deaths(),
            won: self.won(),
            control_lost: self.control_lost(),
            gravity_reversed: self.gravity_reversed(),
            clock: self.clock(),
            bonus: self.bonus(),
            became: became.into_iter().map(|kind| level.lexicon.name(kind).to_string()).collect(),
            ending: self.ending(),
            counters: self.counters(level).map(|(name, _, value)| (name.into(), value)).collect(),
            fired: self.world.counters.life.fired.iter().map(|rule| level.program.rules[rule].id.to_string()).collect(),
            rules: self.rules(level),
            entities: self.world.board.slots().map(entity).collect(),
        }
    }
}
