//! Choosing a file.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Label, RichText, Ui};

use super::dialogs::{Dialog, Fate, answers, list, title};
use super::widgets::{self, by_default, entry, section};
use crate::Editor;
use crate::editor::files::Next;
use crate::host::Storage;

/// Entries of one folder that are listed. The others can still be typed.
const MOST_ENTRIES: usize = 1000;

pub enum Purpose {
    Open,
    /// With what is to follow the save.
    Save(Option<Next>),
    Import,
    /// For the noun of this name.
    Picture(String),
}

impl Purpose {
    /// The dialog's title, its button and the files' extensions, the usual one first.
    fn words(&self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Purpose::Open => ("Open a level", "Open", &["toml"]),
            Purpose::Save(_) => ("Save the level as", "Save", &["toml"]),
            Purpose::Import => ("Import a Keke set", "Import", &["json"]),
            Purpose::Picture(_) => ("Choose a PNG or SVG", "Use it", &["png", "svg"]),
        }
    }

    fn reads(&self) -> bool {
        !matches!(self, Purpose::Save(_))
    }
}

pub struct Browser {
    purpose: Purpose,
    folder: PathBuf,
    /// Each with whether it is a folder.
    entries: Vec<(PathBuf, bool)>,
    places: Vec<(String, PathBuf)>,
    recent: Vec<PathBuf>,
    /// A name in the folder, or a whole path.
    name: String,
    /// The name is only a suggestion, which typing replaces.
    is_suggested: bool,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Browser {
    pub fn new(purpose: Purpose, folder: PathBuf, stem: &str, storage: &dyn Storage) -> Browser {
        let mut browser = Browser {
            name: if purpose.reads() { String::new() } else { format!("{stem}.{}", purpose.words().2[0]) },
            recent: if matches!(purpose, Purpose::Open) { storage.recent() } else { Vec::new() },
            places: storage.places(),
            purpose,
            folder: PathBuf::new(),
            entries: Vec::new(),
            is_suggested: true,
        };
        browser.enter(folder, storage);
        browser
    }

    fn fits(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.purpose.words().2.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
    }

    fn enter(&mut self, folder: PathBuf, storage: &dyn Storage) {
        let entries = storage.entries(&folder).into_iter().map(|path| (storage.is_folder(&path), path));
        let shown = entries.filter(|(is_folder, path)| *is_folder || self.fits(path)).take(MOST_ENTRIES);
        self.entries = shown.map(|(is_folder, path)| (path, is_folder)).collect();
        self.entries.sort_by_key(|(_, is_folder)| !is_folder);
        self.folder = folder;
    }

    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> Fate {
        let (heading, verb, _) = self.purpose.words();
        title(ui, heading);
        let mut output = widgets::line(ui, &mut self.name, "A file's name, or a whole path").show(ui);
        self.is_suggested &= !output.response.changed() && !output.response.clicked();
        if self.is_suggested {
            let whole = CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
            output.state.cursor.set_char_range(Some(whole));
            output.state.store(ui.ctx(), output.response.id);
        }
        let field = by_default(output.response);
        let clicked = self.lists(ui);
        let answer = answers(ui, &[verb, "Cancel"], false);
        let is_typed = (answer == Some(0) || widgets::is_entered(&field)) && !self.name.trim().is_empty();
        match (clicked, is_typed.then(|| self.folder.join(storage.typed_path(&self.name)))) {
            (Some((folder, true)), _) => self.enter(folder, storage),
            (Some((file, _)), _) if self.purpose.reads() => return self.choose(file, editor, storage),
            (Some((file, _)), _) => self.name = name_of(&file),
            (None, Some(folder)) if storage.is_folder(&folder) => {
                self.name.clear();
                self.enter(folder, storage);
            }
            (None, Some(file)) if self.fits(&file) || (self.purpose.reads() && storage.stamp(&file).is_some()) => {
                return self.choose(file, editor, storage);
            }
            (None, Some(file)) => {
                return self.choose(file.with_added_extension(self.purpose.words().2[0]), editor, storage);
            }
            (None, None) => {}
        }
        if answer == Some(1) { Fate::Closes } else { Fate::Stays }
    }

    /// Returns what was clicked, and whether that is a folder.
    fn lists(&self, ui: &mut Ui) -> Option<(PathBuf, bool)> {
        let mut clicked = None;
        let mut offer = |ui: &mut Ui, text: String, path: &Path, is_folder: bool| {
            if entry(ui, path == self.folder, text).on_hover_text(path.display().to_string()).clicked() {
                clicked = Some((path.into(), is_folder));
            }
        };
        ui.add(
            Label::new(RichText::new(format!("in {}", self.folder.display())).size(12.0).color(widgets::faint(ui)))
                .truncate(),
        );
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(170.0);
                list(ui, |ui| {
                    self.places.iter().for_each(|(name, folder)| offer(ui, name.clone(), folder, true));
                    self.recent.first().into_iter().for_each(|_| section(ui, "Recent"));
                    self.recent.iter().for_each(|file| offer(ui, name_of(file), file, false));
                });
            });
            ui.vertical(|ui| {
                list(ui, |ui| {
                    self.folder.parent().into_iter().for_each(|parent| offer(ui, "↑ Up".into(), parent, true));
                    for (path, is_folder) in &self.entries {
                        offer(ui, format!("{}{}", if *is_folder { "▸ " } else { "" }, name_of(path)), path, *is_folder);
                    }
                });
            });
        });
        clicked
    }

    fn choose(&mut self, path: PathBuf, editor: &mut Editor, storage: &mut dyn Storage) -> Fate {
        let is_taken = storage.stamp(&path).is_some();
        match &mut self.purpose {
            Purpose::Open => editor.open_file(path, storage),
            Purpose::Import => editor.import(&path, storage),
            Purpose::Picture(noun) => editor.picture_noun(noun, &path, storage),
            Purpose::Save(then) if editor.path.as_ref() == Some(&path) => editor.save(then.take(), storage),
            Purpose::Save(then) if is_taken => {
                editor.dialog = Some(Dialog::Replace { path, reason: None, then: then.take() })
            }
            Purpose::Save(then) => editor.save_as(path, then.take(), storage),
        }
        Fate::Closes
    }
}
