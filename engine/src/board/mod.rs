//! The entities, indexed by cell and by property, with a journal that can take a turn's changes back.

mod entity;
mod grid;
mod slot_map;

use std::cell::Cell;

pub use entity::{Entity, Marks};
pub(crate) use entity::{History, Slot};
use grid::Grid;
pub(crate) use slot_map::SlotMap;

use crate::lexicon::Lexicon;
use crate::limits::{self, Limit};
use crate::words::{BuiltIn, set_bits};
use crate::{Dir, Kind, Noun, Pos, Properties, Property, Size};

/// What a board can be asked about: a property by its number in the level, or a built-in one by its word.
pub(crate) trait PropertyKey: Copy {
    /// The set of just this property, or the empty set if the level does not use it.
    fn as_set(self, board: &Board) -> Properties;
}

impl PropertyKey for Property {
    #[inline(always)]
    fn as_set(self, _: &Board) -> Properties {
        Properties(1 << self.0)
    }
}

impl PropertyKey for Properties {
    /// [`Board::holders`] takes a set of one property at most.
    #[inline(always)]
    fn as_set(self, _: &Board) -> Properties {
        self
    }
}

impl PropertyKey for BuiltIn {
    #[inline(always)]
    fn as_set(self, board: &Board) -> Properties {
        board.built_in[self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    entity: Entity,
    /// Derived from the rule table and the marks; none while it is not alive.
    properties: Properties,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub size: Size,
    /// A word came, went or changed in a way that may alter a sentence, since the last scan.
    pub needs_scan: bool,
    /// Rises with every change, so that what was worked out at one revision need not be worked out again.
    pub revision: u64,
    stored: Vec<Stored>,
    /// How many entities the level began with.
    originals: usize,
    living: usize,
    /// By noun, how many entities it covers.
    census: Vec<u32>,
    /// The revision at which the empty cells were last counted, and their number.
    empty_cells: Cell<(u64, u32)>,
    grid: Grid,
    /// For each 64 slots and each property, one bit a slot.
    holders: Vec<[u64; 64]>,
    /// For each property, how many have it.
    holder_counts: [u32; 64],
    /// The properties that something has.
    held: Properties,
    /// By the word's place in its table.
    built_in: [Properties; BuiltIn::COUNT],
    /// One bit for each original entity that may differ from the level's start.
    edited: Vec<u64>,
    /// A made entity died, and its slot can be reclaimed.
    has_gaps: bool,
    journal: Vec<(Slot, Stored)>,
    slots_at_mark: usize,
    effort: Cell<u64>,
}

impl std::ops::Index<Slot> for Board {
    type Output = Entity;

    #[inline]
    fn index(&self, slot: Slot) -> &Entity {
        &self.stored[slot.index()].entity
    }
}

impl Board {
    pub fn new(size: Size, start: &[Entity], lexicon: &Lexicon) -> Board {
        let mut board = Board {
            size,
            needs_scan: true,
            revision: 1,
            stored: Vec::with_capacity(start.len()),
            originals: start.len(),
            living: 0,
            census: vec![0; lexicon.nouns.len()],
            empty_cells: Cell::default(),
            grid: Grid::new(size),
            holders: Vec::new(),
            holder_counts: [0; 64],
            held: Properties::NONE,
            built_in: std::array::from_fn(|place| lexicon.built_in_properties(|word| word as usize == place)),
            edited: vec![0; start.len().div_ceil(64)],
            has_gaps: false,
            journal: Vec::new(),
            slots_at_mark: 0,
            effort: Cell::new(0),
        };
        for &entity in start {
            board.add(entity);
        }
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn living(&self) -> usize {
        self.living
    }

    /// All the nouns of the level.
    pub fn nouns(&self) -> impl ExactSizeIterator<Item = Noun> + use<> {
        (0..self.census.len() as u16).map(Noun)
    }

    /// How many entities a noun covers. For EMPTY it is the cells that hold nothing.
    pub fn count_of(&self, noun: Noun) -> u32 {
        if noun != Noun::EMPTY {
            return self.census[noun.index()];
        }
        if self.empty_cells.get().0 != self.revision {
            self.spend(self.size.area() as u64 / 4);
            self.empty_cells.set((self.revision, self.size.cells().filter(|&pos| self.is_empty(pos)).count() as u32));
        }
        self.empty_cells.get().1
    }

    /// Every slot, alive or not.
    pub fn slot_count(&self) -> usize {
        self.stored.len()
    }

    /// Counts a walk over every slot towards the turn's effort. The dead cost as much to pass as the living.
    #[inline]
    pub fn spend_on_walk(&self, slots_a_step: u64) {
        self.spend(self.stored.len() as u64 / slots_a_step);
    }

    /// The living entities, by id.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        (0..self.stored.len() as u32).map(Slot).filter(|&slot| self[slot].alive)
    }

    /// The living entities that the level did not begin with, by id.
    #[inline]
    pub fn made(&self) -> impl Iterator<Item = &Entity> {
        self.stored[self.originals..].iter().map(|stored| &stored.entity).filter(|entity| entity.alive)
    }

    /// The slots of those, and of the made ones that have died in this turn.
    #[inline]
    pub fn made_slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (self.originals as u32..self.stored.len() as u32).map(Slot)
    }

    /// The original entities that differ from the level's start, and perhaps some that do not.
    #[inline]
    pub fn edited(&self) -> impl Iterator<Item = Slot> {
        slots_of(self.edited.iter().copied())
    }

    #[inline]
    pub fn properties(&self, slot: Slot) -> Properties {
        self.stored[slot.index()].properties
    }

    #[inline(always)]
    pub fn is(&self, slot: Slot, property: impl PropertyKey) -> bool {
        self.properties(slot).meets(property.as_set(self))
    }

    /// The entities that have `property`, by id.
    #[inline(always)]
    pub fn holders(&self, property: impl PropertyKey) -> impl Iterator<Item = Slot> {
        let number = property.as_set(self).0.trailing_zeros() as usize % 64;
        let blocks = if self.any(property) { &self.holders[..] } else { &[] };
        slots_of(blocks.iter().map(move |block| block[number]))
    }

    #[inline(always)]
    pub fn holder_count(&self, property: Property) -> u32 {
        self.holder_counts[usize::from(property.0 % 64)]
    }

    /// Whether each of these properties is had by something.
    #[inline(always)]
    pub fn has_each(&self, properties: Properties) -> bool {
        properties.without(self.held).is_empty()
    }

    /// The entity that has `property`, if there is exactly one.
    #[inline(always)]
    pub fn only_holder(&self, property: Property) -> Option<Slot> {
        (self.holder_count(property) == 1).then(|| self.holders(property).next()).flatten()
    }

    /// The entities that have either property, by id. Each set is of one property at most.
    #[inline(always)]
    pub fn holders_of_either(&self, one: Properties, other: Properties) -> impl Iterator<Item = Slot> {
        let number =
            |set: Properties, or: Properties| if set.is_empty() { or } else { set }.0.trailing_zeros() as usize % 64;
        let (blocks, one, other) =
            (if self.any(one.with(other)) { &self.holders[..] } else { &[] }, number(one, other), number(other, one));
        slots_of(blocks.iter().map(move |block| block[one] | block[other]))
    }

    #[inline(always)]
    pub fn any(&self, property: impl PropertyKey) -> bool {
        self.held.meets(property.as_set(self))
    }

    /// The entities in a cell of the grid, by id. Looking counts towards the turn's effort.
    #[inline]
    pub fn in_cell(&self, cell: usize) -> impl Iterator<Item = Slot> {
        let (mut slot, count) = self.grid.stack(cell);
        (0..count).map(move |_| {
            self.spend(1);
            let next = self.grid.next(slot);
            std::mem::replace(&mut slot, next)
        })
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> impl Iterator<Item = Slot> {
        self.in_cell(self.grid.cell(pos))
    }

    /// Whether a cell holds something of this kind that faces this way.
    pub fn has_one(&self, pos: Pos, kind: Kind, facing: Dir) -> bool {
        self.at(pos).any(|slot| (self[slot].kind, self[slot].facing) == (kind, facing))
    }

    #[inline]
    pub fn is_alone(&self, slot: Slot) -> bool {
        self.grid.count(self.grid.cell(self[slot].pos)) == 1
    }

    /// What `slot` touches, itself included, by id.
    #[inline]
    pub fn touching(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let floats = self.is(slot, Property::FLOAT);
        self.at(self[slot].pos).filter(move |&other| self.is(other, Property::FLOAT) == floats)
    }

    /// Whether `slot` touches something that passes `test`; itself counts.
    #[inline(always)]
    pub fn touches(&self, slot: Slot, test: impl Fn(Slot) -> bool) -> bool {
        if self.is_alone(slot) { test(slot) } else { self.touching(slot).any(test) }
    }

    #[inline]
    pub fn is_empty(&self, pos: Pos) -> bool {
        self.grid.count(self.grid.cell(pos)) == 0
    }

    #[inline]
    pub fn touching_others(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        self.touching(slot).filter(move |&other| other != slot)
    }

    /// Adds an entity whose id is above all others. It has no properties yet.
    pub fn add(&mut self, entity: Entity) -> Slot {
        let slot = Slot(self.stored.len() as u32);
        if self.holders.len() * 64 == self.stored.len() {
            self.holders.push([0; 64]);
        }
        self.grid.make_room_for(slot);
        self.stored.push(Stored { entity: Entity { alive: false, ..entity }, properties: Properties::NONE });
        self.replace(slot, entity);
        slot
    }

    /// Changes an entity. Its properties stay as they are, unless it dies.
    #[inline(always)]
    pub fn edit(&mut self, slot: Slot, change: impl FnOnce(&mut Entity)) {
        let old = self.stored[slot.index()];
        let mut entity = old.entity;
        change(&mut entity);
        self.journal.push((slot, old));
        self.replace(slot, entity);
        self.note_edited(slot);
        if !entity.alive {
            self.has_gaps |= slot.index() >= self.originals;
            self.index_properties(slot, Properties::NONE);
        }
    }

    /// [`Board::edit`] for a living entity's cell and facing, which are most of what a turn changes.
    #[inline(always)]
    pub fn place(&mut self, slot: Slot, pos: Pos, facing: Dir) {
        let stored = &mut self.stored[slot.index()];
        self.journal.push((slot, *stored));
        let (from, is_word) = (stored.entity.pos, stored.entity.is_read());
        (stored.entity.pos, stored.entity.facing) = (pos, facing);
        self.revision += 1;
        self.note_edited(slot);
        if from != pos {
            self.leave_cell(slot, from, is_word);
            self.enter_cell(slot, pos, is_word);
        }
    }

    #[inline(always)]
    fn note_edited(&mut self, slot: Slot) {
        if slot.index() < self.originals {
            self.edited[slot.index() / 64] |= 1 << (slot.0 % 64);
        }
    }

    #[inline]
    pub fn set_properties(&mut self, slot: Slot, properties: Properties) {
        let old = self.stored[slot.index()];
        if old.properties != properties {
            self.journal.push((slot, old));
            self.index_properties(slot, properties);
        }
    }

    #[inline]
    fn index_properties(&mut self, slot: Slot, properties: Properties) {
        let old = std::mem::replace(&mut self.stored[slot.index()].properties, properties);
        for bit in set_bits(old.0 ^ properties.0) {
            self.holders[slot.index() / 64][bit] ^= 1 << (slot.0 % 64);
            let count = &mut self.holder_counts[bit];
            *count = if old.0 >> bit & 1 == 0 { *count + 1 } else { *count - 1 };
            self.held.set(Property(bit as u8), *count != 0);
        }
    }

    #[inline(always)]
    fn replace(&mut self, slot: Slot, new: Entity) {
        let old = std::mem::replace(&mut self.stored[slot.index()].entity, new);
        self.revision += 1;
        if (old.kind, old.alive, old.history, old.age) != (new.kind, new.alive, new.history, new.age) {
            self.census[old.kind.noun().index()] -= u32::from(old.alive);
            self.census[new.kind.noun().index()] += u32::from(new.alive);
            self.living = self.living + usize::from(new.alive) - usize::from(old.alive);
        } else if old.pos == new.pos {
            return;
        }
        if old.alive {
            self.leave_cell(slot, old.pos, old.is_read());
        }
        if new.alive {
            self.enter_cell(slot, new.pos, new.is_read());
        }
    }

    #[inline(always)]
    fn leave_cell(&mut self, slot: Slot, pos: Pos, is_word: bool) {
        let cell = self.grid.cell(pos);
        if is_word {
            self.needs_scan = self.needs_scan || self.grid.is_in_a_run(cell);
            self.grid.remove_word(cell);
        }
        self.grid.remove(slot, cell);
    }

    #[inline(always)]
    fn enter_cell(&mut self, slot: Slot, pos: Pos, is_word: bool) {
        let cell = self.grid.cell(pos);
        *self.effort.get_mut() += self.grid.insert(slot, cell);
        if is_word {
            self.grid.insert_word(cell);
            self.needs_scan = self.needs_scan || self.grid.is_in_a_run(cell);
        }
    }

    /// Makes the present the point that [`Board::roll_back`] returns to.
    #[inline]
    pub fn mark(&mut self) {
        self.journal.clear();
        self.slots_at_mark = self.stored.len();
        self.reset_effort();
    }

    /// Whether anything was written since the mark.
    #[inline]
    pub fn has_changed(&self) -> bool {
        !self.journal.is_empty() || self.stored.len() > self.slots_at_mark
    }

    /// The entities that were made, moved or transformed since the mark; one may come more than once.
    pub fn changed(&self) -> impl Iterator<Item = &Entity> {
        let differs =
            |(slot, old): &&(Slot, Stored)| (old.entity.pos, old.entity.kind) != (self[*slot].pos, self[*slot].kind);
        let made = self.stored[self.slots_at_mark..].iter().map(|stored| &stored.entity);
        self.journal.iter().filter(differs).map(|(slot, _)| &self[*slot]).chain(made)
    }

    /// Each entity as it was before each change since the mark, the earliest first.
    pub fn former_entities(&self) -> impl Iterator<Item = (Slot, &Entity)> {
        self.journal
            .iter()
            .filter(|(slot, _)| slot.index() < self.slots_at_mark)
            .map(|(slot, old)| (*slot, &old.entity))
    }

    /// Returns to the mark, which must have been set on a scanned board.
    #[inline]
    pub fn roll_back(&mut self) {
        // Set for the while, this spares `replace` from looking at neighbours.
        self.needs_scan = true;
        while let Some((slot, old)) = self.journal.pop() {
            self.replace(slot, old.entity);
            self.index_properties(slot, old.properties);
        }
        self.truncate(self.slots_at_mark);
        (self.needs_scan, self.has_gaps) = (false, false);
    }

    #[inline]
    fn truncate(&mut self, slots: usize) {
        while self.stored.len() > slots {
            let slot = Slot(self.stored.len() as u32 - 1);
            self.replace(slot, Entity { alive: false, ..self[slot] });
            self.index_properties(slot, Properties::NONE);
            self.stored.pop();
            self.holders.truncate(self.stored.len().div_ceil(64));
        }
    }

    /// Drops every made entity, outside the journal.
    pub fn clear_made(&mut self) {
        self.truncate(self.originals);
        self.has_gaps = false;
    }

    /// Notes that an original entity is as the level began with it.
    #[inline]
    pub fn forget_edit(&mut self, slot: Slot) {
        self.edited[slot.index() / 64] &= !(1 << (slot.0 % 64));
    }

    /// Reclaims the slots of made entities that died. True if that renumbered any slot.
    #[inline]
    pub fn close_gaps(&mut self) -> bool {
        if !self.has_gaps {
            return false;
        }
        let kept: Vec<Stored> =
            self.stored[self.originals..].iter().filter(|stored| stored.entity.alive).copied().collect();
        let needed_scan = self.needs_scan;
        self.clear_made();
        for stored in kept {
            let slot = self.add(stored.entity);
            self.index_properties(slot, stored.properties);
        }
        self.needs_scan = needed_scan;
        true
    }

    #[inline]
    pub fn spend(&self, effort: u64) {
        self.effort.set(self.effort.get() + effort);
    }

    pub fn effort(&self) -> u64 {
        self.effort.get()
    }

    pub fn reset_effort(&self) {
        self.effort.set(0);
    }

    /// Every loop that can be quadratic in a stack's height calls this.
    #[inline]
    pub fn check_effort(&self) -> Result<(), Limit> {
        if self.effort.get() > limits::TURN_EFFORT { Err(Limit::Effort) } else { Ok(()) }
    }
}

#[inline]
fn slots_of(mut blocks: impl Iterator<Item = u64>) -> impl Iterator<Item = Slot> {
    let (mut bits, mut next_base) = (0u64, 0);
    std::iter::from_fn(move || {
        while bits == 0 {
            bits = blocks.next()?;
            next_base += 64;
        }
        let slot = Slot(next_base - 64 + bits.trailing_zeros());
        bits &= bits - 1;
        Some(slot)
    })
}
