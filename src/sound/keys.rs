//! Finds the keys of a mod's `sounds` that nothing will ever set off.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use miau_engine::catalog::Mod;
use miau_engine::data::{Path, did_you_mean, quoted};
use miau_engine::pattern::Passes;
use miau_engine::words::fold;
use miau_engine::{BuiltIn, Catalog, Format, Problem, limits};
use miau_language::tr;
use strum::IntoEnumIterator;

use super::Cue;
use super::heard::{GAME, NOUN_EVENTS, TEXT, prefixes};

/// A warning for each such key, with the nearest that would work.
pub fn key_warnings(catalog: &Catalog, of: &Mod) -> Vec<Problem> {
    if of.sounds.is_empty() {
        return Vec::new();
    }
    // With many mods the keys of all nouns take a while to list, and a reload should not wait for that.
    let (others, nouns) = (other_keys(catalog), LazyCell::new(|| noun_keys(catalog, of)));
    let is_of_a_mods_noun = |key: &str| {
        let (noun, event) = key.split_once(':').unwrap_or_default();
        NOUN_EVENTS.contains(&event) && catalog.mods().iter().any(|each| each.nouns.contains_key(noun))
    };
    let is_known = |key: &str| others.contains(key) || is_of_a_mods_noun(key) || nouns.contains(key);
    let warning = |key: &String| {
        // `win` and `ghost` are the commonest slips, and are far from `game:win` and `ghost:move`.
        let completed = [format!("{GAME}:{key}"), format!("{key}:{}", NOUN_EVENTS[0])];
        let guess = match completed.iter().find(|whole| is_known(whole)) {
            Some(whole) => tr!("sound-guess", key = whole),
            None => did_you_mean(key, others.iter().chain(&*nouns)),
        };
        let message = tr!("sound-unknown-key", key = quoted(key), guess);
        Problem::warning(message).in_file(&of.file).at(Path::of("sounds").key(key))
    };
    of.sounds.keys().filter(|key| !is_known(key)).take(limits::PROBLEMS).map(warning).collect()
}

fn noun_keys(catalog: &Catalog, of: &Mod) -> BTreeSet<String> {
    let built_in = BuiltIn::all(Format::NEWEST).filter(|word| word.emoji().is_some()).map(BuiltIn::name);
    let nouns = (catalog.mods().iter().flat_map(|each| each.nouns.keys().cloned()))
        .chain(of.levels.iter().flat_map(|level| level.own_nouns()))
        .chain(built_in.chain([TEXT]).map(String::from));
    nouns.flat_map(|noun| NOUN_EVENTS.map(|event| format!("{noun}:{event}"))).collect()
}

/// Those of cues, reactions and passes.
fn other_keys(catalog: &Catalog) -> BTreeSet<String> {
    let mut keys = BTreeSet::from_iter(Cue::iter().filter_map(Cue::name).map(|name| format!("{GAME}:{name}")));
    for rule in catalog.mods().iter().flat_map(|each| rules_of(each)) {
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
