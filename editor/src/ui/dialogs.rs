//! Whatever stands in front of the editor until it is answered.

use std::path::PathBuf;

use egui::{Color32, Context, Frame, Id, Label, Modal, ScrollArea, Ui};
use miau_engine::Problem;
use miau_engine::generate::Recipe;
use miau_engine::words::fold;

use super::widgets::{self, by_default, entry, note, section};
use super::{Browser, ImportForm, NounPicker, PackForm, generate, help};
use crate::Editor;
use crate::editor::files::Next;
use crate::host::{Pictures, Rescue, Shelf, Storage};
use crate::model::Original;

pub enum Dialog {
    Help,
    /// A title and a reason.
    Failure(&'static str, String),
    Unsaved(Next),
    /// The file as it is on disk now.
    Conflict(Original),
    /// Before saving over a file that is not this level's last version. `reason` is why that cannot be read.
    Replace {
        path: PathBuf,
        reason: Option<String>,
        then: Option<Next>,
    },
    /// Before a save that drops the parts of the file with these errors.
    Lossy {
        path: PathBuf,
        lost: Vec<Problem>,
        then: Option<Next>,
    },
    Rescue(Vec<Rescue>),
    Browser(Browser),
    /// With the text that is searched for.
    Worlds(Vec<Shelf>, String),
    Import(ImportForm),
    Noun(NounPicker),
    Pack(PackForm),
    Generate(Recipe),
}

/// Whether a dialog goes on to the next frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Stays,
    Closes,
}

pub fn show(editor: &mut Editor, ctx: &Context, pictures: &mut dyn Pictures, storage: &mut dyn Storage) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    let width: f32 = match dialog {
        Dialog::Help => 1000.0,
        Dialog::Browser(_) | Dialog::Pack(_) => 580.0,
        _ => 420.0,
    };
    let style = ctx.style();
    let frame = Frame::popup(&style).fill(style.visuals.panel_fill).inner_margin(16).corner_radius(10);
    let id = Id::new(("dialog", std::mem::discriminant(&dialog)));
    let modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(150)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.screen_rect().width() - 56.0));
        dialog.show(editor, ui, pictures, storage)
    });
    // A stray click beside a question must not answer it.
    let is_escaped = modal.should_close() && (matches!(dialog, Dialog::Help) || !modal.backdrop_response.clicked());
    if modal.inner == Fate::Closes || is_escaped {
        ctx.memory_mut(|memory| memory.stop_text_input());
    } else {
        editor.dialog.get_or_insert(dialog);
    }
}

pub fn title(ui: &mut Ui, text: &str) {
    ui.add(Label::new(egui::RichText::new(text).heading().color(ui.visuals().strong_text_color())).wrap());
    ui.add_space(4.0);
}

/// The row of buttons at the foot of a dialog, the main one first. Returns the place of the one that was pressed.
pub fn answers(ui: &mut Ui, labels: &[&str], takes_focus: bool) -> Option<usize> {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(12.0, 6.0);
        let button = |&(place, label): &(usize, &&str)| match place {
            0 if takes_focus => by_default(widgets::primary(ui, label)).clicked(),
            0 => widgets::primary(ui, label).clicked(),
            _ => ui.button(*label).clicked(),
        };
        labels.iter().enumerate().filter(button).last().map(|(place, _)| place)
    })
    .inner
}

fn question(ui: &mut Ui, heading: &str, text: &str, labels: &[&str]) -> Option<usize> {
    title(ui, heading);
    ui.add(Label::new(text).wrap());
    answers(ui, labels, true)
}

/// A list that scrolls, of a height that fits the window.
pub fn list<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let height = (ui.ctx().screen_rect().height() - 330.0).clamp(80.0, 420.0);
    widgets::card(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(ui.next_auto_id()).auto_shrink(false);
        let scrolled = area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let result = contents(ui);
            widgets::follow_focus(ui);
            result
        });
        scrolled.inner
    })
}

impl Dialog {
    fn show(
        &mut self,
        editor: &mut Editor,
        ui: &mut Ui,
        pictures: &mut dyn Pictures,
        storage: &mut dyn Storage,
    ) -> Fate {
        let answered = match self {
            Dialog::Browser(browser) => return browser.show(editor, ui, storage),
            Dialog::Noun(picker) => return picker.show(editor, ui, pictures, storage),
            Dialog::Import(form) => return form.show(editor, ui, storage),
            Dialog::Pack(form) => return form.show(editor, ui, storage),
            Dialog::Generate(recipe) => return generate::show(recipe, editor, ui),
            Dialog::Rescue(rescues) => return rescue(rescues, editor, ui, storage),
            Dialog::Worlds(worlds, search) => worlds_list(worlds, search, editor, ui, storage),
            Dialog::Help => help::show(ui),
            Dialog::Failure(heading, reason) => {
                question(ui, heading, &format!("{reason}\n\nYour draft is as it was."), &["OK"])
            }
            Dialog::Unsaved(next) => {
                let text = format!("{} has changes that are not saved.", editor.title());
                question(ui, "Save first?", &text, &["Save", "Discard the changes", "Cancel"]).inspect(|answer| {
                    match answer {
                        0 => editor.save(Some(next.clone()), storage),
                        1 => editor.proceed(next.clone(), storage),
                        _ => {}
                    }
                })
            }
            Dialog::Conflict(theirs) => {
                let text = format!("Another program changed {}, and you have changes here too.", editor.title());
                let answer = question(ui, "The file changed on disk", &text, &["Keep my draft", "Load the file"]);
                answer.inspect(|&answer| editor.settle_conflict(theirs.clone(), answer == 1))
            }
            Dialog::Lossy { path, lost, then } => {
                let line = |problem: &Problem| format!("\n• {}", super::check::with_line(problem));
                let text = format!(
                    "These parts of the file could not be read, and saving replaces them:\n{}",
                    lost.iter().take(5).map(line).collect::<String>()
                );
                let answer = question(ui, "Drop what could not be read?", &text, &["Cancel", "Save all the same"]);
                if answer == Some(1) {
                    editor.save_unasked(path.clone(), then.take(), storage);
                }
                answer
            }
            Dialog::Replace { path, reason, then } => {
                let state =
                    reason.as_ref().map_or("is there already".into(), |reason| format!("cannot be read: {reason}"));
                let text = format!(
                    "{} {state}.\n\nIf you replace it, it is kept beside the new one as a .bak file.",
                    path.display()
                );
                let answer = question(ui, "Replace the file?", &text, &["Replace", "Cancel"]);
                answer
                    .filter(|&answer| answer == 0)
                    .into_iter()
                    .for_each(|_| editor.save_as(path.clone(), then.take(), storage));
                answer
            }
        };
        if answered.is_some() { Fate::Closes } else { Fate::Stays }
    }
}

/// One draft at a time. Those that are put off stay for the next time that the editor opens.
fn rescue(rescues: &mut Vec<Rescue>, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> Fate {
    let Some(first) = rescues.first() else { return Fate::Closes };
    let name = first.path.as_ref().map_or_else(|| first.draft.title(), |path| path.display().to_string());
    let text = format!("MIAU was closed while {name} had changes that were not saved.");
    match question(ui, "Restore your draft?", &text, &["Restore", "Discard it", "Ask me later"]) {
        None => return Fate::Stays,
        Some(0) => {
            editor.go(Next::Restore(first.clone().into()), storage);
            return Fate::Closes;
        }
        Some(1) => storage.settle_rescue(first, false),
        Some(_) => {}
    }
    rescues.remove(0);
    if rescues.is_empty() { Fate::Closes } else { Fate::Stays }
}

fn worlds_list(
    worlds: &[Shelf],
    search: &mut String,
    editor: &mut Editor,
    ui: &mut Ui,
    storage: &mut dyn Storage,
) -> Option<usize> {
    title(ui, "Open from the game");
    let field = by_default(ui.add(widgets::line(ui, search, "Search")));
    let is_wanted = |(title, _): &&(String, Next)| fold(title).contains(&fold(search.trim()));
    let first = worlds.iter().flat_map(|world| &world.levels).find(is_wanted);
    let mut chosen = first.filter(|_| widgets::is_entered(&field));
    list(ui, |ui| {
        for world in worlds.iter().filter(|world| world.levels.iter().any(|level| is_wanted(&level))) {
            section(ui, &world.name);
            let offered = |(title, _): &&(String, Next)| entry(ui, false, title).clicked();
            chosen = world.levels.iter().filter(is_wanted).filter(offered).last().or(chosen);
        }
    });
    note(ui, "A built-in level, or one that Lua built, opens as a copy.");
    chosen.into_iter().for_each(|(_, level)| editor.go(level.clone(), storage));
    ui.button("Cancel").clicked().then_some(0).or(chosen.map(|_| 0))
}
