//! The ways to win a level: wins that differ in their idea.
//!
//! An idea is a set of [`Event`]s. To be new, a win must do without at least one event of each way that is known. So each
//! search forbids a few events, and each way that it finds leads to further searches that forbid one of its events too.

use std::collections::VecDeque;
use std::sync::Arc;

use miau_language::tr;
use rustc_hash::FxHashSet;

use super::event::{Event, Finish};
use super::stages::Solver;
use super::terms::{Answer, Budget, Goal, Shortfall};
use super::untouched::untouched;
use crate::job::{Job, Stop};
use crate::level::{Intended, Piece};
use crate::{Input, Level, State, Word, limits};

/// With so many, an author has more to mend than a list can help with.
const MOST_WAYS: usize = 12;
const MOST_SEARCHES: usize = 2000;
/// The states of each search in the first round. Those that give up are tried again with several times as many.
const FIRST_STATES: u64 = 40_000;
const GROWTH: u64 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub moves: Vec<Input>,
    /// Such as `Break WALL IS STOP, form ROCK IS WIN, and reach ROCK as MIAU`.
    pub summary: String,
    /// The sentences, in the order in which that first happens.
    pub forms: Vec<String>,
    pub breaks: Vec<String>,
    /// The nouns of what is YOU and of the WIN that it touches in the end, where things on the board are that.
    pub you: Option<String>,
    pub win: Option<String>,
    events: Vec<Event>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ways {
    /// The shortest first. A win that only adds a detour to one of these is left out.
    pub ways: Vec<Way>,
    /// Every win is proved to do all that one of the ways does.
    pub is_complete: bool,
    /// The words, and the objects that could be of use, that no way has any use for.
    pub untouched: Vec<Piece>,
}

impl Ways {
    /// Says whether there can be more.
    pub fn certainty(&self) -> String {
        if self.is_complete { tr!("ways-complete") } else { tr!("ways-incomplete") }
    }
}

impl Way {
    /// `None` if the moves do not win.
    pub fn new(level: &Level, moves: &[Input]) -> Option<Way> {
        let (mut state, mut events) = (State::new(level), Vec::new());
        for &input in moves {
            if state.step(level, input).is_accepted() {
                events.extend(Event::all_in_last_turn(&state));
            }
        }
        let mut seen = FxHashSet::default();
        events.retain(|event| seen.insert(event.clone()));
        let Some(&Event::Wins(Finish { you, win })) = events.last() else { return None };
        let [you, win] = [you, win].map(|noun| Some(level.lexicon.spell(Word::Noun(noun?)).to_uppercase()));
        let (mut forms, mut breaks, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for event in &events {
            let (Event::Forms(rule) | Event::Breaks(rule)) = event else { continue };
            let spelled = rule.spell(&level.lexicon);
            let (sentence, is_first) = (miau_language::sentence(&spelled), steps.is_empty());
            let (step, list) = match event {
                Event::Forms(_) => (tr!("way-form", sentence, is_first), &mut forms),
                _ => (tr!("way-break", sentence, is_first), &mut breaks),
            };
            list.push(spelled);
            steps.push(step);
        }
        let finish = match [&you, &win].map(|noun| noun.as_deref().map(miau_language::tile)) {
            [Some(you), Some(win)] => tr!("way-finish-reach", win, you),
            [Some(you), None] => tr!("way-finish-as", you),
            _ => tr!("way-finish"),
        };
        let steps = if steps.is_empty() { tr!("way-no-change") } else { miau_language::list(&steps) };
        let summary = tr!("way-summary", steps, finish);
        Some(Way { moves: moves.into(), summary, forms, breaks, you, win, events })
    }

    /// What a level would state to have every win go this way and none of the `others`.
    pub fn as_intended(&self, others: &[Way]) -> Intended {
        let does_all_of_it = |other: &&Way| {
            self.forms.iter().all(|it| other.forms.contains(it))
                && self.breaks.iter().all(|it| other.breaks.contains(it))
        };
        let extras = others.iter().filter(does_all_of_it).flat_map(|other| &other.forms);
        let mut never = Vec::from_iter(extras.filter(|it| !self.forms.contains(it)).cloned());
        never.sort();
        never.dedup();
        let mut left = limits::INTENDED;
        let [forms, breaks, never] = [self.forms.clone(), self.breaks.clone(), never].map(|mut list| {
            list.truncate(left);
            left -= list.len();
            list
        });
        Intended { forms, breaks, never }
    }

    fn is_a_detour_of(&self, other: &Way) -> bool {
        other.moves.len() <= self.moves.len() && other.events.iter().all(|event| self.events.contains(event))
    }
}

pub struct WaySearch {
    level: Arc<Level>,
    budget: Budget,
    /// The ways that the caller knew come first, and stay whatever else is found.
    ways: Vec<Way>,
    given: usize,
    /// Sets of events to forbid: for this round, for the next, and those that no win does without.
    open: VecDeque<Vec<Event>>,
    put_off: Vec<Vec<Event>>,
    closed: Vec<Vec<Event>>,
    sets_made: usize,
    states_each: u64,
    solver: Option<(Vec<Event>, Solver)>,
    spent: u64,
}

fn is_within(few: &[Event], more: &[Event]) -> bool {
    few.iter().all(|event| more.contains(event))
}

impl WaySearch {
    /// `known` are solutions that are to be among the ways. The budget of states is for all searches together.
    pub fn new(level: &Arc<Level>, known: &[Vec<Input>], budget: Budget) -> WaySearch {
        let mut ways: Vec<Way> = Vec::new();
        for way in known.iter().filter_map(|moves| Way::new(level, moves)) {
            if !ways.iter().any(|other| is_within(&way.events, &other.events) && is_within(&other.events, &way.events))
            {
                ways.push(way);
            }
        }
        WaySearch {
            level: level.clone(),
            budget,
            given: ways.len(),
            ways,
            open: [Vec::new()].into(),
            put_off: Vec::new(),
            closed: Vec::new(),
            sets_made: 0,
            states_each: FIRST_STATES,
            solver: None,
            spent: 0,
        }
    }

    /// Begins the search that a set calls for, unless earlier ones have settled it.
    fn take_up(&mut self, forbidden: Vec<Event>) {
        if self.closed.iter().any(|closed| is_within(closed, &forbidden)) {
            return;
        }
        let is_allowed = |way: &&Way| !way.events.iter().any(|event| forbidden.contains(event));
        if let Some(way) = self.ways.iter().filter(is_allowed).min_by_key(|way| way.events.len()) {
            for event in &way.events {
                let more = [&forbidden[..], std::slice::from_ref(event)].concat();
                if !self.open.iter().any(|open| open.len() == more.len() && is_within(open, &more)) {
                    self.sets_made += 1;
                    self.open.push_back(more);
                }
            }
        } else if self.put_off.iter().any(|easier| is_within(easier, &forbidden)) {
            self.put_off.push(forbidden);
        } else {
            let states = self.states_each.min(self.budget.states.saturating_sub(self.spent));
            let goal = Goal { forbidden: forbidden.clone(), ..Goal::any() };
            self.solver = Some((forbidden, Solver::from_start(&self.level, goal, Budget { states, ..self.budget })));
        }
    }

    fn add(&mut self, way: Way) {
        let mut place = 0..;
        self.ways.retain(|other| place.next().is_some_and(|place| place < self.given) || !other.is_a_detour_of(&way));
        self.ways.push(way);
    }

    fn result(&mut self, is_complete: bool) -> Ways {
        let mut ways = std::mem::take(&mut self.ways);
        ways.sort_by_key(|way| way.moves.len());
        let untouched =
            if ways.is_empty() { Vec::new() } else { untouched(&self.level, ways.iter().map(|way| &way.moves[..])) };
        Ways { ways, is_complete, untouched }
    }
}

impl Job for WaySearch {
    type Output = Ways;

    fn progress(&self) -> u64 {
        self.spent + self.solver.as_ref().map_or(0, |(_, solver)| solver.progress())
    }

    fn step(&mut self, stop: Stop) -> Option<Ways> {
        if let Some((_, solver)) = &mut self.solver {
            let answer = solver.step(stop)?;
            self.spent = self.progress();
            let (forbidden, _) = self.solver.take()?;
            match answer {
                Answer::Solved { moves, .. } => {
                    self.add(Way::new(&self.level, &moves).expect("the solver has replayed it"));
                    self.open.push_front(forbidden);
                }
                Answer::Unsolvable => self.closed.push(forbidden),
                Answer::GaveUp(Shortfall::Memory) => return Some(self.result(false)),
                Answer::GaveUp(_) => self.put_off.push(forbidden),
            }
        }
        if self.open.is_empty() {
            self.open = std::mem::take(&mut self.put_off).into();
            self.states_each = self.states_each.saturating_mul(GROWTH);
        }
        let is_over =
            self.spent >= self.budget.states || self.ways.len() >= MOST_WAYS || self.sets_made > MOST_SEARCHES;
        match self.open.pop_front() {
            None => return Some(self.result(true)),
            Some(_) if is_over || stop() => return Some(self.result(false)),
            Some(forbidden) => self.take_up(forbidden),
        }
        None
    }
}
