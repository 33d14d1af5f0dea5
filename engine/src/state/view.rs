//! A state by name, as `miau run --json` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Entity, State};
use crate::sentence::RuleRecord;
use crate::{Dir, Level, Name, Pos, Properties, Property};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EntityView {
    pub id: u32,
    #[serde(flatten)]
    pub pos: Pos,
    pub facing: Dir,
    #[serde(flatten)]
    pub name: Name,
    /// For each marked property, in capitals, whether it is granted or revoked.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<String, bool>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
}

impl EntityView {
    pub(crate) fn new(level: &Level, entity: &Entity, properties: Properties) -> EntityView {
        let marked = entity.marks.granted.with(entity.marks.revoked).within(Properties::SPELLED);
        let mark = |each| (level.lexicon.property(each).name.to_uppercase(), entity.marks.granted.has(each));
        EntityView {
            id: entity.id,
            pos: entity.pos,
            facing: entity.facing,
            name: level.lexicon.name(entity.kind),
            marks: marked.iter().map(mark).collect(),
            hidden: properties.has(Property::HIDDEN),
            locked: properties.has(Property::LOCKED),
        }
    }
}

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
    /// The ids of the rules that have fired in this life.
    pub fired: Vec<String>,
    pub rules: Vec<RuleRecord>,
    pub entities: Vec<EntityView>,
}

impl State {
    pub fn view(&self, level: &Level) -> StateView {
        let entity = |slot| {
            let marks = crate::reaction::with_holds(self.board[slot].marks, slot, &self.holds, level);
            EntityView::new(level, &Entity { marks, ..self.board[slot] }, self.board.properties(slot))
        };
        StateView {
            width: level.size().width,
            height: level.size().height,
            moves: self.moves(),
            deaths: self.deaths(),
            won: self.won(),
            control_lost: self.control_lost(),
            gravity_reversed: self.gravity_reversed(),
            clock: self.clock(),
            fired: self.counters.life.fired.iter().map(|rule| level.program.rules[rule].id.to_string()).collect(),
            rules: self.rules(level),
            entities: self.board.slots().map(entity).collect(),
        }
    }
}
