//! What sets a state apart from others when footsteps are left out.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::board::Board;
use crate::sentence::{Rule, RuleTable};
use crate::solver::sketch::{Cell, Cells, Terrain};
use crate::{Dir, Entity, Kind, Level, Noun, Property, State, Word};

#[inline(always)]
pub(super) fn mix(one: u64, other: u64) -> u64 {
    let mixed = (one.rotate_left(23) ^ other.wrapping_add(0x632B_E59B_D9B4_E019)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed ^ mixed >> 29
}

/// Eight times the logarithm to base 2, roughly. Floats could differ between machines.
#[inline]
pub(super) fn log(value: u32) -> i32 {
    let whole = value.ilog2();
    (8 * whole + ((u64::from(value) << 3 >> whole) & 7) as u32) as i32
}

/// The traits that a state has several of. Only the first few of each are noted.
#[derive(Clone, Copy)]
pub(super) enum Listed {
    /// A kind and its cell, for what the last turn changed, and for all that is not as it began.
    JustMoved,
    Displaced,
    /// A kind and its area, for what is in another area than it began in.
    Strayed,
    /// A rule that was not there at the start, or no longer is.
    ChangedRules,
}

/// Each trait is a hash.
#[derive(Clone, Default)]
pub(super) struct Traits {
    /// The rules, with what hidden rules and patterns remember.
    pub rules: u64,
    /// The same without the rules about nouns that the board has none of.
    pub live_rules: u64,
    /// About how many there are of each noun, and the room that the player is in.
    pub setting: u64,
    /// Which kinds are in which areas.
    pub placement: u64,
    /// Where each piece could still be pushed.
    pub zones: u64,
    /// The words that stand side by side as they would in a sentence.
    pub pairs: u64,
    /// Where each list begins among a report's features, and where the last ends.
    bounds: [usize; 5],
}

impl Traits {
    pub fn listed(&self, list: Listed) -> Range<usize> {
        self.bounds[list as usize]..self.bounds[list as usize + 1]
    }
}

pub(super) struct Describer {
    /// By cell, the stretch of like ground that it belongs to at the level's start.
    areas: Vec<u16>,
    first_census: Vec<u32>,
    first_rules: Vec<u64>,
    /// The table that the next two are about.
    table: Arc<RuleTable>,
    rules: Vec<u64>,
    changed_rules: Vec<u64>,
    /// The lists of the last state that was identified.
    just_moved: Vec<u64>,
    displaced: Vec<u64>,
    strayed: Vec<u64>,
    placement: u64,
    memory: u64,
}

fn hashes(table: &RuleTable) -> impl Iterator<Item = u64> {
    table.rules.iter().map(|rule| FxBuildHasher.hash_one(rule))
}

impl Describer {
    /// `terrain` has surveyed the level's start.
    pub fn new(start: &State, terrain: &Terrain) -> Describer {
        let (mut areas, mut left, mut number) = (vec![0; Cell::COUNT], terrain.board, 0);
        for ground in [terrain.walls(), terrain.deadly(), terrain.lively(), terrain.takers(false), &terrain.board] {
            while let Some(first) = (*ground & left).nth(0) {
                let area = Cells::only(first).flooded(&(*ground & left));
                number += 1;
                area.iter().for_each(|cell| areas[cell.index()] = number);
                left = left - area;
            }
        }
        let (board, table) = (&start.world.board, start.world.table.clone());
        Describer {
            areas,
            first_census: board.nouns().map(|noun| board.count_of(noun)).collect(),
            first_rules: hashes(&table).collect(),
            rules: hashes(&table).collect(),
            table,
            changed_rules: Vec::new(),
            just_moved: Vec::new(),
            displaced: Vec::new(),
            strayed: Vec::new(),
            placement: 0,
            memory: 0,
        }
    }

    /// Takes in what the turn that was just played has changed.
    pub fn note_turn(&mut self, board: &Board) {
        let place = |entity: &Entity| mix(entity.kind.0.into(), Cell::at(entity.pos).index() as u64);
        self.just_moved.clear();
        self.just_moved.extend(board.changed().take(3).map(place));
    }

    /// A hash of all that matters in the state. If the player is alone and at ease, only its `region` counts, not its cell.
    pub fn identify(&mut self, level: &Level, state: &State, region: Option<&Cells>) -> u64 {
        let (board, life) = (&state.world.board, &state.world.counters.life);
        let place = |entity: &Entity| {
            let facing = if level.directed[entity.kind.noun().index()] { entity.facing as u64 } else { 0 };
            let cell = Cell::at(entity.pos).index();
            let kind = u64::from(entity.kind.0);
            (mix(kind << 2 | facing, cell as u64), mix(kind, self.areas[cell].into()))
        };
        self.displaced.clear();
        self.strayed.clear();
        let (mut exact, mut placement) = (0u64, 0u64);
        for slot in board.edited().chain(board.made_slots()) {
            let (now, then) =
                (board[slot].alive.then(|| place(&board[slot])), level.start.get(slot.index()).map(place));
            let [(spot, area), (first_spot, first_area)] = [now, then].map(Option::unwrap_or_default);
            let is_walker = region.is_some() && board.is(slot, Property::YOU);
            placement = placement.wrapping_add(area).wrapping_sub(first_area);
            if !is_walker && spot != first_spot {
                exact = exact.wrapping_add(spot).wrapping_sub(first_spot);
                self.displaced.extend(now.map(|_| spot));
            }
            self.strayed.extend(now.filter(|_| area != first_area).map(|_| area));
        }
        let counters = &state.world.counters;
        self.memory = counters.is_flagged.into();
        if level.is_scripted() {
            let remembered = (life.fired, life.numbers, life.gravity_reversed, counters.deaths.min(3));
            self.memory ^= FxBuildHasher.hash_one(remembered);
        }
        self.placement = placement;
        let corner = region.and_then(|region| region.nth(0)).map_or(0, Cell::index);
        let rules = mix(state.world.table.signature, self.memory);
        mix(mix(mix(exact, placement), corner as u64), rules)
    }

    /// The traits of the state that was identified last, all but its zones. Its lists are appended to `features`.
    pub fn describe(&mut self, state: &State, terrain: &Terrain, room: &Cells, features: &mut Vec<u64>) -> Traits {
        let (board, table) = (&state.world.board, &state.world.table);
        if !Arc::ptr_eq(&self.table, table) {
            self.table = table.clone();
            self.rules.clear();
            self.rules.extend(hashes(table));
            self.changed_rules.clear();
            self.changed_rules.extend(self.rules.iter().filter(|rule| !self.first_rules.contains(rule)));
            self.changed_rules.extend(self.first_rules.iter().filter(|rule| !self.rules.contains(rule)));
            self.changed_rules.sort_unstable();
            self.changed_rules.dedup();
        }
        let mut bounds = [features.len(); 5];
        let lists = [(&self.just_moved, 3), (&self.displaced, 12), (&self.strayed, 3), (&self.changed_rules, 8)];
        for ((list, most), end) in lists.into_iter().zip(&mut bounds[1..]) {
            features.extend(list.iter().rev().take(most));
            *end = features.len();
        }
        let is_live =
            |rule: &Rule| rule.subject_negated || !rule.subject.is_ordinary() || board.count_of(rule.subject) > 0;
        let live = table.rules.iter().zip(&self.rules).filter(|(rule, _)| is_live(rule));
        Traits {
            rules: self.changed_rules.iter().fold(self.memory, |all, &rule| mix(all, rule)),
            live_rules: live.fold(self.memory, |all, (_, &rule)| all.wrapping_add(rule)),
            setting: mix(self.census(board), room.digest()),
            placement: self.placement,
            zones: 0,
            pairs: pairs(board, terrain, &room.grown()),
            bounds,
        }
    }

    pub fn rules_changed(&self) -> usize {
        self.changed_rules.len()
    }

    /// Small changes count exactly, and large ones by their size.
    fn census(&self, board: &Board) -> u64 {
        let nouns = board.nouns().filter(|noun| noun.is_ordinary() || *noun == Noun::TEXT);
        nouns.fold(0, |census, noun| {
            let (count, first) = (board.count_of(noun), self.first_census[noun.index()]);
            match count.abs_diff(first) {
                change if change < 4 || count == 0 => mix(census, count.into()),
                change => mix(census, u64::from(change.ilog2()) << 33 | u64::from(count > first) << 32),
            }
        })
    }
}

fn pairs(board: &Board, terrain: &Terrain, near: &Cells) -> u64 {
    let mut pairs = 0u64;
    for piece in terrain.pieces.iter().filter(|piece| near.has(piece.cell)) {
        let Some(word) = piece.word else { continue };
        let beside = [Dir::Right, Dir::Down].map(|dir| piece.cell.next(dir));
        let others =
            beside.into_iter().filter(|&cell| terrain.piece_cells().has(cell)).flat_map(|cell| board.at(cell.pos()));
        for next in others.filter_map(|slot| board[slot].kind.as_word()) {
            if word.as_operator().is_some() || (matches!(word, Word::Noun(_)) && next.as_operator().is_some()) {
                pairs = pairs.wrapping_add(mix(piece.kind.0.into(), Kind::word(next).0.into()));
            }
        }
    }
    pairs
}
