//! A whole pack, as the files of a mod.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_engine::catalog::{Catalog, NounDef};
use miau_engine::level::{Tally, Waypoint};
use miau_engine::{BuiltIn, Format, Level, Problem};
use miau_language::tr;

use super::account::{Account, Entry, Standing};
use super::convert::Converted;
use super::looks::CORE;
use super::manifest;
use super::pack::Pack;
use super::route::{self, Stop};
use crate::file_stems::unique_stem;

/// `.l` files in a pack. With their pictures they must fit in a mod's zip.
const MOST_LEVELS: usize = 5000;
/// Things on all the boards of a pack. It bounds the time and the memory that an import takes.
const MOST_THINGS: usize = 2_000_000;

pub struct Import {
    /// By their paths in the mod's folder. The manifest is last.
    pub files: Vec<(String, Arc<[u8]>)>,
    pub account: Account,
}

/// Makes the mod `id` of a pack. A level that cannot be read is named in the account, and the rest are imported.
pub fn import(pack: &Pack, id: &str) -> Result<Import, Problem> {
    let (mut levels, unreadable) = read_in_order(pack)?;
    let catalog = Catalog::build(vec![CORE.clone()]).0;
    let mut ids = BTreeSet::new();
    let mut entries: Vec<Entry> = Vec::new();
    for (source, level) in &mut levels {
        level.file.id = Some(unique_stem(stem_of(source), &mut ids));
        entries.push(entry_for(source, level, &catalog));
    }
    link_maps(&mut levels, &entries);
    let playing = levels.iter().zip(&entries).filter(|(_, entry)| entry.status == Standing::Plays);
    let nouns = shared_nouns(&playing.map(|((_, level), _)| level).collect::<Vec<_>>());

    let (mut files, mut problems) = (BTreeMap::new(), pack.problems.clone());
    for ((_, mut level), entry) in levels.into_iter().zip(&entries) {
        // A listed level names its pictures from the mod's folder, and any other from its own.
        let is_listed = entry.is_listed();
        let home = if is_listed { String::new() } else { format!("{}/", folder_for(entry.status)) };
        files.extend(level.pictures().into_iter().map(|(path, bytes)| (format!("{home}{path}"), bytes)));
        level.file.nouns.retain(|name, noun| !is_listed || nouns.get(name) != Some(noun));
        files.extend(entry.file.clone().map(|path| (path, level.file.to_toml().into_bytes().into())));
        problems.extend(level.warnings);
    }
    problems.sort_by(|one, other| one.file.cmp(&other.file));
    problems.dedup();

    entries.extend(unreadable);
    let account = Account {
        id: id.into(),
        name: pack.name.clone(),
        author: pack.author.clone(),
        scripted: pack.is_scripted,
        scripts: pack.scripts().map(String::from).collect(),
        levels: entries,
        problems,
    };
    let manifest = ("mod.lua".into(), manifest::write(&account, &nouns).into_bytes().into());
    Ok(Import { files: files.into_iter().chain([manifest]).collect(), account })
}

/// Has each entrance name its level by id. One to a level that does not play becomes a plain path, and no gate asks for more
/// wins than are left.
fn link_maps(levels: &mut [Named], entries: &[Entry]) {
    let listed = entries.iter().filter(|entry| entry.is_listed());
    let ids = BTreeMap::from_iter(listed.map(|entry| (stem_of(&entry.source).to_lowercase(), entry.id.clone())));
    let lost = entries.iter().filter(|entry| entry.status == Standing::Unsupported).count() as u32;
    for (_, map) in levels.iter_mut().filter(|(_, level)| level.file.is_map) {
        let id_of = |stem: &String| ids.get(&stem.trim().to_lowercase()).cloned().flatten();
        let stems = map.file.pieces.iter().filter_map(|piece| piece.waypoint.as_ref()?.opens.as_ref());
        let lost_here = stems.filter(|stem| id_of(stem).is_none()).count() as u32;
        for piece in &mut map.file.pieces {
            let Some(mut waypoint) = piece.waypoint.take() else { continue };
            if let Some(gate) = &mut waypoint.gate {
                gate.needs = gate.needs.saturating_sub(match gate.counts {
                    Tally::Wins => lost,
                    Tally::WinsHere => lost_here,
                    Tally::Bonuses | Tally::Maps => 0,
                });
            }
            piece.waypoint = Waypoint { opens: waypoint.opens.as_ref().and_then(id_of), ..*waypoint }.unless_plain();
        }
    }
}

fn stem_of(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

fn folder_for(status: Standing) -> &'static str {
    match status {
        Standing::Plays => "levels",
        Standing::Map => "maps",
        Standing::Unsupported | Standing::Unreadable => "unsupported",
    }
}

/// A level and the name of its `.l` file.
type Named<'a> = (&'a str, Converted);

/// The levels in the order of the maps, and an entry for each that cannot be read.
fn read_in_order<'a>(pack: &'a Pack) -> Result<(Vec<Named<'a>>, Vec<Entry>), Problem> {
    let too_large = |message: String| Problem::error(message).in_file(pack.shown(""));
    if pack.level_files().count() > MOST_LEVELS {
        return Err(too_large(tr!("biy-too-many-levels", count = MOST_LEVELS)));
    }
    let (mut levels, mut unreadable, mut things) = (Vec::new(), Vec::new(), 0);
    for source in pack.level_files() {
        match pack.level(source) {
            Ok(level) => {
                things += level.file.pieces.len();
                levels.push((source, level));
            }
            Err(problem) => unreadable.push(Entry {
                source: source.into(),
                status: Standing::Unreadable,
                id: None,
                name: None,
                file: None,
                needs: Vec::new(),
                made_up: Vec::new(),
                problem: Some(problem),
            }),
        }
        if things > MOST_THINGS {
            return Err(too_large(tr!("biy-too-many-things", count = MOST_THINGS)));
        }
    }
    let stops =
        levels.iter().map(|(file, it)| Stop { stem: stem_of(file), is_map: it.file.is_map, exits: &it.leads_to });
    let order = route::walk(&stops.collect::<Vec<_>>(), pack.starts.iter().map(String::as_str));
    let mut levels: Vec<Option<Named>> = levels.into_iter().map(Some).collect();
    Ok((order.into_iter().filter_map(|place| levels[place].take()).collect(), unreadable))
}

fn entry_for(source: &str, level: &Converted, catalog: &Catalog) -> Entry {
    let id = level.file.id.clone().unwrap_or_default();
    let problems = Level::compile(level.file.clone(), &id, None, catalog).err().unwrap_or_default();
    let problem = problems.into_iter().find(Problem::is_error);
    let status = match (level.file.is_map, problem.is_none() && level.needs.is_empty()) {
        (true, _) => Standing::Map,
        (false, true) => Standing::Plays,
        (false, false) => Standing::Unsupported,
    };
    Entry {
        source: source.into(),
        status,
        name: level.file.name.clone(),
        file: Some(format!("{}/{id}.toml", folder_for(status))),
        id: Some(id),
        needs: level.needs.clone(),
        made_up: level.made_up.clone(),
        problem,
    }
}

/// The pack's own nouns, which are those with a sprite, each in the look that most levels give it.
///
/// A mod's noun would hide a word of that name in all its levels, and would change a core noun's look in the whole
/// game. Such nouns stay with the levels that have them.
fn shared_nouns(levels: &[&Converted]) -> BTreeMap<String, NounDef> {
    let inert: BTreeSet<&String> = levels.iter().flat_map(|level| &level.file.inert).collect();
    let is_free = |name: &String| {
        BuiltIn::named(name, Format::Two).is_none() && !CORE.nouns.contains_key(name) && !inert.contains(name)
    };
    let mut uses: BTreeMap<&String, Vec<(&NounDef, usize)>> = BTreeMap::new();
    for (name, noun) in levels.iter().flat_map(|level| &level.file.nouns) {
        if noun.image.is_some() && is_free(name) {
            let looks = uses.entry(name).or_default();
            match looks.iter_mut().find(|(look, _)| *look == noun) {
                Some((_, count)) => *count += 1,
                None => looks.push((noun, 1)),
            }
        }
    }
    let commonest = |looks: Vec<(&NounDef, usize)>| Some(looks.into_iter().max_by_key(|&(_, count)| count)?.0.clone());
    let shared = uses.into_iter().filter_map(|(name, looks)| Some((name.clone(), commonest(looks)?)));
    shared.take(miau_engine::limits::MOD_WORDS).collect()
}
