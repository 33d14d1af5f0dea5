//! Finds where one rule's left side fits.
//!
//! A box is laid on the board by its rarest term, so a search costs as much as there are such things, whatever the size
//! of the board. Only a box that binds nothing has to be tried on every cell.

use std::ops::ControlFlow::{self, Break, Continue};

use super::compiled::{Count, Fit, Number, Reference, Rule, Spot, Term, Test};
use super::layout::{Layout, Place, Point};
use super::scene::{Scene, Source, Value};
use crate::board::Slot;
use crate::geometry::AROUND;
use crate::pattern::Span;
use crate::pattern::syntax::{Arrow, Heading, Region};
use crate::{Dir, Noun, Pos, Property, Word, limits};

type Flow = ControlFlow<()>;

const UNBOUND: Slot = Slot(u32::MAX);

/// The part of a rule at which a search failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    /// How far the search had come.
    pub(super) progress: usize,
    /// A term was bound by then.
    pub has_begun: bool,
    pub span: Span,
    pub unmet: Unmet,
    pub cell: Option<Pos>,
    pub dir: Dir,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unmet {
    /// Nothing fits the term.
    Thing,
    Arrow,
    Facing,
    Float,
    /// Something fits a term or a box after `no`.
    Absence,
    Edge,
    Heading,
    Order,
    Comparison(u32, u32),
}

pub(super) struct Search<'a> {
    scene: &'a Scene<'a>,
    rule: &'a Rule,
    pub layout: Layout,
    pub subject: Option<Slot>,
    pub value: Option<Value>,
    /// By term.
    pub things: [Slot; limits::TERMS],
    /// Set to try only this cell, and to note what fails.
    probed: Option<Pos>,
    pub miss: Option<Miss>,
    found: Option<&'a mut dyn FnMut(&Search) -> Flow>,
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(scene: &'a Scene<'a>, rule: &'a Rule, subject: Option<Slot>, value: Option<Value>) -> Search<'a> {
        let (layout, things) = (Layout::default(), [UNBOUND; limits::TERMS]);
        Search { scene, rule, layout, subject, value, things, probed: None, miss: None, found: None }
    }

    /// Hands each match to `found`, in no fixed order. It also breaks off when the turn's effort is spent.
    #[inline]
    pub fn for_each(mut self, found: &'a mut dyn FnMut(&Search) -> Flow) -> Flow {
        self.found = Some(found);
        self.place(0)
    }

    #[inline]
    pub fn finds_any(mut self) -> bool {
        self.place(0).is_break()
    }

    /// Tries the first box on one cell, by each of its terms. The error is from the try that came furthest.
    pub fn probe(mut self, cell: Pos) -> Result<(), Option<Miss>> {
        let (board, rule, ways) = (self.scene.board, self.rule, self.ways(0));
        self.probed = Some(cell);
        let by_term = |term: usize| {
            self.layout.dir = ways.first().copied().unwrap_or_default();
            self.note(0, &rule.terms[term].span, Unmet::Thing, Some(cell));
            board.at(cell).try_for_each(|slot| self.anchor(0, term, slot, ways))
        };
        let flow = match rule.areas[0].terms.clone() {
            _ if ways.is_empty() => self.fail(0, &rule.heading_span, Unmet::Heading, None),
            terms if terms.is_empty() => self.lay_each_way(0, None, self.first_on_board(0), cell, ways),
            mut terms => terms.try_for_each(by_term),
        };
        if flow.is_break() { Ok(()) } else { Err(self.miss) }
    }

    /// Whether the name of a term with an arrow fits this thing, wherever it goes.
    pub fn may_find_moving(&self, slot: Slot) -> bool {
        self.rule.terms.iter().any(|term| term.arrow.is_some() && self.has_name(term, slot))
    }

    #[inline(always)]
    fn cell(&self, (x, y): Point) -> Option<Pos> {
        self.scene.board.size.cell(x, y)
    }

    #[inline(always)]
    fn cell_of(&self, spot: Spot) -> Option<Pos> {
        self.cell(self.layout.point(self.rule, spot))
    }

    /// The ways that a box can be turned. The first box decides for all.
    #[inline]
    fn ways(&self, area: usize) -> &'static [Dir] {
        let only = |dir: Dir| &(&Dir::ALL)[dir as usize..=dir as usize];
        match self.rule.heading {
            _ if area > 0 => only(self.layout.dir),
            Heading::Among(ways) => ways,
            Heading::Input => self.scene.input.map_or(&[], only),
            Heading::Wait if self.scene.input.is_some() => &[],
            Heading::Gravity => only(self.scene.gravity),
            _ if self.rule.is_directed => &Dir::ALL,
            _ => only(Dir::Right),
        }
    }

    fn place(&mut self, area: usize) -> Flow {
        let (scene, rule, ways) = (self.scene, self.rule, self.ways(area));
        let sources = rule.areas[area].terms.clone().map(|term| (self.source(&rule.terms[term]), term));
        let Some(((size, source), term)) = sources.min_by_key(|&((size, _), _)| size) else {
            return self.place_without_terms(area, ways);
        };
        self.note(0, &rule.terms[term].span, Unmet::Thing, None);
        if size == 0 { Continue(()) } else { scene.visit(source, &mut |slot| self.anchor(area, term, slot, ways)) }
    }

    /// The smallest source of a term, and its size.
    #[inline]
    fn source(&self, term: &Term) -> (usize, Source) {
        let first = if term.arrow.is_some() { Source::Arrows } else { Source::Everything };
        let mut best = (self.scene.size_of(first), first);
        for check in term.checks.iter().filter(|check| check.is_wanted) {
            let source = match (check.fit, self.subject, self.value) {
                (Fit::Noun(noun), ..) => Source::Noun(noun),
                (Fit::Tile(_), ..) => Source::Noun(Noun::TEXT),
                (Fit::Property(property), ..) => Source::Holders(property),
                (Fit::Piece(slot), ..) | (Fit::Subject, Some(slot), _) => Source::One(slot),
                (Fit::Value, _, Some(Value { word: Word::Noun(noun), is_negated: false })) => Source::Noun(noun),
                (Fit::Same(like), ..) if let Some(slot) = self.thing(like) => {
                    Source::Noun(self.scene.board[slot].kind.noun())
                }
                _ => continue,
            };
            let size = self.scene.size_of(source);
            if size < best.0 {
                best = (size, source);
            }
        }
        best
    }

    /// Where a test asks for something close to the first cell, only the cells close to such things are tried.
    fn place_without_terms(&mut self, area: usize, ways: &[Dir]) -> Flow {
        let (scene, board, spot) = (self.scene, self.scene.board, self.first_on_board(area));
        let Some(near) = self.wanted_nearby().filter(|_| spot == Spot::default()) else {
            return board.size.cells().try_for_each(|cell| self.lay_each_way(area, None, spot, cell, ways));
        };
        let mut cells = Vec::new();
        scene.visit(self.source(near).1, &mut |slot| {
            cells
                .extend(AROUND.iter().chain(&[(0, 0)]).filter_map(|&offset| board.size.shift(board[slot].pos, offset)));
            Continue(())
        })?;
        board.spend(cells.len() as u64);
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().try_for_each(|cell| self.lay_each_way(area, None, spot, cell, ways))
    }

    fn wanted_nearby(&self) -> Option<&'a Term> {
        self.rule.tests.iter().find_map(|test| match *test {
            Test::Compare { left: Number::Count(count), comparison, right: Number::Literal(number), .. } => {
                let Count { term, region } = &self.rule.counts[count];
                (region.is_some_and(|region| region != Region::Line) && !comparison.holds(0, number)).then_some(term)
            }
            _ => None,
        })
    }

    fn spots(&self, area: usize) -> impl Iterator<Item = Spot> + use<> {
        self.rule.spots(area)
    }

    fn first_on_board(&self, area: usize) -> Spot {
        self.spots(area).find(|spot| !self.rule.areas[area].edges.contains(spot)).unwrap_or_default()
    }

    /// Lays a box so that `slot` is what `term` binds.
    #[inline]
    fn anchor(&mut self, area: usize, term: usize, slot: Slot, ways: &[Dir]) -> Flow {
        let (board, wanted) = (self.scene.board, &self.rule.terms[term]);
        board.spend(1);
        if !self.has_name(wanted, slot) || self.is_bound(area, slot) {
            return self.pause();
        }
        self.lay_each_way(area, Some((term, slot)), wanted.spot, board[slot].pos, ways)
    }

    #[inline(always)]
    fn pause(&self) -> Flow {
        if self.scene.board.check_effort().is_ok() { Continue(()) } else { Break(()) }
    }

    #[inline]
    fn lay_each_way(
        &mut self,
        area: usize,
        anchor: Option<(usize, Slot)>,
        spot: Spot,
        cell: Pos,
        ways: &[Dir],
    ) -> Flow {
        for &dir in ways {
            self.layout.dir = dir;
            match anchor {
                Some((term, slot)) => self.with_bound(term, slot, |search| search.lay(area, spot, cell))?,
                None => self.lay(area, spot, cell)?,
            }
        }
        self.pause()
    }

    /// Goes on with `slot` bound, if it moves and faces as the term asks.
    #[inline(always)]
    fn with_bound(&mut self, term: usize, slot: Slot, go_on: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let (wanted, star) = (&self.rule.terms[term], self.layout.star);
        match self.points_right(wanted, slot) {
            Ok(new_star) => {
                (self.things[term], self.layout.star) = (slot, new_star);
                let flow = go_on(self);
                (self.things[term], self.layout.star) = (UNBOUND, star);
                flow
            }
            Err(unmet) => {
                let stage = if unmet == Unmet::Arrow { 1 } else { 2 };
                self.fail(stage, &wanted.span, unmet, Some(self.scene.board[slot].pos))
            }
        }
    }

    /// Lays a box with `spot` on `cell`, with each length of its gap.
    fn lay(&mut self, area: usize, spot: Spot, cell: Pos) -> Flow {
        let (rule, shape) = (self.rule, &self.rule.areas[area]);
        for gap in 0.. {
            self.scene.board.spend(1);
            self.layout.places[area].gap = gap;
            let (dx, dy) = self.layout.offset(self.layout.along(shape, spot), spot.row.into());
            self.layout.places[area] =
                Place { x: (i32::from(cell.x) - dx) as i16, y: (i32::from(cell.y) - dy) as i16, gap };
            if gap > 0 {
                // The gap grows away from the cell that is held in place.
                let mut points = self.layout.gap_points(rule, area);
                let newest = if shape.gap <= Some(spot.column) { points.next() } else { points.next_back() };
                let Some(newest) = newest.and_then(|point| self.cell(point)) else { break };
                if !shape.in_gap.iter().all(|term| term.is_relative || self.suits_gap(term, newest)) {
                    break;
                }
            }
            if self.lies_on_board(area) {
                self.bind(area, shape.terms.start)?;
            } else {
                self.note(0, &shape.span, Unmet::Edge, None);
            }
            if shape.gap.is_none() {
                break;
            }
        }
        Continue(())
    }

    fn suits_gap(&mut self, term: &Term, cell: Pos) -> bool {
        let suits = self.scene.board.at(cell).any(|slot| self.fits(term, slot)) != term.is_absent;
        if !suits {
            self.note(3, &term.span, if term.is_absent { Unmet::Absence } else { Unmet::Thing }, Some(cell));
        }
        suits
    }

    #[inline]
    fn lies_on_board(&self, area: usize) -> bool {
        let shape = &self.rule.areas[area];
        if !shape.edges.is_empty() {
            return self.spots(area).all(|spot| self.cell_of(spot).is_none() == shape.edges.contains(&spot));
        }
        let last = Spot { area: area as u8, column: shape.columns - 1, row: shape.rows - 1 };
        self.cell(self.layout.point_at(area, 0, 0)).is_some() && self.cell_of(last).is_some()
    }

    /// Binds a box's terms from `term` on.
    fn bind(&mut self, area: usize, term: usize) -> Flow {
        let (board, rule) = (self.scene.board, self.rule);
        let Some(term) = (term..rule.areas[area].terms.end).find(|&term| self.things[term] == UNBOUND) else {
            return match area + 1 {
                next if next < rule.present => self.place(next),
                next if next == rule.present => self.finish(),
                _ if self.rest_holds(area) => Break(()),
                _ => Continue(()),
            };
        };
        let wanted = &rule.terms[term];
        let Some(cell) = self.cell_of(wanted.spot) else { return Continue(()) };
        self.note(0, &wanted.span, Unmet::Thing, Some(cell));
        for slot in board.at(cell) {
            if self.has_name(wanted, slot) && !self.is_bound(area, slot) {
                self.with_bound(term, slot, |search| search.bind(area, term + 1))?;
                self.pause()?;
            }
        }
        Continue(())
    }

    /// A box after `no` may fit the very things that the others have bound.
    #[inline(always)]
    fn is_bound(&self, area: usize, slot: Slot) -> bool {
        let terms = if area < self.rule.present { 0..self.rule.bound } else { self.rule.areas[area].terms.clone() };
        self.things[terms].contains(&slot)
    }

    #[inline(always)]
    fn thing(&self, reference: Reference) -> Option<Slot> {
        match reference {
            Reference::Subject => self.subject,
            Reference::Term(term) => Some(self.things[term]).filter(|&slot| slot != UNBOUND),
        }
    }

    /// What refers to a term that is not bound yet passes, and is checked again later.
    #[inline(always)]
    fn has_name(&self, term: &Term, slot: Slot) -> bool {
        let (scene, kind) = (self.scene, self.scene.board[slot].kind);
        term.checks.iter().all(|check| {
            check.is_wanted
                == match check.fit {
                    Fit::Any => true,
                    Fit::Noun(noun) => kind.noun() == noun,
                    Fit::Tile(tile) => kind == tile,
                    Fit::Property(property) => scene.is(slot, property),
                    Fit::Solid => scene.is_solid(slot),
                    Fit::Piece(piece) => slot == piece,
                    Fit::Subject => self.subject == Some(slot),
                    Fit::Value => self.value.is_some_and(|value| scene.has_value(slot, value)),
                    Fit::Same(like) => {
                        self.thing(like).map_or(check.is_wanted, |like| like != slot && scene.board[like].kind == kind)
                    }
                }
        })
    }

    /// Checks a term's arrow and facing, and returns what the star stands for after that.
    #[inline(always)]
    fn points_right(&self, term: &Term, slot: Slot) -> Result<Option<Dir>, Unmet> {
        let mut star = self.layout.star;
        let mut agrees = |arrow: Arrow, dir: Dir| match arrow {
            Arrow::Star => *star.get_or_insert(dir) == dir,
            _ => self.layout.way(arrow) == Some(dir),
        };
        if let Some(arrow) = term.arrow {
            let heads = self.scene.arrows.get(slot).filter(|heads| term.by.is_none_or(|by| by == heads.mover()));
            heads.filter(|heads| agrees(arrow, heads.dir)).ok_or(Unmet::Arrow)?;
        }
        if term.facing.is_none_or(|arrow| agrees(arrow, self.scene.board[slot].facing)) {
            Ok(star)
        } else {
            Err(Unmet::Facing)
        }
    }

    #[inline(always)]
    fn is_level(&self, term: &Term, slot: Slot) -> bool {
        let floats = |slot| self.scene.is(slot, Property::FLOAT);
        term.level_with.is_none_or(|other| floats(self.things[other]) == floats(slot))
    }

    #[inline]
    fn fits(&self, term: &Term, slot: Slot) -> bool {
        self.has_name(term, slot) && self.points_right(term, slot).is_ok() && self.is_level(term, slot)
    }

    /// Checks what could not be checked until every term of a box was bound.
    fn rest_holds(&mut self, area: usize) -> bool {
        let (board, rule, shape) = (self.scene.board, self.rule, &self.rule.areas[area]);
        for (term, slot) in
            shape.terms.clone().map(|term| (&rule.terms[term], term)).filter(|(term, _)| term.is_relative)
        {
            let slot = self.things[slot];
            if !self.fits(term, slot) {
                let unmet = if self.is_level(term, slot) { Unmet::Thing } else { Unmet::Float };
                self.note(1, &term.span, unmet, Some(board[slot].pos));
                return false;
            }
        }
        for term in &shape.absent {
            let cell = self.cell_of(term.spot);
            board.spend(1);
            if cell.is_some_and(|cell| board.at(cell).any(|slot| self.fits(term, slot) && !self.is_bound(area, slot))) {
                self.note(2, &term.span, Unmet::Absence, cell);
                return false;
            }
        }
        shape.in_gap.iter().filter(|term| term.is_relative).all(|term| {
            let mut cells = self.layout.gap_points(rule, area).filter_map(|(x, y)| board.size.cell(x, y));
            cells.all(|cell| self.suits_gap(term, cell))
        })
    }

    fn finish(&mut self) -> Flow {
        let rule = self.rule;
        if rule.has_star && self.layout.star.is_none() {
            let flow = Dir::ALL.into_iter().try_for_each(|dir| {
                self.layout.star = Some(dir);
                self.finish()
            });
            self.layout.star = None;
            return flow;
        }
        if !(0..rule.present).all(|area| self.rest_holds(area)) {
            return Continue(());
        }
        if let Heading::Toward(sought) = &rule.heading
            && self.way_toward(sought) != Some(self.layout.dir)
        {
            return self.fail(3, &rule.heading_span, Unmet::Heading, None);
        }
        for (stage, test) in (4..).zip(&rule.tests) {
            match *test {
                Test::Before { ref span, older, younger } if self.things[older] >= self.things[younger] => {
                    return self.fail(stage, span, Unmet::Order, None);
                }
                Test::Compare { ref span, left, comparison, right }
                    if let (Some(left), Some(right)) = (self.number(left), self.number(right))
                        && !comparison.holds(left, right) =>
                {
                    return self.fail(stage, span, Unmet::Comparison(left, right), None);
                }
                _ => {}
            }
        }
        for area in rule.present..rule.areas.len() {
            let probed = self.probed.take();
            let fits_somewhere = self.place(area).is_break();
            self.probed = probed;
            if fits_somewhere {
                self.note(
                    4 + rule.tests.len(),
                    &rule.areas[area].span,
                    Unmet::Absence,
                    self.cell(self.layout.point_at(area, 0, 0)),
                );
                return self.pause();
            }
        }
        let Some(found) = self.found.take() else { return Break(()) };
        let flow = found(self);
        self.found = Some(found);
        flow
    }

    /// `None` for a number that is drawn only when the match is applied.
    #[inline]
    fn number(&self, number: Number) -> Option<u32> {
        match number {
            Number::Literal(number) => Some(number),
            Number::Counter(counter) => Some(self.scene.numbers[counter].into()),
            Number::Count(count) => Some(self.count(&self.rule.counts[count])),
            Number::Random { .. } => None,
        }
    }

    pub fn count(&self, Count { term, region }: &Count) -> u32 {
        let (board, (x, y)) = (self.scene.board, self.layout.point_at(0, 0, 0));
        let in_cell = |point: Point| {
            board.spend(1);
            self.cell(point).map_or(0, |cell| board.at(cell).filter(|&slot| self.fits(term, slot)).count() as u32)
        };
        let at_offset = |(dx, dy): Point| in_cell((x + dx, y + dy));
        match region {
            Some(Region::Here) => in_cell((x, y)),
            Some(Region::Adjacent) => Dir::ALL.map(Dir::offset).into_iter().map(at_offset).sum(),
            Some(Region::Around) => AROUND.into_iter().map(at_offset).sum(),
            Some(Region::Line) if self.layout.dir.offset().1 == 0 => {
                (0..board.size.width).map(|x| in_cell((x.into(), y))).sum()
            }
            Some(Region::Line) => (0..board.size.height).map(|y| in_cell((x, y.into()))).sum(),
            None => {
                let mut count = 0;
                let _ = self.scene.visit(self.source(term).1, &mut |slot| {
                    board.spend(1);
                    count += u32::from(self.fits(term, slot));
                    Continue(())
                });
                count
            }
        }
    }

    fn way_toward(&self, sought: &Term) -> Option<Dir> {
        let (board, (x, y)) = (self.scene.board, self.layout.point_at(0, 0, 0));
        let offset = |pos: Pos| (i32::from(pos.x) - x, i32::from(pos.y) - y);
        let mut nearest: Option<(i32, Pos)> = None;
        let _ = self.scene.visit(self.source(sought).1, &mut |slot| {
            board.spend(1);
            if self.fits(sought, slot) && !self.is_bound(0, slot) {
                let (pos, (dx, dy)) = (board[slot].pos, offset(board[slot].pos));
                nearest = nearest.into_iter().chain([(dx.abs() + dy.abs(), pos)]).min();
            }
            Continue(())
        });
        match offset(nearest?.1) {
            (0, 0) => None,
            (dx, dy) if dx.abs() >= dy.abs() => Some(if dx > 0 { Dir::Right } else { Dir::Left }),
            (_, dy) => Some(if dy > 0 { Dir::Down } else { Dir::Up }),
        }
    }

    #[inline(always)]
    fn fail(&mut self, stage: usize, span: &Span, unmet: Unmet, cell: Option<Pos>) -> Flow {
        self.note(stage, span, unmet, cell);
        Continue(())
    }

    /// A probe keeps what it came to last. `stage` ranks what can fail with the same number of terms bound.
    #[inline(always)]
    fn note(&mut self, stage: usize, span: &Span, unmet: Unmet, cell: Option<Pos>) {
        if self.probed.is_some() {
            self.keep_if_furthest(stage, span, unmet, cell);
        }
    }

    #[cold]
    fn keep_if_furthest(&mut self, stage: usize, span: &Span, unmet: Unmet, cell: Option<Pos>) {
        let bound = self.things.iter().filter(|&&slot| slot != UNBOUND).count();
        // A box that hangs over the edge says less than anything about one that does not.
        let progress = (bound * limits::PASS_BYTES + stage) * 2 + usize::from(unmet != Unmet::Edge);
        if self.miss.as_ref().is_none_or(|miss| progress > miss.progress) {
            self.miss =
                Some(Miss { progress, has_begun: bound > 0, span: span.clone(), unmet, cell, dir: self.layout.dir });
        }
    }
}
