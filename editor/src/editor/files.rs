//! Opening, saving and leaving. Nothing here drops unsaved work without asking.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::file_stems::stem_of_title;
use miau_content::{biy, keke};
use miau_engine::data::has_errors;
use miau_engine::generate::{Recipe, generate};
use miau_engine::job::{self, Task};
use miau_engine::{Level, LevelFile, LevelSource, Problem};
use miau_language::{Text, text, tr};

use super::browser::{Browser, Purpose};
use super::dialog::Dialog;
use super::forms::ImportForm;
use super::panels::Tab;
use super::state::{Editor, NEW_LEVEL};
use crate::host::{Next, Pack, RecoveredDraft, Request, Storage};
use crate::model::{Draft, Original};

/// Seconds between two looks at the file.
const WATCH_INTERVAL: f64 = 0.4;

impl Editor {
    /// Does `next`, after asking about any unsaved work.
    pub fn go(&mut self, next: Next, storage: &mut dyn Storage) {
        self.bench.release();
        self.dialog = None;
        match self.is_unsaved() {
            true => self.dialog = Some(Dialog::Unsaved(next)),
            false => self.proceed(next, storage),
        }
    }

    /// Offers back what earlier runs left unsaved.
    pub fn offer(&mut self, recovered: Vec<RecoveredDraft>) {
        if !recovered.is_empty() {
            self.dialog = Some(Dialog::Recovery(recovered));
        }
    }

    pub(crate) fn proceed(&mut self, next: Next, storage: &mut dyn Storage) {
        if !self.save_pack(storage) {
            return;
        }
        let opened = match next {
            Next::Pack(pack) => {
                let viewed = self.view_pack(*pack, storage);
                self.report(text!("editor-pack-open-failed"), viewed);
                return;
            }
            Next::File(path) => self.open(path, storage),
            Next::Copy(source) => self.open_copy(&source),
            Next::Restore(found) => self.restore(&found, storage),
            Next::New => return self.start(Original::unwritten(Draft::blank(NEW_LEVEL))),
            Next::Adopt(file) => return self.start(Original::unwritten(Draft::from_file(*file, 0))),
            Next::Leave => return self.request = Some(Request::Leave),
            Next::Quit => return self.request = Some(Request::Quit),
        };
        self.report(text!("editor-level-open-failed"), opened);
    }

    /// Shows why something failed, and returns what it gave if it did not.
    pub fn report<T>(&mut self, title: Text, result: Result<T, String>) -> Option<T> {
        result.map_err(|reason| self.dialog = Some(Dialog::Failure(title, reason))).ok()
    }

    pub(super) fn start(&mut self, original: Original) {
        (self.shows_pack, self.kept_moves) = (false, Vec::new());
        self.bench.open(original.draft.clone());
        self.panels.forget_level();
        if has_errors(&original.problems) {
            self.panels.reveal(Tab::Check);
        }
        self.original = original.into();
        (self.path, self.owner, self.stamp, self.tested, self.camera) = (None, None, None, None, None);
    }

    fn open(&mut self, path: PathBuf, storage: &mut dyn Storage) -> Result<(), String> {
        let stamp = storage.stamp(&path);
        if stamp.is_none() {
            self.start(Original::unwritten(Draft::blank(NEW_LEVEL)));
            self.path = Some(path);
            return Ok(());
        }
        let source = storage.read_level(&path)?;
        if path.file_name().is_some_and(|name| biy::is_level_file(&name.to_string_lossy())) {
            // The other game's files are only ever read.
            return self.open_copy(&source);
        }
        self.start(Original::read(&source, &self.catalog)?);
        storage.add_recent(&path);
        (self.path, self.owner, self.stamp) = (Some(path), source.owner, stamp);
        Ok(())
    }

    /// A copy has no id, so that it does not share the original's progress, and requires the mod that it left.
    fn open_copy(&mut self, source: &LevelSource) -> Result<(), String> {
        self.start(Original::read(source, &self.catalog)?);
        let owner = source.owner.as_ref().and_then(|owner| self.catalog.get(owner));
        self.bench.document.amend(|draft| {
            let keys = draft.keys_mut();
            (keys.id, keys.name) = (None, Some(source.title()));
            keys.requires.extend(owner.map(|owner| (owner.id.clone(), format!("^{}", owner.version))));
        });
        let text = self.original.text.is_some().then(|| self.snapshot().text().into());
        self.original = Original { draft: self.draft().clone(), text, ..Original::clone(&self.original) }.into();
        self.notify(tr!("editor-opened-copy"));
        Ok(())
    }

    fn restore(&mut self, found: &RecoveredDraft, storage: &mut dyn Storage) -> Result<(), String> {
        let recovered = Original::read(&found.draft, &self.catalog)?;
        let original = found.original.as_ref().and_then(|source| Original::read(source, &self.catalog).ok());
        self.start(original.unwrap_or_else(|| Original::unwritten(Draft::blank(NEW_LEVEL))));
        self.bench.document.edit(|draft| *draft = recovered.draft);
        // A stamp that no file has, so that the file is compared with the text that the draft started from.
        (self.path, self.owner, self.stamp) = (found.path.clone(), found.draft.owner.clone(), Some(0));
        storage.resolve_recovered(found, true);
        Ok(())
    }

    pub(crate) fn open_file(&mut self, path: PathBuf, storage: &mut dyn Storage) {
        if self.report(text!("editor-level-open-failed"), storage.read_level(&path)).is_some() {
            self.go(Next::File(path), storage);
        }
    }

    /// Takes a file that the author has brought into a browser's storage: as the one that is being chosen, or as a level.
    pub fn take_upload(&mut self, path: PathBuf, storage: &mut dyn Storage) {
        match self.dialog.take() {
            Some(Dialog::Browser(mut browser)) if browser.purpose.reads() => {
                self.take_chosen(&mut browser.purpose, path, storage)
            }
            _ => self.open_file(path, storage),
        }
    }

    pub(crate) fn take_chosen(&mut self, purpose: &mut Purpose, path: PathBuf, storage: &mut dyn Storage) {
        match purpose {
            Purpose::Open => self.open_file(path, storage),
            Purpose::Import => self.import(&path, storage),
            Purpose::Picture(picker) => self.take_picture_file(std::mem::take(picker), &path, storage),
            Purpose::Save(then) if self.path.as_ref() == Some(&path) => self.save(then.take(), storage),
            Purpose::Save(then) if storage.stamp(&path).is_some() => {
                self.dialog = Some(Dialog::Replace { path, reason: None, then: then.take() })
            }
            Purpose::Save(then) => self.save_as(path, then.take(), storage),
        }
    }

    pub(crate) fn browse(&mut self, purpose: Purpose, storage: &dyn Storage) {
        let beside = self.path.as_deref().and_then(Path::parent).map(PathBuf::from);
        let folder = beside.or_else(|| Some(storage.places().into_iter().next()?.1)).unwrap_or_default();
        self.dialog = Some(Dialog::Browser(Browser::new(purpose, folder, &self.stem(), storage)));
    }

    /// A name for its file.
    pub(crate) fn stem(&self) -> String {
        let keys = &self.draft().keys;
        let of_file = self.path.as_deref().and_then(Path::file_stem).map(|stem| stem.display().to_string());
        let of_level = keys.id.as_ref().or(keys.name.as_ref()).map(|name| stem_of_title(name));
        of_file.or(of_level).filter(|stem| !stem.is_empty()).unwrap_or_else(|| "level".into())
    }

    /// Saves to its own file, unless that has changed behind the editor's back, and goes on to `then`.
    pub fn save(&mut self, then: Option<Next>, storage: &mut dyn Storage) {
        let Some(path) = self.path.clone() else { return self.browse(Purpose::Save(then), storage) };
        match self.newer_version(&path, storage) {
            Ok(None) => self.save_as(path, then, storage),
            Ok(Some(theirs)) => self.file_changed(theirs),
            Err(reason) => self.dialog = Some(Dialog::Replace { path, reason: Some(reason), then }),
        }
    }

    /// The file, if it is there and is not what was last read or saved.
    fn newer_version(&self, path: &Path, storage: &dyn Storage) -> Result<Option<Original>, String> {
        let theirs = storage.stamp(path).map(|_| storage.read_level(path)).transpose()?;
        let changed = theirs.filter(|theirs| theirs.text != self.original.text);
        changed.map(|theirs| Original::read(&theirs, &self.catalog)).transpose()
    }

    /// Saves to `path`, whatever is there, and goes on to `then`. A failure leaves all as it was.
    ///
    /// It asks first if that would drop a part of the level's own file that could not be read.
    pub fn save_as(&mut self, path: PathBuf, then: Option<Next>, storage: &mut dyn Storage) {
        match self.lost_by_saving(&path) {
            lost if lost.is_empty() => self.save_unasked(path, then, storage),
            lost => self.dialog = Some(Dialog::Lossy { path, lost, then }),
        }
    }

    /// The errors of the parts that the level's file would lose.
    pub(super) fn lost_by_saving(&self, path: &Path) -> Vec<Problem> {
        let is_at_risk = self.path.as_deref() == Some(path) && has_errors(&self.original.problems);
        if is_at_risk { self.original.errors_missing_from(&self.snapshot().written()) } else { Vec::new() }
    }

    pub(crate) fn save_unasked(&mut self, path: PathBuf, then: Option<Next>, storage: &mut dyn Storage) {
        let owner = self.owner.clone().filter(|_| self.path.as_ref() == Some(&path));
        let is_in = |pack: &Pack| path.starts_with(&pack.folder);
        let lacks_it = |pack: &Pack| pack.levels.iter().all(|level| pack.folder.join(level) != path);
        let unlisting = storage.packs().into_iter().find(is_in).filter(|pack| owner.is_none() && lacks_it(pack));
        let written = self.write(path, owner, storage);
        if self.report(text!("editor-level-save-failed"), written).is_some() {
            if let Some(pack) = unlisting {
                self.notify(tr!("editor-saved-unlisted", pack = pack.name));
            }
            then.into_iter().for_each(|next| self.proceed(next, storage));
        }
    }

    pub(super) fn write(
        &mut self,
        path: PathBuf,
        owner: Option<String>,
        storage: &mut dyn Storage,
    ) -> Result<(), String> {
        self.bench.release();
        let mut snapshot = self.snapshot();
        if snapshot.draft != self.original.draft || self.path.as_ref() != Some(&path) {
            snapshot.draft.fill_requires(&self.catalog, owner.as_deref());
        }
        let saved = Vec::from_iter(self.original.draft.keys.assets().filter(|_| self.path.as_ref() == Some(&path)));
        let assets: Vec<_> = snapshot.draft.keys.assets().filter(|file| !saved.contains(file)).collect();
        let written = snapshot.written();
        storage.write_level(&path, written.text.as_deref().unwrap_or_default(), &assets)?;
        storage.add_recent(&path);
        self.bench.document.seal();
        self.bench.document.amend(|draft| draft.clone_from(&written.draft));
        self.original = Arc::new(written);
        self.notify(tr!("editor-saved", file = path.display()));
        (self.stamp, self.path, self.owner) = (storage.stamp(&path), Some(path), owner);
        Ok(())
    }

    pub(crate) fn watch_file(&mut self, storage: &dyn Storage) {
        let is_due = (self.now - self.stamped_at).abs() >= WATCH_INTERVAL;
        let is_free = self.dialog.is_none() && !self.bench.is_in_gesture();
        let Some(path) = self.path.clone().filter(|_| is_due && is_free) else { return };
        let stamp = storage.stamp(&path);
        self.stamped_at = self.now;
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return;
        }
        match self.newer_version(&path, storage) {
            Ok(Some(theirs)) => self.file_changed(theirs),
            Ok(None) if stamp.is_some() || self.original.text.is_none() => {}
            Ok(None) => self.notify(tr!("editor-file-gone")),
            Err(reason) => self.notify(tr!("editor-file-unreadable", reason)),
        }
    }

    fn file_changed(&mut self, theirs: Original) {
        match *self.draft() == self.original.draft {
            true => self.resolve_conflict(theirs, true),
            false => self.dialog = Some(Dialog::Conflict(theirs)),
        }
    }

    /// Later saves start from the new text either way. Taking it is a step that can be undone.
    pub(crate) fn resolve_conflict(&mut self, theirs: Original, take_it: bool) {
        if take_it {
            self.bench.cancel();
            self.bench.document.edit(|draft| draft.clone_from(&theirs.draft));
            self.notify(tr!("editor-file-reloaded"));
        }
        self.original = theirs.into();
    }

    pub(crate) fn import(&mut self, path: &Path, storage: &dyn Storage) {
        let set = storage.read_text(path).and_then(|text| match keke::read_set(&text, &self.catalog) {
            (levels, problems) if levels.is_empty() => {
                Err(problems.first().map_or(tr!("editor-import-empty"), |problem| problem.detail()))
            }
            (levels, problems) => Ok(Dialog::Import(ImportForm::new(path, levels, problems.len()))),
        });
        if let Some(dialog) = self.report(text!("editor-import-failed"), set) {
            self.dialog = Some(dialog);
        }
    }

    pub(crate) fn export(&mut self, animated: bool) {
        let route = self.route().filter(|_| animated);
        if animated && route.is_none() {
            return self.notify(tr!("editor-gif-needs-solution"));
        }
        let mut level = Level::clone(self.preview().playable.as_ref().unwrap_or(self.preview().game.level()));
        level.id = self.stem();
        self.request = Some(Request::Export(level.into(), route.map(|route| route.moves.clone())));
    }

    pub(crate) fn generate(&mut self, recipe: Recipe) {
        self.generating = Some(Task::start(&*self.runner, job::once(move || generate(recipe))));
    }

    /// Opens the generated level once it is there. That may put a question, and one that is on screen comes first.
    pub(crate) fn take_generated(&mut self, storage: &mut dyn Storage) {
        if let Some(file) = self.generating.as_ref().filter(|_| self.dialog.is_none()).and_then(Task::poll) {
            self.generating = None;
            self.go(Next::Adopt(LevelFile { id: None, ..file }.into()), storage);
        }
    }
}
