//! Applies the matches of one pass.

use std::mem::take;

use miau_language::tr;

use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::pattern::syntax::{Arrow, Effect, Operation, Pick};
use crate::random::Mulberry32;
use crate::record::{CreateCause, DestroyCause, MoveCause};
use crate::rewrite::{Action, Heads, Making, Match, Matches, Number, Pass, Write};
use crate::trace::TracedMatch;
use crate::turn::context::{RuleSet, Turn};
use crate::turn::firing::{self, Aftereffect};
use crate::turn::{edit, tracing};
use crate::{Dir, Kind, Property, program};

/// One run of a pass.
struct Run<'r, 't, R> {
    turn: &'r mut Turn<'t, R>,
    pass: &'t Pass,
    place: usize,
    /// What it has changed or moved on, each with the kind that it had before.
    changed: Vec<(Slot, Kind)>,
    /// It has changed a counter, or has won or cancelled.
    has_acted: bool,
}

/// Why a match is not applied.
enum Skip<'a> {
    Claimed(Slot, Kind),
    Test(&'a str),
    Chance,
}

pub(super) fn apply_all<R: RuleSet>(turn: &mut Turn<R>, place: usize, matches: &Matches) -> Result<(), Limit> {
    tracing::note_word_rules(turn);
    let (level, work) = (turn.level, &mut turn.buffers.patterns);
    let (pass, rules) = (&level.patterns.passes[place], &level.patterns.rules);
    let (mut order, mut changed) = (take(&mut work.order), take(&mut work.changed));
    work.claimed.clear();
    changed.clear();
    let mut run = Run { turn, pass, place, changed, has_acted: false };
    run.put_in_order(matches, &mut order);

    let is_once = pass.hidden.is_some_and(|rule| level.program.rules[rule].once);
    let (mut open, mut traced, mut applied, mut last_rule) = (None, Vec::new(), 0, None);
    for next in 0..order.len() {
        let found = matches.get(order[next], rules);
        let has_had_its_one =
            (found.rule.pick == Pick::OneAtRandom && last_rule == Some(found.place)) || (is_once && applied > 0);
        let skip = if has_had_its_one { Some(Skip::Chance) } else { run.reason_to_skip(found) };
        let mut note = (tracing::is_on(run.turn) && next < tracing::MOST_MATCHES).then(|| run.describe(found, &skip));
        if skip.is_none() {
            let thing = |term: usize| found.things.get(term).map(|thing| thing.0);
            open.get_or_insert_with(|| {
                firing::begin_pass(run.turn, pass, program::Match { subject: thing(0), other: thing(1) })
            });
            found.rule.writes.iter().try_for_each(|write| run.write(found, write))?;
            found.rule.actions.iter().for_each(|action| run.act(found, action, note.as_mut()));
            run.turn.board.check_effort()?;
            (order[applied], last_rule) = (order[next], Some(found.place));
            applied += 1;
        }
        traced.extend(note);
    }
    let applied = || order[..applied].iter().map(|&place| matches.get(place, rules));
    for found in applied() {
        found
            .rule
            .writes
            .iter()
            .filter(|write| write.destroys)
            .try_for_each(|write| run.destroy(found.things[write.term]))?;
    }
    for found in applied() {
        found.rule.makings.iter().try_for_each(|making| run.make(found, making))?;
    }

    let Run { changed, has_acted, .. } = run;
    let is_told = has_acted || !changed.is_empty();
    if let Some(open) = open {
        let targets = Vec::from_iter(changed.iter().filter(|_| turn.record.is_some()).map(|&(slot, _)| slot));
        firing::finish(turn, open, Aftereffect { targets: &targets, changed: &changed, is_told });
    }
    // A turn in which a hidden rule has shown itself is never refused, or the player could not learn from it.
    turn.events.patterns.changes += u64::from(is_told && pass.hidden.is_some() && pass.moment.is_about_moves());
    if tracing::is_on(turn) {
        tracing::note_pass(turn, pass, traced, order.len());
    }
    (turn.buffers.patterns.order, turn.buffers.patterns.changed) = (order, changed);
    Ok(())
}

impl<R: RuleSet> Run<'_, '_, R> {
    fn put_in_order(&mut self, matches: &Matches, order: &mut Vec<usize>) {
        order.clear();
        for of_rule in matches.found.chunk_by(|one, next| one.rule == next.rule) {
            let first = order.len();
            order.extend(first..first + of_rule.len());
            if self.turn.level.patterns.rules[of_rule[0].rule].pick != Pick::InOrder {
                (1..of_rule.len()).for_each(|last| order.swap(first + last, first + self.draw(last + 1)));
            }
        }
    }

    /// From 0 to `count - 1`.
    fn draw(&mut self, count: usize) -> usize {
        let luck = &mut self.turn.counters.life.luck;
        let dice = self.turn.events.patterns.dice.get_or_insert_with(|| {
            *luck = luck.wrapping_add(1);
            Mulberry32::new((*luck).into())
        });
        dice.below(count)
    }

    fn number(&mut self, found: Match, number: Number) -> u32 {
        match number {
            Number::Literal(number) => number,
            Number::Counter(counter) => self.turn.counters.life.numbers[counter].into(),
            Number::Count(count) => found.counts[count],
            Number::Random { below } => self.draw(below as usize) as u32,
        }
    }

    #[inline]
    fn reason_to_skip<'m>(&mut self, found: Match<'m>) -> Option<Skip<'m>> {
        let mut claims = found.rule.writes.iter().map(|write| found.things[write.term]);
        if let Some((slot, kind)) = claims.find(|&(slot, _)| self.turn.buffers.patterns.claimed.has(slot)) {
            return Some(Skip::Claimed(slot, kind));
        }
        let mut tests = found.rule.late_tests();
        let (span, ..) = tests.find(|&(_, left, comparison, right)| {
            !comparison.holds(self.number(found, left), self.number(found, right))
        })?;
        Some(Skip::Test(&found.rule.text[span.clone()]))
    }

    #[cold]
    fn describe(&self, found: Match, skip: &Option<Skip>) -> TracedMatch {
        let (level, board) = (self.turn.level, &*self.turn.board);
        let described = tracing::describe(level, board, self.pass.moment, found);
        let skipped = match *skip {
            None => return described,
            Some(Skip::Claimed(slot, kind)) => {
                tr!("skip-claimed", thing = tracing::thing(level, board, slot, kind))
            }
            Some(Skip::Test(test)) => tr!("skip-test", test),
            Some(Skip::Chance) => tr!("skip-chance"),
        };
        TracedMatch { changes: Vec::new(), skipped: Some(skipped), ..described }
    }

    fn write(&mut self, found: Match, write: &Write) -> Result<(), Limit> {
        let (slot, kind) = found.things[write.term];
        let (before, work) = (self.turn.board[slot], &mut self.turn.buffers.patterns);
        work.claimed.insert(slot, ());
        work.ever_claimed.insert(slot, ());
        let was_halted = write.halts && work.arrows.remove(slot).is_some() | work.sent.remove(slot).is_some();
        let to = write.jump.map_or(before.pos, |spot| found.cell(spot));
        if to != before.pos {
            edit::relocate(self.turn, slot, to, before.facing, MoveCause::Jump, None);
        }
        if let Some(kind) =
            write.becomes.and_then(|product| found.kind_of(product, Some(kind))).filter(|&kind| kind != before.kind)
        {
            R::transform(self.turn, slot, kind)?;
        }
        self.set_off(slot, found, write.arrow, write.facing, &write.marks);
        let (after, events) = (self.turn.board[slot], &mut self.turn.events.patterns);
        events.changes += u64::from((after.pos, after.kind, after.marks) != (before.pos, before.kind, before.marks));
        events.turnings += u64::from(after.facing != before.facing);
        if after != before || was_halted || write.arrow.is_some() {
            self.changed.push((slot, kind));
        }
        Ok(())
    }

    /// Gives a bound or a new thing its arrow, its facing and its marks.
    fn set_off(
        &mut self,
        slot: Slot,
        found: Match,
        arrow: Option<(Arrow, bool)>,
        facing: Option<Arrow>,
        marks: &[(Property, bool)],
    ) {
        if let Some((arrow, slides)) = arrow {
            self.aim(slot, found.way(arrow), slides);
        }
        if let Some(facing) = facing.map(|arrow| found.way(arrow)) {
            edit::face(self.turn, slot, facing);
            self.turn.buffers.patterns.kept_facings.insert(slot, facing);
        }
        let mut marked = self.turn.board[slot].marks;
        marks.iter().for_each(|&(property, is)| marked.set(property, is));
        if marked != self.turn.board[slot].marks {
            self.turn.board.edit(slot, |entity| entity.marks = marked);
            R::apply_marks(self.turn, slot);
        }
    }

    fn aim(&mut self, slot: Slot, dir: Dir, slides: bool) {
        let work = &mut self.turn.buffers.patterns;
        let cause_of = |heads: Option<Heads>| heads.map_or(MoveCause::Nudge, |heads| heads.cause);
        let cause = match self.pass.moment {
            Moment::Intent => {
                return work.arrows.insert(slot, Heads { dir, slides, cause: cause_of(work.arrows.get(slot)) });
            }
            // A stuck mover that is sent the same way tries the same step again, and is no longer stuck.
            Moment::Blocked => cause_of(work.arrows.remove(slot).filter(|stuck| stuck.dir == dir)),
            _ => MoveCause::Nudge,
        };
        if !work.sent.has(slot) {
            work.sent.insert(slot, Heads { dir, cause, slides });
            self.turn.events.patterns.last_sender = self.place;
        }
    }

    fn act(&mut self, found: Match, action: &Action, note: Option<&mut TracedMatch>) {
        match *action {
            Effect::Win if self.turn.events.patterns.wins => return,
            Effect::Win => self.turn.events.patterns.wins = true,
            Effect::Cancel if self.turn.events.patterns.cancelled_by.is_some() => return,
            Effect::Cancel => self.turn.events.patterns.cancelled_by = Some(self.place),
            Effect::Count { counter, operation, number } => {
                let (number, (name, definition)) =
                    (self.number(found, number), &self.turn.level.patterns.counters[counter]);
                let before = self.turn.counters.life.numbers[counter];
                let after = match operation {
                    Operation::Set => number,
                    Operation::Add => number + u32::from(before),
                    Operation::Subtract => u32::from(before).saturating_sub(number),
                }
                .min(definition.max.into()) as u16;
                note.into_iter()
                    .for_each(|note| note.changes.push(tr!("trace-counter", counter = name, before, after)));
                if after == before {
                    return;
                }
                self.turn.counters.life.numbers[counter] = after;
                // A condition can read it.
                self.turn.board.revision += 1;
            }
        }
        self.turn.events.patterns.changes += 1;
        self.has_acted = true;
    }

    fn destroy(&mut self, (slot, kind): (Slot, Kind)) -> Result<(), Limit> {
        R::destroy(self.turn, slot, DestroyCause::Pattern)?;
        if !self.turn.board[slot].alive {
            self.turn.events.patterns.changes += 1;
            self.changed.push((slot, kind));
        }
        self.turn.board.check_effort()
    }

    fn make(&mut self, found: Match, making: &Making) -> Result<(), Limit> {
        let Some(kind) = found.kind_of(making.product, None) else { return Ok(()) };
        let facing = found.facing_of(making);
        for cell in found.cells_for(making) {
            if !self.turn.board.has_one(cell, kind, facing) {
                let slot = edit::create(self.turn, kind, cell, facing, CreateCause::Pattern)?;
                self.set_off(slot, found, making.arrow, making.facing, &making.marks);
                self.turn.events.patterns.changes += 1;
                self.changed.push((slot, kind));
            }
            self.turn.board.check_effort()?;
        }
        Ok(())
    }
}
