//! A pattern as it is written, before any name in it is looked up.

use strum::{Display, VariantArray};

use super::tokens::Span;
use crate::Dir;

#[derive(Clone, Debug)]
pub(crate) struct Pass<'a> {
    /// Where `repeat` stands.
    pub repeat: Option<usize>,
    pub rules: Vec<Rule<'a>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rule<'a> {
    pub span: Span,
    pub pick: Pick,
    pub heading: Option<(Heading<Term<'a>>, Span)>,
    pub left: Vec<Area<'a>>,
    pub tests: Vec<Test<'a>>,
    pub right: Vec<Area<'a>>,
    pub effects: Vec<(Effect<Name<'a>, Number<'a>>, Span)>,
}

/// Which of a rule's matches are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    InOrder,
    OneAtRandom,
    Shuffled,
}

/// The ways that a rule's boxes may be turned.
#[derive(Clone, Debug)]
pub(crate) enum Heading<T> {
    Among(&'static [Dir]),
    Input,
    /// Any way, but only in a turn in which the player waits.
    Wait,
    Gravity,
    Toward(T),
}

/// A box.
#[derive(Clone, Debug)]
pub(crate) struct Area<'a> {
    pub span: Span,
    /// It has `no` before it.
    pub is_absent: bool,
    pub rows: Vec<Vec<Cell<'a>>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell<'a> {
    pub span: Span,
    pub kind: CellKind,
    pub terms: Vec<Term<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellKind {
    Plain,
    Gap,
    Edge,
}

#[derive(Clone, Debug)]
pub(crate) struct Term<'a> {
    pub span: Span,
    /// It follows a `&`.
    pub is_level: bool,
    pub prefix: Option<Prefix>,
    pub arrow: Option<Arrow>,
    /// The arrow is doubled.
    pub slides: bool,
    pub label: Option<&'a str>,
    pub name: Name<'a>,
    /// Each `is` and each `not`; true for `is`.
    pub traits: Vec<(bool, Name<'a>)>,
    pub facing: Option<Arrow>,
    pub by: Option<Mover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prefix {
    No,
    New,
    Halt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    /// So many quarters clockwise from the way that the rule is turned.
    Turned(u8),
    Star,
    Fixed(Dir),
}

/// What brings a step about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Mover {
    Own,
    Push,
    Pull,
    Shift,
    Swap,
    Rule,
}

#[derive(Clone, Debug)]
pub(crate) struct Name<'a> {
    pub span: Span,
    pub form: NameForm,
    /// As it is written, since a keyword is exact in case.
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameForm {
    Bare,
    /// In quotes: a word's tile.
    Word,
    /// After `#`: the piece with that id.
    Piece,
}

#[derive(Clone, Debug)]
pub(crate) enum Test<'a> {
    Compare { span: Span, left: Number<'a>, comparison: Comparison, right: Number<'a> },
    Before { span: Span, older: Name<'a>, younger: Name<'a> },
}

/// Whether it holds where the left number is less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Comparison(pub [bool; 3]);

impl Comparison {
    #[inline]
    pub fn holds(self, left: u32, right: u32) -> bool {
        self.0[(left.cmp(&right) as i8 + 1) as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Number<'a> {
    Literal(u32),
    Named(Name<'a>),
    Count(Term<'a>, Option<Region>),
    Random { below: u32, offset: usize },
}

/// Cells as seen from a rule's first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Region {
    Here,
    Adjacent,
    Around,
    Line,
}

/// What a rule does besides rewriting its boxes.
#[derive(Clone, Debug)]
pub(crate) enum Effect<C, N> {
    Win,
    Cancel,
    Count { counter: C, operation: Operation, number: N },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Set,
    Add,
    Subtract,
}
