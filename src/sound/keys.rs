//! Finds the keys of a mod's `sounds` that nothing will ever set off.

use std::collections::BTreeSet;

use miau_engine::catalog::Mod;
use miau_engine::data::{Path, did_you_mean, quoted};
use miau_engine::pattern::Passes;
use miau_engine::words::fold;
use miau_engine::{BuiltIn, Catalog, Format, Problem, limits};
use strum::IntoEnumIterator;

use super::Cue;
use super::heard::{GAME, NOUN_EVENTS, TEXT, prefixes};

/// A warning for each such key, with the nearest that would work.
pub fn key_warnings(catalog: &Catalog, of: &Mod) -> Vec<Problem> {
    if of.sounds.is_empty() {
        return Vec::new();
    }
    let known = known_keys(catalog, of);
    let warning = |key: &String| {
        // `win` and `ghost` are the commonest slips, and are far from `game:win` and `ghost:move`.
        let completed = [format!("{GAME}:{key}"), format!("{key}:{}", NOUN_EVENTS[0])];
        let guess = match completed.iter().find(|whole| known.contains(*whole)) {
            Some(whole) => format!("; did you mean `{whole}`?"),
            None => did_you_mean(key, &known),
        };
        let message = format!("nothing is called {}, so this is never heard{guess}", quoted(key));
        Problem::warning(message).in_file(&of.file).at(Path::of("sounds").key(key))
    };
    of.sounds.keys().filter(|key| !known.contains(*key)).take(limits::PROBLEMS).map(warning).collect()
}

fn known_keys(catalog: &Catalog, of: &Mod) -> BTreeSet<String> {
    let mods = || catalog.mods().iter();
    let built_in = BuiltIn::all(Format::NEWEST).filter(|word| word.emoji().is_some()).map(BuiltIn::name);
    let nouns = (mods().flat_map(|each| each.nouns.keys().cloned()))
        .chain(of.levels.iter().flat_map(|level| level.own_nouns()))
        .chain(built_in.chain([TEXT]).map(String::from));
    let mut keys: BTreeSet<String> =
        nouns.flat_map(|noun| NOUN_EVENTS.map(|event| format!("{noun}:{event}"))).collect();
    keys.extend(Cue::iter().filter_map(Cue::name).map(|name| format!("{GAME}:{name}")));
    for rule in mods().flat_map(|each| rules_of(each)) {
        keys.extend(prefixes(&rule).map(String::from));
    }
    keys
}

/// The names under which turn records have the mod's reactions and passes.
fn rules_of(source: &Mod) -> Vec<String> {
    let passes = |word: &String, passes: &Passes| {
        Vec::from_iter(passes.each(&Path::default()).map(|(moment, number, ..)| format!("{word}:{moment}:{number}")))
    };
    let mut rules = Vec::new();
    for (word, property) in &source.properties {
        rules.extend(property.reactions.iter().map(|reaction| format!("{word}:{}", fold(&reaction.id))));
        rules.extend(passes(word, &property.passes));
    }
    rules.extend(source.nouns.iter().flat_map(|(word, noun)| passes(word, &noun.passes)));
    rules.extend(source.verbs.iter().flat_map(|(word, verb)| passes(word, &verb.passes)));
    rules
}
