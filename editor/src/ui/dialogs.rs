//! Shows the open dialog. Those that are only a question are here, and the forms have modules of their own.

use egui::{Color32, Context, Frame, Id, Modal, Ui};
use miau_engine::Problem;
use miau_engine::words::fold;
use miau_language::{text, tr};

use super::modal::{DialogState, list, question, title};
use super::widgets::{self, by_default, entry, note, section};
use super::{format, generate, help};
use crate::editor::Editor;
use crate::editor::dialog::Dialog;
use crate::host::{LevelGroup, Next, Pictures, RecoveredDraft, Storage};

pub fn show(editor: &mut Editor, ctx: &Context, pictures: &mut dyn Pictures, storage: &mut dyn Storage) {
    let Some(mut dialog) = editor.dialog.take() else { return };
    let width: f32 = match dialog {
        Dialog::Help => 1000.0,
        Dialog::Browser(_) | Dialog::Pack(_) | Dialog::Share(_) | Dialog::Test(_) => 580.0,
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
    if modal.inner == DialogState::Closed || is_escaped {
        ctx.memory_mut(|memory| memory.stop_text_input());
    } else {
        editor.dialog.get_or_insert(dialog);
    }
}

impl Dialog {
    fn show(
        &mut self,
        editor: &mut Editor,
        ui: &mut Ui,
        pictures: &mut dyn Pictures,
        storage: &mut dyn Storage,
    ) -> DialogState {
        let answered = match self {
            Dialog::Browser(browser) => return browser.show(editor, ui, storage),
            Dialog::Noun(picker) => return picker.show(editor, ui, pictures, storage),
            Dialog::Import(form) => return form.show(editor, ui, storage),
            Dialog::Pack(form) => return form.show(editor, ui, storage),
            Dialog::Packs(choice) => return choice.show(editor, ui, storage),
            Dialog::Share(form) => return form.show(editor, ui, storage),
            Dialog::Test(form) => return form.show(editor, ui, storage),
            Dialog::Generate(recipe) => return generate::show(recipe, editor, ui),
            Dialog::Recovery(recovered) => return recovery(recovered, editor, ui, storage),
            Dialog::Worlds(worlds, search) => worlds_list(worlds, search, editor, ui, storage),
            Dialog::Help => help::show(ui),
            Dialog::Upgrade { pinned, solution, wanted } => {
                format::ask_to_upgrade(ui, pinned, *solution, wanted.as_ref()).inspect(|&answer| {
                    if answer == 0 {
                        editor.upgrade(wanted.take())
                    }
                })
            }
            Dialog::Failure(heading, reason) => {
                question(ui, &heading.to_string(), &tr!("editor-failure-text", reason), &[text!("editor-ok")])
            }
            Dialog::Leave => {
                let answer = question(
                    ui,
                    &tr!("editor-leave"),
                    &tr!("editor-leave.text"),
                    &[text!("editor-close"), text!("editor-leave.no")],
                );
                if answer == Some(0) {
                    editor.go(Next::Leave, storage);
                }
                answer
            }
            Dialog::Unsaved(next) => {
                let text = tr!("editor-unsaved.text", title = editor.title());
                question(
                    ui,
                    &tr!("editor-unsaved"),
                    &text,
                    &[text!("editor-save"), text!("editor-unsaved.discard"), text!("editor-cancel")],
                )
                .inspect(|answer| match answer {
                    0 => editor.save(Some(next.clone()), storage),
                    1 => editor.proceed(next.clone(), storage),
                    _ => {}
                })
            }
            Dialog::Conflict(theirs) => {
                let text = tr!("editor-conflict.text", title = editor.title());
                let answer = question(
                    ui,
                    &tr!("editor-conflict"),
                    &text,
                    &[text!("editor-conflict.keep"), text!("editor-conflict.load")],
                );
                answer.inspect(|&answer| editor.resolve_conflict(theirs.clone(), answer == 1))
            }
            Dialog::Lossy { path, lost, then } => {
                let line = |problem: &Problem| format!("• {}", super::check::with_line(problem));
                let text = tr!("editor-lossy.text", parts = Vec::from_iter(lost.iter().take(5).map(line)).join("\n"));
                let answer =
                    question(ui, &tr!("editor-lossy"), &text, &[text!("editor-cancel"), text!("editor-lossy.yes")]);
                if answer == Some(1) {
                    editor.save_unasked(path.clone(), then.take(), storage);
                }
                answer
            }
            Dialog::Replace { path, reason, then } => {
                let file = path.display();
                let text = match reason {
                    Some(reason) => tr!("editor-replace.unreadable", file, reason),
                    None => tr!("editor-replace.exists", file),
                };
                let answer =
                    question(ui, &tr!("editor-replace"), &text, &[text!("editor-replace.yes"), text!("editor-cancel")]);
                answer
                    .filter(|&answer| answer == 0)
                    .into_iter()
                    .for_each(|_| editor.save_as(path.clone(), then.take(), storage));
                answer
            }
        };
        if answered.is_some() { DialogState::Closed } else { DialogState::Open }
    }
}

/// One draft at a time. Those that are put off stay for the next time that the editor opens.
fn recovery(
    recovered: &mut Vec<RecoveredDraft>,
    editor: &mut Editor,
    ui: &mut Ui,
    storage: &mut dyn Storage,
) -> DialogState {
    let Some(first) = recovered.first() else { return DialogState::Closed };
    let name = first.path.as_ref().map_or_else(|| first.draft.title(), |path| path.display().to_string());
    let text = match name == RecoveredDraft::UNNAMED {
        true => tr!("editor-recovery.unnamed"),
        false => tr!("editor-recovery.text", name),
    };
    match question(
        ui,
        &tr!("editor-recovery"),
        &text,
        &[text!("editor-recovery.yes"), text!("editor-recovery.discard"), text!("editor-recovery.later")],
    ) {
        None => return DialogState::Open,
        Some(0) => {
            editor.go(Next::Restore(first.clone().into()), storage);
            return DialogState::Closed;
        }
        Some(1) => storage.resolve_recovered(first, false),
        Some(_) => {}
    }
    recovered.remove(0);
    if recovered.is_empty() { DialogState::Closed } else { DialogState::Open }
}

fn worlds_list(
    worlds: &[LevelGroup],
    search: &mut String,
    editor: &mut Editor,
    ui: &mut Ui,
    storage: &mut dyn Storage,
) -> Option<usize> {
    title(ui, &tr!("editor-from-game"));
    let field = by_default(widgets::lone_line(ui, Id::new("level search"), search, &tr!("editor-from-game.search")));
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
    note(ui, tr!("editor-from-game.note"));
    chosen.into_iter().for_each(|(_, level)| editor.go(level.clone(), storage));
    ui.button(tr!("editor-cancel")).clicked().then_some(0).or(chosen.map(|_| 0))
}
