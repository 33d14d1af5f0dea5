//! Likely slips in a mod that only the whole catalog shows.

use miau_language::tr;

use super::{Catalog, Mod, THEME_KEYS, Vocabulary};
use crate::data::{Path, Problem, did_you_mean, quoted};
use crate::limits;

impl Catalog {
    /// Warns of each palette key that names nothing, and looks like a slip. Another may be for a mod that is off.
    pub fn palette_slips(&self, of: &Mod) -> Vec<Problem> {
        let vocabulary = Vocabulary::of_mod(self, &of.id);
        let names_nothing = |key: &&String| {
            !THEME_KEYS.contains(&key.as_str())
                && vocabulary.get(key).is_none()
                && !of.levels.iter().any(|level| level.own_nouns().any(|noun| noun == **key))
        };
        let slip = |key: &String| {
            let own = of.nouns.keys().chain(of.properties.keys()).map(String::as_str);
            let guess = Some(did_you_mean(key, own.chain(THEME_KEYS))).filter(|guess| !guess.is_empty())?;
            let warning = Problem::warning(tr!("name-unknown", name = quoted(key), guess));
            Some(warning.in_file(&of.file).at(Path::of("palette").key(key)))
        };
        of.palette.0.keys().filter(names_nothing).take(limits::PROBLEMS).filter_map(slip).collect()
    }
}
