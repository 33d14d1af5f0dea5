//! Builds a catalog: puts mods in their load order, and leaves out those that cannot load.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_language::tr;

use crate::Word;
use crate::catalog::{CORE, Catalog, Meaning, Mod, Rejection, Vocabulary};
use crate::data::{Path, Problem, Report};
use crate::lexicon::Interner;
use crate::program::Compiler;
use crate::rewrite::PatternCompiler;

impl Catalog {
    /// Orders `mods` by dependency, then id. Those that cannot load are left out and returned, each with its reason.
    pub fn build(mods: Vec<Arc<Mod>>) -> (Catalog, Vec<Rejection>) {
        let (mods, rejections) = arrange(mods);
        (Catalog { mods }, rejections)
    }

    /// What else is wrong with a mod that was only read in part, and has the problems `known`.
    pub fn further_problems(&self, partial: &Arc<Mod>, known: &[Problem]) -> Vec<Problem> {
        let others = self.mods.iter().filter(|other| other.id != partial.id);
        let (_, rejections) = arrange(others.chain([partial]).cloned().collect());
        let own = rejections.into_iter().filter(|rejection| Arc::ptr_eq(&rejection.rejected, partial));
        // A property that was read in part would be blamed for what is missing from it.
        let is_sound = |problem: &Problem| {
            let property = problem.path.0.get(..3);
            property.is_none() || known.iter().all(|it| !it.is_error() || it.path.0.get(..3) != property)
        };
        own.flat_map(|rejection| rejection.problems).filter(is_sound).collect()
    }
}

fn reject(rejected: &Arc<Mod>, path: Path, message: String) -> Rejection {
    Rejection { rejected: rejected.clone(), problems: vec![Problem::error(message).in_file(&rejected.file).at(path)] }
}

/// Of two mods with one id, the earlier in `mods` stays.
fn arrange(mods: Vec<Arc<Mod>>) -> (Vec<Arc<Mod>>, Vec<Rejection>) {
    let mut rejections = Vec::new();
    let mut known: BTreeMap<String, Arc<Mod>> = BTreeMap::new();
    for each in mods {
        if let Some(first) = known.get(&each.id) {
            let message = tr!("mod-id-taken", id = each.id, file = first.file);
            rejections.push(reject(&each, Path::of("id"), message));
        } else {
            known.insert(each.id.clone(), each);
        }
    }

    let mut waiting = known.clone();
    let mut loaded = Catalog::default();
    while let Some(next) = next_ready(&waiting) {
        waiting.remove(&next.id);
        let mut problems = unmet_requirements(&next, &loaded, &known);
        loaded.mods.push(next.clone());
        if problems.is_empty() {
            problems = check_words(&next, &loaded);
        }
        if !problems.is_empty() {
            loaded.mods.pop();
            rejections.push(Rejection { rejected: next, problems });
        }
    }
    for stuck in waiting.values() {
        let message = tr!("mod-circle", circle = circle_from(stuck, &waiting).join(" → "));
        rejections.push(reject(stuck, Path::of("requires"), message));
    }
    (loaded.mods, rejections)
}

fn next_ready(waiting: &BTreeMap<String, Arc<Mod>>) -> Option<Arc<Mod>> {
    let ready = |each: &&Arc<Mod>| each.requires.keys().all(|id| !waiting.contains_key(id));
    waiting.get(CORE).or_else(|| waiting.values().find(ready)).cloned()
}

fn unmet_requirements(dependent: &Mod, loaded: &Catalog, known: &BTreeMap<String, Arc<Mod>>) -> Vec<Problem> {
    let unmet = dependent.requires.iter().filter_map(|(id, wanted)| {
        let owner = &dependent.id;
        let message = match loaded.get(id) {
            Some(found) if wanted.matches(&found.version) => return None,
            Some(found) => tr!("mod-needs-version", owner, id, range = wanted, version = found.version),
            None if known.contains_key(id) => tr!("mod-needs-failed", owner, id, range = wanted),
            None => tr!("mod-needs-missing", owner, id, range = wanted),
        };
        Some(Problem::error(message).in_file(&dependent.file).at(Path::of("requires").key(id)))
    });
    unmet.collect()
}

/// Follows requirements among the stuck mods until one comes round again.
fn circle_from<'a>(start: &'a Mod, stuck: &'a BTreeMap<String, Arc<Mod>>) -> Vec<&'a str> {
    let mut trail = vec![start.id.as_str()];
    let mut current = start;
    while let Some(next) = current.requires.keys().find_map(|id| stuck.get(id)) {
        let closed = trail.contains(&next.id.as_str());
        trail.push(&next.id);
        if closed {
            break;
        }
        current = next;
    }
    trail
}

/// Checks the reactions and the patterns of a mod's words, given a catalog that holds the mod.
fn check_words(checked: &Mod, catalog: &Catalog) -> Vec<Problem> {
    let (report, vocabulary, root) =
        (Report::default(), Vocabulary::of_mod(catalog, &checked.id), Path::of("vocabulary"));
    for name in checked.words().filter(|&name| checked.nouns.get(name).is_none_or(|noun| !noun.passes.is_empty())) {
        let mut names = Interner::new(vocabulary.clone());
        let (Ok(word), Some(entry)) = (names.word(name, true), vocabulary.get(name)) else { continue };
        let path = root.key(entry.meaning.manifest_key()).key(name);
        if let (Word::Property(property), Meaning::Property(definition)) = (word, entry.meaning) {
            Compiler::new(&mut names, &[], &report).property(property, definition, &path);
        }
        PatternCompiler::new(&mut names, &[], &report).word(word, entry, &root);
        if let Some((source, Some(lent))) = names.sources.values().find(|(_, lent)| lent.is_some()) {
            let message = tr!("mod-lent-word", name = lent, id = source.id);
            report.add(Problem::error(message).at(path));
        }
    }
    report.into_problems().into_iter().map(|problem| problem.in_file(&checked.file)).collect()
}
