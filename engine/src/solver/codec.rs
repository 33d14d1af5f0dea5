//! A state as a few bytes: how it differs from the level's start, in all that can change the future and nothing else.
//!
//! Left out are the move count, ids beyond their order, facings that nothing can read, deaths past the largest count
//! that a rule tests, and whatever follows from the rest.

use super::bits::{BitReader, BitWriter, width_for};
use super::codec_format2::Format2Layout;
use crate::board::{Entity, Marks};
use crate::program::{Change, ReactionSet, When};
use crate::reaction::Heading;
use crate::turn::{Counters, Life};
use crate::words::{BuiltIn, Reads};
use crate::{Dir, Format, Kind, Level, Pos, Properties, State};

#[derive(Clone, Debug)]
pub(super) struct Codec {
    x_bits: u32,
    y_bits: u32,
    noun_bits: u32,
    /// For objects and for words: 2 if anything can read their facing, else 0.
    facing_bits: [u32; 2],
    markable: Properties,
    /// `None` for a level without reactions or patterns, whose counters do not matter.
    counters: Option<CounterLayout>,
    /// `None` for format 1.
    format2: Option<Format2Layout>,
    edited: Vec<Entity>,
    made: Vec<Entity>,
}

#[derive(Clone, Debug, Default)]
struct CounterLayout {
    most_deaths: u32,
    /// All `turn` rules repeat after this many turns.
    period: u32,
    /// Below this, the clock sets off nothing new.
    lowest_alarm: Option<u32>,
    reads_last_direction: bool,
    /// The rules whose having fired is asked about.
    remembered: Vec<usize>,
    /// The widths of the patterns' counters, and of their luck.
    number_bits: Vec<u32>,
    luck_bits: u32,
}

impl Codec {
    pub fn new(level: &Level) -> Codec {
        let (lexicon, program) = (&level.lexicon, &level.program);
        let reads_facing = lexicon.reads(Reads::Facing) || program.reads_facing() || level.patterns.reads_facing();
        // Only TEXT, NOT ALL or a reaction can give a word a property, or make it an object.
        let has_not_all =
            level.format() >= Format::Two && lexicon.mentions(BuiltIn::Not) && lexicon.mentions(BuiltIn::All);
        let words_too = reads_facing && (lexicon.mentions(BuiltIn::Text) || has_not_all || level.is_scripted());
        let mut markable = level.patterns.markable;
        for act in program.acts() {
            if let Change::Mark { property, .. } = act.change {
                markable.set(property, true);
            }
        }
        Codec {
            x_bits: width_for(level.size().width.into()),
            y_bits: width_for(level.size().height.into()),
            noun_bits: width_for(lexicon.nouns.len() as u64),
            facing_bits: [reads_facing, words_too].map(|reads| 2 * u32::from(reads)),
            markable,
            counters: level.is_scripted().then(|| CounterLayout::new(level)),
            format2: (level.format() >= Format::Two).then(|| Format2Layout::new(level)),
            edited: Vec::new(),
            made: Vec::new(),
        }
    }

    /// Appends the state to `bytes`.
    #[inline]
    pub fn pack(&self, level: &Level, state: &State, bytes: &mut Vec<u8>) {
        let mut out = BitWriter::new(bytes);
        let mut next = 0;
        for slot in state.world.board.edited() {
            let (now, start) = (&state.world.board[slot], &level.start[slot.index()]);
            let only_moved =
                now.alive && now.kind == start.kind && (self.markable.is_empty() || now.marks == Marks::NONE);
            if only_moved
                && now.pos == start.pos
                && (now.age, now.history) == (start.age, start.history)
                && (now.facing == start.facing || self.facing_bits(now.kind) == 0)
            {
                continue;
            }
            out.put_small(slot.0 - next);
            next = slot.0 + 1;
            if only_moved {
                let (place, width) = self.place(now);
                out.put(place << 1 | 1, width + 1);
            } else {
                out.put(u32::from(now.alive) << 1, 2);
                if now.alive {
                    self.pack_whole(now, &mut out);
                }
            }
        }
        out.put_small(level.start.len() as u32 - next);
        for entity in state.world.board.made() {
            out.put(1, 1);
            self.pack_whole(entity, &mut out);
        }
        out.put(u32::from(state.world.counters.is_flagged) << 1, 2);
        if let Some(layout) = &self.counters {
            layout.pack(&state.world.counters, &mut out);
        }
        if let Some(layout) = &self.format2 {
            layout.pack(level, &state.world, &mut out);
        }
        out.finish();
    }

    /// The state as bytes of its own.
    pub fn key(&self, level: &Level, state: &State) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.pack(level, state, &mut bytes);
        bytes
    }

    /// Makes `state` one that plays exactly like the one that was packed.
    #[inline]
    pub fn unpack(&mut self, level: &Level, bytes: &[u8], state: &mut State) {
        let mut input = BitReader::new(bytes);
        self.edited.clear();
        self.made.clear();
        let mut next = input.take_small();
        while let Some(&start) = level.start.get(next as usize) {
            let entity = if input.take(1) == 1 {
                self.unpack_place(start, &mut input)
            } else if input.take(1) == 1 {
                self.unpack_whole(start.id, &mut input)
            } else {
                Entity { alive: false, ..start }
            };
            self.edited.push(entity);
            next += 1 + input.take_small();
        }
        while input.take(1) == 1 {
            self.made.push(self.unpack_whole(next, &mut input));
            next += 1;
        }
        let is_flagged = input.take(1) == 1;
        state.world.counters =
            self.counters.as_ref().map_or_else(Counters::default, |layout| layout.unpack(&mut input));
        (state.world.counters.is_flagged, state.world.counters.life.next_id) = (is_flagged, next);
        if let Some(layout) = &self.format2 {
            layout.unpack(level, &mut input, &mut state.world.counters.life, &mut self.edited, &mut self.made);
        }
        state.rearrange(level, &self.edited, &self.made);
    }

    #[inline]
    fn facing_bits(&self, kind: Kind) -> u32 {
        self.facing_bits[usize::from(kind.is_word())]
    }

    /// Cell and facing as one number, and its width.
    #[inline]
    fn place(&self, entity: &Entity) -> (u32, u32) {
        let facing_bits = self.facing_bits(entity.kind);
        let facing = entity.facing as u32 & ((1 << facing_bits) - 1);
        let place = (facing << self.y_bits | u32::from(entity.pos.y)) << self.x_bits | u32::from(entity.pos.x);
        (place, self.x_bits + self.y_bits + facing_bits)
    }

    #[inline(always)]
    fn unpack_place(&self, entity: Entity, input: &mut BitReader) -> Entity {
        let pos = Pos::new(input.take(self.x_bits) as u8, input.take(self.y_bits) as u8);
        let facing = if self.facing_bits(entity.kind) == 0 { entity.facing } else { Dir::ALL[input.take(2) as usize] };
        Entity { pos, facing, ..entity }
    }

    #[inline(always)]
    fn pack_whole(&self, entity: &Entity, out: &mut BitWriter) {
        if entity.kind.is_word() {
            out.put(u32::from(entity.kind.0) << 1 | 1, Kind::BITS + 1);
        } else {
            out.put(u32::from(entity.kind.0) << 1, self.noun_bits + 1);
        }
        let (place, width) = self.place(entity);
        out.put(place, width);
        for property in self.markable.iter() {
            out.put(
                u32::from(entity.marks.granted.has(property)) | u32::from(entity.marks.revoked.has(property)) << 1,
                2,
            );
        }
    }

    #[inline(always)]
    fn unpack_whole(&self, id: u32, input: &mut BitReader) -> Entity {
        let width = if input.take(1) == 1 { Kind::BITS } else { self.noun_bits };
        let kind = Kind(input.take(width) as u16);
        let blank = Entity::new(id, kind, Pos::default(), Dir::default());
        let mut entity = self.unpack_place(blank, input);
        for property in self.markable.iter() {
            entity.marks.granted.set(property, input.take(1) == 1);
            entity.marks.revoked.set(property, input.take(1) == 1);
        }
        entity
    }
}

impl CounterLayout {
    /// Where the periods have no common multiple below this, turns are simply counted.
    const LONGEST_PERIOD: u32 = 1 << 30;

    fn new(level: &Level) -> CounterLayout {
        let mut layout = CounterLayout { period: 1, ..CounterLayout::default() };
        let mut remembered = ReactionSet::default();
        for (place, rule) in level.program.rules.iter().enumerate() {
            let own = rule.fires_once_a_life().then_some(&place);
            rule.after.iter().chain(&rule.unless).chain(own).for_each(|&asked| remembered.add(asked));
            match rule.when {
                When::Deaths(count) => layout.most_deaths = layout.most_deaths.max(count),
                When::ClockBelow(count) => {
                    layout.lowest_alarm = Some(layout.lowest_alarm.map_or(count, |lowest| lowest.min(count)))
                }
                When::Moved(Heading::Backwards) => layout.reads_last_direction = true,
                When::Every(every) => {
                    layout.period = common_multiple(layout.period, every).min(Self::LONGEST_PERIOD.into()) as u32
                }
                _ => {}
            }
        }
        CounterLayout {
            remembered: remembered.iter().collect(),
            number_bits: level
                .patterns
                .counters
                .iter()
                .map(|(_, counter)| width_for(u64::from(counter.max) + 1))
                .collect(),
            luck_bits: if level.patterns.draws_lots() { u8::BITS } else { 0 },
            ..layout
        }
    }

    fn pack(&self, counters: &Counters, out: &mut BitWriter) {
        let life = &counters.life;
        out.put_small(counters.deaths.min(self.most_deaths));
        out.put_small(life.turns % self.period);
        out.put_small(
            self.lowest_alarm.zip(life.clock).map_or(0, |(alarm, left)| 1 + if left < alarm { 0 } else { left }),
        );
        out.put_small(life.last_direction.filter(|_| self.reads_last_direction).map_or(0, |dir| 1 + dir as u32));
        out.put(life.gravity_reversed.into(), 1);
        out.put(life.luck.into(), self.luck_bits);
        life.numbers.iter().zip(&self.number_bits).for_each(|(&number, &width)| out.put(number.into(), width));
        for &rule in &self.remembered {
            out.put(u32::from(life.fired.has(rule)) | u32::from(life.spent.has(rule)) << 1, 2);
        }
    }

    fn unpack(&self, input: &mut BitReader) -> Counters {
        let deaths = input.take_small();
        let mut life = Life {
            turns: input.take_small(),
            clock: input.take_small().checked_sub(1),
            last_direction: input.take_small().checked_sub(1).map(|dir| Dir::ALL[dir as usize]),
            gravity_reversed: input.take(1) == 1,
            luck: input.take(self.luck_bits) as u8,
            ..Life::default()
        };
        life.numbers.iter_mut().zip(&self.number_bits).for_each(|(number, &width)| *number = input.take(width) as u16);
        for &rule in &self.remembered {
            for set in [&mut life.fired, &mut life.spent] {
                if input.take(1) == 1 {
                    set.add(rule);
                }
            }
        }
        Counters { deaths, life, ..Counters::default() }
    }
}

fn common_multiple(a: u32, b: u32) -> u64 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    u64::from(a) / u64::from(divisor) * u64::from(b)
}
