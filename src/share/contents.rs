//! What goes into a site: the chosen levels, the mods that they need, and the emoji that they show.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::library::{World, WorldKind};
use miau_engine::catalog::{CORE, NounDef};
use miau_engine::data::quoted;
use miau_engine::job::NEVER;
use miau_engine::{Level, LevelSource, Problem, State};

use crate::cli::output::note;
use crate::cli::paths::{is_mod, levels_and_mods};
use crate::cli::{Context, Failure, Found, Options, Outcome};
use crate::draw::{MOODS, emoji_svg, flattened};
use crate::mods::{LoadedMod, mods_at, win_warnings};
use crate::web::{Bundle, Site, SiteLevel, SiteMod, SiteWorld, VERSION};

pub const MASCOT: &str = "🐱";
/// Those that the screens show whatever the levels are.
const INTERFACE_EMOJI: [&str; 2] = [MASCOT, "🔒"];

/// The levels that `paths` name; or else those of `--mods`; or else the built-in game.
pub fn gather(paths: &[PathBuf], options: &Options) -> Outcome<Site> {
    if paths.is_empty() && options.mods.is_empty() {
        return built_in_game(options);
    }
    let (mods, levels): (Vec<_>, Vec<_>) = levels_and_mods(paths, options)?.into_iter().partition(|path| is_mod(path));
    let context = Context::new(&Options { mods: [&mods[..], &options.mods].concat(), ..options.clone() })?;
    let played: Vec<_> =
        if paths.is_empty() { &options.mods } else { &mods }.iter().flat_map(|path| mods_at(path)).collect();

    let mut packer = Packer::new(&context);
    for status in context.mods.iter().filter(|status| status.forced) {
        if status.active.is_none() {
            return Err(Failure::unusable(format!("nothing was exported, as {} does not load", status.location)));
        }
        packer.need_mod(&status.id);
        if played.iter().any(|location| location.is_same_as(&status.location)) {
            let own = context.library.levels().filter(|(_, level)| level.owner.as_ref() == Some(&status.id));
            own.map(Found::listed).try_for_each(|found| packer.add(found))?;
        }
    }
    for name in &levels {
        packer.add(context.find(name)?)?;
    }
    let title = match packer.worlds.as_slice() {
        [] => return Err(Failure::unusable("there is no level to export there")),
        [_] if packer.levels.len() == 1 => format!("{} · MIAU", packer.levels[0].1.title()),
        [world] => format!("{} · MIAU", world.name),
        _ => "MIAU".into(),
    };
    let sources: Vec<LevelSource> = packer.levels.iter().map(|(_, source)| source.clone()).collect();
    win_warnings(&context.library, &sources, NEVER).iter().for_each(note);
    // A part of the built-in game has no earlier world to unlock it.
    for world in packer.worlds.iter_mut().filter(|world| world.kind != WorldKind::Loose.to_string()) {
        world.kind = WorldKind::Pack.to_string();
    }
    Ok(packer.finish(title))
}

fn built_in_game(options: &Options) -> Outcome<Site> {
    let context = Context::bare(options)?;
    let mut packer = Packer::new(&context);
    context.library.levels().map(Found::listed).try_for_each(|found| packer.add(found))?;
    // Daily and endless levels may use any noun of the core.
    let core = context.library.catalog.get(CORE).into_iter().flat_map(|core| core.nouns.values());
    packer.emoji.extend(core.filter_map(|noun| noun.emoji.clone()));
    Ok(packer.finish("MIAU".into()))
}

struct Packer<'a> {
    context: &'a Context,
    worlds: Vec<SiteWorld>,
    /// Each with the key that saves know it by.
    levels: Vec<(String, LevelSource)>,
    mods: BTreeSet<String>,
    emoji: BTreeSet<String>,
}

impl Packer<'_> {
    fn new(context: &Context) -> Packer<'_> {
        let emoji = INTERFACE_EMOJI.map(String::from).into();
        Packer { context, worlds: Vec::new(), levels: Vec::new(), mods: [CORE.into()].into(), emoji }
    }

    /// Refuses a level that does not load. One that is there already is not added again.
    fn add(&mut self, found: Found) -> Outcome {
        let (level, source) = (self.context.load(&found)?, found.source);
        let world = found.world.unwrap_or_else(|| World::loose("Levels", Vec::new()));
        let key = world.progress_key(&source);
        match self.levels.iter().find(|known| known.0 == key) {
            Some((_, known)) if known.text == source.text => return Ok(()),
            Some((_, known)) => {
                let message =
                    format!("{} also has the id {}; give one of them another", known.file, quoted(&source.id));
                return Err(Problem::error(message).in_file(&source.file).into());
            }
            None => {}
        }
        level.mods.keys().chain(level.file.requires.keys()).chain(&source.owner).for_each(|id| self.need_mod(id));
        let looks = level.lexicon.nouns().map(|(_, noun)| &noun.look);
        self.emoji.extend(looks.flat_map(NounDef::shown_emoji).cloned());
        let counters = State::new(&level).counters(&level);
        self.emoji.extend(counters.filter_map(|(_, counter, _)| counter.emoji.clone()));
        let moods = MOODS.iter().filter(|mood| level.lexicon.numbered(mood.0).is_some());
        self.emoji.extend(moods.map(|mood| mood.1.to_owned()));
        let place = self.worlds.iter().position(|known| known.id == world.id).unwrap_or_else(|| {
            self.worlds.push(SiteWorld::like(&world));
            self.worlds.len() - 1
        });
        self.worlds[place].levels.push(shipped_level(&source, &level));
        self.levels.push((key, source));
        Ok(())
    }

    fn need_mod(&mut self, id: &str) {
        if let Some(needed) = self.context.library.catalog.get(id).filter(|_| self.mods.insert(id.into())) {
            needed.requires.keys().for_each(|id| self.need_mod(id));
        }
    }

    fn finish(self, title: String) -> Site {
        let is_needed = |loaded: &&LoadedMod| {
            let mut needed = self.mods.iter().filter_map(|id| self.context.library.catalog.get(id));
            loaded.good.as_ref().is_some_and(|good| needed.any(|needed| Arc::ptr_eq(needed, good)))
        };
        let mods = self.context.registry.loaded().filter(is_needed).filter_map(LoadedMod::as_data);
        let drawn = |emoji: &String| Some((emoji.clone(), emoji_svg(emoji)?.to_owned()));
        Site {
            version: VERSION.into(),
            title,
            mods: mods.map(|(manifest, files)| SiteMod { manifest, files: bundle(files) }).collect(),
            emoji: self.emoji.iter().filter_map(drawn).collect(),
            worlds: self.worlds,
        }
    }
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
