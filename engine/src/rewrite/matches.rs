//! The matches of a pass, in the order in which they are applied.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use super::compiled::{Fit, Making, Product, Reference, Rule, Spot};
use super::layout::Layout;
use super::scene::{Scene, Value};
use super::search::{Miss, Search};
use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::syntax::Arrow;
use crate::words::Invented;
use crate::{Dir, Kind, Noun, Pos, Property, Size, Word};

/// What a match that is kept counts towards a turn's effort. That bounds their memory too.
const MATCH_EFFORT: u64 = 50;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    /// Its place in the level's rules.
    pub rule: usize,
    layout: Layout,
    subject: Option<(Slot, Kind)>,
    value: Option<Value>,
    /// Where its things and its counts begin in the lists of [`Matches`].
    first_thing: u32,
    first_count: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Matches {
    pub found: Vec<Found>,
    /// Each with the kind that it had when it was found.
    things: Vec<(Slot, Kind)>,
    counts: Vec<u32>,
    values: Vec<Noun>,
}

/// Watches one rule at one cell, for a modder who asks why it did not match there.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    pub rule: usize,
    pub cell: Pos,
    /// The rule's pass was run.
    pub was_tried: bool,
    pub has_matched: bool,
    /// From the try that came furthest.
    pub miss: Option<Miss>,
}

impl Probe {
    pub fn new(rule: usize, cell: Pos) -> Probe {
        Probe { rule, cell, was_tried: false, has_matched: false, miss: None }
    }

    /// Tries its rule if that is among `rules`. It must not change what a turn does, so it spends no effort.
    #[cold]
    pub fn watch(&mut self, scene: &Scene, rules: Range<usize>) {
        if !rules.contains(&self.rule) {
            return;
        }
        let (rule, effort) = (&scene.patterns.rules[self.rule], scene.board.effort());
        self.was_tried = true;
        let _ = for_each_sentence(scene, rule, &mut Vec::new(), |subject, value| {
            match Search::new(scene, rule, subject, value).probe(self.cell) {
                Ok(()) => self.has_matched = true,
                Err(miss) => self.miss = miss.into_iter().chain(self.miss.take()).max_by_key(|miss| miss.progress),
            }
            Ok(())
        });
        scene.board.reset_effort();
        scene.board.spend(effort);
    }
}

/// Visits each X with each of its values; or visits once, for a rule that is no verb's.
#[inline]
fn for_each_sentence(
    scene: &Scene,
    rule: &Rule,
    values: &mut Vec<Noun>,
    mut visit: impl FnMut(Option<Slot>, Option<Value>) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let Some(verb) = rule.verb else { return visit(None, None) };
    let with_values = |slot: Slot| {
        values.clear();
        (scene.values)(slot, verb, values);
        values.sort_unstable();
        values.dedup();
        values.iter().try_for_each(|&noun| visit(Some(slot), Some(Value { word: Word::Noun(noun), is_negated: false })))
    };
    if rule.terms[..rule.bound].iter().any(|term| term.arrow.is_some() && term.checks[0].fit == Fit::Subject) {
        scene.arrows.iter().map(|(slot, _)| slot).filter(|&slot| scene.board[slot].alive).try_for_each(with_values)
    } else {
        scene.board.holders(Property::ACTS).try_for_each(with_values)
    }
}

impl Matches {
    /// Replaces the matches with those of these rules.
    #[inline]
    pub fn find(&mut self, scene: &Scene, rules: Range<usize>) -> Result<(), Limit> {
        self.found.clear();
        self.things.clear();
        self.counts.clear();
        for place in rules {
            if scene.board.has_each(scene.patterns.rules[place].required) {
                self.add(scene, place)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, scene: &Scene, place: usize) -> Result<(), Limit> {
        let (Matches { found, things, counts, values }, board) = (self, scene.board);
        let (rule, first) = (&scene.patterns.rules[place], found.len());
        let mut keep = |search: &Search| {
            let with_kind = |slot: Slot| (slot, board[slot].kind);
            let (first_thing, first_count) = (things.len() as u32, counts.len() as u32);
            let (layout, subject, value) = (search.layout, search.subject.map(with_kind), search.value);
            found.push(Found { rule: place, layout, subject, value, first_thing, first_count });
            things.extend(search.things[..rule.bound].iter().copied().map(with_kind));
            counts.extend(rule.counts.iter().map(|count| search.count(count)));
            board.spend(MATCH_EFFORT + (rule.bound + rule.counts.len()) as u64);
            if board.check_effort().is_ok() { Continue(()) } else { Break(()) }
        };
        for_each_sentence(scene, rule, values, |subject, value| {
            let _ = Search::new(scene, rule, subject, value).for_each(&mut keep);
            board.check_effort()
        })?;
        found[first..].sort_unstable_by_key(|found| {
            let (Layout { dir, star, places }, bound) =
                (found.layout, &things[found.first_thing as usize..][..rule.bound]);
            let mut places = places;
            places[rule.present..].fill(Default::default());
            (found.layout.first_cell(), bound.first(), dir, star, places, bound, found.subject, found.value)
        });
        Ok(())
    }

    #[inline]
    pub fn get<'a>(&'a self, place: usize, rules: &'a [Rule]) -> Match<'a> {
        let found = &self.found[place];
        let rule = &rules[found.rule];
        let things = &self.things[found.first_thing as usize..][..rule.bound];
        Match { rule, place: found.rule, found, things, counts: &self.counts[found.first_count as usize..] }
    }
}

/// One match of one rule.
#[derive(Clone, Copy)]
pub(crate) struct Match<'a> {
    pub rule: &'a Rule,
    /// The rule's place in the level's rules.
    pub place: usize,
    found: &'a Found,
    /// By term.
    pub things: &'a [(Slot, Kind)],
    pub counts: &'a [u32],
}

impl<'a> Match<'a> {
    /// The way that `>` points.
    pub fn dir(self) -> Dir {
        self.found.layout.dir
    }

    #[inline]
    pub fn way(self, arrow: Arrow) -> Dir {
        self.found.layout.way(arrow).expect("a match has chosen what its star stands for")
    }

    #[inline]
    pub fn cell(self, spot: Spot) -> Pos {
        let (x, y) = self.found.layout.point(self.rule, spot);
        Pos::new(x as u8, y as u8)
    }

    /// The cells in which a `new` term makes something.
    pub fn cells_for(self, making: &Making) -> impl Iterator<Item = Pos> + use<> {
        let gap = making.fills_gap.then(|| self.found.layout.gap_points(self.rule, making.spot.area.into()));
        let own = gap.is_none().then(|| self.cell(making.spot));
        gap.into_iter().flatten().map(|(x, y)| Pos::new(x as u8, y as u8)).chain(own)
    }

    pub fn facing_of(self, making: &Making) -> Dir {
        making.facing.map_or(Dir::default(), |arrow| self.way(arrow))
    }

    /// All the cells of the board that its boxes cover.
    pub fn cells(self, size: Size) -> Vec<Pos> {
        let (rule, layout) = (self.rule, self.found.layout);
        let points =
            |area| rule.spots(area).map(move |spot| layout.point(rule, spot)).chain(layout.gap_points(rule, area));
        (0..rule.present).flat_map(points).filter_map(|(x, y)| size.cell(x, y)).collect()
    }

    /// What a product comes to. `source` is what turns into it. It is `None` where Y is a noun that has no objects.
    pub fn kind_of(self, product: Product, source: Option<Kind>) -> Option<Kind> {
        let subject = self.found.subject.map(|(_, kind)| kind);
        match (product, self.found.value) {
            (Product::Kind(kind), _) => Some(kind),
            (Product::Like(Reference::Term(term)), _) => Some(self.things[term].1),
            (Product::Like(Reference::Subject), _) => subject,
            (Product::Value, Some(Value { word: Word::Noun(noun), .. })) if noun.has_objects() => {
                Some(Kind::object(noun))
            }
            (Product::Text, _) | (Product::Value, Some(Value { word: Word::Noun(Noun::TEXT), .. })) => {
                source.or(subject).map(|kind| if kind.is_word() { kind } else { kind.product(Noun::TEXT) })
            }
            (Product::Value, _) => None,
        }
    }
}

impl Scene<'_> {
    /// Whether a mod's condition holds for an entity.
    pub fn meets(&self, condition: Invented, slot: Slot, value: Option<Value>) -> bool {
        let rules =
            self.patterns.conditions.iter().filter(|(word, _)| *word == condition).flat_map(|(_, rules)| rules.clone());
        rules
            .map(|place| &self.patterns.rules[place])
            .any(|rule| Search::new(self, rule, Some(slot), value).finds_any())
    }

    /// False only if none of these rules could find this entity by an arrow.
    pub fn may_find_moving<'r>(&self, slot: Slot, mut rules: impl Iterator<Item = &'r Rule>) -> bool {
        rules.any(|rule| match rule.verb {
            Some(_) => self.board.any(Property::ACTS),
            None => self.board.has_each(rule.required) && Search::new(self, rule, None, None).may_find_moving(slot),
        })
    }
}
