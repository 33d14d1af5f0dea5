//! Finds the words that a level's letter tiles could spell, so that they are numbered with the rest.

use std::collections::BTreeMap;

use miau_language::tr;

use crate::Word;
use crate::board::Entity;
use crate::data::{Path, Problem, Report};
use crate::level::LevelFile;
use crate::lexicon::Interner;
use crate::words::{BuiltIn, Class};

pub(super) fn add_spellable(file: &LevelFile, start: &[Entity], names: &mut Interner, report: &Report) {
    let mut supply: BTreeMap<char, usize> = BTreeMap::new();
    for letter in start.iter().filter_map(|entity| entity.kind.as_word()).filter_map(as_letter) {
        letter.name().chars().for_each(|each| *supply.entry(each).or_default() += 1);
    }
    if supply.is_empty() {
        return;
    }
    let vocabulary = names.vocabulary.clone();
    let candidates: Vec<&str> = match &file.spellable {
        Some(listed) => listed.iter().map(String::as_str).collect(),
        None => {
            vocabulary.names().into_iter().filter(|name| vocabulary.get(name).is_some_and(|it| !it.borrowed)).collect()
        }
    };
    // Rules can copy tiles, so a word that needs more of a letter than there is counts too, while there is room for it.
    let mut spellable = Vec::new();
    for needs_copies in [false, true] {
        for (index, &name) in candidates.iter().enumerate() {
            let fail = |message| report.add(Problem::error(message).at(Path::of("spellable").index(index)));
            match vocabulary.get(name).map(|entry| entry.meaning.class()) {
                None if !needs_copies => fail(vocabulary.unknown(name, true)),
                None | Some(Class::Letter) => {}
                Some(_) if !name.chars().all(|each| supply.contains_key(&each)) => {}
                Some(_) if name.chars().any(|each| name.matches(each).count() > supply[&each]) != needs_copies => {}
                Some(_) => match names.word(name, true) {
                    Ok(word) => spellable.push((name.into(), word)),
                    Err(_) if needs_copies => {}
                    Err(why) => {
                        let message = tr!("letters-too-many-words", cause = why);
                        return report.add(Problem::error(message));
                    }
                },
            }
        }
    }
    spellable.sort_unstable();
    spellable.dedup();
    names.lexicon.spellable = spellable;
}

fn as_letter(word: Word) -> Option<BuiltIn> {
    word.as_letter().filter(|letter| !matches!(letter, BuiltIn::Sharp | BuiltIn::Flat))
}
