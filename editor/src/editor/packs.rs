//! Saving into a mod, changing its list of levels, and packing it for others.

use std::path::PathBuf;

use super::dialog::Dialog;
use super::forms::{ImportForm, OldFile, PackForm, PackStatus};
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

    /// Has the level at `first` played after the one that now follows it.
    pub fn swap(&mut self, first: usize, storage: &mut dyn Storage) {
        let pack = &mut self.packs[self.chosen];
        let mut levels = pack.levels.clone();
        levels.swap(first, first + 1);
        self.status = relist(pack, levels, storage).map_or_else(PackStatus::Failed, |()| PackStatus::Idle);
    }

    /// Packs the mod into the first of the places, where it is not taken for a second copy of the mod.
    pub fn zip(&mut self, storage: &mut dyn Storage) {
        let pack = &self.packs[self.chosen];
        let folder = storage.places().into_iter().next().map(|(_, folder)| folder).unwrap_or_default();
        let path = folder.join(format!("{}.zip", pack.id));
        self.status = storage.zip_pack(pack, &path).map(|()| format!("Packed as {}.", path.display())).into();
    }

    /// Packs the mod once its check has ended, or asks first if that found anything.
    pub fn follow_check(&mut self, storage: &mut dyn Storage) {
        let PackStatus::Checking(check) = &self.status else { return };
        match check.poll() {
            Some(warnings) if warnings.is_empty() => self.zip(storage),
            Some(warnings) => self.status = PackStatus::ConfirmZip(warnings),
            None => {}
        }
    }
}

fn relist(pack: &mut Pack, levels: Vec<String>, storage: &mut dyn Storage) -> Result<(), String> {
    storage.list_levels(pack, &levels).map(|()| pack.levels = levels)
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
            return Err("Name the level's file with letters, digits, _ and -.".into());
        }
        if form.pack().is_none() {
            let name = Some(form.new_name.trim()).filter(|name| !name.is_empty());
            form.packs.push(storage.create_pack(name.unwrap_or("My levels"))?);
        }
        let (entry, pack) = (self.wanted_entry(form), &mut form.packs[form.chosen]);
        let path = pack.folder.join(&entry);
        let removed = self.path.clone().filter(|_| old_file == OldFile::Remove);
        if [&path].into_iter().chain(&removed).any(|path| !self.lost_by_saving(path).is_empty()) {
            return Err("That would drop parts of the file that could not be read. An ordinary save lists them.".into());
        }
        let levels = listed_with(&pack.levels, &entry, self.entry_in(pack).filter(|_| removed.is_some()));
        // Two levels with one id would keep the whole mod from loading.
        let id = self.draft().keys.id.clone().unwrap_or(stem);
        let others = levels.iter().filter(|other| **other != entry);
        let mut others = others.filter_map(|other| storage.read_level(&pack.folder.join(other)).ok());
        if pack.table_ids.contains(&id) || others.any(|other| other.id == id) {
            return Err(format!("{} has a level with the id `{id}` already; change this level's id.", pack.name));
        }
        if levels != pack.levels {
            // A manifest that cannot be changed is found out before any file is put beside it.
            storage.list_levels(pack, &pack.levels)?;
        }
        self.write(path.clone(), Some(pack.id.clone()), storage)?;
        if levels != pack.levels {
            relist(pack, levels, storage)?;
        }
        // Where letter case does not count, such a name is the file that was just written.
        let folded = |path: &PathBuf| path.to_string_lossy().to_lowercase();
        if let Some(old) = removed.filter(|old| folded(old) != folded(&path)) {
            storage.remove_level(&old)?;
        }
        Ok(format!("Saved. You are now editing {}.", path.display()))
    }

    /// If it is the open level, that stays open, as unsaved work.
    pub(crate) fn remove_from_pack(
        &mut self,
        pack: &mut Pack,
        entry: &str,
        storage: &mut dyn Storage,
    ) -> Result<String, String> {
        let path = pack.folder.join(entry);
        relist(pack, pack.levels.iter().filter(|level| *level != entry).cloned().collect(), storage)?;
        storage.remove_level(&path)?;
        if self.path.as_ref() == Some(&path) {
            (self.owner, self.stamp) = (None, None);
        }
        Ok(format!("Removed. The file is kept as {entry}.bak."))
    }

    /// Makes a mod of all the levels of a set.
    pub(crate) fn save_set(&mut self, form: &ImportForm, storage: &mut dyn Storage) -> Result<(), String> {
        let name = Some(form.mod_name.trim()).filter(|name| !name.is_empty()).ok_or("Give the mod a name.")?;
        let (pack, mut levels) = (storage.create_pack(name)?, Vec::new());
        for level in &form.levels {
            let entry = format!("levels/{}.toml", level.id);
            storage.write_level(&pack.folder.join(&entry), &level.file.to_toml(), &[])?;
            levels.push(entry);
        }
        storage.list_levels(&pack, &levels)?;
        self.notify(format!("The set is now the mod “{name}”. “Open from the game” lists its levels."));
        Ok(())
    }
}

/// A list that has `entry` and lacks `replaced`. A new entry takes that one's place, or else comes last.
fn listed_with(levels: &[String], entry: &String, replaced: Option<&String>) -> Vec<String> {
    let place = levels.iter().position(|level| Some(level) == replaced);
    let mut levels: Vec<String> = levels.iter().filter(|level| Some(*level) != replaced).cloned().collect();
    if !levels.contains(entry) {
        levels.insert(place.unwrap_or(levels.len()), entry.clone());
    }
    levels
}
