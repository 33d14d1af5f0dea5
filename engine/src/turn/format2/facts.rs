//! What the rules say of a thing on the board as it stands.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use super::pursuit;
use super::witnesses::{OFF_THE_BOARD, Visit, are_borne_out, are_on_board, only_noun};
use crate::board::{Board, Marks, PropertyKey, Slot};
use crate::geometry::AROUND;
use crate::rewrite::{Scene, Value};
use crate::sentence::{Clause, Clauses, Condition};
use crate::turn::patterns::Steering;
use crate::turn::workspace::Workspace;
use crate::turn::world::{Hold, Life, with_holds};
use crate::words::{BuiltIn, Invented, Operator};
use crate::{Dir, Kind, Level, Noun, Pos, Properties, Property, Word};

/// Rules that are being tested inside one another, through FEELING, POWERED and SEEING.
const DEEPEST: usize = 80;
/// The place, in the order of the rules, of a property that only a mark gives.
const NO_RULE: u32 = u32::MAX;

/// Whatever a rule can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Entity(Slot),
    Empty(Pos),
    /// The level as a whole.
    Level,
}

impl From<Slot> for Thing {
    #[inline(always)]
    fn from(slot: Slot) -> Thing {
        Thing::Entity(slot)
    }
}

impl Thing {
    #[inline(always)]
    pub fn slot(self) -> Option<Slot> {
        if let Thing::Entity(slot) = self { Some(slot) } else { None }
    }
}

/// A thing that a step has picked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holder {
    pub thing: Thing,
    /// How many rules gave it the property.
    pub count: u32,
    /// The place of the first of those rules, and then its age.
    pub order: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Memo {
    /// The places of the clauses that are being tested.
    testing: RefCell<Vec<u32>>,
    /// For each kind of POWER.
    powered: Box<[RefCell<Powered>; 3]>,
    /// A mod's condition is being tested, so sentences with such conditions count for nothing.
    is_within_pattern: Cell<bool>,
}

/// Whether anything had POWER when that was last asked.
#[derive(Clone, Debug, Default)]
struct Powered {
    answer: bool,
    /// The board's revision then, and whether a mod's condition was being tested.
    asked: (u64, bool),
    /// The clauses that were being tested. Where POWER can hang on those, the answer holds within them only.
    testing: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub level: &'a Level,
    pub board: &'a Board,
    pub clauses: &'a Clauses,
    pub life: &'a Life,
    pub holds: &'a [Hold],
    pub memo: &'a Memo,
    pub work: &'a Workspace,
}

impl<'a> Facts<'a> {
    #[inline(always)]
    pub fn kind(&self, thing: Thing) -> Kind {
        match thing {
            Thing::Entity(slot) => self.board[slot].kind,
            Thing::Empty(_) => Kind::object(Noun::EMPTY),
            Thing::Level => Kind::object(Noun::LEVEL),
        }
    }

    #[inline(always)]
    pub fn noun(&self, thing: Thing) -> Noun {
        self.kind(thing).noun()
    }

    #[inline(always)]
    pub fn pos(&self, thing: Thing) -> Pos {
        match thing {
            Thing::Entity(slot) => self.board[slot].pos,
            Thing::Empty(pos) => pos,
            Thing::Level => Pos::default(),
        }
    }

    #[inline]
    pub fn facing(&self, thing: Thing) -> Dir {
        match thing {
            Thing::Entity(slot) => self.board[slot].facing,
            Thing::Level => self.life.whole.facing,
            Thing::Empty(pos) => {
                let drawn = Dir::ALL[self.draw(thing, u32::MAX) as usize % 4];
                let nouns: Vec<Noun> = self.nouns_under(thing, BuiltIn::Follow).collect();
                let followed = pursuit::nearest(&pursuit::targets(self.board, &nouns), &nouns, pos, drawn, None);
                self.facing_by_words(thing, followed.map_or(drawn, |(_, dir)| dir))
            }
        }
    }

    /// The direction with the most words. Of several it is the next one clockwise from `facing`.
    pub fn facing_by_words(&self, thing: Thing, facing: Dir) -> Dir {
        let count = |dir: Dir| self.count(thing, BuiltIn::DIRECTIONS[dir as usize]);
        let most = (1..=4).rev().map(|quarters| facing.turned(quarters)).max_by_key(|&dir| count(dir));
        most.filter(|&dir| count(dir) > 0).unwrap_or(facing)
    }

    /// A number that is left to chance. It is the same for one thing and one `purpose` until the dice are rolled.
    pub fn draw(&self, thing: Thing, purpose: u32) -> u32 {
        // A search renumbers the things that were made, so those go by their place.
        let original = thing.slot().filter(|slot| slot.index() < self.level.start.len());
        let Pos { x, y } = self.pos(thing);
        let who = original.map_or(1 << 31 | u32::from_le_bytes([x, y, 0, 0]), |slot| slot.0);
        let mix = |mixed: u64, part: u32| {
            let product = (mixed ^ u64::from(part)).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            product ^ product >> 29
        };
        ([self.life.whole.dice.into(), who, purpose, 0].into_iter().fold(0, mix) >> 32) as u32
    }

    /// Whether the thing has the property now, or any of a set. FLOAT, BROKEN and BACK are as they were last latched.
    #[inline(always)]
    pub fn is(&self, thing: impl Into<Thing>, property: impl PropertyKey) -> bool {
        let set = property.as_set(self.board);
        !set.is_empty() && !self.properties_among(thing.into(), set).is_empty()
    }

    /// Those of these properties that the thing has now.
    #[inline(always)]
    pub fn properties_among(&self, thing: Thing, among: Properties) -> Properties {
        match thing {
            Thing::Entity(slot) if !self.clauses.conditional.meets(among) && self.board[slot].alive => {
                self.board.properties(slot).within(among)
            }
            _ => self.properties_under_conditions(thing, among),
        }
    }

    #[inline(never)]
    fn properties_under_conditions(&self, thing: Thing, among: Properties) -> Properties {
        let given = self.clauses.noun(self.noun(thing));
        let (stored, unsure) = match thing.slot().filter(|&slot| self.board[slot].alive) {
            Some(slot) => (self.board.properties(slot), given.conditional.without(self.latched())),
            None => (Properties::NONE, given.plain.with(given.conditional).within(Properties::SPELLED)),
        };
        let mut properties = stored.within(among);
        unsure.within(among).iter().for_each(|property| properties.set(property, self.count(thing, property) > 0));
        properties
    }

    #[inline(always)]
    pub fn set_of<const N: usize>(&self, words: [BuiltIn; N]) -> Properties {
        words.into_iter().fold(Properties::NONE, |set, word| set.with(word.as_set(self.board)))
    }

    #[inline]
    pub fn latched(&self) -> Properties {
        self.set_of([BuiltIn::Float, BuiltIn::Broken, BuiltIn::Back])
    }

    /// False only if no entity has the property.
    #[inline(always)]
    pub fn may_be_any(&self, property: impl PropertyKey) -> bool {
        self.board.any(property) || self.clauses.conditional.meets(property.as_set(self.board))
    }

    /// False only if the empty cells, or the level, do not have the property.
    #[inline(always)]
    pub fn may_have(&self, noun: Noun, property: impl PropertyKey) -> bool {
        let given = self.clauses.noun(noun);
        given.plain.with(given.conditional).meets(property.as_set(self.board))
    }

    #[inline(always)]
    pub fn has_rules_about(&self, noun: Noun) -> bool {
        !self.clauses.about(noun).is_empty()
    }

    #[inline(always)]
    pub fn marks(&self, slot: Slot) -> Marks {
        if self.holds.is_empty() {
            self.board[slot].marks
        } else {
            with_holds(self.board[slot].marks, slot, self.holds, self.level)
        }
    }

    #[inline]
    pub fn count(&self, thing: impl Into<Thing>, property: impl PropertyKey) -> u32 {
        let set = property.as_set(self.board);
        if set.is_empty() { 0 } else { self.holder(thing.into(), set).count }
    }

    /// How many rules give the thing the property of `set`, and where that puts it in the order.
    pub fn holder(&self, thing: Thing, set: Properties) -> Holder {
        let marks = thing.slot().map_or(Marks::NONE, |slot| self.marks(slot));
        let (mut count, mut first) = (0, NO_RULE);
        let is_void = marks.revoked.meets(set) || (set != BuiltIn::Broken.as_set(self.board) && self.is_broken(thing));
        if let Some(property) = set.iter().next().filter(|_| !is_void) {
            for entry @ (place, clause) in self.clauses.about(self.noun(thing)) {
                let gives = clause.value == Word::Property(property) && clause.verb == BuiltIn::Is && !clause.denies;
                if gives && !marks.revoked.meets(clause.implied_by) && self.applies(thing, entry) {
                    (count, first) = (count + 1, first.min(*place));
                }
            }
            if count == 0 && !marks.granted.is_empty() {
                let barred = self.clauses.noun(self.noun(thing)).denied.without(marks.granted).with(marks.revoked);
                count = self.level.lexicon.with_implied(marks.granted, barred).meets(set).into();
            }
            // A rule that gives YOU2 or 3D has a clause for YOU beside it, and a mark has to do the same.
            if property == Property::YOU && !marks.granted.is_empty() {
                let as_player =
                    [BuiltIn::You2, BuiltIn::Steered].map(|word| self.holder(thing, word.as_set(self.board)));
                let is_by_mark = |holder: &&Holder| holder.count > 0 && holder.order == self.order(thing, NO_RULE);
                count += as_player.iter().filter(is_by_mark).count() as u32;
            }
        }
        Holder { thing, count, order: self.order(thing, first) }
    }

    #[inline]
    pub fn order(&self, thing: Thing, place: u32) -> u64 {
        let Pos { x, y } = self.pos(thing);
        u64::from(place) << 32
            | u64::from(thing.slot().map_or(u32::from_be_bytes([255, 255, x, y]), |slot| self.board[slot].age))
    }

    #[inline]
    fn is_broken(&self, thing: Thing) -> bool {
        match thing {
            Thing::Entity(slot) => self.board.is(slot, BuiltIn::Broken),
            _ => self.may_have(self.noun(thing), BuiltIn::Broken) && self.count(thing, BuiltIn::Broken) > 0,
        }
    }

    /// The clauses with this verb that hold for the thing, denials included, each with its place.
    pub fn clauses_under(self, thing: Thing, verb: impl Into<Operator>) -> impl Iterator<Item = &'a (u32, Clause)> {
        let verb = verb.into();
        let own = if self.clauses.has_verb(verb) && !self.is_broken(thing) {
            self.clauses.about(self.noun(thing))
        } else {
            &[]
        };
        let is_no_property = move |clause: &Clause| verb != BuiltIn::Is || !matches!(clause.value, Word::Property(_));
        own.iter().filter(move |entry| entry.1.verb == verb && is_no_property(&entry.1) && self.applies(thing, entry))
    }

    /// The nouns that this verb gives the thing, once for each rule.
    pub fn nouns_under(self, thing: Thing, verb: impl Into<Operator>) -> impl Iterator<Item = Noun> {
        self.clauses_under(thing, verb).filter_map(|(_, clause)| match clause.value {
            Word::Noun(noun) if !clause.denies => Some(noun),
            _ => None,
        })
    }

    #[inline(always)]
    pub fn eats(&self, eater: Thing, other: Thing) -> bool {
        self.clauses.has_verb(BuiltIn::Eat)
            && self.nouns_under(eater, BuiltIn::Eat).any(|noun| noun == self.noun(other))
    }

    /// The entities that have the property, by id.
    #[inline(always)]
    pub fn entities_with(&self, property: impl PropertyKey) -> impl Iterator<Item = Slot> {
        let set = property.as_set(self.board);
        let varies = self.clauses.conditional.without(self.latched()).meets(set);
        let flag = if varies { Property::CONDITIONAL.as_set(self.board) } else { Properties::NONE };
        self.board.holders_of_either(set, flag).filter(move |&slot| !varies || self.is(slot, set))
    }

    /// Adds the entities that have the property and pass `keep`.
    #[inline]
    pub fn gather(&self, property: impl PropertyKey, keep: impl Fn(Slot) -> bool, into: &mut Vec<Holder>) {
        let set = property.as_set(self.board);
        // Without conditions or marks, the things of a noun differ only in their age.
        let is_alike = !self.clauses.conditional.meets(set) && !self.level.has_marks;
        let mut latest: Option<(Noun, Holder)> = None;
        self.entities_with(set).filter(|&slot| keep(slot)).for_each(|slot| {
            let (thing, noun) = (Thing::Entity(slot), self.board[slot].kind.noun());
            let holder = match latest {
                Some((known, holder)) if known == noun && is_alike => {
                    Holder { thing, order: self.order(thing, (holder.order >> 32) as u32), ..holder }
                }
                _ => self.holder(thing, set),
            };
            latest = Some((noun, holder));
            into.push(holder);
        });
    }

    /// Adds the empty cells that have the property.
    #[inline]
    pub fn gather_empty(&self, property: impl PropertyKey, into: &mut Vec<Holder>) {
        if self.may_have(Noun::EMPTY, property) {
            let holders = self.empty_cells().map(|cell| self.holder(cell, property.as_set(self.board)));
            into.extend(holders.filter(|holder| holder.count > 0));
        }
    }

    /// The entities, and then the empty cells, that may have a rule with a verb which acts on every turn.
    pub fn actors(&self, verb: BuiltIn) -> impl Iterator<Item = Thing> {
        let has_it = move |noun: Noun| self.clauses.about(noun).iter().any(|(_, clause)| clause.verb == verb);
        let flag = if self.clauses.has_verb(verb) { Property::ACTS.as_set(self.board) } else { Properties::NONE };
        let cells = has_it(Noun::EMPTY).then(|| self.empty_cells()).into_iter().flatten();
        self.board.holders(flag).map(Thing::Entity).filter(move |&thing| has_it(self.noun(thing))).chain(cells)
    }

    /// Column by column.
    pub fn empty_cells(&self) -> impl Iterator<Item = Thing> + use<'a> {
        let (board, size) = (self.board, self.board.size);
        let cells = (0..size.width).flat_map(move |x| (0..size.height).map(move |y| Pos::new(x as u8, y as u8)));
        cells.filter(|&pos| board.is_empty(pos)).map(Thing::Empty)
    }

    /// The entities in a cell, or the empty cell itself.
    #[inline(always)]
    pub fn things_at(&self, pos: Pos) -> impl Iterator<Item = Thing> + use<'a> {
        self.board.at(pos).map(Thing::Entity).chain(self.board.is_empty(pos).then_some(Thing::Empty(pos)))
    }

    #[inline(always)]
    pub fn are_level(&self, one: impl Into<Thing>, other: impl Into<Thing>) -> bool {
        self.is(one, Property::FLOAT) == self.is(other, Property::FLOAT)
    }

    /// Nothing can move it that way.
    #[inline(always)]
    pub fn is_stuck(&self, thing: Thing, dir: Dir) -> bool {
        self.is(thing, self.set_of([BuiltIn::Still, BuiltIn::LOCKS[dir as usize]]))
    }

    /// Lends `work` the rules of `step`.
    pub fn with_steering<T>(&self, work: impl FnOnce(&Steering) -> T) -> T {
        let values = |slot: Slot, verb, into: &mut Vec<Noun>| {
            into.extend(self.nouns_under(slot.into(), Operator::Invented(verb)))
        };
        work(&Steering { level: self.level, board: self.board, life: self.life, work: self.work, values: &values })
    }

    /// It is STOP, PUSH or PULL.
    #[inline]
    pub fn is_solid(&self, thing: Thing) -> bool {
        self.is(thing, self.set_of([BuiltIn::Stop, BuiltIn::Push, BuiltIn::Pull]))
    }

    /// Whether the thing meets the clause's conditions. A clause that is met again while it is being tested is false.
    #[inline(always)]
    pub fn applies(&self, thing: Thing, (place, clause): &(u32, Clause)) -> bool {
        !clause.is_conditional() || self.meets_conditions(thing, *place, clause)
    }

    #[inline(never)]
    fn meets_conditions(&self, thing: Thing, place: u32, clause: &Clause) -> bool {
        if let ([condition], [], false) = (&clause.conditions[..], &clause.unless[..], clause.consults_rules) {
            return self.meets(thing, std::slice::from_ref(condition), place << 8);
        }
        let testing = &self.memo.testing;
        self.board.spend(if testing.borrow().len() < DEEPEST { 4 } else { crate::limits::TURN_EFFORT });
        if testing.borrow().contains(&place) || self.board.check_effort().is_err() {
            return false;
        }
        testing.borrow_mut().push(place);
        let meets_all = |conditions: &[Condition], purpose: u32| {
            Condition::grouped(conditions)
                .zip(purpose..)
                .all(|(condition, purpose)| self.meets(thing, condition, purpose))
        };
        let holds = meets_all(&clause.conditions, place << 8)
            && !clause.unless.iter().any(|conditions| meets_all(conditions, place << 8 | 128));
        testing.borrow_mut().pop();
        holds
    }

    /// Tests one condition with its arguments.
    fn meets(&self, thing: Thing, condition: &[Condition], purpose: u32) -> bool {
        let Condition { word, negated, .. } = condition[0];
        self.board.spend(1);
        let word = match word {
            Operator::BuiltIn(word) => word,
            Operator::Invented(_) if self.memo.is_within_pattern.get() => return false,
            Operator::Invented(word) => return self.meets_pattern(thing, word, condition) != negated,
        };
        let holds = match word {
            BuiltIn::On if let (Some(slot), Some(noun)) = (thing.slot(), only_noun(condition)) => {
                self.board.at(self.board[slot].pos).any(|other| other != slot && self.board[other].kind.noun() == noun)
            }
            BuiltIn::Lonely => {
                thing != Thing::Level && self.board.at(self.pos(thing)).all(|other| thing == other.into())
            }
            BuiltIn::Idle => self.life.whole.idle,
            BuiltIn::Often => !self.draw(thing, purpose).is_multiple_of(4),
            BuiltIn::Seldom => self.draw(thing, purpose).is_multiple_of(6),
            BuiltIn::Powered => self.is_powered(0),
            BuiltIn::Powered2 => self.is_powered(1),
            BuiltIn::Powered3 => self.is_powered(2),
            BuiltIn::Feeling => condition.iter().all(|part| self.feels(thing, part)),
            BuiltIn::Without => {
                let own = (thing != Thing::Level).then(|| self.noun(thing));
                let (any_is_there, all_are_there) = are_on_board(condition, own, self.board, self.clauses);
                return if negated { all_are_there } else { !any_is_there };
            }
            _ => condition.iter().all(|part| self.faces(thing, part)) && self.has_witnesses(thing, word, condition),
        };
        holds != negated
    }

    /// Tests a mod's condition, which only an entity can meet.
    #[inline(never)]
    fn meets_pattern(&self, thing: Thing, word: Invented, condition: &[Condition]) -> bool {
        let Some(slot) = thing.slot() else { return false };
        let has_any = |other: Slot, wanted: Properties| wanted.iter().any(|property| self.count(other, property) > 0);
        let scene =
            Scene::of_condition(self.board, &self.level.patterns, &self.life.numbers, self.life.gravity(), &has_any);
        let holds_with = |part: &Condition| {
            let meets = |value: Option<Word>| {
                scene.meets(word, slot, value.map(|word| Value { word, is_negated: part.argument_negated }))
            };
            let of_noun = |&noun: &Noun| meets(Some(Word::Noun(noun)));
            match part.argument {
                Some(Word::Noun(Noun::ALL)) => self.clauses.all.iter().all(of_noun),
                Some(Word::Noun(noun)) if let Some(group) = noun.group() => {
                    self.clauses.members[group].iter().any(of_noun)
                }
                argument => meets(argument),
            }
        };
        self.memo.is_within_pattern.set(true);
        let holds = condition.iter().all(holds_with);
        self.memo.is_within_pattern.set(false);
        holds
    }

    fn is_powered(&self, kind: usize) -> bool {
        let (word, memo) = ([BuiltIn::Power, BuiltIn::Power2, BuiltIn::Power3][kind], self.memo);
        let asked = (self.board.revision, memo.is_within_pattern.get());
        let holds_here = |known: &Powered| {
            known.asked == asked && (!self.clauses.has_circular_power || known.testing == *memo.testing.borrow())
        };
        if holds_here(&memo.powered[kind].borrow()) {
            return memo.powered[kind].borrow().answer;
        }
        let answer = self.entities_with(word).next().is_some()
            || (self.may_have(Noun::EMPTY, word) && self.empty_cells().any(|cell| self.is(cell, word)))
            || self.is(Thing::Level, word);
        let mut known = memo.powered[kind].borrow_mut();
        (known.asked, known.answer) = (asked, answer);
        known.testing.clone_from(&memo.testing.borrow());
        answer
    }

    fn feels(&self, thing: Thing, part: &Condition) -> bool {
        let Some(Word::Property(property)) = part.argument else { return false };
        let own = self.clauses.noun(self.noun(thing));
        let granted = thing.slot().map_or(Properties::NONE, |slot| self.marks(slot).granted);
        let mut possible = own.plain.with(own.conditional).with(granted).within(Properties::SPELLED).iter();
        match part.argument_negated {
            false => self.count(thing, property) > 0,
            true => possible.any(|other| other != property && self.count(thing, other) > 0),
        }
    }

    /// False if the argument is a direction that does not fit.
    fn faces(&self, thing: Thing, part: &Condition) -> bool {
        let Some(Word::Property(direction)) = part.argument else { return true };
        BuiltIn::DIRECTIONS[self.facing(thing) as usize].as_set(self.board).has(direction) != part.argument_negated
    }

    fn has_witnesses(&self, thing: Thing, word: BuiltIn, condition: &[Condition]) -> bool {
        if thing == Thing::Level && !matches!(word, BuiltIn::Facing | BuiltIn::Seeing) {
            return are_on_board(condition, None, self.board, self.clauses).1;
        }
        are_borne_out(condition, self.clauses, |visit| match thing {
            Thing::Level => ControlFlow::Continue(()),
            _ => self.survey(thing, word, visit),
        })
    }

    /// Visits what this condition has in view.
    fn survey(&self, thing: Thing, word: BuiltIn, visit: Visit) -> ControlFlow<()> {
        let (pos, size) = (self.pos(thing), self.board.size);
        let mut look_at = |cell: Option<Pos>| match cell {
            Some(cell) => {
                self.things_at(cell).filter(|&other| other != thing).try_for_each(|other| visit(self.noun(other)))
            }
            None => visit(OFF_THE_BOARD),
        };
        let line = |dir: Dir| std::iter::successors(size.step(pos, dir), move |&cell| size.step(cell, dir));
        match word {
            BuiltIn::On => look_at(Some(pos)),
            BuiltIn::Near => AROUND.into_iter().chain([(0, 0)]).try_for_each(|offset| look_at(size.shift(pos, offset))),
            BuiltIn::NextTo => Dir::ALL.into_iter().try_for_each(|dir| look_at(size.step(pos, dir))),
            BuiltIn::Facing => look_at(size.step(pos, self.facing(thing))),
            BuiltIn::Above => line(Dir::Down).map(Some).try_for_each(look_at),
            BuiltIn::Below => line(Dir::Up).map(Some).try_for_each(look_at),
            BuiltIn::BesideLeft => line(Dir::Right).map(Some).try_for_each(look_at),
            BuiltIn::BesideRight => line(Dir::Left).map(Some).try_for_each(look_at),
            BuiltIn::Seeing => {
                for cell in line(self.facing(thing)) {
                    let seen = || self.things_at(cell).filter(|&other| !self.is(other, BuiltIn::Hide));
                    seen().try_for_each(|other| visit(self.noun(other)))?;
                    if seen().any(|other| self.is_solid(other) && !self.is(other, BuiltIn::Phantom)) {
                        break;
                    }
                }
                ControlFlow::Continue(())
            }
            _ => unreachable!("every condition with witnesses is listed"),
        }
    }
}
