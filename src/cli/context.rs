//! What commands share: the data folder, the mods, and finding a level by file or name.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::library::{Library, World};
use miau_content::link::{Guest, Link, Offer};
use miau_engine::catalog::{NoFiles, SettingValues};
use miau_engine::data::{did_you_mean, quoted};
use miau_engine::generate::{Recipe, generate};
use miau_engine::{Level, LevelSource, Problem};
use miau_language::{Text, text, tr};

use super::output::note;
use super::speech::Speech;
use super::{Failure, Options, Outcome};
use crate::calendar;
use crate::mods::{Location, LooseLevel, ModChoices, ModStatus, Registry, level_warnings, mods_at};
use crate::platform::DataFolder;
use crate::store::{Saved, Settings};

pub struct Context {
    pub data: DataFolder,
    pub choices: Saved<ModChoices>,
    pub registry: Registry,
    pub library: Library,
    pub mods: Vec<ModStatus>,
    /// What `--set` gave. The library has these values.
    pub fixed_settings: SettingValues,
    /// A link that the window is to have among its levels.
    pub guest: Option<Guest>,
    pub(super) speech: Speech,
}

/// A level that a command named.
pub struct Found {
    pub source: LevelSource,
    pub world: Option<World>,
    /// Its file, if it is a loose one.
    pub path: Option<PathBuf>,
    /// The link that it is in.
    pub guest: Option<Guest>,
}

impl Found {
    pub fn listed((world, source): (&World, &LevelSource)) -> Found {
        Found { source: source.clone(), world: Some(world.clone()), path: None, guest: None }
    }

    /// The level of a link, or the one of its pack that is `picked`. A pack of one level needs no pick.
    fn linked(guest: Guest, picked: Option<String>) -> Outcome<Found> {
        let library = guest.library()?;
        let ids = || library.levels().map(|(_, level)| &level.id);
        let found = match (&guest.offer, picked, library.levels().nth(1)) {
            (Offer::Pack(pack), Some(id), _) => library
                .find(&format!("{}:{id}", pack.id))
                .map_err(|_| tr!("cli-link-lacks-level", id = quoted(&id), guess = did_you_mean(&id, ids()))),
            (_, _, None) => library.levels().next().ok_or(tr!("cli-link-has-no-puzzle")),
            _ => Err(tr!("cli-link-holds-pack", id = ids().next().map_or("", |id| id))),
        };
        let found = Found::listed(found.map_err(|message| Problem::error(message).in_file(THE_LINK.to_string()))?);
        Ok(Found { guest: Some(guest), ..found })
    }
}

/// What messages call a link, which is too long to repeat.
const THE_LINK: Text = text!("cli-the-link");

/// What a link holds, and the id that follows it. `None` if the name is no link.
pub(super) fn open_link(name: &Path) -> Option<Outcome<(Guest, Option<String>)>> {
    let text = name.to_str().filter(|text| Link::is_in(text) && !name.exists())?;
    let read = Link::read(text).map_err(Problem::error).and_then(|(link, picked)| Ok((link.open()?, picked)));
    let in_link = |problem: Problem| match problem.file.is_empty() {
        true => problem.in_file(THE_LINK.to_string()),
        false => Problem { file: tr!("cli-file-in-link", file = problem.file), ..problem },
    };
    Some(read.map_err(|problem| in_link(problem).into()))
}

/// A level's name for a line that people read.
pub(super) fn short_name(name: &str) -> String {
    if Link::is_in(name) { THE_LINK.into() } else { name.into() }
}

impl Context {
    /// With only the core loaded.
    pub fn bare(options: &Options) -> Outcome<Context> {
        for path in &options.mods {
            let message = match path.exists() {
                true if path.is_file() && mods_at(path).is_empty() => tr!("cli-mods-expected"),
                false if Location::example_at(path).is_none() => {
                    tr!("cli-no-such-mod-path")
                }
                _ => continue,
            };
            return Err(Problem::error(format!("--mods: {message}")).in_file(path.display().to_string()).into());
        }
        let data = DataFolder::new(options.data_dir.clone());
        let registry = Registry::new(Registry::own_program(), data.mods(), options.mods.clone());
        let library = Library::new(registry.catalog().0, miau_content::built_in::worlds());
        Ok(Context {
            choices: Saved::open(Arc::new(data.clone())),
            data,
            registry,
            library,
            mods: Vec::new(),
            fixed_settings: SettingValues::new(),
            guest: None,
            speech: Speech::new(options),
        })
    }

    /// With the known mods listed, and none of them run.
    pub(super) fn unloaded(options: &Options) -> Outcome<Context> {
        let mut context = Context::bare(&Options { mods: Vec::new(), ..options.clone() })?;
        let known = ModChoices { enabled: Default::default(), ..context.choices.clone() };
        context.load_mods(&known);
        Ok(context)
    }

    /// With the mods loaded. One that fails is reported and skipped.
    pub fn new(options: &Options) -> Outcome<Context> {
        let mut context = Context::bare(options)?;
        context.choices.take_notice().into_iter().for_each(note);
        for path in options.mods.iter().filter(|path| mods_at(path).is_empty()) {
            note(Problem::warning(tr!("cli-mods-empty-folder")).in_file(path.display().to_string()));
        }
        context.load_enabled_mods()?;
        context.mods.iter().for_each(tell_about);
        context.fix_settings(options)?;
        Ok(context)
    }

    /// Takes up `--set`, once the mods are loaded.
    pub(super) fn fix_settings(&mut self, options: &Options) -> Outcome {
        self.fixed_settings = super::settings::read(&options.set, &self.library.catalog)?;
        self.library = self.library.with_settings(&self.fixed_settings);
        Ok(())
    }

    /// Takes up what the player has chosen, under `--set`. Only play does, so that other commands give everyone the same.
    pub(super) fn use_saved_settings(&mut self) {
        let mut saved: Saved<Settings> = Saved::open(Arc::new(self.data.clone()));
        if let Some(chosen) = saved.applied_to(&self.library, &self.fixed_settings) {
            saved.take_notice().into_iter().for_each(note);
            self.library = chosen;
        }
    }

    pub fn load_mods(&mut self, choices: &ModChoices) {
        self.registry.refresh(choices);
        let (catalog, mods) = self.registry.catalog();
        (self.library, self.mods) = (Library::new(catalog, miau_content::built_in::worlds()), mods);
    }

    /// Also takes up the languages that they add.
    pub(super) fn load_enabled_mods(&mut self) -> Outcome {
        self.load_mods(&self.choices.clone());
        self.settle_language()
    }

    /// If the language is not there, a mod that was to add it may be broken, so that is told.
    pub(super) fn settle_language(&self) -> Outcome {
        let broken = self.mods.iter().filter(|status| status.is_broken());
        self.speech.settle(&self.library.catalog).inspect_err(|_| broken.for_each(tell_about))
    }

    /// A file if there is one, or else a level's name, a generated level's id, `daily` or a link.
    /// A file that a loaded mod lists is that mod's level.
    pub fn find(&self, name: &Path) -> Outcome<Found> {
        if let Some((guest, picked)) = open_link(name).transpose()? {
            return Found::linked(guest, picked);
        }
        let daily = (name == "daily").then(|| calendar::recipe_for(calendar::today()));
        if let Some(recipe) = daily.or_else(|| Recipe::from_id(name.to_str()?)).filter(|_| !name.is_file()) {
            let source = LevelSource::from_toml(&recipe.id(), &generate(recipe).to_toml(), &NoFiles)?;
            return Ok(Found { source, world: None, path: None, guest: None });
        }
        if !name.exists() || name.is_dir() {
            let fault = |message| Problem::error(message).in_file(name.display().to_string());
            let found = self.library.find(&name.to_string_lossy());
            return Ok(Found::listed(
                found.map_err(|message| fault(if name.is_dir() { tr!("cli-folder-for-level") } else { message }))?,
            ));
        }
        match Registry::listing(&self.mods, name).and_then(|(_, level)| self.library.find(&level.full_id()).ok()) {
            Some(in_mod) => Ok(Found::listed(in_mod)),
            None => {
                let LooseLevel { path, source, warnings, .. } = LooseLevel::read(name);
                warnings.iter().for_each(note);
                Ok(Found { source: source?, world: None, path: Some(path), guest: None })
            }
        }
    }

    /// How the mod at this path fares.
    pub(super) fn mod_at(&self, path: &Path) -> Option<&ModStatus> {
        let named = mods_at(path);
        self.mods.iter().find(|status| named.iter().any(|location| location.is_same_as(&status.location)))
    }

    /// What a level loads against. A link brings its own mods, and so plays the same whichever are enabled.
    pub fn library_of(&self, found: &Found) -> Outcome<Cow<'_, Library>> {
        Ok(found.guest.as_ref().map(Guest::library).transpose()?.map_or(Cow::Borrowed(&self.library), Cow::Owned))
    }

    /// Loads a level and prints its warnings.
    pub fn load(&self, found: &Found) -> Outcome<Arc<Level>> {
        let library = self.library_of(found)?;
        let level = library.load(&found.source, found.world.as_ref())?;
        level_warnings(&library.catalog, &found.source, &level).iter().for_each(note);
        Ok(level)
    }

    pub fn level(&self, name: &Path) -> Outcome<Arc<Level>> {
        self.load(&self.find(name)?)
    }
}

pub(super) fn several_mods(name: &str, listed: &[&ModStatus]) -> Failure {
    let paths: String = listed.iter().map(|status| format!("\n  {}", status.location)).collect();
    Failure::unusable(tr!("cli-several-mods", name = quoted(name)) + &paths)
}

/// Prints what a mod printed, and its problems.
pub(super) fn tell_about(status: &ModStatus) {
    status.printed.iter().for_each(|line| note(format_args!("[{}] {line}", status.id)));
    status.problems.iter().for_each(note);
    if status.is_broken() && status.active.is_none() {
        note(tr!("cli-mod-skipped", path = status.location));
    }
}
