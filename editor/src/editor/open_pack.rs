//! A pack that is being edited. Each change is written a moment after it is made, and an undo is written likewise.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

use miau_content::file_stems::{stem_of_title, unique_stem};
use miau_content::pack::{MANIFEST, PACK_FILE};
use miau_content::{first_error, manifest};
use miau_engine::catalog::Mod;
use miau_engine::{Catalog, LevelSource};
use miau_language::tr;

use crate::analysis::Audit;
use crate::host::{Pack, Storage};
use crate::model::{Document, Listed, PackDraft, Spot, pack_file_text, retitled};

/// Seconds for which changes are gathered, and after which a write that failed is tried again.
const DELAY: f64 = 0.3;
const RETRY: f64 = 2.0;
/// For so long after a write, the catalog may still have the version before it.
const RELOAD_TIME: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// By its entry.
    Level(String),
    /// By its section.
    World(usize),
}

pub struct OpenPack {
    pub home: Pack,
    pub document: Document<PackDraft>,
    /// What the files read as.
    saved: PackDraft,
    /// By entry, also for the levels that were removed, so that an undo can bring them back.
    sources: HashMap<String, LevelSource>,
    declared: BTreeSet<String>,
    pub audit: Audit,
    pub selection: Option<Selection>,
    /// Why the last write failed.
    pub failure: Option<String>,
    due: Option<f64>,
    written_at: f64,
    /// The catalog has changed, and may know of changes that another program made.
    has_news: bool,
}

/// The pack as its files have it at this moment. The catalog learns of a save a little later.
pub fn read_pack(pack: &Pack, storage: &dyn Storage) -> Result<Mod, String> {
    let folder = format!("{}{}", pack.folder.display(), std::path::MAIN_SEPARATOR);
    let (read, problems) =
        manifest::read(&pack.manifest, &format!("{folder}{MANIFEST}"), &folder, &*storage.files_of(pack));
    read.ok_or_else(|| first_error(problems).headline())
}

impl OpenPack {
    pub fn open(home: Pack, storage: &dyn Storage) -> Result<OpenPack, String> {
        let read = read_pack(&home, storage)?;
        let draft = PackDraft::of(&read);
        let mut pack = OpenPack {
            home,
            document: Document::new(draft.clone()),
            saved: draft,
            sources: HashMap::new(),
            declared: BTreeSet::new(),
            audit: Audit::default(),
            selection: None,
            failure: None,
            due: None,
            written_at: f64::NEG_INFINITY,
            has_news: false,
        };
        pack.take_up(&read);
        Ok(pack)
    }

    pub fn draft(&self) -> &PackDraft {
        self.document.draft()
    }

    pub fn file(&self) -> PathBuf {
        self.home.folder.join(PACK_FILE)
    }

    pub fn source(&self, entry: &str) -> Option<&LevelSource> {
        self.sources.get(entry)
    }

    pub fn selected(&self) -> Option<&LevelSource> {
        let Some(Selection::Level(entry)) = &self.selection else { return None };
        self.draft().find(entry).and(self.source(entry))
    }

    /// Whether `mod.lua` defines this, so that it cannot be taken away here.
    pub fn is_from_lua(&self, path: &[&str]) -> bool {
        let inside = |table: &'_ serde_json::Value, key: &str| {
            table.as_object()?.keys().find(|own| miau_engine::words::fold(own) == key).cloned()
        };
        path.iter().try_fold(&*self.home.manifest, |table, key| table.get(inside(table, key)?)).is_some()
    }

    /// Takes up the files as they are now. What has changed in them is a step that can be undone.
    pub fn take_up(&mut self, read: &Mod) {
        self.saved = PackDraft::of(read);
        self.document.edit(|draft| draft.clone_from(&self.saved));
        self.sources.extend(read.levels.iter().map(|level| (level.entry().to_owned(), level.clone())));
        self.declared.clone_from(&read.pack.declared);
        self.home.manifest = read.written.manifest.clone().into();
        self.audit.renew();
    }

    pub fn note_new_catalog(&mut self) {
        self.has_news = true;
        self.audit.renew();
    }

    /// Writes what is due, or else takes up what others have written. Returns the seconds until there is more to do.
    pub fn keep_up(&mut self, now: f64, is_typing: bool, catalog: &Catalog, storage: &mut dyn Storage) -> Option<f64> {
        if *self.draft() != self.saved {
            if now >= *self.due.get_or_insert(now + DELAY) {
                self.failure = self.save(storage).err();
                (self.due, self.written_at) = (self.failure.as_ref().map(|_| now + RETRY), now);
            }
            return Some(self.due? - now);
        }
        (self.due, self.failure) = (None, None);
        let wait = self.written_at + RELOAD_TIME - now;
        if self.has_news && wait <= 0.0 && !is_typing {
            self.has_news = false;
            let on_disk = storage.files_of(&self.home).read(PACK_FILE).ok();
            let is_current = |read: &&std::sync::Arc<Mod>| read.written.files.get(PACK_FILE) == on_disk.as_ref();
            catalog.get(&self.home.id).filter(is_current).into_iter().for_each(|read| self.take_up(read));
        }
        (self.has_news && wait > 0.0).then_some(wait)
    }

    /// Keeps the findings up with the levels `in_view`, or with all if that was asked for.
    pub fn follow_audit(
        &mut self,
        in_view: &[String],
        catalog: &std::sync::Arc<Catalog>,
        runner: &dyn miau_engine::job::Runner,
    ) {
        let all = self.document.draft().listed().filter_map(|level| self.sources.get(&level.entry));
        self.audit.follow(in_view.iter().filter_map(|entry| self.sources.get(entry)), all, catalog, runner);
    }

    /// The steps come in an order that leaves the pack loading, and no level lost, whichever of them fails.
    pub fn save(&mut self, storage: &mut dyn Storage) -> Result<(), String> {
        let draft = self.draft().clone();
        if draft == self.saved {
            return Ok(());
        }
        let before: HashSet<String> = self.saved.listed().map(|level| level.entry.clone()).collect();
        draft.listed().try_for_each(|level| self.save_level(level, before.contains(&level.entry), storage))?;

        let file = self.file();
        let text = if storage.stamp(&file).is_some() { storage.read_text(&file)? } else { String::new() };
        let text = pack_file_text(&text, &self.saved, &draft, &self.declared)
            .map_err(|reason| tr!("editor-pack-file-unreadable", file = file.display(), reason))?;
        let assets = Vec::from_iter(draft.assets().filter(|asset| self.saved.assets().all(|saved| saved != *asset)));
        storage.write_level(&file, &text, &assets)?;

        let after: HashSet<&String> = draft.listed().map(|level| &level.entry).collect();
        // The Lua still names the files that it declares, so those have to stay.
        let removed =
            Vec::from_iter(before.iter().filter(|entry| !after.contains(entry) && !self.declared.contains(*entry)));
        for entry in removed {
            let path = self.home.folder.join(entry);
            if let Ok(latest) = storage.read_level(&path) {
                self.remember(entry, latest);
            }
            storage.remove_level(&path)?;
        }
        self.saved = draft;
        Ok(())
    }

    /// Brings back the file of a level that was not listed, and gives it its title.
    fn save_level(&mut self, level: &Listed, was_listed: bool, storage: &mut dyn Storage) -> Result<(), String> {
        let Some((text, title)) = self.source(&level.entry).and_then(|it| Some((it.text.clone()?, it.title()))) else {
            return Ok(());
        };
        let path = self.home.folder.join(&level.entry);
        if !was_listed && storage.stamp(&path).is_none() {
            storage.write_level(&path, &text, &[])?;
        }
        if title != level.title {
            storage.write_level(&path, &retitled(&storage.read_text(&path)?, &level.title, false)?, &[])?;
            self.remember(&level.entry, storage.read_level(&path)?);
        }
        Ok(())
    }

    fn remember(&mut self, entry: &str, mut source: LevelSource) -> Listed {
        (source.path_in_mod, source.owner) = (Some(entry.into()), Some(self.home.id.clone()));
        let listed = Listed::of(&source);
        self.sources.insert(entry.into(), source);
        listed
    }

    /// Adds a level with this text and no id, in a file that is named after its title, and selects it.
    pub fn add(&mut self, text: &str, title: &str, at: Spot, storage: &dyn Storage) -> Result<(), String> {
        let mut taken: BTreeSet<String> = self.sources.values().map(|level| level.id.to_lowercase()).collect();
        let stems = std::iter::repeat_with(|| unique_stem(&stem_of_title(title), &mut taken));
        let is_free = |entry: &String| {
            !self.sources.contains_key(entry) && storage.stamp(&self.home.folder.join(entry)).is_none()
        };
        let entry = stems.map(|stem| format!("levels/{stem}.toml")).find(is_free).unwrap_or_default();
        let source = LevelSource::from_toml(&entry, &retitled(text, title, true)?, &*storage.files_of(&self.home));
        let listed = self.remember(&entry, source.map_err(|problem| problem.headline())?);
        self.document.edit(|draft| draft.insert(at, listed));
        self.selection = Some(Selection::Level(entry));
        Ok(())
    }

    /// Lists a file that has just been written into the pack's folder, in the place of `replaced` or else last.
    pub fn list(&mut self, entry: &str, replaced: Option<&str>, storage: &dyn Storage) -> Result<(), String> {
        let source = storage.read_level(&self.home.folder.join(entry))?;
        let (is_map, listed) = (source.is_map(), self.remember(entry, source));
        self.document.edit(|draft| {
            let usual = draft.end_of(if is_map { PackDraft::MAPS } else { draft.sections.len() - 1 });
            match draft.get_mut(entry) {
                Some(known) => *known = listed,
                None => draft.insert(replaced.and_then(|old| draft.find(old)).unwrap_or(usual), listed),
            }
            replaced.filter(|old| *old != entry).map(|old| draft.remove(old));
        });
        Ok(())
    }
}
