//! What a test expects: reading it, and holding a game against it.

use miau_engine::data::{Field, Path, Severity, Table, did_you_mean, quoted};
use miau_engine::words::fold;
use miau_engine::{Game, Problem, State};
use miau_language::{text, tr};

use super::outcome::Outcome;
use super::playthrough::Playthrough;

/// The numbers of a state that a test can ask about.
const FIGURES: [&str; 3] = ["deaths", "bonus", "clock"];

fn figure(state: &State, name: &str) -> Option<u32> {
    match name {
        "deaths" => Some(state.deaths()),
        "bonus" => Some(state.bonus()),
        _ => state.clock(),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Expected {
    /// With its place in the test. It is read once the level's names are known.
    pub map: Option<(String, Path)>,
    /// Each with whether it should hold.
    outcomes: Vec<(Outcome, bool)>,
    rules: Vec<(String, bool)>,
    figures: Vec<(&'static str, u32)>,
    /// Each with its place in the test.
    counters: Vec<(String, u16, Path)>,
}

impl Expected {
    /// Reads a test's `expect`, and the outcomes that stand beside it. Returns the keys that it has taken, too.
    pub fn read(test: &mut Table) -> (Expected, Vec<&'static str>) {
        let mut expected = Expected::default();
        let mut keys = expected.read_outcomes(test, true);
        keys.extend(["expect", "expected"]);
        // A level's own counters are tables.
        let counters = test.field.value["counters"].as_object();
        if counters.is_some_and(|counters| counters.values().any(|value| !value.is_object())) {
            expected.read_counters(test);
            keys.push("counters");
        }
        match test.either("expect", "expected") {
            Some(field) if field.value.is_object() => _ = field.table().map(|table| expected.read_table(table)),
            Some(field) => expected.read_text(&field),
            None => {}
        }
        (expected, keys)
    }

    /// A map, which may be a list of rows, or else an outcome or a list of those.
    fn read_text(&mut self, field: &Field) {
        let lines = field.each(|line| match line.value.as_str() {
            Some(text) => Some(text.to_owned()),
            None => line.expected(text!("wanted-expectation")),
        });
        match lines.iter().map(|line| Outcome::parse(line)).collect::<Option<Vec<_>>>() {
            Some(outcomes) => self.outcomes.extend(outcomes),
            None => self.read_map(field, lines),
        }
    }

    fn read_map(&mut self, field: &Field, rows: Vec<String>) {
        self.map = Some((rows.join("\n"), field.path.clone())).filter(|(text, _)| !text.trim().is_empty());
        if self.map.is_none() {
            field.error(tr!("test-empty-map"));
        }
    }

    fn read_table(&mut self, mut table: Table) {
        table.either("map", "board").inspect(|field| self.read_map(field, field.each(Field::text)));
        self.read_outcomes(&mut table, false);
        for (key, holds) in [("rules", true), ("no_rules", false)] {
            self.rules.extend(table.each(key, |rule| Some((plain(&rule.text()?), holds))));
        }
        let figure = |name| Some((name, table.integer(name, 0..=u32::MAX.into())?));
        self.figures = FIGURES.into_iter().filter_map(figure).collect();
        self.read_counters(&mut table);
        table.finish(Severity::Error);
    }

    fn read_counters(&mut self, table: &mut Table) {
        let read = |(name, field): (&str, Field)| Some((fold(name), field.integer(0..=u16::MAX.into())?, field.path));
        self.counters.extend(table.entries("counters").into_iter().filter_map(read));
    }

    /// An error for each counter that is asked about, and that the game's level does not keep.
    pub fn unknown_counters(&self, game: &Game) -> Vec<Problem> {
        let kept = || game.state().counters(game.level()).map(|(name, ..)| name);
        let problem = |(name, _, path): &(String, u16, Path)| {
            let guess = did_you_mean(name, kept());
            let message = match guess.is_empty() {
                true => tr!("test-no-counter", name = quoted(name)),
                false => tr!("test-misspelled-counter", name = quoted(name), guess),
            };
            Problem::error(message).at(path.clone())
        };
        self.counters.iter().filter(|(name, ..)| kept().all(|kept| kept != name)).map(problem).collect()
    }

    /// Reads `outcome = "won"` and `won = true`, and returns the keys that are of either kind.
    fn read_outcomes(&mut self, table: &mut Table, is_beside_level: bool) -> Vec<&'static str> {
        let named = |field: &Field| {
            let text = field.text()?;
            field.check(Outcome::parse(&text).ok_or_else(|| Outcome::unknown(&text)))
        };
        self.outcomes.extend(table.each("outcome", named));
        // A level has a key `blocked` too, which is `"ignore"` or `"wait"`.
        let is_the_levels = is_beside_level && !table.field.value["blocked"].is_boolean();
        let flags: Vec<_> = Outcome::names().filter(|flag| flag.0 != "blocked" || !is_the_levels).collect();
        self.outcomes.extend(flags.iter().filter_map(|&(key, outcome)| Some((outcome, table.get(key)?.flag()?))));
        flags.into_iter().map(|flag| flag.0).chain(["outcome"]).collect()
    }

    pub fn asks_only_for_a_map(&self) -> bool {
        *self == Expected { map: self.map.clone(), ..Expected::default() }
    }

    /// A line for each thing besides the map that is not as it should be.
    pub fn differences(&self, run: &Playthrough) -> Vec<String> {
        let unmet = self.outcomes.iter().filter(|(outcome, holds)| outcome.holds(run) != *holds);
        let mut lines: Vec<String> = unmet
            .map(|&(outcome, holds)| match holds {
                true => tr!("test-outcome", wanted = outcome, found = Outcome::of(run)),
                false => tr!("test-outcome-forbidden", outcome),
            })
            .collect();
        // A turn that was given up changes nothing, and could so pass for one that was meant to change nothing.
        let breakdowns = [Outcome::TooComplex, Outcome::InfiniteLoop];
        let is_allowed = self.outcomes.iter().any(|(outcome, holds)| *holds && breakdowns.contains(outcome));
        if lines.is_empty() && !is_allowed && breakdowns.iter().any(|outcome| outcome.holds(run)) {
            lines.push(tr!("test-outcome-unexpected", found = Outcome::of(run)));
        }
        lines.extend(self.rules.iter().filter_map(|(rule, holds)| rule_difference(&run.game, rule, *holds)));
        for &(name, wanted) in &self.figures {
            let found = figure(run.game.state(), name);
            let told = found.map_or_else(|| tr!("test-figure-none"), |found| found.to_string());
            lines.extend((found != Some(wanted)).then(|| tr!("test-figure", name, wanted, found = told)));
        }
        for (name, _, found) in run.game.state().counters(run.game.level()) {
            let unmet = self.counters.iter().filter(|(asked, wanted, _)| asked == name && *wanted != found);
            lines.extend(unmet.map(|(_, wanted, _)| tr!("test-counter", name, wanted, found)));
        }
        lines
    }
}

/// A sentence in the one spelling under which it is compared.
fn plain(sentence: &str) -> String {
    fold(&sentence.split_whitespace().collect::<Vec<_>>().join(" ")).to_uppercase()
}

fn rule_difference(game: &Game, rule: &str, should_hold: bool) -> Option<String> {
    let found = game.rules().iter().find(|found| plain(&found.text) == rule);
    match (found.map(|found| found.overruled), should_hold) {
        (None, true) => Some(tr!("test-rule-missing", rule)),
        (Some(true), true) => Some(tr!("test-rule-overruled", rule)),
        (Some(false), false) => Some(tr!("test-rule-holds", rule)),
        _ => None,
    }
}
