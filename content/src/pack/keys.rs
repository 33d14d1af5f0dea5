//! A manifest's `pack` table: the order of the levels, their worlds, and how the game ends.

use std::collections::{HashMap, HashSet};

use miau_engine::catalog::{AssetKind, Files, Mod, PackDef, Palette, Picture, Sound, WorldDef};
use miau_engine::data::{Field, Severity, Table, did_you_mean, quoted};
use miau_engine::level::Gate;
use miau_engine::{LevelSource, limits};
use miau_language::{text, tr};
use serde_json::Value;

/// Reads a level file that a list names, or reports why not.
type ReadFile<'a> = &'a dyn Fn(&Field) -> Option<LevelSource>;

/// Fills in `read.pack`, and puts its levels in their order.
pub(crate) fn read_pack(manifest: &mut Table, read: &mut Mod, read_file: ReadFile, files: &dyn Files) {
    read.pack.declared = read.levels.iter().map(|level| level.entry().into()).collect();
    let field = manifest.newer("pack", text!("wanted-pack"), Value::is_object);
    if let Some(mut table) = field.and_then(|field| field.table()) {
        let mut roster = Roster::new(std::mem::take(&mut read.levels), read_file);
        table.each("left_out", Field::text).iter().for_each(|name| roster.leave_out(name));
        let mut levels = roster.take_all(table.get("levels"));
        let (worlds, in_worlds) = read_worlds(table.get("worlds"), &mut roster, files);
        levels.extend(roster.waiting.into_iter().flatten().chain(in_worlds));
        read.pack = PackDef {
            picture: table.get("picture").and_then(|field| Picture::read(&field, files)),
            credits: table.text("credits"),
            ending: table.text("ending"),
            ends_after: table.get("ends_after").and_then(|field| read_last_level(&field, &levels)),
            worlds,
            ..std::mem::take(&mut read.pack)
        };
        read.levels = levels;
        table.finish(Severity::Warning);
    }
    read.pack.on_map = read.maps().flat_map(LevelSource::entrances).collect();
}

fn read_last_level(field: &Field, levels: &[LevelSource]) -> Option<String> {
    let id = field.text()?;
    if levels.iter().all(|level| level.id != id) {
        field.warn(unknown_level(&id, levels.iter().map(|level| &level.id)));
        return None;
    }
    Some(id)
}

fn unknown_level<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> String {
    tr!("pack-unknown-level", name = quoted(name), guess = did_you_mean(name, known))
}

fn read_worlds(list: Option<Field>, roster: &mut Roster, files: &dyn Files) -> (Vec<WorldDef>, Vec<LevelSource>) {
    let (entries, mut all) = (list.as_ref().map_or(Vec::new(), Field::items), Vec::new());
    if let Some(list) = list.filter(|_| entries.len() > limits::WORLDS) {
        list.error(tr!("pack-too-many-worlds", count = limits::WORLDS));
        return Default::default();
    }
    let read = |entry: &Field| {
        let mut table = entry.table()?;
        let levels = roster.take_all(table.get("levels"));
        let world = WorldDef {
            name: table.require("name").and_then(|name| name.text()).unwrap_or_default(),
            blurb: table.text("blurb").unwrap_or_default(),
            palette: Palette::read(table.entries("palette")),
            music: table.get("music").and_then(|field| Sound::read(&field, AssetKind::Music, files)),
            needs: table.integer("needs", 0..=Gate::MOST.into()).unwrap_or(0),
            levels: levels.iter().filter(|level| !level.is_map()).map(|level| level.id.clone()).collect(),
        };
        all.extend(levels);
        table.finish(Severity::Warning);
        Some(world)
    };
    (entries.iter().filter_map(read).collect(), all)
}

/// The levels that the manifest's own list has, while the lists of `pack` pick them out and add files to them.
struct Roster<'a> {
    waiting: Vec<Option<LevelSource>>,
    /// The place in `waiting`, by id and by file.
    places: HashMap<String, usize>,
    ids: HashSet<String>,
    read_file: ReadFile<'a>,
}

impl<'a> Roster<'a> {
    fn new(declared: Vec<LevelSource>, read_file: ReadFile<'a>) -> Roster<'a> {
        let mut roster = Roster { waiting: Vec::new(), places: HashMap::new(), ids: HashSet::new(), read_file };
        declared.into_iter().for_each(|level| _ = roster.add(level));
        roster
    }

    fn add(&mut self, level: LevelSource) -> usize {
        let place = self.waiting.len();
        self.places.extend([(level.id.clone(), place), (level.entry().into(), place)]);
        self.ids.insert(level.id.clone());
        self.waiting.push(Some(level));
        place
    }

    fn leave_out(&mut self, name: &str) {
        if let Some(level) = self.places.get(name).and_then(|&place| self.waiting[place].take()) {
            self.ids.remove(&level.id);
        }
    }

    fn take_all(&mut self, list: Option<Field>) -> Vec<LevelSource> {
        list.iter().flat_map(Field::items).filter_map(|entry| self.take(&entry)).collect()
    }

    fn take(&mut self, entry: &Field) -> Option<LevelSource> {
        let name = entry.text()?;
        let place = match self.places.get(&name) {
            Some(&place) => place,
            None if name.to_lowercase().ends_with(".toml") => {
                let level = (self.read_file)(entry)?;
                if self.ids.contains(&level.id) {
                    return entry.check(Err(tr!("level-id-taken", id = quoted(&level.id))));
                }
                self.add(level)
            }
            // It may be one that the Lua used to build, and the pack should outlive that.
            None if entry.report.is_full_of(Severity::Warning) => return None,
            None => {
                entry.warn(unknown_level(&name, self.waiting.iter().flatten().map(|level| &level.id)));
                return None;
            }
        };
        let level = self.waiting[place].take();
        if level.is_none() {
            entry.warn(tr!("pack-level-placed", name = quoted(&name)));
        }
        level
    }
}
