//! The changes that steps make to the board. Each one also tells the record, if there is one.

use super::context::{RuleSet, Turn};
use crate::board::{Entity, Slot};
use crate::limits::{self, Limit};
use crate::record::{
    Block, BlockReason, CreateCause, Creation, DestroyCause, Destruction, EntityView, MoveCause, Movement,
    Transformation,
};
use crate::rewrite::Heads;
use crate::{Dir, Kind, Pos, Property};

/// What a mover could not get past.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Obstacle {
    #[default]
    Edge,
    Thing(Slot),
}

#[inline]
pub(super) fn relocate<R>(
    turn: &mut Turn<R>,
    slot: Slot,
    to: Pos,
    facing: Dir,
    cause: MoveCause,
    pusher: Option<Slot>,
) {
    if let Some(record) = &mut turn.record {
        let (seq, entity, pushed_by) =
            (record.next_seq(), &turn.board[slot], pusher.map(|pusher| turn.board[pusher].id));
        record.movements.push(Movement { seq, id: entity.id, from: entity.pos, to, pushed_by, cause });
    }
    if turn.buffers.patterns.notes_steps {
        note_step(turn, slot, to, cause);
    }
    turn.board.place(slot, to, facing);
}

#[inline(never)]
fn note_step<R>(turn: &mut Turn<R>, slot: Slot, to: Pos, cause: MoveCause) {
    let leads_there = |&dir: &Dir| turn.board.size.step(turn.board[slot].pos, dir) == Some(to);
    if let Some(dir) = Dir::ALL.into_iter().find(leads_there) {
        turn.buffers.patterns.stepped.insert(slot, Heads::new(dir, cause));
    }
}

#[inline]
pub(super) fn face<R>(turn: &mut Turn<R>, slot: Slot, facing: Dir) {
    if turn.board[slot].facing != facing {
        turn.board.place(slot, turn.board[slot].pos, facing);
    }
}

/// A nudge that finds no room is no event: a thing that falls would otherwise bump the floor on every turn.
pub(super) fn record_block<R>(turn: &mut Turn<R>, slot: Slot, dir: Dir, obstacle: Obstacle, cause: MoveCause) {
    let Some(record) = turn.record.as_mut().filter(|_| cause != MoveCause::Nudge) else { return };
    let (reason, blocker_id) = match obstacle {
        Obstacle::Edge => (BlockReason::Bounds, None),
        Obstacle::Thing(blocker) => (BlockReason::Stop, Some(turn.board[blocker].id)),
    };
    let seq = record.next_seq();
    record.blocks.push(Block { seq, id: Some(turn.board[slot].id), dir: Some(dir), blocker_id, reason, rule: None });
}

pub(super) fn change_kind<R: RuleSet>(turn: &mut Turn<R>, slot: Slot, kind: Kind) -> Result<(), Limit> {
    if let Some(record) = &mut turn.record {
        let (seq, entity, lexicon) = (record.next_seq(), &turn.board[slot], &turn.level.lexicon);
        let (from, to) = (lexicon.name(entity.kind), lexicon.name(kind));
        record.transformations.push(Transformation { seq, id: entity.id, from, to, at: entity.pos });
    }
    turn.board.edit(slot, |entity| entity.kind = kind);
    R::update_properties(turn, slot)
}

/// Makes an entity with the cell and facing of `beside`, which may be dead.
pub(super) fn create_beside<R: RuleSet>(
    turn: &mut Turn<R>,
    kind: Kind,
    beside: Slot,
    cause: CreateCause,
) -> Result<(), Limit> {
    let Entity { pos, facing, .. } = turn.board[beside];
    create(turn, kind, pos, facing, cause).map(drop)
}

pub(super) fn create<R: RuleSet>(
    turn: &mut Turn<R>,
    kind: Kind,
    pos: Pos,
    facing: Dir,
    cause: CreateCause,
) -> Result<Slot, Limit> {
    let id = turn.counters.life.next_id;
    // What a turn makes and destroys again keeps its slot until the turn is over.
    let has_room = turn.board.living() < limits::ENTITIES && turn.board.slot_count() < 2 * limits::ENTITIES;
    turn.counters.life.next_id = id.checked_add(1).filter(|_| has_room).ok_or(Limit::Entities)?;
    let entity = Entity::new(id, kind, pos, facing);
    let slot = turn.board.add(entity);
    turn.board.spend(10);
    R::update_properties(turn, slot)?;
    if let Some(record) = &mut turn.record {
        let (seq, entity) =
            (record.next_seq(), EntityView::new(&turn.level.lexicon, &entity, turn.board.properties(slot)));
        record.creations.push(Creation { seq, entity, cause });
    }
    Ok(slot)
}

/// True if the cell of `beside` had nothing of that kind, and now has.
pub(super) fn create_if_lacking<R: RuleSet>(
    turn: &mut Turn<R>,
    kind: Kind,
    beside: Slot,
    cause: CreateCause,
) -> Result<bool, Limit> {
    let lacks = turn.board.at(turn.board[beside].pos).all(|other| turn.board[other].kind != kind);
    if lacks {
        create_beside(turn, kind, beside, cause)?;
    }
    turn.board.check_effort().map(|()| lacks)
}

/// Takes an entity off the board. Unlike [`RuleSet::destroy`], it leaves nothing behind.
pub(super) fn remove<R>(turn: &mut Turn<R>, slot: Slot, cause: DestroyCause) {
    let properties = turn.board.properties(slot);
    let (was_you, was_hidden) = (properties.has(Property::YOU), properties.has(Property::HIDDEN));
    if let Some(record) = &mut turn.record {
        let (seq, Entity { id, kind, pos, .. }) = (record.next_seq(), turn.board[slot]);
        let name = turn.level.lexicon.name(kind);
        record.destructions.push(Destruction { seq, id, name, at: pos, cause, was_you, was_hidden });
    }
    if !turn.level.program.is_empty() {
        turn.events.life.destroyed.push((slot, properties));
        turn.events.life.destroyed_unseen.extend(was_hidden.then_some(slot));
    }
    turn.board.edit(slot, |entity| entity.alive = false);
}
