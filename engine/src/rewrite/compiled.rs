//! Pattern rules with every name resolved.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::board::Slot;
use crate::catalog::CounterDef;
use crate::pattern::syntax::{Arrow, Comparison, Effect, Heading, Mover, Pick, Region};
use crate::pattern::{Moment, Span};
use crate::words::Invented;
use crate::{Kind, Noun, Properties, Property, limits};

/// The values of a level's counters, by their place in [`Patterns::counters`].
pub(crate) type Numbers = [u16; limits::COUNTERS];

#[derive(Clone, Debug, Default)]
pub(crate) struct Patterns {
    /// By moment, and then in the order in which they run.
    pub passes: Vec<Pass>,
    pub(super) moments: [Range<usize>; Moment::COUNT],
    pub rules: Vec<Rule>,
    /// The rules of each mod's condition, as places in `rules`.
    pub conditions: Vec<(Invented, Range<usize>)>,
    pub counters: Vec<(Arc<str>, CounterDef)>,
    /// The settings that tests read, by mod and name.
    pub settings: BTreeMap<(String, String), u16>,
    /// Some pass is about things on the move, so every phase of movement has to call on the patterns.
    pub is_about_moves: bool,
    /// The properties that a rule can give or take.
    pub markable: Properties,
    /// By noun, the entities that the level begins with; and by slot, their nouns.
    pub(super) originals: Vec<Vec<Slot>>,
    pub(super) first_nouns: Vec<Noun>,
}

impl Patterns {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// The places of a moment's passes.
    #[inline]
    pub fn at(&self, moment: Moment) -> Range<usize> {
        self.moments[moment as usize].clone()
    }

    #[inline]
    pub fn has(&self, moment: Moment) -> bool {
        !self.at(moment).is_empty()
    }

    pub(super) fn index_moments(&mut self) {
        self.passes.sort_by_key(|pass| pass.moment);
        let first = |moment: usize| self.passes.partition_point(|pass| (pass.moment as usize) < moment);
        self.moments = std::array::from_fn(|moment| first(moment)..first(moment + 1));
        self.is_about_moves = self.passes.iter().any(|pass| pass.moment.is_about_moves());
    }

    pub fn without_hidden(&self) -> Patterns {
        let mut open = self.clone();
        open.passes.retain(|pass| pass.hidden.is_none());
        open.index_moments();
        open
    }

    pub fn first_numbers(&self) -> Numbers {
        std::array::from_fn(|place| self.counters.get(place).map_or(0, |(_, counter)| counter.start))
    }

    /// Whether what a rule does can hang on the way that something faces. Whether `new` makes anything does.
    pub fn reads_facing(&self) -> bool {
        self.rules.iter().any(|rule| !rule.makings.is_empty() || rule.all_terms().any(|term| term.facing.is_some()))
    }

    pub fn draws_lots(&self) -> bool {
        self.rules.iter().any(|rule| rule.pick != Pick::InOrder || rule.numbers().any(Number::is_random))
    }

    /// Whether a rule makes or transforms anything.
    pub fn brings_things_about(&self) -> bool {
        self.rules
            .iter()
            .any(|rule| !rule.makings.is_empty() || rule.writes.iter().any(|write| write.becomes.is_some()))
    }

    /// What the terms that ask for a facing are about: these properties, and these nouns.
    pub fn directed(&self) -> (Properties, Vec<Noun>) {
        let (mut properties, mut nouns) = (Properties::NONE, Vec::new());
        for term in self.rules.iter().flat_map(Rule::all_terms).filter(|term| term.facing.is_some()) {
            match term.checks[0].fit {
                Fit::Property(property) => properties.set(property, true),
                Fit::Noun(noun) => nouns.push(noun),
                Fit::Subject => properties.set(Property::ACTS, true),
                _ => {}
            }
        }
        (properties, nouns)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pass {
    /// As records spell it: `WORD:MOMENT:N`, or the id of a hidden rule.
    pub id: Arc<str>,
    pub moment: Moment,
    pub repeats: bool,
    /// Its place among the level's hidden rules.
    pub hidden: Option<usize>,
    /// Places in [`Patterns::rules`].
    pub rules: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    /// The whole pass, which all spans are parts of.
    pub text: Arc<str>,
    pub span: Span,
    /// The verb that it belongs to.
    pub verb: Option<Invented>,
    pub pick: Pick,
    pub(super) heading: Heading<Term>,
    pub(super) heading_span: Span,
    /// The way that it is turned makes a difference.
    pub is_directed: bool,
    pub(super) has_star: bool,
    /// It cannot match unless something has each of these.
    pub required: Properties,
    /// Those that bind things, and then those after `no`.
    pub(super) areas: Vec<Area>,
    pub(super) present: usize,
    /// Box by box. The first `bound` are those of a match.
    pub(super) terms: Vec<Term>,
    pub bound: usize,
    pub(super) counts: Vec<Count>,
    pub(super) tests: Vec<Test>,
    pub writes: Vec<Write>,
    pub makings: Vec<Making>,
    pub actions: Vec<Action>,
}

impl Rule {
    fn all_terms(&self) -> impl Iterator<Item = &Term> {
        let of_areas = self.areas.iter().flat_map(|area| area.absent.iter().chain(&area.in_gap));
        let sought = if let Heading::Toward(term) = &self.heading { Some(term) } else { None };
        self.terms.iter().chain(of_areas).chain(self.counts.iter().map(|count| &count.term)).chain(sought)
    }

    fn numbers(&self) -> impl Iterator<Item = Number> {
        let of_test =
            |test: &Test| if let Test::Compare { left, right, .. } = *test { Some([left, right]) } else { None };
        let of_action = |action: &Action| if let Effect::Count { number, .. } = *action { Some(number) } else { None };
        self.tests.iter().filter_map(of_test).flatten().chain(self.actions.iter().filter_map(of_action))
    }

    /// The comparisons that have to be made again as a match is applied.
    pub fn late_tests(&self) -> impl Iterator<Item = (&Span, Number, Comparison, Number)> {
        self.tests.iter().filter_map(|test| match test {
            Test::Compare { span, left, comparison, right } if left.can_change() || right.can_change() => {
                Some((span, *left, *comparison, *right))
            }
            _ => None,
        })
    }
}

/// A cell of a rule: a box, and a column and a row in it. A gap is no column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub area: u8,
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Area {
    pub span: Span,
    pub columns: u8,
    pub rows: u8,
    /// Its part of [`Rule::terms`].
    pub terms: Range<usize>,
    /// The terms after `no`.
    pub absent: Vec<Term>,
    pub edges: Vec<Spot>,
    /// The column that follows its gap, if it has one; and what each cell of the gap must have or lack.
    pub gap: Option<u8>,
    pub in_gap: Vec<Term>,
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub span: Span,
    pub spot: Spot,
    pub is_absent: bool,
    /// Its name, and then each `is` and `not`.
    pub checks: Vec<Check>,
    pub arrow: Option<Arrow>,
    pub by: Option<Mover>,
    pub facing: Option<Arrow>,
    /// The term whose FLOAT it has to agree with.
    pub level_with: Option<usize>,
    /// It refers to another term, which may be bound later.
    pub is_relative: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Check {
    pub fit: Fit,
    pub is_wanted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Any,
    Noun(Noun),
    Tile(Kind),
    Property(Property),
    Solid,
    Piece(Slot),
    /// X.
    Subject,
    /// Y.
    Value,
    /// Another thing of that one's kind.
    Same(Reference),
}

/// A thing that a match knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reference {
    Subject,
    Term(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Count {
    pub term: Term,
    pub region: Option<Region>,
}

#[derive(Clone, Debug)]
pub(super) enum Test {
    Compare { span: Span, left: Number, comparison: Comparison, right: Number },
    Before { span: Span, older: usize, younger: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Literal(u32),
    Counter(usize),
    /// By its place in [`Rule::counts`].
    Count(usize),
    Random {
        below: u32,
    },
}

impl Number {
    pub fn is_random(self) -> bool {
        matches!(self, Number::Random { .. })
    }

    fn can_change(self) -> bool {
        matches!(self, Number::Counter(_) | Number::Random { .. })
    }
}

/// What a rule does to one bound thing, which it thereby claims.
#[derive(Clone, Debug, Default)]
pub(crate) struct Write {
    pub term: usize,
    pub destroys: bool,
    pub jump: Option<Spot>,
    pub halts: bool,
    /// With whether it slides.
    pub arrow: Option<(Arrow, bool)>,
    pub facing: Option<Arrow>,
    pub becomes: Option<Product>,
    pub marks: Vec<(Property, bool)>,
}

/// A `new` term.
#[derive(Clone, Debug)]
pub(crate) struct Making {
    pub spot: Spot,
    /// It is made in each cell of its box's gap.
    pub fills_gap: bool,
    pub product: Product,
    pub arrow: Option<(Arrow, bool)>,
    pub facing: Option<Arrow>,
    pub marks: Vec<(Property, bool)>,
}

/// What something is made as, or turned into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Kind(Kind),
    Like(Reference),
    /// The noun that is Y.
    Value,
    /// The word for its own noun.
    Text,
}

pub(crate) type Action = Effect<usize, Number>;
