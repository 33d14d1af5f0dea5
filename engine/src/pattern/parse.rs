//! Reads the text of a pattern. The grammar is in `docs/patterns.md`.

use std::fmt::Display;

use miau_language::{text, tr};
use strum::VariantArray;

use super::fault::{Fault, FaultKind};
use super::syntax::*;
use super::tokens::{Span, Token, tokens};
use crate::Dir;
use crate::data::quoted;

/// These end a term, so none can begin one.
const JOINING_WORDS: [&str; 4] = ["is", "not", "facing", "by"];

pub(crate) fn parse_pass(text: &str) -> Result<Pass<'_>, Fault> {
    let mut parser = Parser { tokens: tokens(text)?, next: 0 };
    let repeat = Some(parser.start()).filter(|_| parser.take("repeat"));
    Ok(Pass { repeat, rules: parser.list(Parser::rule)? })
}

/// The left sides of a condition.
pub(crate) fn parse_when(text: &str) -> Result<Vec<Rule<'_>>, Fault> {
    Parser { tokens: tokens(text)?, next: 0 }.list(Parser::left_side)
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
}

impl<'a> Parser<'a> {
    fn ahead(&self, distance: usize) -> &Token<'a> {
        &self.tokens[(self.next + distance).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> &'a str {
        self.ahead(0).text
    }

    fn start(&self) -> usize {
        self.ahead(0).span.start
    }

    /// From `start` to the end of the last token that was taken.
    fn since(&self, start: usize) -> Span {
        start..self.tokens[self.next.saturating_sub(1)].span.end.max(start)
    }

    fn take(&mut self, text: &str) -> bool {
        self.take_one_of([(text, ())]).is_some()
    }

    fn take_one_of<T, S: AsRef<str>>(&mut self, options: impl IntoIterator<Item = (S, T)>) -> Option<T> {
        let (_, value) = options.into_iter().find(|(text, _)| text.as_ref() == self.peek())?;
        self.next += 1;
        Some(value)
    }

    fn take_variant<T: VariantArray + Display + Copy>(&mut self) -> Option<T> {
        self.take_one_of(T::VARIANTS.iter().map(|&variant| (variant.to_string(), variant)))
    }

    fn variant<T: VariantArray + Display + Copy>(&mut self) -> Result<T, Fault> {
        let names = || miau_language::list(T::VARIANTS.iter().map(T::to_string));
        self.take_variant().map_or_else(|| self.expected(&tr!("wanted-one-of", names = names())), Ok)
    }

    fn expected<T>(&self, wanted: &dyn Display) -> Result<T, Fault> {
        let found = if self.peek().is_empty() { tr!("found-end") } else { quoted(self.peek()) };
        FaultKind::Syntax.at(self.start(), tr!("value-expected", wanted, found))
    }

    fn require(&mut self, text: &str, wanted: &dyn Display) -> Result<(), Fault> {
        if self.take(text) { Ok(()) } else { self.expected(wanted) }
    }

    /// Rules parted by `;`, up to the end.
    fn list(&mut self, item: fn(&mut Self) -> Result<Rule<'a>, Fault>) -> Result<Vec<Rule<'a>>, Fault> {
        let mut rules = vec![item(self)?];
        while self.take(";") && !self.peek().is_empty() {
            rules.push(item(self)?);
        }
        if self.peek().is_empty() { Ok(rules) } else { self.expected(&text!("wanted-rule-end")) }
    }

    fn rule(&mut self) -> Result<Rule<'a>, Fault> {
        let mut rule = self.left_side()?;
        self.require(
            "->",
            &if rule.tests.is_empty() { text!("wanted-after-boxes") } else { text!("wanted-after-tests") },
        )?;
        while self.peek() == "[" {
            rule.right.push(self.area(false)?);
        }
        while self.ahead(0).is_name {
            let start = self.start();
            rule.effects.push((self.effect()?, self.since(start)));
        }
        Ok(Rule { span: self.since(rule.span.start), ..rule })
    }

    fn left_side(&mut self) -> Result<Rule<'a>, Fault> {
        let start = self.start();
        let pick = self.take_one_of([("random", Pick::OneAtRandom), ("shuffle", Pick::Shuffled)]);
        let heading_start = self.start();
        let heading = self.heading()?.map(|heading| (heading, self.since(heading_start)));
        let mut left = vec![self.area(false)?];
        while ["[", "no"].contains(&self.peek()) {
            let (start, is_absent) = (self.start(), self.take("no"));
            let area = self.area(is_absent)?;
            left.push(Area { span: self.since(start), ..area });
        }
        let mut tests = Vec::new();
        while self.take(if tests.is_empty() { "if" } else { "and" }) {
            tests.push(self.test()?);
        }
        let (span, pick) = (self.since(start), pick.unwrap_or(Pick::InOrder));
        Ok(Rule { span, pick, heading, left, tests, right: Vec::new(), effects: Vec::new() })
    }

    fn heading(&mut self) -> Result<Option<Heading<Term<'a>>>, Fault> {
        if self.take("toward") {
            return Ok(Some(Heading::Toward(self.term(false)?)));
        }
        Ok(self.take_one_of([
            ("up", Heading::Among(&[Dir::Up])),
            ("right", Heading::Among(&[Dir::Right])),
            ("down", Heading::Among(&[Dir::Down])),
            ("left", Heading::Among(&[Dir::Left])),
            ("horizontal", Heading::Among(&[Dir::Right, Dir::Left])),
            ("vertical", Heading::Among(&[Dir::Up, Dir::Down])),
            ("input", Heading::Input),
            ("wait", Heading::Wait),
            ("gravity", Heading::Gravity),
        ]))
    }

    fn area(&mut self, is_absent: bool) -> Result<Area<'a>, Fault> {
        let start = self.start();
        self.require("[", &text!("wanted-box"))?;
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        loop {
            row.push(self.cell()?);
            if self.take("|") {
                continue;
            }
            rows.push(std::mem::take(&mut row));
            if !self.take("/") {
                self.require("]", &text!("wanted-cell-end"))?;
                return Ok(Area { span: self.since(start), is_absent, rows });
            }
        }
    }

    fn cell(&mut self) -> Result<Cell<'a>, Fault> {
        let start = self.start();
        let kind = self.take_one_of([("...", CellKind::Gap), ("edge", CellKind::Edge)]).unwrap_or(CellKind::Plain);
        let mut terms = Vec::new();
        if kind != CellKind::Edge && !["|", "/", "]", "->", ""].contains(&self.peek()) {
            terms.push(self.term(false)?);
            while let Some(is_level) = self.take_one_of([("+", false), ("&", true)]) {
                terms.push(self.term(is_level)?);
            }
        }
        Ok(Cell { span: self.since(start), kind, terms })
    }

    fn term(&mut self, is_level: bool) -> Result<Term<'a>, Fault> {
        let start = self.start();
        let prefix = self.take_one_of([("no", Prefix::No), ("new", Prefix::New), ("halt", Prefix::Halt)]);
        let slides = self.peek().len() == 2;
        let arrow = if prefix == Some(Prefix::Halt) { None } else { self.arrow(true) };
        let label = Some(self.peek()).filter(|_| self.ahead(0).is_name && self.ahead(1).text == ":");
        self.next += 2 * usize::from(label.is_some());
        let (name, slides) = (self.name()?, slides && arrow.is_some());
        let (mut traits, mut facing, mut by) = (Vec::new(), None, None);
        loop {
            if let Some(is) = self.take_one_of([("is", true), ("not", false)]) {
                traits.push((is, self.name()?));
            } else if facing.is_none() && self.take("facing") {
                let way = self.arrow(false).or_else(|| self.take_variant().map(Arrow::Fixed));
                facing = Some(way.map_or_else(|| self.expected(&text!("wanted-facing")), Ok)?);
            } else if by.is_none() && self.take("by") {
                by = Some(self.variant()?);
            } else {
                let span = self.since(start);
                return Ok(Term { span, is_level, prefix, arrow, slides, label, name, traits, facing, by });
            }
        }
    }

    fn arrow(&mut self, may_be_doubled: bool) -> Option<Arrow> {
        let arrows = [Arrow::Turned(0), Arrow::Turned(1), Arrow::Turned(2), Arrow::Turned(3), Arrow::Star];
        let doubled = [">>", "!!", "<<", "^^", "**"].into_iter().zip(arrows).filter(|_| may_be_doubled);
        self.take_one_of([">", "!", "<", "^", "*"].into_iter().zip(arrows).chain(doubled))
    }

    fn name(&mut self) -> Result<Name<'a>, Fault> {
        let start = self.start();
        let form = self.take_one_of([("'", NameForm::Word), ("#", NameForm::Piece)]).unwrap_or(NameForm::Bare);
        let text = self.peek();
        if !self.ahead(0).is_name || (form == NameForm::Bare && JOINING_WORDS.contains(&text)) {
            return self.expected(&text!("wanted-name"));
        }
        self.next += 1;
        if form == NameForm::Word {
            self.require("'", &text!("wanted-quote"))?;
        }
        Ok(Name { span: self.since(start), form, text })
    }

    fn test(&mut self) -> Result<Test<'a>, Fault> {
        let start = self.start();
        if self.ahead(1).text == "before" {
            let older = self.name()?;
            self.next += 1;
            let younger = self.name()?;
            return Ok(Test::Before { span: self.since(start), older, younger });
        }
        let left = self.number()?;
        let comparison = self.take_one_of([
            ("<", [true, false, false]),
            ("<=", [true, true, false]),
            ("==", [false, true, false]),
            ("!=", [true, false, true]),
            (">=", [false, true, true]),
            (">", [false, false, true]),
        ]);
        let Some(comparison) = comparison.map(Comparison) else {
            return self.expected(&text!("wanted-comparison"));
        };
        let right = self.number()?;
        Ok(Test::Compare { span: self.since(start), left, comparison, right })
    }

    fn number(&mut self) -> Result<Number<'a>, Fault> {
        let offset = self.start();
        let number = match (self.peek(), self.ahead(1).text) {
            ("count", "(") => {
                self.next += 2;
                let term = self.term(false)?;
                Number::Count(term, if self.take(",") { Some(self.variant()?) } else { None })
            }
            ("random", "(") => {
                self.next += 2;
                Number::Random { below: self.integer(1)?, offset }
            }
            (text, _) if text.bytes().all(|byte| byte.is_ascii_digit()) => return self.integer(0).map(Number::Literal),
            _ if self.ahead(0).is_name => return self.name().map(Number::Named),
            _ => return self.expected(&text!("wanted-number")),
        };
        self.require(")", &"`)`").map(|()| number)
    }

    fn integer(&mut self, least: u32) -> Result<u32, Fault> {
        const MOST: u32 = 1_000_000;
        let Some(number) = self.peek().parse().ok().filter(|number| (least..=MOST).contains(number)) else {
            return self.expected(&tr!("wanted-whole-number", least, most = MOST));
        };
        self.next += 1;
        Ok(number)
    }

    fn effect(&mut self) -> Result<Effect<Name<'a>, Number<'a>>, Fault> {
        const OPERATIONS: [(&str, Operation); 3] =
            [("=", Operation::Set), ("+=", Operation::Add), ("-=", Operation::Subtract)];
        let Some(&(_, operation)) = OPERATIONS.iter().find(|(symbol, _)| *symbol == self.ahead(1).text) else {
            let effect = self.take_one_of([("win", Effect::Win), ("cancel", Effect::Cancel)]);
            return effect.map_or_else(|| self.expected(&text!("wanted-effect")), Ok);
        };
        let counter = self.name()?;
        self.next += 1;
        Ok(Effect::Count { counter, operation, number: self.number()? })
    }
}
