//! What goes into a site: the chosen levels, the mods that they need, and the emoji that they show.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use miau_content::library::{GAME, Library, World};
use miau_content::map::LOCK_EMOJI;
use miau_content::site::{Bundle, Site, SiteLevel, SiteMod, SiteWorld, VERSION};
use miau_engine::catalog::{CORE, Mod, NounDef, Picture};
use miau_engine::data::quoted;
use miau_engine::{BuiltIn, Catalog, Format, Level, LevelSource, Problem, State};
use miau_language::tr;

use crate::draw::{MOODS, emoji_svg, flattened};

pub(super) const MASCOT: &str = "🐱";
/// The editor's picker gets the emoji of things whose SVG has at most so many bytes. All would double the download.
const LARGEST_OFFERED_EMOJI: usize = 1700;

pub struct Packer<'a> {
    library: &'a Library,
    worlds: Vec<SiteWorld>,
    /// Each with the key that saves know it by.
    levels: Vec<(String, LevelSource, Arc<Level>)>,
    mods: BTreeSet<String>,
    /// The ids of the packs that are there whole.
    packs: BTreeSet<String>,
    emoji: BTreeSet<String>,
    is_whole_game: bool,
    has_editor: bool,
}

impl<'a> Packer<'a> {
    /// The name of a site's world of level files. It is translated as an author's text is.
    pub const LOOSE_WORLD: &'static str = "Levels";

    pub fn new(library: &'a Library) -> Packer<'a> {
        Packer {
            library,
            worlds: Vec::new(),
            levels: Vec::new(),
            mods: [CORE.into()].into(),
            packs: BTreeSet::new(),
            // The screens show these whatever the levels are.
            emoji: [MASCOT, LOCK_EMOJI].map(String::from).into(),
            is_whole_game: false,
            has_editor: false,
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = (&LevelSource, &Arc<Level>)> {
        self.levels.iter().map(|(_, source, level)| (source, level))
    }

    /// The built-in game, with Daily and Endless.
    pub fn add_game(&mut self) -> Result<(), Vec<Problem>> {
        self.is_whole_game = true;
        // Generated levels, and links, may use any noun of the core.
        self.emoji.extend(usual_emoji(&self.library.catalog));
        self.emoji.extend(self.library.game().and_then(|game| emoji_of_cover(game)));
        let mut levels = self.library.game().into_iter().flat_map(|game| &game.levels);
        levels.try_for_each(|level| self.take_in(level.full_id(), level, None).map(drop))
    }

    /// An author may use any noun of the site's mods, and make new ones.
    pub fn add_editor(&mut self) {
        use emojis::Group::{Flags, PeopleAndBody};
        self.has_editor = true;
        let mods = self.mods.iter().filter_map(|id| self.library.catalog.get(id));
        let built_in = MOODS.iter().map(|mood| mood.1);
        let things =
            emojis::iter().filter(|emoji| !matches!(emoji.group(), Flags | PeopleAndBody)).map(emojis::Emoji::as_str);
        let is_offered = |emoji: &&str| {
            let is_alive = emojis::get(emoji).is_some_and(|it| it.group() == emojis::Group::AnimalsAndNature);
            emoji_svg(emoji).is_some_and(|svg| is_alive || svg.len() <= LARGEST_OFFERED_EMOJI)
        };
        let offered = built_in.chain(things.filter(is_offered)).map(String::from);
        self.emoji
            .extend(mods.flat_map(|each| emoji_of(each)).chain(offered).chain(usual_emoji(&self.library.catalog)));
    }

    /// A mod's levels, with its maps and its ending.
    pub fn add_pack(&mut self, id: &str) -> Result<(), Vec<Problem>> {
        self.need_mod(id);
        let Some(pack) =
            self.library.catalog.get(id).filter(|it| !it.levels.is_empty() && self.packs.insert(id.into()))
        else {
            return Ok(());
        };
        self.emoji.extend(emoji_of_cover(pack));
        for world in self.library.worlds.iter().filter(|world| world.is_of(id)) {
            world.levels.iter().try_for_each(|level| self.add(Some(world), level))?;
        }
        pack.maps().try_for_each(|map| self.take_in(map.full_id(), map, None).map(drop))
    }

    /// Refuses a level that does not load. One that is there already is not added again, and a map brings its pack.
    pub fn add(&mut self, world: Option<&World>, source: &LevelSource) -> Result<(), Vec<Problem>> {
        if let Some(owner) = source.owner.as_ref().filter(|_| source.is_map() && world.is_some()) {
            return self.add_pack(owner);
        } else if source.is_map() && world.is_some_and(|world| world.is_of(GAME)) {
            return self.add_game();
        }
        let loose = World::loose(Packer::LOOSE_WORLD, Vec::new());
        let home = world.unwrap_or(&loose);
        let Some(level) = self.take_in(home.progress_key(source), source, world)? else { return Ok(()) };
        let place = self.worlds.iter().position(|known| known.id == home.id).unwrap_or_else(|| {
            self.worlds.push(SiteWorld::like(home));
            self.worlds.len() - 1
        });
        self.worlds[place].levels.push(shipped_level(source, &level));
        Ok(())
    }

    /// Notes all that a level needs. `None` if it is there already.
    fn take_in(
        &mut self,
        key: String,
        source: &LevelSource,
        world: Option<&World>,
    ) -> Result<Option<Arc<Level>>, Vec<Problem>> {
        let level = self.library.load(source, world)?;
        match self.levels.iter().find(|known| known.0 == key) {
            Some((_, known, _)) if known.text == source.text => return Ok(None),
            Some((_, known, _)) => {
                let message = tr!("site-same-id", file = known.file, id = quoted(&source.id));
                return Err(vec![Problem::error(message).in_file(&source.file)]);
            }
            None => {}
        }
        level.mods.keys().chain(level.file.requires.keys()).chain(&source.owner).for_each(|id| self.need_mod(id));
        self.emoji.extend(emoji_in(&level));
        self.levels.push((key, source.clone(), level.clone()));
        Ok(Some(level))
    }

    pub fn need_mod(&mut self, id: &str) {
        if let Some(needed) = self.library.catalog.get(id).filter(|_| self.mods.insert(id.into())) {
            needed.requires.keys().for_each(|id| self.need_mod(id));
        }
    }

    pub fn finish(mut self) -> Result<Site, Problem> {
        let catalog = &self.library.catalog;
        for world in self.worlds.iter_mut() {
            let known = self.library.worlds.iter().find(|known| known.id == world.id);
            if let Some((known, id)) = known.and_then(|it| Some((it, self.packs.get(&it.pack.as_ref()?.id)?))) {
                (world.pack, world.needs) = (Some(id.clone()), known.needs);
            }
        }
        let first_pack = self.worlds.first().and_then(|world| world.pack.as_ref());
        let game = self.library.game().filter(|_| self.is_whole_game);
        let featured =
            first_pack.filter(|id| game.is_none() && self.worlds.iter().all(|world| world.pack.as_ref() == Some(id)));
        let title = match (featured.and_then(|id| catalog.get(id)), &self.worlds[..], &self.levels[..]) {
            _ if game.is_some() => "MIAU".into(),
            (_, [], _) => return Err(Problem::error(tr!("site-no-level"))),
            (Some(pack), ..) => pack.name.clone(),
            (_, _, [(_, only, _)]) => format!("{} · MIAU", only.title()),
            (_, [world], _) => format!("{} · MIAU", world.name),
            _ => "MIAU".into(),
        };
        let shipped = |each: &Arc<Mod>| SiteMod {
            manifest: each.written.manifest.clone(),
            files: bundle(each.written.files.iter()),
        };
        Ok(Site {
            version: VERSION.into(),
            title,
            featured: featured.cloned(),
            has_editor: self.has_editor,
            mods: catalog.mods().iter().filter(|each| self.mods.contains(&each.id)).map(shipped).collect(),
            game: game.map(|game| bundle(game.written.files.iter())),
            emoji: drawn(self.emoji),
            worlds: self.worlds,
            ..Site::default()
        })
    }
}

/// Each with its SVG.
pub(super) fn drawn(emoji: impl IntoIterator<Item = String>) -> BTreeMap<String, String> {
    emoji.into_iter().filter_map(|emoji| emoji_svg(&emoji).map(|svg| (emoji, svg.to_owned()))).collect()
}

/// Those of the nouns that need no mod.
pub(super) fn usual_emoji(catalog: &Catalog) -> impl Iterator<Item = String> {
    let built_in = BuiltIn::all(Format::NEWEST).filter_map(BuiltIn::emoji).map(String::from);
    catalog.get(CORE).into_iter().flat_map(|core| emoji_of(core)).chain(built_in)
}

fn emoji_of(source: &Mod) -> impl Iterator<Item = String> {
    source.nouns.values().flat_map(NounDef::shown_emoji).cloned()
}

pub(super) fn emoji_of_cover(pack: &Mod) -> Option<String> {
    if let Some(Picture::Emoji(emoji)) = &pack.pack.picture { Some(emoji.clone()) } else { None }
}

/// All that a level can show.
pub(super) fn emoji_in(level: &Level) -> BTreeSet<String> {
    let looks = level.lexicon.nouns().map(|(_, noun)| &noun.look).chain(level.decor.iter().map(|each| &each.look));
    let counters = State::new(level).counters(level).filter_map(|(_, counter, _)| counter.emoji.clone());
    let moods = MOODS.iter().filter(|mood| level.lexicon.numbered(mood.0).is_some()).map(|mood| mood.1.to_owned());
    looks.flat_map(NounDef::shown_emoji).cloned().chain(counters).chain(moods).collect()
}

fn bundle<'a>(files: impl Iterator<Item = (&'a String, &'a Arc<[u8]>)>) -> Bundle {
    let shipped = Vec::from_iter(
        files.map(|(name, bytes)| (name, flattened(name, bytes).map_or_else(|| bytes.clone(), Arc::from))),
    );
    shipped.iter().map(|(name, bytes)| (*name, bytes)).collect()
}

fn shipped_level(source: &LevelSource, level: &Level) -> SiteLevel {
    if let Some(owner) = &source.owner {
        return SiteLevel::InMod { owner: owner.clone(), id: source.id.clone() };
    }
    SiteLevel::File {
        // The folders on the author's machine are nobody else's business.
        name: Path::new(&source.file).file_name().unwrap_or_default().to_string_lossy().into(),
        text: source.text.as_deref().unwrap_or_default().into(),
        files: bundle(level.file.assets().map(|file| (&file.path, &file.bytes))),
    }
}
