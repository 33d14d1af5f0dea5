//! What an author should hear about a mod or a level that loads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_content::library::Library;
use miau_engine::catalog::{CORE, Mod, NounDef};
use miau_engine::data::{Path, quoted};
use miau_engine::job::Stop;
use miau_engine::solver::{Answer, Budget, Goal, solve};
use miau_engine::{Catalog, Game, Level, LevelSource, Problem, limits};

use crate::draw::check_image;

/// For a level that has no stored solution. It is small, so that packing a mod stays quick.
const QUICK_SEARCH: Budget = Budget { states: 200_000, memory_bytes: 256 << 20, threads: 1 };

/// A warning for each of these levels that cannot be won, or is not proved to be winnable. Those that do not load are
/// passed over. A stored solution that wins is proof, and needs no search.
pub fn win_warnings(library: &Library, levels: &[LevelSource], stop: Stop) -> Vec<Problem> {
    let about = |source: &LevelSource| {
        let doubt = doubt_about(&library.load(source, None).ok()?, stop)?;
        Some(source.placed(vec![Problem::warning(format!("the level {} {doubt}", quoted(&source.id)))]))
    };
    levels.iter().filter_map(about).flatten().collect()
}

fn doubt_about(level: &Arc<Level>, stop: Stop) -> Option<&'static str> {
    let stored_wins = level.solution().map(|moves| {
        let mut game = Game::new(level.clone());
        game.play_all(&moves);
        game.state().won()
    });
    if stored_wins == Some(true) {
        return None;
    }
    match (solve(level, Goal::any(), QUICK_SEARCH, stop), stored_wins) {
        (Answer::Unsolvable, _) => Some("cannot be won"),
        (Answer::Solved { .. }, None) => None,
        (Answer::Solved { .. }, Some(_)) => Some("can be won, but not by its stored solution"),
        (Answer::GaveUp(_), None) => {
            Some("is not proved: a short search found no win, and it has no stored `solution`")
        }
        (Answer::GaveUp(_), Some(_)) => Some("is not proved: its stored solution does not win"),
    }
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
    let found = picture_warnings(&level.file.nouns, &Path::of("nouns")).chain(clashes).collect();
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
        let image = noun.image.as_ref()?;
        let message = format!("{} {}", quoted(&image.path), check_image(&image.path, &image.bytes).ok()??);
        Some(Problem::warning(message).at(path.key(name).key("image")))
    };
    nouns.iter().filter_map(about).take(limits::PROBLEMS)
}

fn defines(source: &Mod, name: &str) -> bool {
    source.nouns.contains_key(name) || source.properties.contains_key(name)
}

/// The mods with these ids and all that they require, without the core. The last to load is first.
fn required<'a, 'i>(catalog: &'a Catalog, ids: impl Iterator<Item = &'i String>) -> Vec<&'a Mod> {
    let mut wanted: BTreeSet<String> = ids.cloned().collect();
    let is_wanted = |each: &&Mod| {
        let is_wanted = each.id != CORE && wanted.contains(&each.id);
        wanted.extend(each.requires.keys().filter(|_| is_wanted).cloned());
        is_wanted
    };
    catalog.mods().iter().rev().map(|each| &**each).filter(is_wanted).collect()
}

/// Of `mods`, the first to define a name wins. It may replace a word of a mod that it requires itself.
fn clashes(catalog: &Catalog, mods: &[&Mod], matters: impl Fn(&str) -> bool) -> Vec<Problem> {
    let names: BTreeSet<&String> =
        mods.iter().flat_map(|each| each.nouns.keys().chain(each.properties.keys())).collect();
    let clash = |name: &String| {
        let mut sources = mods.iter().filter(|each| defines(each, name));
        let winner = sources.next()?;
        let loser = sources.find(|other| {
            let play = |source: &Mod| source.properties.get(name).map(|it| (it.implies.clone(), it.reactions.clone()));
            (other.nouns.get(name), play(other)) != (winner.nouns.get(name), play(winner))
                && required(catalog, winner.requires.keys()).iter().all(|base| base.id != other.id)
        })?;
        let (word, winner, loser) = (quoted(&name.to_uppercase()), quoted(&winner.id), quoted(&loser.id));
        let message = format!("the mods {loser} and {winner} define {word} differently; that of {winner} is used");
        Some(Problem::warning(message).at(Path::of("requires")))
    };
    names.into_iter().filter(|name| matters(name)).filter_map(clash).take(limits::PROBLEMS).collect()
}
