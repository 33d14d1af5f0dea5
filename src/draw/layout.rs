//! A board at rest, arranged for drawing: what is seen, what joins what, and who is on top.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Vec2, vec2};
use miau_engine::catalog::{Expression, Picture, Sides};
use miau_engine::words::Topic;
use miau_engine::{BuiltIn, Dir, Game, Kind, Level, Pos, Properties, Property, RuleRecord, State};
use rustc_hash::{FxHashMap, FxHashSet};

use super::looks::Looks;
use super::{WordState, animated, terrain};

/// Entities that are drawn in one cell; a badge counts the rest.
const SHOWN_IN_A_STACK: usize = 4;

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Player,
    /// Sees hidden entities, faintly, and every facing that is not the usual one.
    Author,
}

/// Where in its cell a figure stands, and how large, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placement {
    pub offset: Vec2,
    pub scale: f32,
}

impl Placement {
    pub const ALONE: Placement = Placement { offset: Vec2::ZERO, scale: 1.0 };
    /// From the top of a stack down.
    const STACKED: [Placement; SHOWN_IN_A_STACK] = [
        Placement { offset: vec2(0.07, 0.08), scale: 0.84 },
        Placement { offset: vec2(-0.2, -0.2), scale: 0.62 },
        Placement { offset: vec2(0.25, -0.27), scale: 0.48 },
        Placement { offset: vec2(-0.27, 0.25), scale: 0.48 },
    ];
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub id: u32,
    pub kind: Kind,
    pub pos: Pos,
    pub faces: Dir,
    /// The player needs to see which way it faces.
    pub shows_facing: bool,
    pub word_state: WordState,
    /// It lies flat, under everything that stands.
    pub is_ground: bool,
    /// The neighbours of terrain.
    pub joins: u8,
    /// It is an object whose noun has several pictures.
    pub is_animated: bool,
    /// Its noun has `joins`, and these are the neighbours that count.
    pub is_tile: bool,
    pub sides: Sides,
    pub placement: Placement,
    /// The height of its stack, on the top one of a stack that is not all shown.
    pub badge: Option<u8>,
    /// It follows the player's moves, as what is YOU or SELECT does.
    pub is_you: bool,
    pub floats: bool,
    pub locked: bool,
    pub hidden: bool,
    /// It is an object that is WORD.
    pub is_read: bool,
    pub properties: Properties,
}

impl Figure {
    /// Those of its noun, if it has any and is an object that the player steers.
    #[inline]
    pub fn expressions<'a>(&self, level: &'a Level) -> Option<&'a BTreeMap<Expression, Picture>> {
        let steered = Some(self.kind).filter(|kind| self.is_you && !kind.is_word())?;
        Some(&level.lexicon.noun(steered.noun()).look.expressions).filter(|all| !all.is_empty())
    }

    pub fn opacity(&self) -> f32 {
        if self.hidden { 0.35 } else { 1.0 }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// In the order of drawing, the ground first.
    pub figures: Vec<Figure>,
    /// The word ids of each sentence.
    pub sentences: Vec<Arc<[u32]>>,
    /// The properties of the level as a whole, and the way that it faces if a rule has turned it.
    pub level_itself: Properties,
    pub level_facing: Option<Dir>,
    /// The properties of every empty cell, and the cells that look empty if there are any such properties.
    pub empty_properties: Properties,
    pub empty_cells: Vec<Pos>,
    pub has_changing_colors: bool,
    /// Something that the player steers has expressions.
    pub has_expressive_player: bool,
    /// Each time after which some figure shows its next frame, in seconds.
    pub frame_times: Vec<f64>,
    pub moves: u32,
    places: FxHashMap<u32, usize>,
}

pub(super) fn place_of(pos: Pos) -> Vec2 {
    vec2(pos.x.into(), pos.y.into())
}

impl Layout {
    pub fn new(game: &Game, audience: Audience) -> Layout {
        Layout::of_state(game.level(), game.state(), game.rules(), audience)
    }

    pub fn of_state(level: &Level, state: &State, rules: &[RuleRecord], audience: Audience) -> Layout {
        let (word_states, sentences) = read_rules(rules);
        let (level_itself, level_facing) = state.level_itself();
        let is_veiled = level_itself.meets(level.lexicon.built_in_properties(|word| word == BuiltIn::Hide));
        let selects = level.lexicon.built_in_properties(|word| word == BuiltIn::Select);
        let seen = state
            .entities()
            .filter(|(_, properties)| audience == Audience::Author || !properties.has(Property::HIDDEN));
        let mut figures: Vec<Figure> = seen
            .map(|(entity, properties)| {
                let look = &level.lexicon.noun(entity.kind.noun()).look;
                let shows_facing = level.facing_shows(entity.kind, properties)
                    || (audience == Audience::Author && entity.facing != Dir::default());
                let is_you = properties.has(Property::YOU) || properties.meets(selects);
                let word_state = word_states.get(&entity.id).copied().unwrap_or(WordState::Idle);
                let is_animated = !entity.kind.is_word() && !look.animation.is_empty();
                let is_tile = is_animated && look.animation.has_joins();
                let is_turned = look.points.is_some() && !look.animation.is_oriented();
                let lies_flat = is_tile || look.terrain.is_some() || (is_turned && !is_you);
                Figure {
                    id: entity.id,
                    kind: entity.kind,
                    pos: entity.pos,
                    faces: entity.facing,
                    shows_facing,
                    word_state,
                    // The band of a sentence would cover the ground.
                    is_ground: lies_flat && word_state == WordState::Idle,
                    joins: 0,
                    is_animated,
                    is_tile,
                    sides: Sides::default(),
                    placement: Placement::ALONE,
                    badge: None,
                    is_you,
                    floats: properties.has(Property::FLOAT),
                    locked: properties.has(Property::LOCKED),
                    hidden: is_veiled || properties.has(Property::HIDDEN),
                    is_read: entity.is_read() && !entity.kind.is_word(),
                    properties,
                }
            })
            .collect();
        figures.sort_by_key(|figure| (figure.pos, figure.is_you, figure.kind.is_word(), figure.floats));
        let mut figures: Vec<Figure> =
            figures.chunk_by_mut(|one, next| one.pos == next.pos).flat_map(arrange_stack).collect();

        let ground: FxHashSet<(Kind, Pos)> =
            figures.iter().filter(|figure| figure.is_ground).map(|figure| (figure.kind, figure.pos)).collect();
        for figure in figures.iter_mut().filter(|figure| figure.is_ground && !figure.is_tile) {
            figure.joins = terrain::joins_of(|offset| {
                level.size().shift(figure.pos, offset).is_some_and(|pos| ground.contains(&(figure.kind, pos)))
            });
        }
        join_tiles(&mut figures, level);
        figures.sort_by_key(|figure| (!figure.is_ground, figure.is_you, figure.is_ground && figure.is_tile));
        let mut frame_times = Vec::new();
        for seconds in figures.iter().filter_map(|figure| animated::frame_seconds(level, figure)) {
            frame_times.extend(Some(seconds).filter(|seconds| !frame_times.contains(seconds)));
        }
        let (looks, empty_properties) = (Looks::new(level), state.empty_cells(level));
        let is_turned = level_itself.meets(level.lexicon.built_in_properties(|word| word.topic() == Topic::Turning));
        let mut all_properties = figures.iter().map(|figure| figure.properties).chain([level_itself]);
        Layout {
            level_itself,
            level_facing: (is_turned || level_facing != Dir::Down).then_some(level_facing),
            empty_properties,
            empty_cells: if empty_properties.is_empty() { Vec::new() } else { cells_without(&figures, level) },
            has_changing_colors: all_properties.any(|properties| looks.has_several_colors(properties)),
            has_expressive_player: figures.iter().any(|figure| figure.expressions(level).is_some()),
            frame_times,
            moves: state.moves(),
            places: figures.iter().enumerate().map(|(place, figure)| (figure.id, place)).collect(),
            figures,
            sentences,
        }
    }

    pub fn get(&self, id: u32) -> Option<&Figure> {
        self.places.get(&id).map(|&place| &self.figures[place])
    }

    /// Gives each figure that is gone from `after` the id of a new one that looks the same in its cell. Patterns make
    /// a beam afresh on every turn, and it would flicker. Only those that `may_stay` are taken for another.
    pub fn match_ids(&mut self, after: &Layout, may_stay: impl Fn(u32) -> bool) {
        let mut new: FxHashMap<(Kind, Pos), Vec<u32>> = FxHashMap::default();
        for figure in after.figures.iter().rev().filter(|figure| self.get(figure.id).is_none() && may_stay(figure.id)) {
            new.entry((figure.kind, figure.pos)).or_default().push(figure.id);
        }
        for (place, figure) in self.figures.iter_mut().enumerate() {
            let is_gone = !new.is_empty() && after.get(figure.id).is_none() && may_stay(figure.id);
            if is_gone && let Some(id) = new.get_mut(&(figure.kind, figure.pos)).and_then(Vec::pop) {
                self.places.remove(&std::mem::replace(&mut figure.id, id));
                self.places.insert(id, place);
            }
        }
    }
}

/// Tells each tile on which sides it has its own noun, or one that it `joins_with`.
fn join_tiles(figures: &mut [Figure], level: &Level) {
    if !figures.iter().any(|figure| figure.is_tile) {
        return;
    }
    let objects = figures.iter().filter(|figure| !figure.kind.is_word());
    let objects: FxHashSet<(&str, Pos)> =
        objects.map(|it| (&*level.lexicon.noun(it.kind.noun()).name, it.pos)).collect();
    for figure in figures.iter_mut().filter(|figure| figure.is_tile) {
        let noun = level.lexicon.noun(figure.kind.noun());
        let names = || noun.look.animation.joins_with.iter().map(String::as_str).chain([&*noun.name]);
        figure.sides = Sides::of(|dir| {
            let next = level.size().shift(figure.pos, dir.offset());
            next.is_some_and(|pos| names().any(|name| objects.contains(&(name, pos))))
        });
    }
}

fn cells_without(figures: &[Figure], level: &Level) -> Vec<Pos> {
    let taken: FxHashSet<Pos> = figures.iter().map(|figure| figure.pos).collect();
    level.size().cells().filter(|pos| !taken.contains(pos)).collect()
}

/// Gives the figures of one cell, sorted from the bottom up, their stances, and returns those that are shown.
fn arrange_stack(stack: &mut [Figure]) -> impl Iterator<Item = Figure> + '_ {
    // Only one thing can be the ground, with one tile over it, such as a fence on grass. What is YOU stays on top.
    let may_lie = |figure: &Figure| figure.is_ground && (!figure.is_you || stack.len() == 1);
    let ground = [false, true].map(|is_tile| stack.iter().position(|it| may_lie(it) && it.is_tile == is_tile));
    stack.iter_mut().enumerate().for_each(|(place, figure)| figure.is_ground = ground.contains(&Some(place)));
    stack.sort_by_key(|figure| !figure.is_ground);
    let (ground, standing) = stack.split_at_mut(ground.iter().flatten().count());
    let height = standing.len();
    if height > 1 {
        standing.iter_mut().rev().zip(Placement::STACKED).for_each(|(figure, placement)| figure.placement = placement);
        standing[height - 1].badge = (height > SHOWN_IN_A_STACK).then_some(height.min(10) as u8);
    }
    ground.iter().chain(&standing[height.saturating_sub(SHOWN_IN_A_STACK)..]).copied()
}

fn read_rules(rules: &[RuleRecord]) -> (FxHashMap<u32, WordState>, Vec<Arc<[u32]>>) {
    let (mut states, mut sentences, mut seen) = (FxHashMap::default(), Vec::new(), FxHashSet::default());
    let occurrences =
        || rules.iter().flat_map(|rule| rule.occurrences.iter().map(move |occurrence| (rule, occurrence)));
    for (rule, occurrence) in occurrences() {
        let state = if rule.overruled { WordState::Overruled } else { WordState::Live };
        for &id in &occurrence.source_ids {
            states.entry(id).and_modify(|known| *known = state.max(*known)).or_insert(state);
        }
    }
    for (_, occurrence) in
        occurrences().filter(|(_, occurrence)| occurrence.axis.is_some() && seen.insert(&occurrence.sentence_ids))
    {
        // The ANDs belong to no one rule.
        occurrence.sentence_ids.iter().for_each(|&id| _ = states.entry(id).or_insert(WordState::Live));
        sentences.push(occurrence.sentence_ids.clone());
    }
    (states, sentences)
}
