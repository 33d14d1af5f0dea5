//! A Keke set that has been read: one of its levels is opened, or all of them become a mod.

use std::path::Path;

use egui::Ui;
use miau_content::keke::Imported;

use super::dialogs::{Fate, answers, list, title};
use super::widgets::{self, entry, note, row};
use crate::Editor;
use crate::editor::files::Next;
use crate::host::Storage;

pub struct ImportForm {
    levels: Vec<Imported>,
    left_out: usize,
    mod_name: String,
    complaint: Option<String>,
}

impl ImportForm {
    pub fn new(set: &Path, levels: Vec<Imported>, left_out: usize) -> ImportForm {
        let mod_name = set.file_stem().unwrap_or_default().display().to_string();
        ImportForm { levels, left_out, mod_name, complaint: None }
    }

    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> Fate {
        title(ui, "Open one level, or keep them all");
        let chosen = list(ui, |ui| {
            let name = |Imported { id, file, .. }: &Imported| {
                let (size, author) = (format!("{} × {}", file.size.width, file.size.height), file.author.as_ref());
                let parts =
                    [Some(id.clone()), file.name.clone(), Some(size), author.map(|author| format!("by {author}"))];
                parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
            };
            self.levels.iter().filter(|level| entry(ui, false, name(level)).clicked()).last()
        });
        if let Some(level) = chosen {
            editor.go(Next::Adopt(level.file.clone().into()), storage);
            return Fate::Closes;
        }
        let (read, left_out) = (self.levels.len(), self.left_out);
        let lost = self.levels.iter().filter(|level| level.lost_solution).count();
        note(
            ui,
            format!("{read} read, {left_out} unreadable.\nSolutions dropped because they do not win here: {lost}."),
        );
        let named = row(ui, "Mod", |ui| ui.add(widgets::line(ui, &mut self.mod_name, "Its name")));
        self.complaint.iter().for_each(|complaint| widgets::complaint(ui, complaint));
        match answers(ui, &["Save all as a mod", "Cancel"], false).or(widgets::is_entered(&named).then_some(0)) {
            Some(0) => self.complaint = self.save_all(editor, storage).err(),
            Some(_) => return Fate::Closes,
            None => return Fate::Stays,
        }
        if self.complaint.is_some() { Fate::Stays } else { Fate::Closes }
    }

    fn save_all(&self, editor: &mut Editor, storage: &mut dyn Storage) -> Result<(), String> {
        let name = Some(self.mod_name.trim()).filter(|name| !name.is_empty()).ok_or("Give the mod a name.")?;
        let mut pack = storage.create_pack(name)?;
        for level in &self.levels {
            let entry = format!("levels/{}.toml", level.id);
            storage.write_level(&pack.folder.join(&entry), &level.file.to_toml(), &[])?;
            pack.levels.push(entry);
        }
        storage.write_pack(&pack)?;
        editor.tell(format!("The set is now the mod “{name}”. “Open from the game” lists its levels."));
        Ok(())
    }
}
