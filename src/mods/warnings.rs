//! What an author should hear about a mod or a level that loads.

use std::collections::{BTreeMap, BTreeSet};

use miau_content::library::Library;
use miau_content::proof::{QUICK_SEARCH, prove};
use miau_engine::catalog::{Asset, Mod, NounDef, Vocabulary};
use miau_engine::data::{Path, quoted};
use miau_engine::job::{Job, NEVER};
use miau_engine::{Catalog, Level, LevelSource, Problem, limits};
use miau_language::tr;

use crate::draw::{check_image, png_size};

/// A warning for each of these levels that cannot be won, or is not proved to be winnable. Maps, and levels that do not
/// load, are passed over.
pub fn win_warnings(library: &Library, levels: &[LevelSource]) -> Vec<Problem> {
    let about = |source: &LevelSource| {
        let doubt = prove(&library.load(source, None).ok()?, QUICK_SEARCH).run(NEVER).doubt()?;
        Some(source.placed(vec![Problem::warning(tr!("mod-level-in-doubt", level = quoted(&source.id), doubt))]))
    };
    levels.iter().filter(|source| !source.is_map()).filter_map(about).flatten().collect()
}

/// The level's own warnings, and those about its pictures and the mods that it requires.
pub fn level_warnings(catalog: &Catalog, source: &LevelSource, level: &Level) -> Vec<Problem> {
    let owner = source.owner.as_ref().and_then(|id| catalog.get(id));
    let of_owner = required(catalog, owner.iter().flat_map(|owner| owner.requires.keys()));
    let mut mods = required(catalog, level.file.requires.keys().chain(&source.owner));
    mods.retain(|each| Some(&each.id) != source.owner.as_ref());
    let matters = |name: &str| {
        let is_own = level.file.nouns.contains_key(name) || owner.is_some_and(|owner| defines(owner, name));
        level.lexicon.word(name).is_some() && !is_own
    };
    // What its mod requires is told of that mod.
    let clashes = if mods.len() > of_owner.len() { clashes(catalog, &mods, matters) } else { Vec::new() };
    let (nouns, path) = (&level.file.nouns, Path::of("nouns"));
    let vocabulary = level.file.vocabulary_for_pieces(catalog, source.owner.as_deref());
    let joins = unknown_joins(nouns, &path, &vocabulary, |_| false);
    let found = picture_warnings(nouns, &path).chain(joins).chain(clashes).collect();
    [level.warnings.clone(), source.placed(found)].concat()
}

/// A warning for each word that two of the mods that `dependent` requires define differently.
pub(super) fn clash_warnings(catalog: &Catalog, dependent: &Mod) -> Vec<Problem> {
    let found = clashes(catalog, &required(catalog, dependent.requires.keys()), |name| !defines(dependent, name));
    found.into_iter().map(|problem| problem.in_file(&dependent.file)).collect()
}

/// A warning for each picture of which something will not show. `path` is that of the `nouns` table.
pub(super) fn picture_warnings(nouns: &BTreeMap<String, NounDef>, path: &Path) -> impl Iterator<Item = Problem> {
    let about = |(name, noun): (&String, &NounDef)| {
        let unseen = |image: &Asset| {
            let message = format!("{} {}", quoted(&image.path), check_image(&image.path, &image.bytes).ok()??);
            let is_plain = noun.image.as_ref() == Some(image);
            Some(Problem::warning(message).at(if is_plain { path.key(name).key("image") } else { path.key(name) }))
        };
        let uneven = |(image, [columns, rows]): (&Asset, [u8; 2])| {
            let [width, height] = png_size(&image.bytes)?;
            let message = tr!("mod-uneven-sheet", file = quoted(&image.path), width, height, columns, rows);
            let is_even = width % u32::from(columns) == 0 && height % u32::from(rows) == 0;
            (!is_even).then(|| Problem::warning(message).at(path.key(name)))
        };
        // A PNG has no part that would not show, and is slow to check again.
        let drawings = noun.images().filter(|image| png_size(&image.bytes).is_none());
        Vec::from_iter(drawings.filter_map(unseen).chain(noun.animation.sheets().filter_map(uneven)))
    };
    nouns.iter().flat_map(about).take(limits::PROBLEMS)
}

/// A warning for each name in a `joins_with` of the mod that is no noun.
pub(super) fn join_warnings(catalog: &Catalog, of: &Mod) -> Vec<Problem> {
    let vocabulary = Vocabulary::of_mod(catalog, &of.id);
    let in_a_level = |name: &str| of.levels.iter().any(|level| level.own_nouns().any(|noun| noun == name));
    let found = unknown_joins(&of.nouns, &Path::of("vocabulary").key("nouns"), &vocabulary, in_a_level);
    found.into_iter().map(|problem| problem.in_file(&of.file)).collect()
}

fn unknown_joins(
    nouns: &BTreeMap<String, NounDef>,
    path: &Path,
    vocabulary: &Vocabulary,
    is_known: impl Fn(&str) -> bool,
) -> Vec<Problem> {
    let named = nouns.iter().flat_map(|(noun, look)| look.animation.joins_with.iter().map(move |name| (noun, name)));
    let is_noun = |name: &str| vocabulary.get(name).is_some_and(|entry| entry.meaning.has_objects()) || is_known(name);
    let warning = |(noun, name): (&String, &String)| {
        Problem::warning(vocabulary.unknown(name, false)).at(path.key(noun).key("joins_with"))
    };
    named.filter(|(_, name)| !is_noun(name)).take(limits::PROBLEMS).map(warning).collect()
}

fn defines(source: &Mod, name: &str) -> bool {
    source.nouns.contains_key(name)
        || source.properties.contains_key(name)
        || source.verbs.contains_key(name)
        || source.conditions.contains_key(name)
}

/// All that a mod says about a name, but for its help.
fn definition<'a>(source: &'a Mod, name: &str) -> impl PartialEq + use<'a> {
    (
        source.nouns.get(name),
        source.properties.get(name).map(|it| (&it.implies, &it.reactions, &it.passes)),
        source.verbs.get(name).map(|it| &it.passes),
        source.conditions.get(name).map(|it| (&it.when, it.takes)),
    )
}

fn required<'a: 'i, 'i>(catalog: &'a Catalog, ids: impl Iterator<Item = &'i String>) -> Vec<&'a Mod> {
    catalog.required(ids.map(String::as_str))
}

/// Of `mods`, the first to define a name wins. It may replace a word of a mod that it requires itself.
fn clashes(catalog: &Catalog, mods: &[&Mod], matters: impl Fn(&str) -> bool) -> Vec<Problem> {
    let names: BTreeSet<&String> = mods.iter().flat_map(|each| each.words()).collect();
    let clash = |name: &String| {
        let mut sources = mods.iter().filter(|each| defines(each, name));
        let winner = sources.next()?;
        let loser = sources.find(|other| {
            definition(other, name) != definition(winner, name)
                && required(catalog, winner.requires.keys()).iter().all(|base| base.id != other.id)
        })?;
        let (word, winner, loser) = (quoted(&name.to_uppercase()), quoted(&winner.id), quoted(&loser.id));
        let message = tr!("mod-clash", loser, winner, word);
        Some(Problem::warning(message).at(Path::of("requires")))
    };
    names.into_iter().filter(|name| matters(name)).filter_map(clash).take(limits::PROBLEMS).collect()
}
