//! All that there is to play: the catalog, and the worlds whose levels load against it.

use std::collections::HashMap;
use std::sync::Arc;

use miau_engine::catalog::{CORE, Mod, Palette, SettingValues, Sound, Soundtrack};
use miau_engine::check::winning_stored_solution;
use miau_engine::data::{did_you_mean, quoted};
use miau_engine::{Catalog, Level, LevelSource, Problem};
use miau_language::tr;
use strum::{Display, VariantArray};

/// The id of the built-in game's pack. No mod can have it, as it has capitals.
pub const GAME: &str = "MIAU";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum WorldKind {
    /// The levels of a mod, or of the built-in game.
    Pack,
    /// Level files that belong to nothing.
    Loose,
    /// The level of a link.
    Linked,
}

#[derive(Clone, Debug)]
pub struct World {
    pub id: String,
    pub name: String,
    pub blurb: String,
    pub kind: WorldKind,
    pub palette: Palette,
    pub music: Option<Sound>,
    /// Its puzzles. A pack's maps are not among them.
    pub levels: Vec<LevelSource>,
    /// The mod whose maps and ending it has.
    pub pack: Option<Arc<Mod>>,
    /// The wins in that pack that open it.
    pub needs: u32,
}

impl World {
    /// A mod's levels: those that are in none of its worlds, and then each world that has any.
    pub fn of_pack(pack: &Arc<Mod>) -> Vec<World> {
        let mut waiting: HashMap<&str, &LevelSource> = pack.puzzles().map(|level| (level.id.as_str(), level)).collect();
        let mut whole = World {
            id: format!("mod:{}", pack.id),
            blurb: pack.description.clone().unwrap_or_default(),
            kind: WorldKind::Pack,
            palette: pack.palette.clone(),
            pack: Some(pack.clone()),
            ..World::loose(&pack.name, Vec::new())
        };
        let mut worlds = Vec::from_iter((1..).zip(&pack.pack.worlds).map(|(number, world)| World {
            id: format!("{}/{number}", whole.id),
            name: world.name.clone(),
            blurb: world.blurb.clone(),
            palette: Palette(pack.palette.0.clone().into_iter().chain(world.palette.0.clone()).collect()),
            levels: world.levels.iter().filter_map(|id| waiting.remove(id.as_str()).cloned()).collect(),
            music: world.music.clone(),
            needs: world.needs,
            ..whole.clone()
        }));
        worlds.retain(|world| !world.levels.is_empty());
        whole.levels = pack.puzzles().filter(|level| waiting.contains_key(level.id.as_str())).cloned().collect();
        if !whole.levels.is_empty() || (worlds.is_empty() && !pack.levels.is_empty()) {
            worlds.insert(0, whole);
        }
        worlds
    }

    /// The maps of its pack. The first is where a player begins.
    pub fn maps(&self) -> impl Iterator<Item = &LevelSource> {
        self.pack.iter().flat_map(|pack| pack.maps())
    }

    pub fn is_of(&self, pack: &str) -> bool {
        self.pack.as_ref().is_some_and(|own| own.id == pack)
    }

    /// Whether some map of its pack has an entrance to one of its levels.
    pub fn is_on_map(&self, level: &LevelSource) -> bool {
        self.pack.as_ref().is_some_and(|pack| pack.pack.on_map.contains(&level.id))
    }

    /// Whether any of its levels is on a map.
    pub fn is_mapped(&self) -> bool {
        self.levels.iter().any(|level| self.is_on_map(level))
    }

    /// The player's own levels, or those of an exported site.
    pub fn loose(name: &str, levels: Vec<LevelSource>) -> World {
        World {
            id: "loose".into(),
            name: name.into(),
            blurb: String::new(),
            kind: WorldKind::Loose,
            palette: Palette::default(),
            music: None,
            levels,
            pack: None,
            needs: 0,
        }
    }

    /// What the player's progress knows one of its levels by.
    pub fn progress_key(&self, level: &LevelSource) -> String {
        match self.kind {
            WorldKind::Loose => loose_progress_key(&level.id),
            WorldKind::Linked => format!("link/{}", level.id),
            _ => level.full_id(),
        }
    }
}

/// Loose levels have keys of their own, so that a file named like a built-in level does not count as that.
pub fn loose_progress_key(id: &str) -> String {
    format!("file/{id}")
}

/// What the player's progress knows a shared notebook by. Each pack has its own, and so have loose and linked levels.
pub fn notebook_progress_key(level_key: &str, notebook: &str) -> String {
    let home = level_key.find([':', '/']).map_or("", |end| &level_key[..=end]);
    format!("notebook/{home}{notebook}")
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    pub catalog: Catalog,
    pub worlds: Vec<World>,
}

impl Library {
    /// The given worlds, then those of each mod that has levels.
    pub fn new(catalog: Catalog, mut worlds: Vec<World>) -> Library {
        let packs = catalog.mods().iter().flat_map(World::of_pack);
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

    /// The built-in game, unless this is a site without it.
    pub fn game(&self) -> Option<&Arc<Mod>> {
        self.worlds.iter().filter_map(|world| world.pack.as_ref()).find(|pack| pack.id == GAME)
    }

    /// With these mods in place of any that have their ids, and their worlds last. It fails if one of them cannot load.
    pub fn with_mods(&self, added: &[Arc<Mod>]) -> Result<Library, Problem> {
        let is_added = |id: &str| added.iter().any(|each| each.id == id);
        let kept = self.catalog.mods().iter().filter(|each| !is_added(&each.id));
        let (catalog, rejections) = Catalog::build(added.iter().chain(kept).cloned().collect());
        if let Some(rejection) = rejections.into_iter().find(|rejection| is_added(&rejection.rejected.id)) {
            return Err(crate::first_error(rejection.problems));
        }
        let is_replaced = |level: &LevelSource| level.owner.as_deref().is_some_and(is_added);
        let kept = self.worlds.iter().filter(|world| !world.levels.iter().chain(world.maps()).any(is_replaced));
        Ok(Library { worlds: kept.cloned().chain(added.iter().flat_map(World::of_pack)).collect(), catalog })
    }

    /// The level or map with this name, or a message with the nearest name.
    pub fn find(&self, name: &str) -> Result<(&World, &LevelSource), String> {
        let maps = self.worlds.iter().flat_map(|world| world.maps().map(move |map| (world, map)));
        self.levels().chain(maps).find(|(_, level)| level.full_id() == name).ok_or_else(|| {
            let owner = name.split_once(':').map(|(owner, _)| owner).filter(|owner| self.catalog.get(owner).is_none());
            match owner {
                Some(owner) => tr!("find-mod-not-loaded", id = quoted(owner)),
                None => {
                    tr!("find-no-level", guess = did_you_mean(name, self.levels().map(|(_, level)| level.full_id())))
                }
            }
        })
    }

    /// Loads a level, with the colours and the music of its world where no mod has chosen others.
    ///
    /// Its stored solution is for the default settings. With others it is dropped, and the par with it, unless it wins.
    pub fn load(&self, source: &LevelSource, world: Option<&World>) -> Result<Arc<Level>, Vec<Problem>> {
        let mut level = source.load(&self.catalog)?;
        if let Some(world) =
            world.and_then(|world| if source.is_map() { self.shown_by(source, world) } else { Some(world) })
        {
            level.palette = self.tinted(level.palette, world);
            let is_replaced = source.owner.is_none() && Soundtrack::new(&self.catalog, None, []).music().is_some();
            level.music = level.music.or(world.music.clone().filter(|_| !is_replaced));
        }
        let mut level = Arc::new(level);
        if !self.catalog.changed_settings(&level.settings).is_empty() && winning_stored_solution(&level).is_none() {
            Arc::make_mut(&mut level).file.solution = None;
        }
        Ok(level)
    }

    /// The one world of a map's pack that the map has entrances into. `listing` is any world of that pack.
    fn shown_by(&self, map: &LevelSource, listing: &World) -> Option<&World> {
        let (entrances, pack) = (map.entrances(), listing.pack.as_ref()?);
        let is_entered = |world: &&World| world.levels.iter().any(|level| entrances.contains(&level.id));
        let mut entered = self.worlds.iter().filter(|world| world.is_of(&pack.id)).filter(is_entered);
        entered.next().filter(|_| entered.next().is_none())
    }

    /// A palette with the world's colours in place of the core's and its pack's.
    pub fn tinted(&self, mut palette: Palette, world: &World) -> Palette {
        let usual = || self.catalog.get(CORE).into_iter().chain(&world.pack);
        for (key, color) in &world.palette.0 {
            if usual().any(|each| each.palette.get(key) == palette.get(key)) {
                palette.0.insert(key.clone(), *color);
            }
        }
        palette
    }
}
