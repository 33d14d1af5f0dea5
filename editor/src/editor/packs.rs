//! Saving the open level into a mod.

use std::path::PathBuf;

use miau_language::tr;

use super::dialog::Dialog;
use super::forms::{ImportForm, OldFile, PackForm, PackStatus};
use super::open_pack::OpenPack;
use super::state::Editor;
use crate::host::{Pack, Storage};

/// Where the open level's file is, seen from the place that the form would save it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// It is in that place, or has no file.
    Here,
    /// It is in this mod, under another name.
    OtherName,
    /// It is a file that no mod lists.
    Loose,
    OtherMod,
}

impl PackForm {
    pub fn pack(&self) -> Option<&Pack> {
        self.packs.get(self.chosen)
    }

    fn typed_stem(&self) -> &str {
        self.stem.trim().trim_end_matches(".toml")
    }
}

impl Editor {
    pub(super) fn open_pack_form(&mut self, storage: &dyn Storage) {
        let packs = storage.packs();
        let chosen = packs.iter().position(|pack| Some(&pack.id) == self.owner.as_ref()).unwrap_or(0);
        let form = PackForm { packs, chosen, new_name: String::new(), stem: self.stem(), status: PackStatus::Idle };
        self.dialog = Some(Dialog::Pack(form));
    }

    /// How the pack lists the open level, if it does.
    pub(crate) fn entry_in<'p>(&self, pack: &'p Pack) -> Option<&'p String> {
        pack.levels.iter().find(|entry| self.path.as_ref() == Some(&pack.folder.join(entry)))
    }

    /// How the form would have the pack list the open level.
    fn wanted_entry(&self, form: &PackForm) -> String {
        let own = form.pack().and_then(|pack| self.entry_in(pack)).filter(|_| self.stem() == form.typed_stem());
        own.cloned().unwrap_or_else(|| format!("levels/{}.toml", form.typed_stem()))
    }

    pub(crate) fn home(&self, form: &PackForm) -> Home {
        let wanted = form.pack().map(|pack| pack.folder.join(self.wanted_entry(form)));
        match form.pack().and_then(|pack| self.entry_in(pack)) {
            _ if self.stamp.is_none() || self.path == wanted => Home::Here,
            Some(_) => Home::OtherName,
            None if self.owner.is_none() || self.owner.as_ref() == form.pack().map(|pack| &pack.id) => Home::Loose,
            None => Home::OtherMod,
        }
    }

    /// Saves the level as the form says, or asks first if that would replace another file.
    pub(crate) fn save_into_pack(&mut self, form: &mut PackForm, old_file: OldFile, storage: &mut dyn Storage) {
        let entry = self.wanted_entry(form);
        let is_other_file = |path: PathBuf| self.path.as_ref() != Some(&path) && storage.stamp(&path).is_some();
        match form.pack().is_some_and(|pack| is_other_file(pack.folder.join(&entry))) {
            true => form.status = PackStatus::ConfirmReplace(entry, old_file),
            false => form.status = self.write_into_pack(form, old_file, storage).into(),
        }
    }

    /// The steps come in an order that leaves the mod loading, and the level in a file, whichever of them fails.
    pub(crate) fn write_into_pack(
        &mut self,
        form: &mut PackForm,
        old_file: OldFile,
        storage: &mut dyn Storage,
    ) -> Result<String, String> {
        let stem = form.typed_stem().to_owned();
        if stem.is_empty() || !stem.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c)) {
            return Err(tr!("editor-into-mod-bad-name"));
        }
        if form.pack().is_none() {
            let name = Some(form.new_name.trim()).filter(|name| !name.is_empty());
            form.packs.push(storage.create_pack(name.unwrap_or("My levels"))?);
        }
        let (entry, pack) = (self.wanted_entry(form), &mut form.packs[form.chosen]);
        let path = pack.folder.join(&entry);
        let removed = self.path.clone().filter(|_| old_file == OldFile::Remove);
        if [&path].into_iter().chain(&removed).any(|path| !self.lost_by_saving(path).is_empty()) {
            return Err(tr!("editor-into-mod-lossy"));
        }
        // A pack that cannot be read is found out before any file is put into it.
        let mut listing = OpenPack::open(pack.clone(), storage)?;
        let replaced = self.entry_in(pack).filter(|_| removed.is_some()).cloned();
        // Two levels with one id would keep the whole mod from loading.
        let id = self.draft().keys.id.clone().unwrap_or(stem);
        let is_other = |other: &&String| **other != entry && Some(*other) != replaced.as_ref();
        let others = listing.draft().listed().map(|level| &level.entry).filter(is_other);
        if others.filter_map(|other| listing.source(other)).any(|other| other.id == id) {
            return Err(tr!("editor-into-mod-id-taken", pack = pack.name, id));
        }
        // Where letter case does not count, such a name is the same file, and removing the old one would lose the level.
        let folded = |path: &PathBuf| path.to_string_lossy().to_lowercase();
        if removed.as_ref().is_some_and(|old| *old != path && folded(old) == folded(&path)) {
            return Err(tr!("editor-into-mod-same-name"));
        }
        self.write(path.clone(), Some(pack.id.clone()), storage)?;
        listing.list(&entry, replaced.as_deref(), storage)?;
        listing.save(storage)?;
        pack.levels = listing.draft().listed().map(|level| level.entry.clone()).collect();
        if let Some(old) = removed.filter(|old| replaced.is_none() && *old != path) {
            storage.remove_level(&old)?;
        }
        Ok(tr!("editor-into-mod-saved", file = path.display()))
    }

    /// Makes a mod of all the levels of a set.
    pub(crate) fn save_set(&mut self, form: &ImportForm, storage: &mut dyn Storage) -> Result<(), String> {
        let name = Some(form.mod_name.trim())
            .filter(|name| !name.is_empty())
            .ok_or_else(|| tr!("editor-import-needs-name"))?;
        let mut pack = OpenPack::open(storage.create_pack(name)?, storage)?;
        for level in &form.levels {
            let entry = format!("levels/{}.toml", level.id);
            storage.write_level(&pack.home.folder.join(&entry), &level.file.to_toml(), &[])?;
            pack.list(&entry, None, storage)?;
        }
        pack.save(storage)?;
        self.notify(tr!("editor-imported", name));
        Ok(())
    }
}
