//! All that there is to play: the catalog, and the worlds whose levels load against it.

use std::sync::Arc;

use miau_engine::catalog::{CORE, Files, Palette, SettingValues};
use miau_engine::check::winning_stored_solution;
use miau_engine::data::{Report, Severity, decode_text, did_you_mean, parse_toml, quoted};
use miau_engine::{Catalog, Level, LevelSource, Problem};
use strum::{Display, VariantArray};

/// The file in a folder of `levels/` that describes its world.
pub const WORLD_FILE: &str = "world.toml";

/// Built-in worlds of one kind open one after another. The others are always open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum WorldKind {
    Words,
    Hidden,
    /// The levels of a mod.
    Pack,
    /// Level files that belong to nothing.
    Loose,
}

#[derive(Clone, Debug)]
pub struct World {
    pub id: String,
    pub name: String,
    pub blurb: String,
    pub kind: WorldKind,
    pub palette: Palette,
    pub levels: Vec<LevelSource>,
}

impl World {
    /// The player's own levels, or those of an exported site.
    pub fn loose(name: &str, levels: Vec<LevelSource>) -> World {
        World {
            id: "loose".into(),
            name: name.into(),
            blurb: String::new(),
            kind: WorldKind::Loose,
            palette: Palette::default(),
            levels,
        }
    }

    /// What the player's progress knows one of its levels by.
    pub fn progress_key(&self, level: &LevelSource) -> String {
        if self.kind == WorldKind::Loose { loose_progress_key(&level.id) } else { level.full_id() }
    }

    /// Reads the world `id` from the files of its folder.
    pub fn read(id: &str, files: &dyn Files) -> Result<World, Problem> {
        let shown = |name: &str| format!("levels/{id}/{name}");
        let text = |name: &str| files.read(name).map_err(Problem::error).and_then(|bytes| decode_text(&bytes));
        let data = text(WORLD_FILE)
            .and_then(|text| parse_toml(&text))
            .map_err(|problem| problem.in_file(shown(WORLD_FILE)))?;
        let report = Report::default();
        let read = || {
            let mut table = report.root(&data).table()?;
            let level = |name: String| LevelSource::from_toml(&shown(&name), &text(&name)?, files);
            let world = World {
                name: table.require("name")?.text()?,
                blurb: table.require("blurb")?.text()?,
                kind: table.require("kind")?.choice()?,
                palette: Palette::read(table.entries("palette")),
                levels: table.each("levels", |stem| {
                    stem.check(level(format!("{}.toml", stem.text()?)).map_err(|problem| problem.to_string()))
                }),
                id: id.into(),
            };
            table.finish(Severity::Error);
            Some(world)
        };
        let world = read();
        let problem = report.into_problems().into_iter().next();
        world
            .filter(|_| problem.is_none())
            .ok_or_else(|| problem.unwrap_or(Problem::error("unreadable")).in_file(shown(WORLD_FILE)))
    }
}

/// Loose levels have keys of their own, so that a file named like a built-in level does not count as that.
pub fn loose_progress_key(id: &str) -> String {
    format!("file/{id}")
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub catalog: Catalog,
    pub worlds: Vec<World>,
}

impl Library {
    /// The given worlds, then one for each mod that has levels.
    pub fn new(catalog: Catalog, mut worlds: Vec<World>) -> Library {
        let packs = catalog.mods().iter().filter(|pack| !pack.levels.is_empty()).map(|pack| World {
            id: format!("mod:{}", pack.id),
            name: pack.name.clone(),
            blurb: pack.description.clone().unwrap_or_default(),
            kind: WorldKind::Pack,
            palette: pack.palette.clone(),
            levels: pack.levels.clone(),
        });
        let first_loose = worlds.iter().position(|world| world.kind == WorldKind::Loose).unwrap_or(worlds.len());
        worlds.splice(first_loose..first_loose, packs);
        Library { catalog, worlds }
    }

    /// The same with these values chosen, and the default for every other setting.
    pub fn with_settings(&self, values: &SettingValues) -> Library {
        Library { catalog: self.catalog.with_settings(values), worlds: self.worlds.clone() }
    }

    pub fn levels(&self) -> impl Iterator<Item = (&World, &LevelSource)> {
        self.worlds.iter().flat_map(|world| world.levels.iter().map(move |level| (world, level)))
    }

    /// The level with this name, or a message with the nearest name.
    pub fn find(&self, name: &str) -> Result<(&World, &LevelSource), String> {
        self.levels().find(|(_, level)| level.full_id() == name).ok_or_else(|| {
            let owner = name.split_once(':').map(|(owner, _)| owner).filter(|owner| self.catalog.get(owner).is_none());
            match owner {
                Some(owner) => format!("the mod {} is not loaded; enable it, or name it with --mods", quoted(owner)),
                None => format!(
                    "there is no such file or level{}",
                    did_you_mean(name, self.levels().map(|(_, level)| level.full_id()))
                ),
            }
        })
    }

    /// Loads a level, in the colours of its world where no mod has chosen others.
    ///
    /// Its stored solution is for the default settings. With others it is dropped, and the par with it, unless it wins.
    pub fn load(&self, source: &LevelSource, world: Option<&World>) -> Result<Arc<Level>, Vec<Problem>> {
        let mut level = source.load(&self.catalog)?;
        if let Some(world) = world {
            level.palette = self.tinted(level.palette, world);
        }
        let mut level = Arc::new(level);
        if !self.catalog.changed_settings(&level.settings).is_empty() && winning_stored_solution(&level).is_none() {
            Arc::make_mut(&mut level).file.solution = None;
        }
        Ok(level)
    }

    /// A palette with the world's colours in place of the core's.
    pub fn tinted(&self, mut palette: Palette, world: &World) -> Palette {
        let core = self.catalog.get(CORE);
        for (key, color) in &world.palette.0 {
            if palette.get(key) == core.and_then(|core| core.palette.get(key)) {
                palette.0.insert(key.clone(), *color);
            }
        }
        palette
    }
}
