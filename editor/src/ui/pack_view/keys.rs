//! The keys of the pack view.

use egui::{Context, Event, Key, Modifiers};
use miau_language::{Text, tr};

use super::selected::NAME_FIELD;
use crate::editor::Editor;
use crate::editor::commands::shortcut;
use crate::editor::controls::Focus;
use crate::editor::dialog::Dialog;
use crate::editor::open_pack::Selection;
use crate::editor::pack_view::PackCommand;

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

/// A command's first is the one that its tooltip names.
const BINDINGS: [(Modifiers, Key, PackCommand); 17] = [
    (NONE, Key::N, PackCommand::AddLevel),
    (NONE, Key::W, PackCommand::AddWorld),
    (NONE, Key::M, PackCommand::AddMap),
    (NONE, Key::Enter, PackCommand::Edit),
    (CTRL, Key::D, PackCommand::Duplicate),
    (NONE, Key::Delete, PackCommand::Remove),
    (NONE, Key::Backspace, PackCommand::Remove),
    (CTRL, Key::ArrowLeft, PackCommand::Shift { later: false }),
    (CTRL, Key::ArrowRight, PackCommand::Shift { later: true }),
    (CTRL, Key::Z, PackCommand::Undo),
    (CTRL, Key::Y, PackCommand::Redo),
    (CTRL.plus(Modifiers::SHIFT), Key::Z, PackCommand::Redo),
    (NONE, Key::F6, PackCommand::CheckAll),
    (NONE, Key::F5, PackCommand::Play),
    (CTRL, Key::L, PackCommand::Share),
    (CTRL.plus(Modifiers::SHIFT), Key::B, PackCommand::Packs),
    (CTRL, Key::W, PackCommand::Leave),
];

/// `text` with the command's key after it.
pub(super) fn tip(text: Text, command: PackCommand) -> String {
    match BINDINGS.iter().find(|binding| binding.2 == command) {
        Some(&(modifiers, key, _)) => tr!("editor-tip-with-keys", text, keys = shortcut(modifiers, key)),
        None => text.into(),
    }
}

/// Takes the presses that no widget or dialog has a claim to out of this frame's input.
pub(super) fn take(editor: &Editor, ctx: &Context) -> Vec<(Modifiers, Key)> {
    let focus = if editor.dialog.is_some() { Focus::Popup } else { editor.controls.focus };
    let is_ours = |modifiers: Modifiers, key: Key| match focus {
        Focus::Canvas => key != Key::Tab,
        Focus::Widget => modifiers.command || matches!(key, Key::F2 | Key::F5 | Key::F6),
        Focus::Text => matches!(key, Key::F5 | Key::F6) || (modifiers.command && key == Key::L),
        Focus::Popup => false,
    };
    let mut taken = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| match *event {
            Event::Key { key, modifiers, pressed: true, .. } if is_ours(modifiers, key) => {
                taken.push((modifiers, key));
                false
            }
            _ => true,
        })
    });
    taken
}

pub(super) fn act(
    editor: &mut Editor,
    presses: &[(Modifiers, Key)],
    columns: usize,
    ctx: &Context,
    commands: &mut Vec<PackCommand>,
) {
    for &(modifiers, key) in presses {
        let bound = BINDINGS.iter().find(|binding| binding.1 == key && modifiers.matches_exact(binding.0));
        match (bound, key) {
            (Some(&(.., command)), _) => commands.push(command),
            (None, Key::ArrowLeft) => select(editor, -1),
            (None, Key::ArrowRight) => select(editor, 1),
            (None, Key::ArrowUp) => select(editor, -(columns as isize)),
            (None, Key::ArrowDown) => select(editor, columns as isize),
            (None, Key::Home) => select(editor, isize::MIN),
            (None, Key::End) => select(editor, isize::MAX),
            (None, Key::F2) => ctx.data_mut(|data| data.insert_temp(NAME_FIELD.into(), true)),
            (None, Key::Escape) if editor.panels.dragged.take().is_none() => editor.dialog = Some(Dialog::Leave),
            _ => {}
        }
    }
}

/// Moves the selection by so many cards.
fn select(editor: &mut Editor, by: isize) {
    let Some(pack) = &mut editor.pack else { return };
    let entries = Vec::from_iter(pack.draft().listed().map(|level| &level.entry));
    let now = entries.iter().position(|&entry| pack.selection == Some(Selection::Level(entry.clone())));
    let next = now.map_or(if by == isize::MAX { usize::MAX } else { 0 }, |now| now.saturating_add_signed(by));
    pack.selection = entries.get(next).or(entries.last()).map(|&entry| Selection::Level(entry.clone()));
    editor.panels.reveals_selection = true;
}
