//! Turn records: all that a turn did, in order. Pictures, sound and inference read nothing else.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::board::Entity;
use crate::lexicon::Lexicon;
use crate::reaction::Effect;
use crate::sentence::RuleRecord;
use crate::words::Note;
use crate::{Dir, Name, Pos, Properties, Property};

/// An entity by name.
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
    pub(crate) fn new(lexicon: &Lexicon, entity: &Entity, properties: Properties) -> EntityView {
        let marked = entity.marks.granted.with(entity.marks.revoked).within(Properties::SPELLED);
        let mark = |each| (lexicon.property(each).name.to_uppercase(), entity.marks.granted.has(each));
        EntityView {
            id: entity.id,
            pos: entity.pos,
            facing: entity.facing,
            name: lexicon.name(entity.kind),
            marks: marked.iter().map(mark).collect(),
            hidden: properties.has(Property::HIDDEN),
            locked: properties.has(Property::LOCKED),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnKind {
    #[default]
    Step,
    Undo,
    Reset,
}

/// Why an entity moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveCause {
    You,
    Move,
    Shift,
    Push,
    Pull,
    Swap,
    Tele,
    Nudge,
    Teleport,
    Fear,
    Fall,
    Hold,
    Back,
    Select,
    /// A pattern put it in another cell.
    Jump,
    /// A pattern made it go along with another thing's step.
    Join,
}

impl MoveCause {
    /// It arrived without crossing the cells between.
    pub fn is_jump(self) -> bool {
        matches!(self, MoveCause::Tele | MoveCause::Teleport | MoveCause::Back | MoveCause::Jump)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Movement {
    pub seq: u32,
    pub id: u32,
    pub from: Pos,
    pub to: Pos,
    /// The entity directly behind it in the push.
    pub pushed_by: Option<u32>,
    pub cause: MoveCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BlockReason {
    Stop,
    Bounds,
    TooComplex,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Block {
    pub seq: u32,
    /// The mover. For `too_complex` it is the first YOU, if there is one.
    pub id: Option<u32>,
    /// `None` for a wait that was too complex.
    pub dir: Option<Dir>,
    /// What stopped the push, at whatever distance; `None` at the edge.
    pub blocker_id: Option<u32>,
    pub reason: BlockReason,
    /// The pass of patterns that made the turn too complex, or that cancelled it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Transformation {
    pub seq: u32,
    pub id: u32,
    #[serde(serialize_with = "as_map_spells_it")]
    pub from: Name,
    #[serde(serialize_with = "as_map_spells_it")]
    pub to: Name,
    pub at: Pos,
}

fn as_map_spells_it<S: serde::Serializer>(name: &Name, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(name)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CreateCause {
    Transform,
    Has,
    Make,
    Reaction,
    More,
    Pattern,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Creation {
    pub seq: u32,
    #[serde(flatten)]
    pub entity: EntityView,
    pub cause: CreateCause,
}

/// Replays' digests hold these names, so none can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DestroyCause {
    Sink,
    Weak,
    Melt,
    Defeat,
    Unlock,
    /// `X IS NOT X`.
    Transform,
    Reaction,
    Eat,
    Boom,
    Done,
    /// It was collected.
    Bonus,
    /// A PHANTOM left the board.
    Edge,
    /// Its cell held too many of its name.
    Crowded,
    /// The level as a whole came to an end.
    Level,
    Pattern,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Destruction {
    pub seq: u32,
    pub id: u32,
    #[serde(flatten)]
    pub name: Name,
    pub at: Pos,
    pub cause: DestroyCause,
    /// It was YOU.
    #[serde(skip)]
    pub was_you: bool,
    /// The player could not see it.
    #[serde(skip)]
    pub was_hidden: bool,
}

/// Something that the player could see: what it was before a firing, and where it is after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub name: Name,
    pub at: Pos,
}

/// What the player is shown of a firing that changed something. Hidden entities are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tell {
    pub cause: Option<Sight>,
    pub affected: Vec<Sight>,
}

/// One firing of a hidden rule or of a property's reaction, or one run of a pass of patterns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Firing {
    pub seq: u32,
    /// A hidden rule's id, `PROPERTY:ID` for a property's reaction, or `WORD:MOMENT:N` for a pass.
    pub rule: Arc<str>,
    /// `None` for a pass.
    #[serde(serialize_with = "effect_or_pattern")]
    pub effect: Option<Effect>,
    pub self_id: Option<u32>,
    pub other_id: Option<u32>,
    pub target_ids: Vec<u32>,
    /// Present if the firing changed something.
    #[serde(rename = "changed", serialize_with = "is_present")]
    pub tell: Option<Tell>,
    /// Its place among the level's hidden rules; `None` for a property's reaction.
    #[serde(skip)]
    pub hidden_rule: Option<usize>,
    /// For `rule_fired`, the id of the rule that it followed.
    #[serde(skip)]
    pub follows: Option<Arc<str>>,
    /// The property that it gave to its targets or took from them.
    #[serde(skip)]
    pub property: Option<Property>,
}

fn effect_or_pattern<S: serde::Serializer>(effect: &Option<Effect>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&effect.map_or("pattern".into(), |effect| effect.to_string()))
}

fn is_present<S: serde::Serializer>(tell: &Option<Tell>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(tell.is_some())
}

/// A YOU came to touch something. Only levels with hidden rules record these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Touch {
    pub player_id: u32,
    pub other_id: u32,
    pub other: Name,
    pub is_hidden: bool,
    /// When contacts were settled, the properties of the two were such that it could destroy the player.
    pub is_threat: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RuleChange {
    pub seq: u32,
    #[serde(flatten)]
    pub rule: RuleRecord,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CounterChange {
    pub name: Arc<str>,
    pub from: u16,
    pub to: u16,
}

/// One command's record. Each list is in the order of resolution, and `seq` orders entries across lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TurnRecord {
    pub kind: TurnKind,
    pub accepted: bool,
    pub movements: Vec<Movement>,
    pub blocks: Vec<Block>,
    pub transformations: Vec<Transformation>,
    pub creations: Vec<Creation>,
    pub reactions: Vec<Firing>,
    pub destructions: Vec<Destruction>,
    /// The turn's net changes to the rule table. They come last in `seq`, the removed ones first.
    pub rules_added: Vec<RuleChange>,
    pub rules_removed: Vec<RuleChange>,
    /// The turn's net changes to the counters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<CounterChange>,
    /// The old and the new id of each thing that patterns destroyed and made again in its cell, as they do a beam.
    /// Such a thing is in no other list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub redrawn: Vec<[u32; 2]>,
    /// The turn ended with nothing YOU, and a new life began.
    pub died: bool,
    pub control_lost: bool,
    pub won: bool,
    #[serde(skip)]
    pub touches: Vec<Touch>,
    /// Those of the players in `touches` that were no longer YOU when the turn or the life ended.
    #[serde(skip)]
    pub lost_players: Vec<u32>,
    /// What PLAY sounded, each note once.
    #[serde(skip)]
    pub notes: Vec<Note>,
    /// Entries from this `seq` on belong to the new life.
    #[serde(skip)]
    pub respawn_seq: Option<u32>,
    #[serde(skip)]
    pub(crate) entries: u32,
}

impl TurnRecord {
    /// Whether the entry with this `seq` belongs to the life in which the turn began.
    pub fn is_in_first_life(&self, seq: u32) -> bool {
        self.respawn_seq.is_none_or(|respawn| seq < respawn)
    }

    /// Leaves out what patterns made and destroyed to no effect, so that nothing flickers.
    pub(crate) fn drop_redrawn(&mut self) {
        if self.died || !self.destructions.iter().any(|gone| gone.cause == DestroyCause::Pattern) {
            return;
        }
        let changed = self.movements.iter().map(|moved| moved.id).chain(self.transformations.iter().map(|it| it.id));
        let changed = FxHashSet::from_iter(changed);
        let all_gone = FxHashSet::from_iter(self.destructions.iter().map(|gone| gone.id));
        let all_made = FxHashSet::from_iter(self.creations.iter().map(|made| made.entity.id));
        let mut vacant: FxHashMap<(&Name, Pos), Vec<u32>> = FxHashMap::default();
        let mut passing = FxHashSet::default();
        for gone in self
            .destructions
            .iter()
            .rev()
            .filter(|gone| gone.cause == DestroyCause::Pattern && !changed.contains(&gone.id))
        {
            match all_made.contains(&gone.id) {
                true => _ = passing.insert(gone.id),
                false => vacant.entry((&gone.name, gone.at)).or_default().push(gone.id),
            }
        }
        let mut dropped = FxHashSet::default();
        for EntityView { id, name, pos, .. } in
            self.creations.iter().filter(|made| made.cause == CreateCause::Pattern).map(|made| &made.entity)
        {
            if passing.contains(id) {
                dropped.insert(*id);
            } else if !all_gone.contains(id)
                && let Some(old) = vacant.get_mut(&(name, *pos)).and_then(Vec::pop)
            {
                dropped.extend([old, *id]);
                self.redrawn.push([old, *id]);
            }
        }
        self.creations.retain(|made| !dropped.contains(&made.entity.id));
        self.destructions.retain(|gone| !dropped.contains(&gone.id));
    }

    pub(crate) fn next_seq(&mut self) -> u32 {
        self.entries += 1;
        self.entries - 1
    }
}
