//! Giving the level nouns of its own, or the pack while its view is up.

use std::collections::BTreeMap;
use std::path::Path;

use miau_engine::Name;
use miau_engine::catalog::{Meaning, NounDef, Picture};
use miau_engine::words::{check_new_name, fold};
use miau_language::tr;

use super::dialog::Dialog;
use super::forms::NounPicker;
use super::state::Editor;
use crate::host::Storage;

impl Editor {
    pub(crate) fn own_nouns(&self) -> &BTreeMap<String, NounDef> {
        self.viewed_pack().map_or(&self.draft().keys.nouns, |pack| &pack.draft().nouns)
    }

    pub(crate) fn pick_pack_picture(&mut self) {
        let chosen = self.viewed_pack().and_then(|pack| pack.draft().picture.clone());
        self.dialog = Some(Dialog::Noun(NounPicker { is_for_pack: true, chosen, ..NounPicker::default() }));
    }

    pub(crate) fn set_pack_picture(&mut self, picture: Option<Picture>) {
        self.pack.iter_mut().for_each(|pack| pack.document.edit(|draft| draft.picture.clone_from(&picture)));
    }

    /// Opens the dialog for the noun of this name, or for a new one.
    pub(crate) fn pick_noun(&mut self, name: &str) {
        let chosen = self.own_nouns().get(name).and_then(NounDef::icon).map(|icon| icon.picture);
        self.dialog = Some(Dialog::Noun(NounPicker { name: name.into(), chosen, ..NounPicker::default() }));
    }

    pub(crate) fn check_noun_name(&self, name: &str) -> Result<(), String> {
        check_new_name(name)?;
        if let Some(pack) = self.viewed_pack() {
            let kinds = ["nouns", "properties", "verbs", "conditions"];
            let is_taken = kinds.into_iter().any(|kind| pack.is_from_lua(&["vocabulary", kind, name]));
            return if is_taken { Err(tr!("editor-noun-from-lua", name)) } else { Ok(()) };
        }
        let keys = &self.draft().keys;
        let meaning = keys.vocabulary(&self.catalog, self.owner.as_deref()).get(name).map(|entry| entry.meaning);
        if matches!(meaning, Some(Meaning::Property(_))) || keys.legend.keys().any(|short| fold(short) == name) {
            return Err(tr!("editor-noun-name-taken", name));
        }
        Ok(())
    }

    /// The look that the noun would have with this picture. Another than it has takes the place of its animation too.
    pub(crate) fn look_with(&self, name: &str, picture: Option<Picture>) -> NounDef {
        let look = self.own_nouns().get(name).cloned().unwrap_or_default();
        if look.icon().map(|icon| icon.picture) == picture {
            return look;
        }
        let look = NounDef { animation: Default::default(), ..look };
        match picture {
            Some(Picture::Emoji(emoji)) => NounDef { emoji: Some(emoji), image: None, ..look },
            Some(Picture::File(image)) => NounDef { emoji: None, image: Some(image), ..look },
            None => NounDef { emoji: None, image: None, ..look },
        }
    }

    /// Gives the level a noun, or one of its nouns another look, and takes it in hand.
    pub(crate) fn set_noun(&mut self, name: &str, look: NounDef) {
        if let Some(pack) = self.pack.as_mut().filter(|_| self.shows_pack) {
            return drop(pack.document.edit(|draft| draft.nouns.insert(name.into(), look)));
        }
        self.bench.document.edit(|draft| draft.keys_mut().nouns.insert(name.into(), look));
        self.bench.choose_brush(Name::object(name));
    }

    /// Goes back to the noun's dialog with the picture in this file, or with why it cannot be used.
    pub(crate) fn take_picture_file(&mut self, mut picker: NounPicker, path: &Path, storage: &dyn Storage) {
        let noun = fold(picker.name.trim());
        let home = self.viewed_pack().map(|pack| pack.file()).or_else(|| self.path.clone());
        let read = storage.read_picture(path, home.as_deref()).and_then(|image| {
            let others = self.own_nouns().iter().filter(|(name, _)| **name != noun);
            match others.flat_map(|(_, look)| look.images()).any(|it| it.path == image.path && *it != image) {
                true => Err(tr!("editor-picture-name-taken", file = image.path)),
                false => Ok(image),
            }
        });
        picker.file_error = read.map(|image| picker.chosen = Some(Picture::File(image))).err();
        self.dialog = Some(Dialog::Noun(picker));
    }
}
