//! Saving into a mod, ordering its levels, and packing it for others.

use egui::{Label, RichText, Ui};

use super::dialogs::{Fate, answers, list, title};
use super::widgets::{self, by_default, row, sign};
use crate::Editor;
use crate::host::{Pack, Storage};

pub struct PackForm {
    packs: Vec<Pack>,
    /// One past the last pack stands for a new one.
    chosen: usize,
    new_name: String,
    stem: String,
    /// How the last button went.
    outcome: Option<Result<String, String>>,
}

impl PackForm {
    pub fn new(editor: &Editor, storage: &dyn Storage) -> PackForm {
        let packs = storage.packs();
        let chosen = packs.iter().position(|pack| Some(&pack.id) == editor.owner.as_ref()).unwrap_or(0);
        PackForm { packs, chosen, new_name: String::new(), stem: editor.stem(), outcome: None }
    }

    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> Fate {
        title(ui, "Save into a mod");
        let name = |&index: &usize| self.packs.get(index).map_or("A new mod", |pack| &pack.name);
        row(ui, "Mod", |ui| widgets::choice(ui, &mut self.chosen, 0..=self.packs.len(), name));
        let is_new = self.chosen == self.packs.len();
        let named = is_new
            .then(|| by_default(row(ui, "Its name", |ui| ui.add(widgets::line(ui, &mut self.new_name, "My levels")))));
        let filed = by_default(row(ui, "Level file", |ui| ui.add(widgets::line(ui, &mut self.stem, "level"))));
        self.levels(editor, ui, storage);
        match &self.outcome {
            Some(Ok(news)) => drop(ui.add(Label::new(RichText::new(news).color(widgets::GOOD)).wrap())),
            Some(Err(reason)) => widgets::complaint(ui, reason),
            None => widgets::note(ui, "Once it is packed as a zip, others can drop it on the game to install it."),
        }
        let labels: &[&str] =
            if is_new { &["Save the level", "Close"] } else { &["Save the level", "Close", "Pack as a zip"] };
        match answers(ui, labels, false).or(named.iter().chain([&filed]).any(widgets::is_entered).then_some(0)) {
            Some(0) => self.outcome = Some(self.save(editor, storage)),
            Some(1) => return Fate::Closes,
            Some(_) => self.outcome = Some(zip(&self.packs[self.chosen], storage)),
            None => {}
        }
        Fate::Stays
    }

    fn levels(&mut self, editor: &Editor, ui: &mut Ui, storage: &mut dyn Storage) {
        let swapped = list(ui, |ui| {
            let Some(pack) = self.packs.get(self.chosen).filter(|pack| !pack.levels.is_empty()) else {
                widgets::note(ui, "Its levels are listed here, in the order in which they are played.");
                return None;
            };
            let line = |(index, level): (usize, &String)| {
                widgets::from_right(ui, |ui| {
                    let later =
                        sign(ui, index + 1 < pack.levels.len(), "▼", &format!("Play {level} later")).then_some(index);
                    let earlier = sign(ui, index > 0, "▲", &format!("Play {level} earlier")).then(|| index - 1);
                    let is_open = editor.path.as_ref() == Some(&pack.folder.join(level));
                    let color = if is_open { widgets::accent(ui) } else { ui.visuals().text_color() };
                    let text = RichText::new(format!("{}.  {level}", index + 1)).color(color);
                    widgets::rest(ui, |ui| ui.add(Label::new(text).truncate()));
                    later.or(earlier)
                })
            };
            pack.levels.iter().enumerate().filter_map(line).last()
        });
        if let Some(first) = swapped {
            let mut pack = self.packs[self.chosen].clone();
            pack.levels.swap(first, first + 1);
            self.outcome = storage.write_pack(&pack).map(|()| self.packs[self.chosen] = pack).err().map(Err);
        }
    }

    fn save(&mut self, editor: &mut Editor, storage: &mut dyn Storage) -> Result<String, String> {
        let stem = self.stem.trim().trim_end_matches(".toml");
        if stem.is_empty() || !stem.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c)) {
            return Err("Name the level's file with letters, digits, _ and -.".into());
        }
        if self.chosen == self.packs.len() {
            let name = Some(self.new_name.trim()).filter(|name| !name.is_empty());
            self.packs.push(storage.create_pack(name.unwrap_or("My levels"))?);
        }
        let pack = &mut self.packs[self.chosen];
        let is_open = |entry: &String| editor.path.as_ref() == Some(&pack.folder.join(entry));
        let own = pack.levels.iter().find(|entry| is_open(entry) && editor.stem() == stem);
        let entry = own.cloned().unwrap_or_else(|| format!("levels/{stem}.toml"));
        if !is_open(&entry) && storage.stamp(&pack.folder.join(&entry)).is_some() {
            return Err(format!("{} has a {entry} already; choose another name.", pack.name));
        }
        // Two levels with one id would keep the whole mod from loading.
        let id = editor.draft().keys.id.clone().unwrap_or(stem.into());
        let others = pack.levels.iter().filter(|other| **other != entry);
        let mut others = others.filter_map(|other| storage.read_level(&pack.folder.join(other)).ok());
        if pack.table_ids.contains(&id) || others.any(|other| other.id == id) {
            return Err(format!("{} has a level with the id `{id}` already; change this level's id.", pack.name));
        }
        editor.save_into(pack, entry, storage)?;
        Ok(format!("Saved into {}.", pack.folder.display()))
    }
}

/// Into the first of the places, where it is not taken for a second copy of the mod.
fn zip(pack: &Pack, storage: &mut dyn Storage) -> Result<String, String> {
    let folder = storage.places().into_iter().next().map(|(_, folder)| folder).unwrap_or_default();
    let path = folder.join(format!("{}.zip", pack.id));
    storage.zip_pack(pack, &path).map(|()| format!("Packed as {}.", path.display()))
}
