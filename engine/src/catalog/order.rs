//! Load order: by dependency, then id.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{CORE, Catalog, Mod};
use crate::data::{Path, Problem};
use crate::level::check_properties;

/// A mod that was left out of the catalog.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub rejected: Arc<Mod>,
    pub problems: Vec<Problem>,
}

fn reject(rejected: &Arc<Mod>, path: Path, message: String) -> Rejection {
    Rejection { rejected: rejected.clone(), problems: vec![Problem::error(message).in_file(&rejected.file).at(path)] }
}

/// Of two mods with one id, the earlier in `mods` stays.
pub(super) fn arrange(mods: Vec<Arc<Mod>>) -> (Vec<Arc<Mod>>, Vec<Rejection>) {
    let mut rejections = Vec::new();
    let mut known: BTreeMap<String, Arc<Mod>> = BTreeMap::new();
    for each in mods {
        if let Some(first) = known.get(&each.id) {
            let message = format!("the id `{}` is already taken by {}", each.id, first.file);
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
            problems = check_properties(&next, &loaded);
        }
        if !problems.is_empty() {
            loaded.mods.pop();
            rejections.push(Rejection { rejected: next, problems });
        }
    }
    for stuck in waiting.values() {
        let message =
            format!("these mods require each other in a circle: {}", circle_from(stuck, &waiting).join(" → "));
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
        let fault = match loaded.get(id) {
            Some(found) if wanted.matches(&found.version) => return None,
            Some(found) => format!("but its version is {}", found.version),
            None if known.contains_key(id) => "which failed to load".into(),
            None => "which is missing or not enabled".into(),
        };
        let message = format!("`{}` needs the mod `{id}` {wanted}, {fault}", dependent.id);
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
