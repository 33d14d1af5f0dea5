//! What a packed state of format 2 holds besides the board. Each part is left out where no word of the level reads it.

use std::sync::Arc;

use super::bits::{BitReader, BitWriter};
use crate::board::{Entity, History};
use crate::turn::memory::{self, Memory, Moment};
use crate::turn::{Ending, Life, Whole, World};
use crate::words::{BuiltIn, Reads};
use crate::{Dir, Kind, Level, Pos};

#[derive(Clone, Debug)]
pub(super) struct Format2Layout {
    /// The widths of the fields of [`Whole`], which are 0 for those that are left out.
    idle: u32,
    dice: u32,
    facing: u32,
    steered: u32,
    joined: u32,
    history: u32,
    has_past: bool,
}

fn put_low(out: &mut BitWriter, value: u64, width: u32) {
    let low = width.min(32);
    out.put((value & ((1 << low) - 1)) as u32, low);
    out.put((value >> 32) as u32, width - low);
}

fn take_wide(input: &mut BitReader, width: u32) -> u64 {
    u64::from(input.take(width.min(32))) | u64::from(input.take(width.saturating_sub(32))) << 32
}

impl Format2Layout {
    pub fn new(level: &Level) -> Format2Layout {
        let lexicon = &level.lexicon;
        let width = |is_read: bool, bits: u32| if is_read { bits } else { 0 };
        Format2Layout {
            idle: width(lexicon.reads(Reads::Input), 1),
            dice: width(lexicon.reads(Reads::Chance) || lexicon.mentions(BuiltIn::All), 8),
            facing: width(lexicon.mentions(BuiltIn::Level) && lexicon.reads(Reads::Facing), 2),
            steered: width(lexicon.mentions(BuiltIn::Steered), 8),
            joined: level.latecomers.len() as u32,
            history: width(lexicon.reads(Reads::FirstKind) || lexicon.mentions(BuiltIn::Word), History::BITS),
            has_past: lexicon.reads(Reads::Past),
        }
    }

    pub fn pack(&self, level: &Level, world: &World, out: &mut BitWriter) {
        let (board, whole) = (&world.board, &world.counters.life.whole);
        out.put(whole.ending.is_some().into(), 1);
        put_low(out, whole.idle.into(), self.idle);
        put_low(out, whole.dice.into(), self.dice);
        put_low(out, whole.facing as u64, self.facing);
        put_low(out, whole.steered.into(), self.steered);
        put_low(out, whole.joined, self.joined);

        // Entities go by the ids that unpacking gives them, and of their ages only the order is kept.
        let originals = level.start.len() as u32;
        let edited = board.edited().map(|slot| (slot.0, &board[slot])).filter(|(_, entity)| entity.alive);
        let entities = || (originals..).zip(board.made());
        let is_marked = |(_, entity): &(u32, &Entity)| entity.age >= originals || entity.history != History::default();
        let mut marked: Vec<_> = edited.chain(entities()).filter(is_marked).collect();
        marked.sort_unstable_by_key(|(_, entity)| entity.age);
        out.put_small(marked.len() as u32);
        for (id, entity) in marked {
            out.put_small(id);
            out.put((entity.age >= originals).into(), 1);
            put_low(out, entity.history.0.into(), self.history);
        }
        if self.has_past {
            let made: Vec<u32> = board.made().map(|entity| entity.id).collect();
            let renumbered = |id: u32| {
                if id < originals { Some(id) } else { Some(originals + made.binary_search(&id).ok()? as u32) }
            };
            pack_past(&world.counters.life.memory, renumbered, out);
        }
    }

    /// `edited` and `made` are in the order of their ids.
    pub fn unpack(
        &self,
        level: &Level,
        input: &mut BitReader,
        life: &mut Life,
        edited: &mut [Entity],
        made: &mut [Entity],
    ) {
        life.whole = Whole {
            ending: (input.take(1) == 1).then_some(Ending::Destroyed),
            idle: input.take(self.idle) == 1,
            dice: input.take(self.dice) as u8,
            facing: Dir::ALL[input.take(self.facing) as usize],
            steered: input.take(self.steered) as u8,
            joined: take_wide(input, self.joined),
            ..Whole::default()
        };
        let originals = level.start.len() as u32;
        life.next_id = originals;
        for _ in 0..input.take_small() {
            let id = input.take_small();
            let entity = match id.checked_sub(originals) {
                Some(place) => &mut made[place as usize],
                None => &mut edited[edited.partition_point(|entity| entity.id < id)],
            };
            if input.take(1) == 1 {
                entity.age = life.next_id;
                life.next_id += 1;
            }
            entity.history = History(input.take(self.history) as u16);
        }
        life.memory = if self.has_past { unpack_past(input) } else { None };
    }
}

fn pack_past(latest: &Option<Arc<Memory>>, renumbered: impl Fn(u32) -> Option<u32>, out: &mut BitWriter) {
    let turns = Vec::from_iter(memory::turns(latest));
    for turn in turns.iter().rev() {
        out.put(1, 1);
        for (id, moment) in turn.changed.iter().filter_map(|moment| Some((renumbered(moment.id)?, moment))) {
            out.put_small(id + 1);
            out.put(u32::from_le_bytes([moment.pos.x, moment.pos.y, moment.facing as u8, 0]), 18);
            out.put(moment.kind.0.into(), Kind::BITS);
        }
        out.put_small(0);
    }
    out.put(0, 1);
    let going_back = turns.first().into_iter().flat_map(|turn| &turn.going_back);
    for (id, turns) in going_back.filter_map(|&(id, turns)| Some((renumbered(id)?, turns))) {
        out.put_small(id + 1);
        out.put_small(turns);
    }
    out.put_small(0);
}

fn unpack_past(input: &mut BitReader) -> Option<Arc<Memory>> {
    let mut latest: Option<Memory> = None;
    while input.take(1) == 1 {
        let mut turn = Memory::default();
        while let Some(id) = input.take_small().checked_sub(1) {
            let [x, y, facing, _] = input.take(18).to_le_bytes();
            let kind = Kind(input.take(Kind::BITS) as u16);
            turn.changed.push(Moment { id, kind, pos: Pos::new(x, y), facing: Dir::ALL[usize::from(facing)] });
        }
        turn.earlier = latest.map(Arc::new);
        latest = Some(turn);
    }
    let mut latest = latest?;
    while let Some(id) = input.take_small().checked_sub(1) {
        latest.going_back.push((id, input.take_small()));
    }
    Some(latest.into())
}
