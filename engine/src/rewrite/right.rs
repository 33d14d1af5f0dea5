//! Compiles the right side of a rule: what becomes of each bound thing, and what is made.

use miau_language::{Text, text, tr};

use super::compiled::{Action, Fit, Making, Product, Reference, Spot, Write};
use super::left::{Draft, cells_of};
use super::names::label_of;
use crate::data::quoted;
use crate::pattern::syntax::{self, CellKind, Effect, Name, NameForm, Prefix};
use crate::pattern::{Fault, FaultKind, Moment, Span};
use crate::{Kind, Noun, Property};

/// What a term's `is` and `not` turn it into, and the marks that they set.
type Traits = (Option<Product>, Vec<(Property, bool)>);

fn check_shapes(source: &syntax::Rule) -> Result<(), Fault> {
    let left = Vec::from_iter(source.left.iter().filter(|area| !area.is_absent));
    if source.right.len() != left.len() {
        let message = tr!("pattern-box-count", left = left.len(), right = source.right.len());
        return FaultKind::Shape.at(source.right[left.len().min(source.right.len() - 1)].span.start, message);
    }
    for (before, after) in left.into_iter().zip(&source.right) {
        let (width, height) = (before.rows[0].len(), before.rows.len());
        if after.rows.len() != height || after.rows.iter().any(|row| row.len() != width) {
            let message = tr!("pattern-box-shape", width, height);
            return FaultKind::Shape.at(after.span.start, message);
        }
        for (before, after) in before.rows.iter().flatten().zip(after.rows.iter().flatten()) {
            let is_bare_edge = (before.kind, after.kind) == (CellKind::Edge, CellKind::Plain) && after.terms.is_empty();
            if before.kind != after.kind && !is_bare_edge {
                return FaultKind::Shape.at(after.span.start, tr!("pattern-gaps-differ"));
            }
        }
    }
    Ok(())
}

impl Draft<'_, '_, '_> {
    pub fn add_right(&mut self, source: &syntax::Rule) -> Result<(), Fault> {
        if !source.right.is_empty() {
            check_shapes(source)?;
            self.add_boxes(source)?;
        }
        for (effect, span) in &source.effects {
            let action = self.action(effect, span)?;
            self.rule.actions.push(action);
        }
        Ok(())
    }

    fn add_boxes(&mut self, source: &syntax::Rule) -> Result<(), Fault> {
        let mut is_paired = vec![false; self.rule.bound];
        for (place, (after, before)) in
            source.right.iter().zip(source.left.iter().filter(|area| !area.is_absent)).enumerate()
        {
            for ((spot, cell), (_, before)) in cells_of(after, place).zip(cells_of(before, place)) {
                for term in &cell.terms {
                    self.add_term(term, spot, before, &mut is_paired)?;
                }
            }
        }
        for term in (0..self.rule.bound).filter(|&term| !is_paired[term]) {
            self.outside_step(self.written[term].span.start, text!("pattern-step-cannot-destroy"))?;
            self.rule.writes.push(Write { term, destroys: true, ..Write::default() });
        }
        Ok(())
    }

    /// `before` is the same cell on the left.
    fn add_term(
        &mut self,
        term: &syntax::Term,
        spot: Spot,
        before: &syntax::Cell,
        is_paired: &mut [bool],
    ) -> Result<(), Fault> {
        let (start, label) = (term.span.start, label_of(term.label, &term.name));
        term.arrow.into_iter().chain(term.facing).for_each(|arrow| self.note_arrow(arrow));
        if term.by.is_some() {
            return FaultKind::Syntax.at(start, tr!("pattern-only-left"));
        }
        if term.prefix == Some(Prefix::New) {
            return self.add_making(term, spot, before.kind == CellKind::Gap);
        }
        if term.prefix == Some(Prefix::No) || before.kind == CellKind::Gap {
            // What binds nothing on the left may be repeated, to no effect.
            let repeats = |left: &syntax::Term| left.prefix == term.prefix && label_of(left.label, &left.name) == label;
            return match before.terms.iter().any(repeats) {
                true => Ok(()),
                false if before.kind == CellKind::Gap => FaultKind::Shape.at(start, tr!("pattern-gap-filling")),
                false => FaultKind::Unbound.at(start, tr!("pattern-no-on-right")),
            };
        }
        let Some(partner) = self.labelled(&label).find(|&left| !is_paired[left]) else {
            if self.labelled(&label).next().is_some() {
                let message = tr!("pattern-partnered", name = quoted(term.name.text));
                return FaultKind::Unbound.at(start, message);
            }
            return self.unbound(&term.name, term.label, true);
        };
        is_paired[partner] = true;
        let (becomes, marks) = self.traits(term)?;
        let write = Write {
            term: partner,
            destroys: false,
            jump: Some(spot).filter(|&spot| spot != self.rule.terms[partner].spot),
            halts: term.prefix == Some(Prefix::Halt),
            arrow: term.arrow.map(|arrow| (arrow, term.slides)),
            facing: term.facing,
            becomes,
            marks,
        };
        let rewrites = write.jump.is_some() || !term.traits.is_empty();
        if rewrites || term.slides {
            self.outside_step(start, text!("pattern-step-cannot-act"))?;
        }
        let planned = self.rule.terms[..self.rule.bound].iter().find_map(|left| left.arrow);
        if term.arrow.is_some() && planned.is_some() && term.arrow != planned {
            self.outside_step(start, text!("pattern-step-cannot-turn"))?;
        }
        if rewrites || write.halts || write.arrow.is_some() || write.facing.is_some() {
            self.rule.writes.push(write);
        }
        Ok(())
    }

    fn outside_step(&self, offset: usize, refusal: Text) -> Result<(), Fault> {
        match self.names.moment {
            Some(Moment::Step) => FaultKind::WrongMoment.at(offset, refusal),
            _ => Ok(()),
        }
    }

    fn add_making(&mut self, term: &syntax::Term, spot: Spot, fills_gap: bool) -> Result<(), Fault> {
        self.outside_step(term.span.start, text!("pattern-step-cannot-make"))?;
        let (becomes, marks) = self.traits(term)?;
        let bound = self.labelled(&label_of(None, &term.name)).next();
        let product = match (bound, self.product(&term.name)) {
            (_, Ok(Some(product))) if product != Product::Text => product,
            (Some(bound), _) => Product::Like(Reference::Term(bound)),
            (None, Ok(Some(product))) if self.names.has_subject() => product,
            (None, Err(fault)) => return Err(fault),
            (None, Ok(_)) => {
                let message = tr!("pattern-bad-new");
                return FaultKind::Unbound.at(term.name.span.start, message);
            }
        };
        let arrow = term.arrow.map(|arrow| (arrow, term.slides));
        self.rule.makings.push(Making {
            spot,
            fills_gap,
            product: becomes.unwrap_or(product),
            arrow,
            facing: term.facing,
            marks,
        });
        Ok(())
    }

    /// `None` for a name that stands for no one kind of thing.
    fn product(&mut self, name: &Name) -> Result<Option<Product>, Fault> {
        Ok(match self.fit(name, None)? {
            Fit::Noun(Noun::TEXT) => Some(Product::Text),
            Fit::Noun(noun) => Some(Product::Kind(Kind::object(noun))),
            Fit::Tile(kind) => Some(Product::Kind(kind)),
            Fit::Subject => Some(Product::Like(Reference::Subject)),
            Fit::Value => Some(Product::Value),
            Fit::Same(like) => Some(Product::Like(like)),
            Fit::Any | Fit::Property(_) | Fit::Solid | Fit::Piece(_) => None,
        })
    }

    fn traits(&mut self, term: &syntax::Term) -> Result<Traits, Fault> {
        let (mut becomes, mut marks) = (None, Vec::new());
        for (is, name) in &term.traits {
            if let Fit::Property(property) = self.fit(name, None)? {
                self.names.patterns.markable.set(property, true);
                marks.push((property, *is));
                continue;
            }
            let bound = self.labelled(&label_of(None, name)).next().filter(|_| name.form != NameForm::Word);
            let product = self.product(name)?.or(bound.map(|term| Product::Like(Reference::Term(term))));
            if !is || product.is_none() || becomes.is_some() {
                let message = tr!("pattern-bad-is");
                return FaultKind::Syntax.at(name.span.start, message);
            }
            becomes = product;
        }
        Ok((becomes, marks))
    }

    fn action(&mut self, effect: &Effect<Name, syntax::Number>, span: &Span) -> Result<Action, Fault> {
        self.outside_step(span.start, text!("pattern-step-cannot-act"))?;
        match effect {
            Effect::Win | Effect::Cancel if self.names.moment == Some(Moment::Start) => {
                FaultKind::WrongMoment.at(span.start, tr!("pattern-win-at-start"))
            }
            Effect::Win => Ok(Effect::Win),
            Effect::Cancel => Ok(Effect::Cancel),
            Effect::Count { counter, operation, number } => Ok(Effect::Count {
                counter: self.names.counter(counter)?,
                operation: *operation,
                number: self.number(number, None)?,
            }),
        }
    }
}
