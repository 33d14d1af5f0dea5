//! Compiles the left side of a rule.

use miau_language::tr;

use super::compiled::{Area, Check, Count, Fit, Number, Reference, Rule, Spot, Term, Test};
use super::names::{Names, label_of};
use crate::data::{did_you_mean, quoted};
use crate::pattern::syntax::{self, Arrow, CellKind, Heading, Name, NameForm, Pick, Prefix, Region};
use crate::pattern::{Fault, FaultKind, Moment};
use crate::words::Class;
use crate::{Properties, Word, limits};

/// A rule in the making, with what its terms are called.
pub(super) struct Draft<'d, 'n, 'v> {
    pub names: &'d mut Names<'n, 'v>,
    pub rule: Rule,
    /// By term, for those that bind a thing.
    pub written: Vec<&'d syntax::Term<'d>>,
    /// The terms that `same` and labels can refer to from where the compiler is.
    in_reach: Vec<usize>,
}

/// Each cell of a box with its spot. A gap has the spot of the cell after it.
pub(super) fn cells_of<'s, 't>(
    area: &'s syntax::Area<'t>,
    place: usize,
) -> impl Iterator<Item = (Spot, &'s syntax::Cell<'t>)> {
    (0..).zip(&area.rows).flat_map(move |(row, cells)| {
        let mut columns = 0;
        cells.iter().map(move |cell| {
            let spot = Spot { area: place as u8, column: columns, row };
            columns += u8::from(cell.kind != CellKind::Gap);
            (spot, cell)
        })
    })
}

fn check_shape(area: &syntax::Area) -> Result<(), Fault> {
    let (width, start) = (area.rows[0].len(), area.span.start);
    if width.max(area.rows.len()) > limits::BOX_SIDE {
        return FaultKind::Limit.at(start, tr!("pattern-box-too-large", side = limits::BOX_SIDE));
    }
    if let Some(row) = area.rows.iter().find(|row| row.len() != width) {
        let message = tr!("pattern-ragged-box", width, count = row.len());
        return FaultKind::Shape.at(row[0].span.start, message);
    }
    if area.rows.iter().flatten().all(|cell| cell.kind == CellKind::Edge) {
        return FaultKind::Shape.at(start, tr!("pattern-only-edges"));
    }
    let gaps = area.rows.iter().flat_map(|row| row.iter().enumerate()).filter(|(_, cell)| cell.kind == CellKind::Gap);
    match gaps
        .enumerate()
        .find(|&(earlier, (column, _))| earlier > 0 || area.rows.len() > 1 || column == 0 || column + 1 == width)
    {
        Some((_, (_, gap))) => FaultKind::Shape.at(gap.span.start, tr!("pattern-bad-gap")),
        None => Ok(()),
    }
}

fn binds(cell: &syntax::Cell, term: &syntax::Term) -> bool {
    cell.kind == CellKind::Plain && term.prefix != Some(Prefix::No)
}

impl<'d, 'n, 'v> Draft<'d, 'n, 'v> {
    pub fn new(
        names: &'d mut Names<'n, 'v>,
        text: &std::sync::Arc<str>,
        source: &'d syntax::Rule<'d>,
    ) -> Result<Self, Fault> {
        if let Some(area) = source.left.get(limits::BOXES) {
            return FaultKind::Limit.at(area.span.start, tr!("pattern-too-many-boxes", count = limits::BOXES));
        }
        source.left.iter().try_for_each(check_shape)?;
        let mut areas = Vec::from_iter(&source.left);
        areas.sort_by_key(|area| area.is_absent);
        let terms_of = |area: &'d syntax::Area<'d>| {
            area.rows.iter().flatten().flat_map(|cell| cell.terms.iter().filter(|term| binds(cell, term)))
        };
        let written = Vec::from_iter(areas.iter().copied().flat_map(terms_of));
        if let Some(term) = written.get(limits::TERMS) {
            return FaultKind::Limit.at(term.span.start, tr!("pattern-too-many-things", count = limits::TERMS));
        }
        let present = areas.iter().filter(|area| !area.is_absent).count();
        let bound = areas[..present].iter().copied().flat_map(terms_of).count();
        let rule = Rule {
            text: text.clone(),
            span: source.span.clone(),
            verb: if let Some(Word::Invented(word)) = names.owner { Some(word) } else { None }
                .filter(|word| matches!(word.class(), Class::Verb(_))),
            pick: source.pick,
            heading: Heading::Among(&[crate::Dir::Right]),
            heading_span: source.heading.as_ref().map_or(source.span.clone(), |(_, span)| span.clone()),
            is_directed: areas.iter().any(|area| area.rows.len() * area.rows[0].len() > 1),
            has_star: false,
            required: Properties::NONE,
            areas: Vec::new(),
            present,
            terms: Vec::new(),
            bound,
            counts: Vec::new(),
            tests: Vec::new(),
            writes: Vec::new(),
            makings: Vec::new(),
            actions: Vec::new(),
        };
        let mut draft = Draft { names, rule, written, in_reach: Vec::new() };
        for area in areas {
            let first = draft.rule.terms.len();
            draft.in_reach =
                (0..bound).chain((first..first + terms_of(area).count()).filter(|_| area.is_absent)).collect();
            draft.add_area(area)?;
        }
        draft.in_reach.truncate(bound);
        for test in &source.tests {
            let test = draft.test(test)?;
            draft.rule.tests.push(test);
        }
        Ok(draft)
    }

    /// Settles the ways that the rule is turned, once the right side has said whether that matters.
    pub fn finish(mut self, source: &syntax::Rule) -> Result<Rule, Fault> {
        let start = self.rule.heading_span.start;
        self.rule.heading = match source.heading.as_ref().map(|(heading, _)| heading) {
            Some(Heading::Input | Heading::Wait) if matches!(self.names.moment, None | Some(Moment::Start)) => {
                return FaultKind::WrongMoment.at(start, tr!("pattern-no-input"));
            }
            Some(Heading::Among(ways)) => Heading::Among(ways),
            Some(Heading::Input) => Heading::Input,
            Some(Heading::Wait) => Heading::Wait,
            Some(Heading::Gravity) => Heading::Gravity,
            Some(Heading::Toward(sought)) => Heading::Toward(self.loose_term(sought)?),
            None if self.rule.is_directed => Heading::Among(&crate::Dir::ALL),
            None => Heading::Among(&[crate::Dir::Right]),
        };
        self.rule.is_directed |= !matches!(source.heading, None | Some((Heading::Wait, _)));
        if source.pick != Pick::InOrder {
            self.allow_chance(source.span.start)?;
        }
        let arrows = Vec::from_iter(self.rule.terms[..self.rule.bound].iter().filter(|term| term.arrow.is_some()));
        match (self.names.moment, &arrows[..]) {
            (Some(moment), []) if moment.is_about_moves() => {
                let message = tr!("pattern-needs-arrow", moment);
                FaultKind::WrongMoment.at(source.left[0].span.start, message)
            }
            (Some(Moment::Step), [_, second, ..]) => {
                FaultKind::WrongMoment.at(second.span.start, tr!("pattern-one-arrow"))
            }
            _ => Ok(self.rule),
        }
    }

    fn allow_chance(&self, offset: usize) -> Result<(), Fault> {
        match self.names.moment {
            None => FaultKind::WrongMoment.at(offset, tr!("pattern-chance-in-condition")),
            Some(Moment::Step) => FaultKind::WrongMoment.at(offset, tr!("pattern-chance-in-step")),
            _ => Ok(()),
        }
    }

    fn add_area(&mut self, source: &syntax::Area) -> Result<(), Fault> {
        let first = self.rule.terms.len();
        let mut area = Area { span: source.span.clone(), rows: source.rows.len() as u8, ..Area::default() };
        for (spot, cell) in cells_of(source, self.rule.areas.len()) {
            area.columns = spot.column + 1;
            match cell.kind {
                CellKind::Edge => area.edges.push(spot),
                CellKind::Gap => area.gap = Some(spot.column),
                CellKind::Plain => {}
            }
            let mut previous = None;
            for written in &cell.terms {
                let mut term = self.term(written, spot)?;
                if written.is_level {
                    let Some(previous) = previous else {
                        return FaultKind::Unbound.at(written.span.start, tr!("pattern-and-unbound"));
                    };
                    (term.level_with, term.is_relative) = (Some(previous), true);
                }
                if binds(cell, written) {
                    previous = Some(self.rule.terms.len());
                    self.require(&term, source.is_absent);
                    self.rule.terms.push(term);
                } else if cell.kind == CellKind::Gap {
                    term.is_relative |= [term.arrow, term.facing].contains(&Some(Arrow::Star));
                    area.in_gap.push(term);
                } else {
                    area.absent.push(term);
                }
            }
        }
        self.rule.areas.push(Area { terms: first..self.rule.terms.len(), ..area });
        Ok(())
    }

    fn require(&mut self, term: &Term, is_absent: bool) {
        for check in term.checks.iter().filter(|check| check.is_wanted && !is_absent) {
            if let Fit::Property(property) = check.fit {
                self.rule.required.set(property, true);
            }
        }
    }

    fn term(&mut self, written: &syntax::Term, spot: Spot) -> Result<Term, Fault> {
        let start = written.span.start;
        if matches!(written.prefix, Some(Prefix::New | Prefix::Halt)) || written.slides {
            return FaultKind::Syntax.at(start, tr!("pattern-only-right"));
        }
        match (self.names.moment, written.arrow) {
            (Some(moment), Some(_)) if !moment.is_about_moves() => {
                let message = tr!("pattern-no-moves", moment);
                return FaultKind::WrongMoment.at(start, message);
            }
            (None, Some(_)) => return FaultKind::WrongMoment.at(start, tr!("pattern-arrow-in-condition")),
            (_, None) if written.by.is_some() => {
                return FaultKind::Syntax.at(start, tr!("pattern-by-needs-arrow"));
            }
            _ => {}
        }
        written.arrow.into_iter().chain(written.facing).for_each(|arrow| self.note_arrow(arrow));
        let mut checks = Vec::new();
        for (is_wanted, name) in
            [(true, &written.name)].into_iter().chain(written.traits.iter().map(|(is, name)| (*is, name)))
        {
            checks.push(Check { fit: self.fit(name, Some(written))?, is_wanted });
        }
        Ok(Term {
            span: written.span.clone(),
            spot,
            is_absent: written.prefix == Some(Prefix::No),
            is_relative: checks.iter().any(|check| matches!(check.fit, Fit::Same(Reference::Term(_)))),
            checks,
            arrow: written.arrow,
            by: written.by,
            facing: written.facing,
            level_with: None,
        })
    }

    /// A term that stands in no cell.
    fn loose_term(&mut self, written: &syntax::Term) -> Result<Term, Fault> {
        if written.prefix == Some(Prefix::No) {
            return FaultKind::Syntax.at(written.span.start, tr!("pattern-stray-no"));
        }
        self.term(written, Spot::default())
    }

    pub fn note_arrow(&mut self, arrow: Arrow) {
        self.rule.is_directed |= matches!(arrow, Arrow::Turned(_));
        self.rule.has_star |= arrow == Arrow::Star;
    }

    /// A label that a term has been given stands for another thing of its kind. `within` is the term that asks.
    pub fn fit(&mut self, name: &Name, within: Option<&syntax::Term>) -> Result<Fit, Fault> {
        let others = || {
            self.in_reach.iter().copied().filter(|&term| within.is_none_or(|asks| asks.span != self.written[term].span))
        };
        let label = label_of(None, name);
        let is_labelled =
            |&term: &usize| self.written[term].label.is_some_and(|own| label_of(Some(own), name) == label);
        if let Some(term) = others().find(is_labelled) {
            return Ok(Fit::Same(Reference::Term(term)));
        }
        if (name.form, name.text) != (NameForm::Bare, "same") {
            return self.names.fit(name);
        }
        match others().find(|&term| self.written[term].name.text == "self") {
            _ if self.names.has_subject() => Ok(Fit::Same(Reference::Subject)),
            Some(term) => Ok(Fit::Same(Reference::Term(term))),
            None => FaultKind::Unbound.at(name.span.start, tr!("pattern-same-unbound")),
        }
    }

    /// The bound terms that go by this label, in order.
    pub fn labelled(&self, label: &str) -> impl Iterator<Item = usize> {
        (0..self.rule.bound).filter(move |&term| label_of(self.written[term].label, &self.written[term].name) == label)
    }

    pub fn unbound<T>(&self, name: &Name, label: Option<&str>, may_be_new: bool) -> Result<T, Fault> {
        let (shown, known) = (label.unwrap_or(name.text), &self.written[..self.rule.bound]);
        let guess = did_you_mean(shown, known.iter().map(|term| term.label.unwrap_or(term.name.text)));
        let message = match may_be_new && guess.is_empty() {
            true => tr!("pattern-unbound-new", name = quoted(shown)),
            false => tr!("pattern-unbound", name = quoted(shown), guess),
        };
        FaultKind::Unbound.at(name.span.start, message)
    }

    fn test(&mut self, test: &syntax::Test) -> Result<Test, Fault> {
        match test {
            syntax::Test::Before { span, older, younger } => {
                let term = |name: &Name| {
                    self.labelled(&label_of(None, name)).next().map_or_else(|| self.unbound(name, None, false), Ok)
                };
                Ok(Test::Before { span: span.clone(), older: term(older)?, younger: term(younger)? })
            }
            syntax::Test::Compare { span, left, comparison, right } => {
                let (left, right) = (self.number(left, Some(right))?, self.number(right, Some(left))?);
                Ok(Test::Compare { span: span.clone(), left, comparison: *comparison, right })
            }
        }
    }

    pub fn number(&mut self, number: &syntax::Number, compared_with: Option<&syntax::Number>) -> Result<Number, Fault> {
        match number {
            syntax::Number::Literal(number) => Ok(Number::Literal(*number)),
            syntax::Number::Named(name) => self
                .names
                .number(name, if let Some(syntax::Number::Named(other)) = compared_with { Some(other) } else { None }),
            syntax::Number::Count(term, region) => {
                let count = Count { term: self.loose_term(term)?, region: *region };
                self.rule.is_directed |= *region == Some(Region::Line);
                self.rule.counts.push(count);
                Ok(Number::Count(self.rule.counts.len() - 1))
            }
            &syntax::Number::Random { below, offset } => self.allow_chance(offset).map(|()| Number::Random { below }),
        }
    }
}
