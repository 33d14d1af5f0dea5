//! Gathers the passes that run in a level, and puts them in their order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use miau_language::tr;

use super::compiled::{Pass, Patterns};
use super::left::Draft;
use super::names::Names;
use crate::board::{Entity, Slot};
use crate::catalog::{CounterDef, Entry, Meaning, Mod};
use crate::data::{Path, Problem, Report};
use crate::lexicon::Interner;
use crate::pattern::{Fault, FaultKind, Moment, Passes, parse_pass, parse_when, syntax};
use crate::reaction::Reaction;
use crate::{Word, limits};

pub(crate) struct PatternCompiler<'c, 'v> {
    names: &'c mut Interner<'v>,
    /// For each of the level's pieces, what `#label` finds it by.
    labels: &'c [Option<&'c str>],
    report: &'c Report,
    patterns: Patterns,
    /// The word whose passes are being compiled, and the mod that defines it.
    owner: Option<Word>,
    source: Option<&'v Mod>,
}

impl<'c, 'v> PatternCompiler<'c, 'v> {
    pub fn new(names: &'c mut Interner<'v>, labels: &'c [Option<&'c str>], report: &'c Report) -> Self {
        PatternCompiler { names, labels, report, patterns: Patterns::default(), owner: None, source: None }
    }

    /// All of a level's patterns: its hidden rules, its own, and then those of its words. They are only fit to run if
    /// no error was reported.
    pub fn level(
        mut self,
        own: &Passes,
        hidden: &[Reaction],
        counters: &BTreeMap<String, CounterDef>,
        start: &[Entity],
    ) -> Patterns {
        if counters.len() > limits::COUNTERS {
            let message = tr!("level-too-many-counters", count = limits::COUNTERS);
            self.report.add(Problem::error(message).at(Path::of("counters")));
        }
        self.patterns.counters.extend(counters.iter().map(|(name, counter)| (name.as_str().into(), counter.clone())));
        for (place, rule) in hidden.iter().enumerate() {
            let Some(pass) = &rule.pass else { continue };
            let path = Path::of("hidden").index(place).key(pass.moment.key());
            self.add_pass(rule.id.clone(), pass.moment, &pass.text, Some(place), path);
        }
        self.add_passes("level", own, &Path::of("patterns"));

        // A pattern can name further words, so the list grows on the way.
        let (mut by_word, first) = (Vec::new(), self.patterns.passes.len());
        while let Some(&(word, entry)) = self.names.patterned.get(by_word.len()).filter(|_| !self.is_full()) {
            self.word(word, entry, &Path::default());
            let order = entry.meaning.passes().map_or(0, |passes| passes.order);
            by_word.push((order, self.names.lexicon.spell(word).to_owned(), self.patterns.passes.split_off(first)));
        }
        by_word.sort_by(|one, other| (one.0, &one.1).cmp(&(other.0, &other.1)));
        let before_own = by_word.partition_point(|(order, ..)| *order < own.order);
        let after_hidden = self.patterns.passes.partition_point(|pass| pass.hidden.is_some());
        self.patterns.passes.extend(by_word.drain(before_own..).flat_map(|(.., passes)| passes));
        self.patterns.passes.splice(after_hidden..after_hidden, by_word.into_iter().flat_map(|(.., passes)| passes));

        self.patterns.index_moments();
        if !self.patterns.is_empty() {
            self.index_start(start);
        }
        self.patterns
    }

    fn index_start(&mut self, start: &[Entity]) {
        let patterns = &mut self.patterns;
        patterns.first_nouns = start.iter().map(|entity| entity.kind.noun()).collect();
        patterns.originals = vec![Vec::new(); self.names.lexicon.nouns.len()];
        start.iter().for_each(|entity| patterns.originals[entity.kind.noun().index()].push(Slot(entity.id)));
    }

    fn is_full(&self) -> bool {
        self.patterns.rules.len() > limits::PATTERN_RULES
    }

    /// Compiles one word's patterns. Their problems have paths below `vocabulary`.
    pub fn word(&mut self, word: Word, Entry { meaning, source, .. }: Entry<'v>, vocabulary: &Path) {
        (self.owner, self.source) = (Some(word), source);
        let name = self.names.lexicon.spell(word).to_owned();
        let path = vocabulary.key(meaning.manifest_key()).key(&name);
        match (meaning, word) {
            (Meaning::Condition(condition), Word::Invented(word)) => {
                match parse_when(&condition.when).and_then(|rules| self.add_rules(None, &condition.when, &rules)) {
                    Ok(rules) => self.patterns.conditions.push((word, rules)),
                    Err(fault) => self.report.add(fault.into_problem(&condition.when, path.key("when"))),
                }
            }
            _ => meaning.passes().into_iter().for_each(|passes| self.add_passes(&name, passes, &path)),
        }
    }

    fn add_passes(&mut self, owner: &str, passes: &Passes, path: &Path) {
        for (moment, number, text, path) in passes.each(path) {
            self.add_pass(format!("{owner}:{moment}:{number}"), moment, text, None, path);
        }
    }

    fn add_pass(&mut self, id: String, moment: Moment, text: &str, hidden: Option<usize>, path: Path) {
        if self.is_full() {
            return;
        }
        let compiled = parse_pass(text).and_then(|pass| match pass.repeat {
            Some(offset) if moment.is_about_moves() => FaultKind::WrongMoment.at(offset, tr!("pattern-repeat")),
            repeat => Ok((repeat.is_some(), self.add_rules(Some(moment), text, &pass.rules)?)),
        });
        match compiled {
            Ok((repeats, rules)) => self.patterns.passes.push(Pass { id: id.into(), moment, repeats, hidden, rules }),
            Err(fault) => self.report.add(fault.into_problem(text, path)),
        }
    }

    fn add_rules(&mut self, moment: Option<Moment>, text: &str, rules: &[syntax::Rule]) -> Result<Range<usize>, Fault> {
        let (first, text) = (self.patterns.rules.len(), Arc::from(text));
        for source in rules {
            let (interner, patterns) = (&mut *self.names, &mut self.patterns);
            let mut names =
                Names { interner, patterns, labels: self.labels, owner: self.owner, source: self.source, moment };
            let mut draft = Draft::new(&mut names, &text, source)?;
            draft.add_right(source)?;
            let rule = draft.finish(source)?;
            self.patterns.rules.push(rule);
            if self.is_full() {
                let message = tr!("level-too-many-patterns", count = limits::PATTERN_RULES);
                return FaultKind::Limit.at(source.span.start, message);
            }
        }
        Ok(first..self.patterns.rules.len())
    }
}
